"""Exact odds as a page and as data, and the parts that a simulation shares."""

from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction

from zalp.analysis.tally import FATES, NOBODY, Answer, Question, Tally, Topic
from zalp.report.blocks import Bar, Block, Page, heading, paragraph
from zalp.report.wording.citing import subtitle
from zalp.report.wording.names import Names
from zalp.rules.ruleset import Data
from zalp.rules.victory import DRAW
from zalp.rules.vocabulary import Basis, Status

_LONGEST_FRACTION = 10**6
_GROUPS = {Topic.OFFICER: "officers", Topic.OBJECTIVE: "objectives"}


def answers_to(question: Question, *tallies: Tally) -> list[Answer]:
    found = {answer for tally in tallies for answer in tally.counts.get(question, ())}
    orders: dict[Topic, list[str]] = {Topic.STATUS: list(Status), Topic.OFFICER: list(FATES.values())}
    order = orders.get(question[0])
    return [answer for answer in order if answer in found] if order else sorted(found, reverse=True)


def tally_data(tally: Tally, value: Callable[[int], object]) -> Data:
    data: Data = {"units": {}, "officers": {}}
    for question, counts in tally.counts.items():
        what, whom = question
        answers = {str(answer): value(counts[answer]) for answer in answers_to(question, tally)}
        if what is Topic.WINNER:
            data["winners"] = answers
        elif what in _GROUPS:
            data.setdefault(_GROUPS[what], {})[whom] = answers
        else:
            data["units"].setdefault(whom, {})[what] = answers
    return data


def odds_data(tally: Tally) -> Data:
    def fraction(weight: int) -> str:
        share = Fraction(weight, tally.total)
        # Decimal has no limit on the digits that it will write, and a long script's fractions pass int's.
        return f"{Decimal(share.numerator)}/{Decimal(share.denominator)}"

    return tally_data(tally, fraction)


def answer_label(names: Names, question: Question, answer: Answer) -> str:
    what, whom = question
    if what is Topic.REMAINING:
        return names.phrases.count(int(answer), "model")
    if what is Topic.WINNER:
        return names.phrases.say("played.draw") if answer == DRAW else names.side(str(answer))
    if what is Topic.OBJECTIVE:
        return names.phrases.say("odds.nobody") if answer == NOBODY else names.side(str(answer))
    return names.status(whom, Status(str(answer))) if what is Topic.STATUS else names.phrases.word("fate", answer)


def _officer(names: Names, whose: str) -> str:
    """By his side or, if it has several, by his unit."""
    side, label = (whose, names.side(whose)) if whose in names.sides else (names.musters[whose].side, names.name(whose))
    return ", ".join(filter(None, (names.officer_name(side, unit=whose), label)))


def mean_models(tally: Tally, unit: str) -> float:
    left = tally.counts[Topic.REMAINING, unit]
    return float(Fraction(sum(int(models) * weight for models, weight in left.items()), tally.total))


def _sections(names: Names, tally: Tally, show: Callable[[Question, str], Block]) -> list[Block]:
    say, blocks = names.phrases.say, []
    if (Topic.WINNER, "") in tally.counts:
        blocks += [heading(say("played.who-wins")), show((Topic.WINNER, ""), "")]
    for unit in names.musters:
        blocks += [heading(names.name(unit)), show((Topic.STATUS, unit), say("odds.status"))]
        blocks.append(show((Topic.REMAINING, unit), say("odds.models", mean=mean_models(tally, unit))))
    return blocks + other_sections(names, tally, show)


def other_sections(names: Names, tally: Tally, show: Callable[[Question, str], Block]) -> list[Block]:
    """The officers and the objectives."""
    say, blocks = names.phrases.say, []
    naming: dict[Topic, Callable[[str], str]] = {
        Topic.OFFICER: lambda whose: _officer(names, whose),
        Topic.OBJECTIVE: names.objective,
    }
    for what, name in naming.items():
        if questions := [question for question in tally.counts if question[0] == what]:
            blocks += [heading(say(f"odds.{_GROUPS[what]}")), *(show(each, name(each[1])) for each in questions)]
    return blocks


def basis_note(names: Names) -> Block:
    ours = [
        rule for rule in ("order.test", "morale.test", "unit.profile") if names.rules.basis(rule) is Basis.SUPPLEMENT
    ]
    house = [rule for rule in names.rules.sources if names.rules.basis(rule) is Basis.HOUSE]
    lines = [
        names.phrases.say("odds.basis", rules=ours),
        *([names.phrases.say("odds.house", rules=house)] if house else []),
    ]
    return paragraph(" ".join(lines), "aside")


def odds_page(names: Names, tally: Tally) -> Page:
    def show(question: Question, caption: str) -> Block:
        bars = []
        for answer in answers_to(question, tally):
            share = Fraction(tally.counts[question][answer], tally.total)
            exact = f" ({share})" if 1 < share.denominator < _LONGEST_FRACTION else ""
            bars.append(
                Bar(answer_label(names, question, answer), float(share), names.phrases.percent(share, 1) + exact)
            )
        return Block("bars", caption, bars)

    return Page(
        "odds",
        names.title(),
        subtitle(names.rules, names.phrases, names.phrases.say("odds.exact")),
        [*_sections(names, tally, show), basis_note(names)],
    )
