"""A simulation, as a page and as data."""

from collections.abc import Iterator, Mapping
from typing import Any

from zalp.analysis.contest import Contest, chief_change, interval
from zalp.analysis.simulate import Losses
from zalp.analysis.tally import Answer, Question, Topic
from zalp.report.blocks import Bar, Block, Page, heading, paragraph, table
from zalp.report.pages.odds import answer_label, answers_to, basis_note, mean_models, other_sections, tally_data
from zalp.report.wording.citing import subtitle
from zalp.report.wording.names import Names
from zalp.rules.ruleset import Data
from zalp.rules.victory import mustered

_WINNER = Topic.WINNER, ""


def _notable(run: Contest) -> list[tuple[str | None, Losses]]:
    return [(None, run.typical()), *((side, run.best_for(index)) for index, side in enumerate(run.sides))]


def simulation_data(run: Contest, other: Contest | None = None) -> Data:
    games = run.tally.total

    def ends(count: int) -> list[float]:
        return [round(end, 6) for end in interval(count, games)]

    data = {"games": games, **tally_data(run.tally, int), "orders": run.orders, "lapsed": run.lapsed}
    data["intervals"] = tally_data(run.tally, ends)
    if run.has_winners:
        data["winners"] = run.winners(run)
        data["intervals"]["winners"] = {side: ends(count) for side, count in data["winners"].items()}
    if len(run.runs) > 1:
        data["winners_by_first"] = {each.scenario.turns[0].side: run.winners(each) for each in run.runs}
    data["losses"] = {side: round(run.loss(side)[0], 6) for side in run.sides}
    seeds = {side: run.first_seed[game] for side, game in _notable(run)}
    data["seeds"] = {"typical": seeds.pop(None), "best_for": seeds}
    return data | ({"compare": simulation_data(other)} if other else {})


class _Writer:
    def __init__(self, names: Names, run: Contest, other: Contest | None, overlay: str) -> None:
        self.names, self.say, self.run, self.other, self.overlay = names, names.phrases.say, run, other, overlay
        self.runs = [run, other] if other else [run]
        self.columns = [self.say("odds.as-written"), overlay] if other else [""]

    def _shares(
        self, question: Question, caption: str, answers: list[Answer], counts: list[Mapping[Any, int]]
    ) -> Block:
        """Bars, or with two sets of counts a table."""
        games = sum(counts[0].values())

        def figure(count: int) -> str:
            low, high = interval(count, games)
            return self.say("odds.share", share=count / games, low=low * 100, high=high * 100)

        rows = [
            (answer_label(self.names, question, answer), counts[0][answer], counts[-1][answer]) for answer in answers
        ]
        if not self.other:
            return Block("bars", caption, [Bar(label, count / games, figure(count)) for label, count, _ in rows])

        def change(first: int, second: int) -> str:
            clear = interval(min(first, second), games)[1] < interval(max(first, second), games)[0]
            return self.say("odds.change", points=(second - first) * 100 / games, clear=clear)

        cells = [[label, figure(first), figure(second), change(first, second)] for label, first, second in rows]
        return table(caption, ["", *self.columns, self.say("odds.difference")], cells)

    def show(self, question: Question, caption: str) -> Block:
        tallies = [run.tally for run in self.runs]
        counts: list[Mapping[Any, int]] = [each.counts[question] for each in tallies]
        return self._shares(question, caption, answers_to(question, *tallies), counts)

    def verdict(self) -> Iterator[Block]:
        if self.other:
            change, topic = chief_change(self.run, self.other), "wins" if self.run.has_winners else "losses"
            least, most = sorted((abs(change.low), abs(change.high)))
            facts = change._asdict() | {"side": self.names.side(change.side), "least": least, "most": most}
            key = f"odds.verdict.{topic}" if change.is_clear else f"odds.verdict.unclear-{topic}"
            yield paragraph(self.say(key, overlay=self.overlay, **facts), "answer")

    def wins(self) -> Iterator[Block]:
        run, say = self.run, self.say
        if not run.has_winners:
            return
        yield heading(say("played.who-wins"))
        answers: list[Answer] = list(run.winners())
        caption = say("odds.pooled", games=run.tally.total * len(run.runs)) if len(run.runs) > 1 else ""
        yield self._shares(_WINNER, caption, answers, [each.winners() for each in self.runs])
        for index, opening in enumerate(run.runs if len(run.runs) > 1 else ()):
            caption = say("odds.first", side=self.names.side(opening.scenario.turns[0].side))
            yield self._shares(_WINNER, caption, answers, [each.winners(each.runs[index]) for each in self.runs])
        notes = [say("odds.usual-victory", objectives=bool(self.names.labels.objectives))] if run.usual_victory else []
        notes += [say("odds.rest", side=self.names.side(run.scenario.turns[0].side))] if len(run.runs) > 1 else []
        yield from (paragraph(note, "aside") for note in notes)

    def losses(self) -> Iterator[Block]:
        say, rows = self.say, []
        for side in self.run.sides:
            cells = []
            for run in self.runs:
                mean, margin = run.loss(side)
                models = mustered(run.scenario.musters, side)
                cells.append(say("odds.lost", mean=mean, margin=margin, models=models))
            rows.append([self.names.side(side), *cells])
        yield heading(say("odds.losses"))
        yield table("", ["", *(self.columns if self.other else [say("odds.mean-lost")])], rows)

    def units(self) -> Iterator[Block]:
        names, say = self.names, self.say
        for side in self.run.sides:
            yield heading(names.side(side))
            for unit in (muster.id for muster in names.musters.values() if muster.side == side):
                means = [mean_models(run.tally, unit) for run in self.runs]
                yield self.show((Topic.STATUS, unit), say("odds.unit-status", unit=names.name(unit)))
                caption = say("odds.unit-models", unit=names.name(unit), means=means, overlay=self.overlay)
                yield self.show((Topic.REMAINING, unit), caption)

    def games(self) -> Iterator[Block]:
        names, say = self.names, self.say
        yield heading(say("odds.games"))
        for run in self.runs:
            rows = [
                [say("odds.best", side=names.side(side)) if side else say("odds.typical"), run.first_seed[game], *game]
                for side, game in _notable(run)
            ]
            caption = say("odds.out-of-action") if run is self.run else say("odds.games-with", overlay=self.overlay)
            yield table(caption, ["", say("odds.seed"), *map(names.side, run.sides)], rows)
        shares = [names.phrases.percent(run.lapsed / max(1, run.orders), 1) for run in self.runs]
        strict = bool(self.run.lapsed) and not names.scenario.adaptive
        if not names.scenario.command or any(run.lapsed for run in self.runs):
            yield paragraph(say("odds.lapsed", shares=shares, overlay=self.overlay, strict=strict))


def simulation_page(names: Names, run: Contest, other: Contest | None = None, overlay: str = "") -> Page:
    writer, say = _Writer(names, run, other, overlay), names.phrases.say
    blocks = [*writer.verdict(), *writer.wins(), *writer.losses(), *writer.units()]
    blocks += [*other_sections(names, run.tally, writer.show), *writer.games()]
    blocks += [paragraph(say("odds.commanded"), "aside")] if run.scenario.command else []
    blocks += [paragraph(say("odds.intervals", compared=bool(other)), "aside"), basis_note(names)]
    opening = say("odds.simulated", games=run.tally.total)
    if len(run.runs) > 1:
        opening = f"{opening} {say('odds.again')}"
    return Page("odds", names.title(), subtitle(names.rules, names.phrases, opening), blocks)
