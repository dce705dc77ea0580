"""The facts of an episode as sentences. This picks the phrase that fits; the words are in tale/."""

from typing import assert_never

from zalp.play.steps import Step
from zalp.report.grammar.name import Name
from zalp.report.story import facts as f
from zalp.report.story.chronicle import hurts
from zalp.report.story.voice import Voice
from zalp.rules.vocabulary import Officer


class Action:
    """Tells one episode."""

    def __init__(self, voice: Voice, steps: list[Step]) -> None:
        self.voice, self.names, self.steps = voice, voice.names, steps
        self._bled: set[str] = set()
        self._counted: dict[str, int] = {}
        """The strength that the reader last heard for each unit."""
        self._last: f.Beat | None = None

    def tell(self, beat: f.Beat) -> str:
        match beat:
            case f.Fire():
                text = self._fire(beat)
            case f.Duel():
                text = self._duel(beat)
            case f.Charge():
                text = self._charge(beat)
            case f.Shock():
                text = self._shock(beat)
            case f.Act():
                text = self._act(beat)
            case f.OfficerLoss():
                text = self._officer(beat)
            case f.Taking():
                text = self._taking(beat)
            case _:
                assert_never(beat)
        self._bled |= {hurt.unit for hurt in hurts(beat) if hurt.lost}
        if any(hurt.sequel and hurt.sequel.round != beat.round for hurt in hurts(beat)):
            self.voice.run_ahead()
        self._last = beat
        return text

    def _fate(self, hurt: f.Hurt, round: int) -> str:
        """What follows the unit's name: "broke, but soon rallied"."""
        if not hurt.fate.grave:
            return ""
        clause, unit, arm = self.voice.clause, self.names.unit(hurt.unit), self.names.arm(hurt.unit)
        key = "broke-again" if hurt.nth > 1 else "broke"
        key = key if hurt.fate is f.Fate.BROKE else "fled-first" if hurt.nth == 1 else hurt.fate
        fate = clause(f"fate.{key}", arm, unit=unit, nth=hurt.nth)
        if not hurt.sequel:
            return fate
        key = "rallied" if hurt.sequel.rallied else "unrallied"
        return clause(f"fate.{key}", arm, unit=unit, fate=fate, delay=hurt.sequel.round - round)

    def _reach(self, reach: f.Reach | None) -> str:
        return self.voice.clause(f"reach.{reach}") if reach else ""

    def _weak(self, unit: str, models: int) -> bool:
        return 0 < 2 * models <= self.names.musters[unit].start.models

    def _fire(self, fire: f.Fire) -> str:
        voice, hurt, single = self.voice, fire.target, len(fire.steps) == 1
        since = self.steps[fire.steps[0] - 1].turn.round
        lasted = since < fire.round
        key = "destroyed" if hurt.fate is f.Fate.DESTROYED else "grave" if hurt.fate.grave else "loss"
        same = voice.round == fire.round
        until = voice.clause("until.same" if same else "until", round=fire.round)
        when = voice.span(since, fire.round) if lasted and key == "loss" else voice.when(fire.round, firmly=lasted)
        weak = key == "loss" and self._weak(hurt.unit, fire.left or 0)
        if weak:
            self._counted[hurt.unit] = fire.left or 0
        by, more = voice.units(fire.by), hurt.unit in self._bled
        weapon = fire.weapon if single or fire.weapon is f.Weapon.VOLLEY else f.Weapon.FIRE
        last = self._last
        again = single and isinstance(last, f.Fire) and (last.by, last.weapon) == (fire.by, fire.weapon)
        usual = fire.weapon is f.Weapon.GUN and fire.reach is f.Reach.LONG
        voice.focus = voice.focus if self._clear(hurt.unit, by) else None
        unit = voice.subject(hurt.unit)
        if key == "loss" and not weak and by.gender is unit.gender:
            voice.focus = None
        return voice.sentence(
            f"fire.{'long' if lasted else 'one' if single else 'several'}.{'weak' if weak else key}",
            when=when,
            until=until,
            same=same,
            unit=unit,
            by=by,
            weapon=weapon,
            source=voice.clause("source.again" if again else "source", by=by, weapon=weapon, shots=len(fire.steps)),
            reach="" if usual or len(fire.by) > 1 else self._reach(fire.reach),
            lost=hurt.lost,
            more=more,
            men=self.names.phrases.spelt(hurt.lost, "more" if more else "men"),
            left=fire.left,
            fate=self._fate(hurt, fire.round),
        )

    def _clear(self, unit: str, by: Name) -> bool:
        """Whether "them" would be plain. After a charge that the unit made, it could as well mean the enemy."""
        charged = isinstance(self._last, f.Charge) and self._last.by.unit == unit
        return not charged or by.gender is not self.names.unit(unit).gender

    def _duel(self, duel: f.Duel) -> str:
        voice, (few, many) = self.voice, duel.lost
        self._bled |= {unit for unit, lost in zip(duel.units, duel.lost, strict=True) if lost}
        voice.focus = None
        unit, target = map(voice.name, duel.units)
        key = "harmless" if not many else "even" if few == many else "uneven" if few else "one-sided"
        return voice.sentence(
            f"duel.{key}",
            unit=unit,
            target=target,
            when=voice.span(duel.since, duel.round),
            reach=self._reach(duel.reach),
            lost=few,
            dealt=many,
        )

    def _charge(self, charge: f.Charge) -> str:
        voice, by, hurt, times = self.voice, charge.by, charge.target, len(charge.steps)
        arm, target = self.names.arm(by.unit), voice.name(hurt.unit)
        since = self.steps[charge.steps[0] - 1].turn.round
        known = self._counted.get(by.unit) == by.had
        just_told = known and voice.focus == by.unit and isinstance(self._last, f.Fire)
        firmly = just_told and voice.round != charge.round
        when = voice.span(since, charge.round) if times > 1 else voice.when(charge.round, firmly)
        unit = voice.subject(by.unit)
        weak = self._weak(by.unit, by.had) and not known and times == 1
        self._counted[by.unit] = by.had if weak or known else 0
        lead = voice.clause(
            "lead.weak" if weak else "lead.even-so" if just_told else "lead", when=when, unit=unit, had=by.had
        )
        how = "often" if times > 1 else "again" if charge.nth > 1 else "back" if charge.answer else "first"
        went = voice.clause(f"went.{how}", arm, unit=unit, target=target, nth=charge.nth, times=times)
        if charge.met:
            went = voice.clause("went.met", went=went, unit=unit, target=target)
        key = self._result(charge)
        dealt, lost = hurt.lost, by.lost
        toll = "none" if not dealt + lost else "even" if dealt == lost else "both" if dealt and lost else ""
        toll = toll or ("dealt" if dealt else "lost")
        grave = by.fate.grave or hurt.fate.grave
        if hurt.fate.grave:
            voice.focus = None if by.fate.grave or unit.gender is target.gender else hurt.unit
        return voice.sentence(
            f"charge.{key}",
            lead=lead,
            went=went,
            unit=unit,
            target=target,
            defender=voice.name(hurt.unit) if unit.gender is target.gender else target.they,
            toll=voice.clause(f"toll.{toll}" if grave else f"cost.{toll}", unit=unit, dealt=dealt, lost=lost),
            fate=self._fate(by, charge.round),
            their_fate=self._fate(hurt, charge.round),
            often=times > 1,
            reversal=charge.reversal,
            dealt=dealt,
            lost=lost,
        )

    @staticmethod
    def _result(charge: f.Charge) -> str:
        own, other = charge.by.fate, charge.target.fate
        if own.grave or other.grave:
            both = own.grave and other.grave
            if own is f.Fate.DESTROYED and not both:
                return "spent"
            return "ruinous" if both else "failed" if own.grave else "wiped" if other is f.Fate.DESTROYED else "broke"
        if own is other:
            return "locked" if own is f.Fate.STOOD else "parted"
        return "repulsed" if own is f.Fate.DRIVEN else "won"

    def _just_told(self, unit: str | None, steps: f.Steps) -> bool:
        last = self._last
        if last is None or last.steps[-1] != steps[-1]:
            return False
        return last.unit == unit if isinstance(last, f.OfficerLoss) else any(each.unit == unit for each in hurts(last))

    def _shock(self, shock: f.Shock) -> str:
        voice, hurt, last = self.voice, shock.target, self._last
        key: str = shock.cause
        if shock.friend and isinstance(last, f.Shock) and (last.steps, last.friend) == (shock.steps, shock.friend):
            key = "too" if last.target.fate is hurt.fate else "next"
        elif shock.friend and self._just_told(shock.friend, shock.steps):
            key = "seen"
        if shock.friend:
            voice.focus = None
        return voice.sentence(
            f"shock.{key}",
            when=voice.when(shock.round),
            unit=voice.subject(hurt.unit),
            friend=shock.friend and voice.name(shock.friend),
            officer=self._officer_of(shock.friend, shock.steps) if shock.friend else None,
            fate=self._fate(hurt, shock.round),
        )

    def _act(self, act: f.Act) -> str:
        voice, times = self.voice, len(act.steps)
        when = voice.when(act.round) if times == 1 else ""
        voice.round = act.round if times == 1 else None
        target = act.enemy and voice.name(act.enemy)
        key = f"act.{act.deed}{'.often' if times > 1 else ''}"
        return voice.sentence(key, when=when, unit=voice.subject(act.unit), target=target, times=times)

    def _officer_of(self, unit: str, steps: f.Steps) -> Name:
        return self.names.officer(self.names.musters[unit].side, self.steps[steps[0] - 1].position, unit)

    def _officer(self, loss: f.OfficerLoss) -> str:
        voice = self.voice
        key = "fell" if loss.how is Officer.FALLEN else loss.fate
        unit = voice.subject(loss.unit)
        voice.focus = None
        officer = self._officer_of(loss.unit, loss.steps)
        if officer == self.names.phrases.say("words.the-officer"):
            officer = officer.reworded(lambda form: voice.clause("officer.unnamed", officer=form, unit=unit))
        return voice.sentence(f"officer.{key}", when=voice.when(loss.round), unit=unit, officer=officer)

    def _taking(self, taking: f.Taking) -> str:
        voice = self.voice
        return voice.sentence(
            "taking.arrived" if taking.arrived else "taking.cleared",
            when=voice.when(taking.round),
            unit=voice.subject(taking.unit),
            side=voice.side(self.names.musters[taking.unit].side),
            place=self.names.objective_mention(taking.objective),
            last=taking.round == voice.rounds,
        )
