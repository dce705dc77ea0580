"""Exact odds as a page and as data, and the parts that a simulation shares."""

from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction

from zalp.analysis.tally import FATES, NOBODY, Answer, Question, Tally
from zalp.report.blocks import Bar, Block, Page, heading, paragraph
from zalp.report.cast import Cast
from zalp.report.citing import subtitle
from zalp.rules.ruleset import Data
from zalp.scenario import schemas

_LONGEST_FRACTION = 10**6
_GROUPS = {"officer": "officers", "objective": "objectives"}


def answers_to(question: Question, *tallies: Tally) -> list[Answer]:
    found = {answer for tally in tallies for answer in tally.counts.get(question, ())}
    order = {"status": schemas.keywords("status"), "officer": list(FATES.values())}.get(question[0])
    return [answer for answer in order if answer in found] if order else sorted(found, reverse=True)


def tally_data(tally: Tally, value: Callable[[int], object]) -> Data:
    data: Data = {"units": {}, "officers": {}}
    for question, counts in tally.counts.items():
        what, whom = question
        answers = {str(answer): value(counts[answer]) for answer in answers_to(question, tally)}
        if what in _GROUPS:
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


def answer_label(cast: Cast, what: str, answer: Answer) -> str:
    if what == "models":
        return cast.book.count(int(answer), "model")
    if what == "objective":
        return cast.book.say("odds.nobody") if answer == NOBODY else cast.side(str(answer))
    return cast.book.word("status" if what == "status" else "fate", answer)


def sections(cast: Cast, tally: Tally, show: Callable[[Question, str], Block]) -> list[Block]:
    say, blocks = cast.book.say, []
    for unit in cast.musters:
        mean = Fraction(sum(int(left) * weight for left, weight in tally.counts["models", unit].items()), tally.total)
        blocks += [heading(cast.name(unit)), show(("status", unit), say("odds.status"))]
        blocks.append(show(("models", unit), say("odds.models", mean=float(mean))))
    names: dict[str, Callable[[str], str]] = {
        "officer": lambda side: ", ".join(filter(None, (cast.officer_name(side), cast.side(side)))),
        "objective": cast.objective,
    }
    for what, name in names.items():
        if questions := [question for question in tally.counts if question[0] == what]:
            blocks += [heading(say(f"odds.{_GROUPS[what]}")), *(show(each, name(each[1])) for each in questions)]
    return blocks


def basis_note(cast: Cast) -> Block:
    ours = [rule for rule in ("order.test", "morale.test", "unit.profile") if cast.rules.basis(rule) == "supplement"]
    house = [rule for rule in cast.rules.sources if cast.rules.basis(rule) == "house"]
    lines = [cast.book.say("odds.basis", rules=ours), *([cast.book.say("odds.house", rules=house)] if house else [])]
    return paragraph(" ".join(lines), "aside")


def odds_page(cast: Cast, tally: Tally) -> Page:
    def show(question: Question, caption: str) -> Block:
        bars = []
        for answer in answers_to(question, tally):
            share = Fraction(tally.counts[question][answer], tally.total)
            exact = f" ({share})" if 1 < share.denominator < _LONGEST_FRACTION else ""
            bars.append(Bar(answer_label(cast, question[0], answer), float(share), cast.book.percent(share, 1) + exact))
        return Block("bars", caption, bars)

    return Page(
        "odds",
        cast.title(),
        subtitle(cast.rules, cast.book, cast.book.say("odds.exact")),
        [*sections(cast, tally, show), basis_note(cast)],
    )
