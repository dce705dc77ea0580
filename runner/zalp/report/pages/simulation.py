"""A simulation, as a page and as data."""

from math import sqrt

from zalp.analysis.simulate import Losses, Simulation
from zalp.analysis.tally import Question
from zalp.report.blocks import Bar, Block, Page, heading, paragraph, table
from zalp.report.pages.odds import answer_label, answers_to, basis_note, sections, tally_data
from zalp.report.wording.citing import subtitle
from zalp.report.wording.names import Names
from zalp.rules.ruleset import Data

Z_95 = 1.959964


def interval(count: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for a share."""
    middle = (count + Z_95**2 / 2) / (games + Z_95**2)
    margin = Z_95 * sqrt(count * (games - count) / games + Z_95**2 / 4) / (games + Z_95**2)
    return 0.0 if not count else middle - margin, 1.0 if count == games else middle + margin


def _notable(names: Names, run: Simulation) -> list[tuple[str | None, Losses]]:
    return [(None, run.typical()), *((side, run.best_for(index)) for index, side in enumerate(names.sides))]


def simulation_data(names: Names, run: Simulation, other: Simulation | None = None) -> Data:
    games = run.tally.total
    data = {"games": games, **tally_data(run.tally, int), "orders": run.orders, "lapsed": run.lapsed}
    data["intervals"] = tally_data(run.tally, lambda count: [round(end, 6) for end in interval(count, games)])
    seeds = {side: run.first_seed[game] for side, game in _notable(names, run)}
    data["seeds"] = {"typical": seeds.pop(None), "best_for": seeds}
    return data | ({"compare": simulation_data(names, other)} if other else {})


def simulation_page(names: Names, run: Simulation, other: Simulation | None = None, overlay: str = "") -> Page:
    phrases, say, games = names.phrases, names.phrases.say, run.tally.total

    def figure(count: int) -> str:
        low, high = interval(count, games)
        return say("odds.share", share=count / games, low=low * 100, high=high * 100)

    def show(question: Question, caption: str) -> Block:
        counts = run.tally.counts[question]
        if other is None:
            answers = answers_to(question, run.tally)
            bars = [
                Bar(answer_label(names, question, each), counts[each] / games, figure(counts[each])) for each in answers
            ]
            return Block("bars", caption, bars)
        rows = []
        for answer in answers_to(question, run.tally, other.tally):
            first, second = counts[answer], other.tally.counts[question][answer]
            clear = interval(min(first, second), games)[1] < interval(max(first, second), games)[0]
            change = say("odds.change", points=(second - first) * 100 / games, clear=clear)
            rows.append([answer_label(names, question, answer), figure(first), figure(second), change])
        return table(caption, ["", say("odds.as-written"), overlay, say("odds.difference")], rows)

    blocks = [*sections(names, run.tally, show), heading(say("odds.games"))]
    rows = [
        [say("odds.best", side=names.side(side)) if side else say("odds.typical"), run.first_seed[game], *game]
        for side, game in _notable(names, run)
    ]
    blocks.append(table(say("odds.out-of-action"), ["", say("odds.seed"), *map(names.side, names.sides)], rows))
    shares = [phrases.percent(each.lapsed / max(1, each.orders), 1) for each in (run, other) if each]
    strict = bool(run.lapsed) and not names.scenario.adaptive
    blocks.append(paragraph(say("odds.lapsed", shares=shares, overlay=overlay, strict=strict)))
    blocks += [paragraph(say("odds.intervals", compared=bool(other)), "aside"), basis_note(names)]
    return Page("odds", names.title(), subtitle(names.rules, phrases, say("odds.simulated", games=games)), blocks)
