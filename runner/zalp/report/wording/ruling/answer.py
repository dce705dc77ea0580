"""What a judge says aloud: who is right and why, or what to measure, check or roll."""

from zalp.analysis.doubts import Ground
from zalp.analysis.judge import Alternative, Ruling
from zalp.analysis.verdicts import Verdict, Weighed
from zalp.play.steps import Step
from zalp.report.rendering.phrasebook import capital
from zalp.report.wording.names import Names
from zalp.report.wording.ruling.doubts import Doubts
from zalp.report.wording.ruling.facts import cover_causes
from zalp.report.wording.ruling.outcome import changes, clauses
from zalp.report.wording.ruling.ranges import only_between, range_of
from zalp.report.wording.ruling.rolls import to_roll
from zalp.report.wording.ruling.statements import party_name, sentence, stated, version, where
from zalp.report.wording.working import reason
from zalp.rules import events as ev
from zalp.rules.vocabulary import Key
from zalp.scenario.model import Decision, Position


class Answer:
    def __init__(self, ruling: Ruling, names: Names) -> None:
        self.ruling, self.names, self.say = ruling, names, names.phrases.say
        self.doubts = Doubts(names, ruling.replay)
        self.contested = [each for each in ruling.turns_on if each.contested]
        self.claims = [each for each in ruling.claims if not each.claim.only_facts]
        self._several = len({each.scripted.position for each in ruling.claims}) > 1
        self.boundary = self._boundary()
        """The distance that decides the whole dispute, if one does."""

    def _boundary(self) -> float | None:
        if len(self.contested) != 1 or len(self.ruling.focus) != 1:
            return None
        (step,), ((doubt, *more), _, other, *_) = self.ruling.focus, self.contested[0]
        plain = not more and doubt.kind is Ground.FACTS and list(doubt.value) == ["range"]
        return only_between(step, other) if plain and other and other.position == step.position else None

    def spoken(self) -> list[str]:
        """The first words. Where a fact must be checked, a sentence follows for each way that it could turn out."""
        if self.boundary is not None:
            return [self._measure(self.boundary)]
        ruling, (first, *rest) = self.ruling, self._outcomes()
        outcomes = " ".join([first, *map(capital, rest)])
        if ruling.to_check:
            checks = list(dict.fromkeys(map(self.doubts.check, ruling.to_check)))
            written = self.say("sheet.as-written", answer=outcomes)
            return [self.say("sheet.check", checks=checks), written, *self.otherwise(self.contested)]
        if self.starts_with_roll:
            begun = any(step.events_of(ev.Felled) or step is not ruling.replay.steps[-1] for step in ruling.focus)
            told = begun or any(each.verdict is not Verdict.OPEN for each in self.claims)
            return [f"{self.rolls()} {self.say('sheet.so-far', answer=outcomes)}" if told else self.rolls()]
        return [capital(outcomes)]

    @property
    def starts_with_roll(self) -> bool:
        """Whether nothing can be decided until a roll is made."""
        ruling = self.ruling
        decided = any(each.verdict is Verdict.UPHELD for each in self.claims) or ruling.to_check
        waits = not self.claims or any(each.verdict is Verdict.OPEN for each in self.claims)
        return bool(ruling.replay.waiting and waits and not decided)

    def rolls(self) -> str:
        return " ".join(to_roll(self.names, step) for step in self.ruling.due)

    def _measure(self, boundary: float) -> str:
        (step,), (other,) = self.ruling.focus, self.contested
        ways = [
            self._so(changes(self.names, step, other.step, brief=True), self._as_written()),
            self._so(self.doubts.consequence(other, brief=True), self._under(other)),
        ]
        within, beyond = ways if (range_of(step) or 0) <= boundary else reversed(ways)
        return self.say("sheet.measure", boundary=boundary, within=within, beyond=beyond)

    def otherwise(self, alternatives: list[Alternative]) -> list[str]:
        """Those that come to the same thing share a sentence."""
        premises: dict[str, list[str]] = {}
        for each in alternatives:
            outcome = self._so(self.doubts.consequence(each), self._under(each) if each.claims else [])
            premises.setdefault(outcome, []).append(self.doubts.premise(each))
        return [capital(self.say("sheet.otherwise", premises=each, outcome=text)) for text, each in premises.items()]

    def _as_written(self) -> list[Weighed]:
        return [each._replace(verdict=each.as_written or each.verdict) for each in self.claims]

    def _under(self, alternative: Alternative) -> list[Weighed]:
        changed = {each.claimant: each for each in alternative.claims}
        return [changed.get(each.claimant, each) for each in self._as_written()]

    def _so(self, found: list[str], claims: list[Weighed]) -> str:
        """An outcome, and who is right if it is so."""
        verdict = self._verdict(claims, self._several)
        return f"{sentence(found)} {capital(verdict)}." if verdict else sentence(found)

    def _verdict(self, claims: list[Weighed], placed: bool = False) -> str:
        """Who is right; or, if nobody can be, who is wrong."""
        verdicts = {kind: [each for each in claims if each.verdict is kind] for kind in Verdict}
        kind = Verdict.UPHELD if verdicts[Verdict.UPHELD] or verdicts[Verdict.OPEN] else Verdict.OVERRULED
        found = [self._party(each, placed) for each in verdicts[kind]]
        if len(found) < 2:
            return "".join(self.say(f"sheet.{kind}", **each) for each in found)
        return self.say(f"sheet.{kind}.several", parties=[self.say("sheet.party", **each) for each in found])

    def _party(self, claim: Weighed, placed: bool) -> dict[str, object]:
        return party_name(self.names, claim.party) | {"place": placed and where(self.names, claim.scripted.position)}

    def _outcomes(self) -> list[str]:
        ruling, departure = self.ruling, self.ruling.departure
        found = [self._outcome(step) for step in ruling.focus]
        if self.tells_departure and departure and departure.step not in ruling.focus:
            if departure.step:
                found.append(self._outcome(departure.step))
            elif departure.refused:
                found.append(sentence([reason(self.names, departure.refused)]))
        return found or [self._outcome(step) for step in ruling.replay.steps[-1:]] or [self.say("sheet.answer.nothing")]

    @property
    def tells_departure(self) -> bool:
        ruling = self.ruling
        unreached = not ruling.focus or any(each.step is None for each in ruling.claims)
        return unreached or bool(ruling.departure and ruling.departure.step in ruling.focus)

    def _outcome(self, step: Step) -> str:
        claims = [each for each in self._as_written() if each.step is step]
        verdict = "" if self.ruling.to_check else self._verdict([each for each in self.claims if each.step is step])
        shaken = (other for other in self.ruling.turns_on if other.claims)
        if verdict and (grounds := {doubt.kind for other in shaken for doubt in other.doubts}):
            verdict = self.say("sheet.as-read" if Ground.READING in grounds else "sheet.as-given", verdict=verdict)
        if verdict:
            text = f"{verdict}: {sentence([*cover_causes(self.names, step), *clauses(self.names, step)])}"
        else:
            found = [*cover_causes(self.names, step), *changes(self.names, step, None)]
            text = self._so(found, claims if self.ruling.to_check else [])
        aside = self._several or (self.ruling.claims and not step.claims)
        return f"{self.names.place(step.turn, step.order)}: {text}" if aside else text

    def other_claims(self) -> list[str]:
        """What was claimed and not borne out. The answer has told the rest."""
        told = {each.claimant for other in self.contested for each in other.claims if each.verdict is not Verdict.OPEN}
        checked = {doubt.claimant for doubt in self.ruling.to_check}
        left = [
            each
            for each in self.ruling.claims
            if each.claimant not in told and not (each.claim.only_facts and each.claimant in checked)
        ]
        return [*dict.fromkeys(filter(None, map(self._right_rule, self.claims)))] + [
            self.say(f"sheet.claims.{kind}", claims=found)
            for kind in (Verdict.OVERRULED, Verdict.OPEN)
            if (found := [self._claim(each) for each in left if each.verdict is kind])
        ]

    def _right_rule(self, weighed: Weighed) -> str:
        """For a party that is right to object, but names the wrong rule."""
        broken = weighed.step and weighed.step.claimable.illegal
        named = [each.value for each in weighed.claim.statements if each.key is Key.ILLEGAL]
        misnamed = named and isinstance(named[0], str) and named[0] != broken
        return self.say("sheet.right-rule", rule=self.names.rule(broken)) if broken and misnamed else ""

    def _claim(self, weighed: Weighed) -> str:
        _, statements, facts = weighed.claim
        refuted = [each.statement for each in weighed.differences if not each.open]
        said = [stated(self.names, *each) for each in (refuted if weighed.verdict is Verdict.OVERRULED else statements)]
        return self.say(
            "sheet.claim",
            **self._party(weighed, self._several),
            said=said,
            overruled=weighed.verdict is Verdict.OVERRULED,
            facts=version(self.names, facts, weighed.scripted.order.unit) if weighed.on_own_facts else [],
            unreached=weighed.step is None,
        )

    def decisions(self) -> dict[Position, str]:
        actions = self.names.scenario.actions()
        return {each.position: self._decision(each.decision, each.position) for each in actions if each.decision}

    def _decision(self, decision: Decision, position: Position) -> str:
        obvious = [step.position for step in self.ruling.focus] == [position]
        by, text = map(self.names.phrases.text, decision)
        return self.say("sheet.decision", by=by, text=text, place=not obvious and where(self.names, position))
