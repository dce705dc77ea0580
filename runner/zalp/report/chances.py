"""Odds and simulations, as a page and as data."""

from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction
from math import sqrt

from zalp.analysis.simulate import Losses, Simulation
from zalp.analysis.tally import FATES, NOBODY, Answer, Question, Tally
from zalp.report.blocks import Bar, Block, Page, heading, paragraph, table
from zalp.report.cast import Cast
from zalp.rules.ruleset import Data
from zalp.scenario import schemas

Z_95 = 1.959964
_LONGEST_FRACTION = 10**6
_GROUPS = {"officer": "officers", "objective": "objectives"}


def interval(count: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for a share."""
    middle = (count + Z_95**2 / 2) / (games + Z_95**2)
    margin = Z_95 * sqrt(count * (games - count) / games + Z_95**2 / 4) / (games + Z_95**2)
    return 0.0 if not count else middle - margin, 1.0 if count == games else middle + margin


def _answers(question: Question, *tallies: Tally) -> list[Answer]:
    found = {answer for tally in tallies for answer in tally.counts.get(question, ())}
    order = {"status": schemas.keywords("status"), "officer": list(FATES.values())}.get(question[0])
    return [answer for answer in order if answer in found] if order else sorted(found, reverse=True)


def _data(tally: Tally, value: Callable[[int], object]) -> Data:
    data: Data = {"units": {}, "officers": {}}
    for question, counts in tally.counts.items():
        what, whom = question
        answers = {str(answer): value(counts[answer]) for answer in _answers(question, tally)}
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

    return _data(tally, fraction)


def _notable(cast: Cast, run: Simulation) -> list[tuple[str | None, Losses]]:
    return [(None, run.typical()), *((side, run.best_for(index)) for index, side in enumerate(cast.sides))]


def simulation_data(cast: Cast, run: Simulation, other: Simulation | None = None) -> Data:
    games = run.tally.total
    data = {"games": games, **_data(run.tally, int), "orders": run.orders, "lapsed": run.lapsed}
    data["intervals"] = _data(run.tally, lambda count: [round(end, 6) for end in interval(count, games)])
    seeds = {side: run.first_seed[game] for side, game in _notable(cast, run)}
    data["seeds"] = {"typical": seeds.pop(None), "best_for": seeds}
    return data | ({"compare": simulation_data(cast, other)} if other else {})


def _label(cast: Cast, what: str, answer: Answer) -> str:
    if what == "models":
        return cast.book.count(int(answer), "model")
    if what == "objective":
        return cast.book.say("odds.nobody") if answer == NOBODY else cast.side(str(answer))
    return cast.book.word("status" if what == "status" else "fate", answer)


def _sections(cast: Cast, tally: Tally, show: Callable[[Question, str], Block]) -> list[Block]:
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


def _basis(cast: Cast) -> Block:
    ours = [rule for rule in ("order.test", "morale.test", "unit.profile") if cast.rules.basis(rule) == "supplement"]
    return paragraph(cast.book.say("odds.basis", rules=ours), "aside")


def odds_page(cast: Cast, tally: Tally) -> Page:
    def show(question: Question, caption: str) -> Block:
        bars = []
        for answer in _answers(question, tally):
            share = Fraction(tally.counts[question][answer], tally.total)
            exact = f" ({share})" if 1 < share.denominator < _LONGEST_FRACTION else ""
            bars.append(Bar(_label(cast, question[0], answer), float(share), cast.book.percent(share, 1) + exact))
        return Block("bars", caption, bars)

    return Page("odds", cast.title(), cast.book.say("odds.exact"), [*_sections(cast, tally, show), _basis(cast)])


def simulation_page(cast: Cast, run: Simulation, other: Simulation | None = None, overlay: str = "") -> Page:
    book, say, games = cast.book, cast.book.say, run.tally.total

    def figure(count: int) -> str:
        low, high = interval(count, games)
        return say("odds.share", share=count / games, low=low * 100, high=high * 100)

    def show(question: Question, caption: str) -> Block:
        counts = run.tally.counts[question]
        if other is None:
            answers = _answers(question, run.tally)
            bars = [
                Bar(_label(cast, question[0], each), counts[each] / games, figure(counts[each])) for each in answers
            ]
            return Block("bars", caption, bars)
        rows = []
        for answer in _answers(question, run.tally, other.tally):
            first, second = counts[answer], other.tally.counts[question][answer]
            clear = interval(min(first, second), games)[1] < interval(max(first, second), games)[0]
            change = say("odds.change", points=(second - first) * 100 / games, clear=clear)
            rows.append([_label(cast, question[0], answer), figure(first), figure(second), change])
        return table(caption, ["", say("odds.as-written"), overlay, say("odds.difference")], rows)

    blocks = [*_sections(cast, run.tally, show), heading(say("odds.games"))]
    rows = [
        [say("odds.best", side=cast.side(side)) if side else say("odds.typical"), run.first_seed[game], *game]
        for side, game in _notable(cast, run)
    ]
    blocks.append(table(say("odds.out-of-action"), ["", say("odds.seed"), *map(cast.side, cast.sides)], rows))
    shares = [book.percent(each.lapsed / max(1, each.orders), 1) for each in (run, other) if each]
    strict = bool(run.lapsed) and not cast.scenario.adaptive
    blocks.append(paragraph(say("odds.lapsed", shares=shares, overlay=overlay, strict=strict)))
    blocks += [paragraph(say("odds.intervals", compared=bool(other)), "aside"), _basis(cast)]
    return Page("odds", cast.title(), say("odds.simulated", games=games), blocks)
