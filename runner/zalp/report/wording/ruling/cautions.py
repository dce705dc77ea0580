"""What a judge should know before relying on a ruling, and where its rules are written."""

from collections.abc import Iterator

from zalp.analysis.judge import Ruling
from zalp.play.replay import Fault, Finding
from zalp.play.steps import Step
from zalp.report.wording.citing import Citer
from zalp.report.wording.findings import finding_place, finding_text
from zalp.report.wording.names import Names
from zalp.report.wording.ruling.ranges import close_call, range_of
from zalp.report.wording.ruling.statements import stated
from zalp.report.wording.working import reason
from zalp.rules import events as ev
from zalp.rules.vocabulary import Basis


def authority(names: Names, ruling: Ruling) -> Iterator[str]:
    """Where the ruling isn't the book's own."""
    say = names.phrases.say
    for basis in (Basis.HOUSE, Basis.SUPPLEMENT):
        if titles := [names.rule(rule) for rule in ruling.decisive if names.rules.basis(rule) is basis]:
            yield say(f"sheet.{basis}", rules=titles)
    refused = ruling.departure.refused if ruling.departure else None
    if refused and refused.facts.get("inferred") and names.rules.sources[refused.rule].get("inferred"):
        yield say("sheet.inferred", clause=say(f"rules.{refused.rule}.inferred"))


def boundary(names: Names, step: Step) -> Iterator[str]:
    if found := close_call(step):
        yield names.phrases.say(f"sheet.boundary.{found.kind}", at=found.at, range=range_of(step))


def friends(names: Names, steps: list[Step]) -> Iterator[str]:
    """Without a table, a dispute seldom lists every unit that a loss would shake."""
    for step in (step for step in steps if step.order.action.activates and not step.scenario.table):
        states = zip(step.before, step.after, strict=True)
        if any((was.in_play and not now.remaining) or was.officer != now.officer for was, now in states):
            ours = names.rules.basis("morale.friends") is Basis.SUPPLEMENT
            yield names.phrases.say("sheet.friends", n=names.rules.data["numbers"], ours=ours)
            return


def sources(names: Names, ruling: Ruling, steps: list[Step]) -> Iterator[str]:
    """The sections that decide the matter, and whose the units' figures are if any were used."""
    say, citer = names.phrases.say, Citer(names.rules, names.phrases)
    cited = [citer.rule(rule).source for rule in ruling.decisive if names.rules.sources[rule].get("citation")]
    if sections := [each for each in dict.fromkeys(cited) if "«" in each]:
        yield say("sheet.sources", sections=sections)
    basis = names.rules.basis("unit.profile")
    if basis in (Basis.SUPPLEMENT, Basis.HOUSE) and any(map(_uses_figures, steps)):
        yield say("sheet.figures", house=basis is Basis.HOUSE)


def _uses_figures(step: Step) -> bool:
    if step.refused:
        return bool(step.refused.facts.keys() & {"limit", "type"}) or step.refused.why == "unarmed"
    return any(isinstance(event, ev.Ranged | ev.Moved | ev.Tested) for event in step.events)


def _roll(names: Names, key: str) -> str:
    known = [part for part in key.split(".") for part in (part, part.rpartition("-")[0])]
    rule = next((part for part in known if part in names.rules.special), None)
    roll = next((part for part in known if names.phrases.variants(f"words.roll.{part}")), "table")
    return names.rule(rule) if rule else names.phrases.word("roll", roll)


def slip(names: Names, finding: Finding) -> str:
    """Something that the script gets wrong, and where."""
    facts: dict[str, object] = {"place": finding_place(names, finding)}
    if finding.final_line is not None or finding.kind is Fault.QUESTION:
        return names.phrases.say("sheet.slip", **facts, text=finding_text(names, finding))
    if finding.refused:
        facts["reason"] = reason(names, finding.refused)
    elif finding.difference:
        (key, unit, value), ruled, _ = finding.difference
        facts |= {"expected": stated(names, key, unit, value)}
        facts |= {"ruled": ruled is not None and stated(names, key, unit, ruled)}
    else:
        facts["roll"] = _roll(names, finding.roll or "")
    return names.phrases.say(f"sheet.slip.{Fault.ILLEGAL if finding.refused else finding.kind}", **facts)
