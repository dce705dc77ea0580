"""What is true of the whole game, as sentences."""

from itertools import pairwise
from typing import assert_never

from zalp.report.story import facts as f
from zalp.report.story.verdict import Ground
from zalp.report.story.voice import Voice
from zalp.rules.victory import EACH_UNIT, Award
from zalp.scenario.russian import in_english

MOST_NAMED = 8
"""A longer list of units or places is only counted."""
_CONTESTED = (Ground.OBJECTIVES, Ground.SCORE)
_WAYS = ("concession", "agreement", "time", "points")


class Summary:
    def __init__(self, voice: Voice) -> None:
        self.voice, self.names, self.side = voice, voice.names, voice.side
        self._mourned: tuple[str, ...] = ()
        """The units whose end the verdict told."""

    def tell(self, fact: f.Summary) -> str:
        voice, side = self.voice, self.side
        say = voice.sentence
        match fact:
            case f.Verdict():
                return self._verdict(fact)
            case f.Scoring():
                return self._scoring(fact)
            case f.Handover():
                place = self.names.objective_mention(fact.objective)
                return say("handover", place=place, side=side(fact.side), enemy=side(fact.enemy), round=fact.round)
            case f.Departure():
                return say("departure", unit=voice.units(fact.units), when=voice.span(fact.since, fact.round))
            case f.Powder():
                return say("powder", count=fact.harmless, of=fact.shots)
            case f.Remnant():
                parts = [
                    voice.clause(
                        "remnant.next" if number else "remnant.first", side=side(key), count=fact.steady[key], of=units
                    )
                    for number, (key, units) in enumerate(fact.units.items())
                ]
                return say("remnant", parts=parts)
            case f.Losses():
                return self._losses(fact.tolls)
            case f.Flight():
                return self._flight(fact.tolls)
            case f.Tide():
                (enemy,) = set(self.names.sides) - {fact.side}
                return say("tide", side=side(fact.side), enemy=side(enemy), round=fact.round)
            case f.WorstRound():
                return say(
                    "worst-round",
                    side=side(fact.side),
                    round=fact.round,
                    lost=fact.out,
                    units=fact.gone and voice.units(fact.gone),
                )
            case f.Array():
                return self._array(fact)
            case f.Advance():
                return say("advance.both" if len(fact.sides) > 1 else "advance", side=side(fact.sides[0]))
            case f.Lull():
                return self._lull(fact)
            case f.FirstBlood():
                unit, target = self.names.unit(fact.unit), self.names.unit(fact.enemy)
                return say("first-blood", when=voice.when(fact.round, firmly=True), unit=unit, target=target)
            case f.Mention():
                unit = voice.units(fact.units)
                known = fact.trait is f.Trait.BRUNT and fact.units[0] in self._mourned
                return say(
                    f"mention.{fact.trait}{'.known' if known else ''}",
                    unit=unit.they if known and fact.units == self._mourned else unit,
                    count=fact.figure,
                    of=fact.of,
                    fate=fact.fate,
                    side=side(self.names.musters[fact.units[0]].side),
                )
            case f.Gist():
                return say(f"gist.{fact.theme}", side=fact.side and side(fact.side), lost=fact.lost, of=fact.of)
            case f.Friction():
                (enemy,) = set(self.names.sides) - {fact.side}
                return say("friction", side=side(fact.side), enemy=side(enemy), count=fact.failed, of=fact.against)
            case f.Judgement():
                return say(f"judgement.{fact.tenor}", side=side(fact.side), enemy=side(fact.enemy))
            case _:
                assert_never(fact)

    def _verdict(self, verdict: f.Verdict) -> str:
        voice, names, winner, ending = self.voice, self.names, verdict.winner, verdict.ending
        by = names.phrases.text(ending.agreed.by) if ending and ending.agreed else ""
        awards = [award for award in ending.awards if award.side == winner] if ending else []
        way = in_english(by, "keywords")
        groups: dict[tuple[str, ...], list[str]] = {}
        for key, sides in verdict.holders.items():
            groups.setdefault(tuple(sides[:1] if len(sides) < 2 else names.sides), []).append(key)
        places = {sides: names.together(map(names.objective_mention, keys)) for sides, keys in groups.items()}
        others = [
            voice.clause(
                "place.held" if len(sides) == 1 else "place.disputed" if sides else "place.empty",
                side=sides and self.side(sides[0]),
                place=places[sides],
                first=not number,
            )
            for number, sides in enumerate(sorted(set(places) - {(winner,)}, key=lambda each: (len(each) != 1, each)))
            if len(verdict.holders) <= MOST_NAMED
        ]
        return voice.sentence(
            f"verdict.{verdict.ground}{'' if winner else '.drawn'}",
            side=winner and self.side(winner),
            enemy=names.together(self.side(each) for each in names.sides if each != winner),
            rounds=verdict.rounds,
            place=places.get((winner or "",)),
            others=others,
            tenor=verdict.tenor,
            score=ending and sorted(ending.score.values(), reverse=True),
            way=way if way in _WAYS else "",
            by=by,
            ahead=verdict.ahead and self.side(verdict.ahead),
            mainstay=verdict.mainstay and names.objective_mention(verdict.mainstay),
            sole=self._award(awards[0], None) if len(awards) == 1 else "",
            ruin=self._ruin(verdict.beaten) if verdict.beaten and verdict.ground in _CONTESTED else "",
        )

    def _ruin(self, toll: f.Toll) -> str:
        """What defeat cost the loser: half of its army or more, or else the units that it lost."""
        side, count = self.side(toll.side), len(toll.gone)
        if count > 2 or 2 * count >= toll.units > 2:
            how = "both" if toll.routed and toll.destroyed else "fled" if toll.routed else "destroyed"
            return self.voice.clause("ruin.army", side=side, count=count, of=toll.units, how=how)
        self._mourned = toll.destroyed or toll.routed
        key = "ruin.destroyed" if toll.destroyed else "ruin.fled"
        return self.voice.clause(key, side=side, unit=self.voice.units(self._mourned))

    def _scoring(self, scoring: f.Scoring) -> str:
        awards = [self._award(award, last) for last, award in pairwise((None, *scoring.awards[:MOST_NAMED])) if award]
        return self.voice.sentence("scoring", side=self.side(scoring.side), points=scoring.points, awards=awards)

    def _award(self, award: Award, last: Award | None) -> str:
        clause, condition = self.voice.clause, award.condition
        if condition.hold:
            place = self.names.objective_mention(condition.hold)
            again = bool(last and last.condition.hold == condition.hold)
            return clause(
                f"award.{condition.when}", place=place.they if again else place, again=again, rounds=award.amount
            )
        if condition.left:
            unit = None if condition.left == EACH_UNIT else self.names.unit(condition.left)
            return clause("award.left", unit=unit, count=award.amount)
        return clause(
            "award.fewest-losses" if condition.fewest_losses else "award.losses", share=condition.losses_under
        )

    def _losses(self, tolls: tuple[f.Toll, ...]) -> str:
        parts = [
            self.voice.clause(
                f"losses.{place}" + (".all" if toll.lost == toll.men else "" if toll.lost else ".none"),
                side=self.side(toll.side),
                lost=toll.lost,
                of=toll.men,
            )
            for place, toll in _placed(tuple(sorted(tolls, key=lambda toll: not toll.lost)))
        ]
        return self.voice.sentence("losses", parts=parts)

    def _flight(self, tolls: tuple[f.Toll, ...]) -> str:
        parts = [
            self.voice.clause(
                f"flight.{place}",
                side=self.side(toll.side),
                count=len(toll.routed),
                of=toll.units,
                same=len(toll.routed) == len(tolls[0].routed),
            )
            for place, toll in _placed(tolls)
        ]
        return self.voice.sentence("flight", parts=parts)

    def _array(self, array: f.Array) -> str:
        voice, side = self.voice, self.side(array.side)
        voice.new_passage()
        reserve = (
            voice.clause("array.reserve", units=voice.units(array.reserve))
            if 0 < len(array.reserve) <= MOST_NAMED
            else ""
        )
        if len(array.units) > MOST_NAMED:
            return voice.sentence("array.counted", side=side, count=len(array.units))
        if not array.wings:
            return voice.sentence("array.listed", side=side, units=voice.units(array.units), reserve=reserve)
        wings = [
            {"where": voice.clause(f"wing.{wing}"), "units": voice.units(own)} for wing, own in array.wings.items()
        ]
        return voice.sentence("array", side=side, wings=wings, reserve=reserve)

    def _lull(self, lull: f.Lull) -> str:
        voice = self.voice
        extent = "later" if lull.since > 1 else "whole" if lull.round == voice.rounds else "opening"
        doing = "noise" if lull.shots or lull.charges else "marches" if lull.marches else "nothing"
        return voice.sentence(
            f"lull.{extent}.{doing}",
            span=voice.span(lull.since, lull.round),
            rounds=lull.round - lull.since + 1,
            shots=lull.shots,
            charges=lull.charges,
        )


def _placed(tolls: tuple[f.Toll, ...]) -> list[tuple[str, f.Toll]]:
    return [("next" if index else "first", toll) for index, toll in enumerate(tolls)]
