"""An event's rulings: each once, under the rule that it is about."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from zalp.analysis.decisive_rules import chief_rule
from zalp.analysis.judge import Ruling
from zalp.play.record import digest, fingerprint, inputs_of
from zalp.rules.ruleset import Data, Ruleset
from zalp.scenario.diagnostics import Diagnostic
from zalp.scenario.model import Scenario


class Case(NamedTuple):
    """One dispute."""

    rule: str | None
    """None if its script has no action."""
    rulings: tuple[Ruling, ...]
    """They differ only in the judges' decisions. Those that have one come first."""
    files: tuple[Path, ...]
    """From the event's folder, as are all paths here."""


class Event(NamedTuple):
    name: str
    rules: Ruleset
    cases: list[Case]
    """In the rulebook's order."""
    problems: list[Diagnostic]
    """What is wrong with each file that was left out, or that needs a second look."""
    games: list[Path]
    """Scenarios and records in which nothing is disputed."""


def is_dispute(scenario: Scenario) -> bool:
    actions = scenario.actions()
    return len(actions) == 1 or any(each.claims or each.decision for each in actions)


def _decisions(ruling: Ruling) -> int:
    return sum(each.decision is not None for each in ruling.replay.scenario.actions())


def _identity(ruling: Ruling) -> str:
    """A dispute is still the same one once it has been decided."""
    inputs = inputs_of(ruling.replay)
    turns = [
        turn | {"actions": [each | {"decision": None} for each in turn.get("actions", ())]}
        for turn in inputs["scenario"]["turns"]
    ]
    return digest(inputs | {"scenario": inputs["scenario"] | {"turns": turns}, "ruleset": _figures(inputs["ruleset"])})


def _figures(ruleset: Data) -> Data:
    """What tells two rulesets apart, and is the same in a record of any release."""
    return {key: ruleset.get(key) for key in ("readings", "numbers", "types", "special", "traits", "measure")}


def _rule(ruling: Ruling) -> str | None:
    if ruling.focus:
        step = ruling.focus[0]
        return chief_rule(step, [each for each in ruling.claims if each.step is step])
    return next(iter(ruling.decisive), None)


def cases(rulings: Iterable[tuple[Path, Ruling]], rules: Ruleset) -> list[Case]:
    same: dict[str, list[tuple[Path, Ruling]]] = {}
    for file, ruling in rulings:
        same.setdefault(_identity(ruling), []).append((file, ruling))
    found = []
    for copies in same.values():
        distinct = {fingerprint(ruling.replay): ruling for _, ruling in copies}.values()
        first, *rest = sorted(distinct, key=_decisions, reverse=True)
        found.append(Case(_rule(first), (first, *filter(_decisions, rest)), tuple(file for file, _ in copies)))
    order = {rule: place for place, rule in enumerate(rules.sources)}
    return sorted(found, key=lambda case: (order.get(case.rule or "", len(order)), case.rule or ""))
