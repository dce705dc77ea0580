"""Every sentence of the turn-by-turn account says only what the game bears out."""

import json
import random
import re
from collections import Counter
from functools import cache

import pytest
import yaml

import generators
import zalp
from helpers import BATTLES, ROOT, cli, flat, foot, play, save, script, shot
from zalp.report.rendering.phrasebook import phrasebook
from zalp.report.wording.names import Names
from zalp.report.wording.story import Story
from zalp.rules import events as ev

NUMBERS = "no one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905


class Scene:
    """What the record says of a sentence's unit, worked out from the states wherever one phase is all there is."""

    def __init__(self, step, sentence):
        self.step, self.phase, self.unit, self.facts = step, sentence.phase, sentence.unit, sentence.facts
        self.rules, self.target = step.scenario.rules, self.phase.target
        self.was, self.now = (step.state_of(self.unit, state) for state in (step.before, step.after))
        self.alone = len(step.phases) == 1
        self.arm = next(muster.profile.arm for muster in step.scenario.musters if muster.id == self.unit)

    def of(self, kind, unit=None):
        return self.phase.events_of(kind, unit or self.unit)

    def test(self, roll, unit=None):
        return next((each.outcome for each in self.of(ev.Tested, unit) if each.test == roll), None)

    def lost(self, unit=None):
        return sum(each.casualties for each in self.of(ev.Felled, unit) or self.of(ev.Removed, unit))

    def says(self, fact, number):
        return self.facts[fact].split()[0] in (str(number), *NUMBERS[number : number + 1])

    def ends(self, *statuses):
        numbers, now = self.rules.numbers, self.now
        bands = [(not now.models, "destroyed"), (now.markers >= numbers.routed_markers, "routed")]
        bands += [(now.markers >= numbers.broken_markers, "broken"), (now.markers, "disordered"), (True, "steady")]
        return not self.alone or next(status for holds, status in bands if holds) in statuses

    def retreats(self):
        return bool(self.of(ev.Retreated))

    def moved(self):
        return next(each for each in self.of(ev.Moved) if each.distance == self.facts["distance"])

    def shoots(self):
        return self.of(ev.Ranged)[0].range == self.facts["range"] and self.of(ev.Prepared)[0]

    def saved(self):
        plan = self.of(ev.Prepared, self.phase.order.unit)[0]
        bare = sum(term.value for term in plan.costs if term.why not in ("light", "hard"))
        return self.phase.outcome.cover != "none" and self.phase.outcome.hits // max(1, bare) > self.lost()

    def idle(self):
        return self.test("order") == "fail" and (not self.alone or self.was.place == self.now.place)


def morale(outcome, *statuses):
    def holds(s):
        halved = any(mark.rule == "disorder.permanent" for mark in s.of(ev.Marked))
        counted = not (halved and s.alone) or f"down to {NUMBERS[s.now.models]} " in s.facts["lead"]
        many = not s.alone or s.now.models > 1 or s.facts["rest"] not in ("the rest", "the survivors", "the others")
        new = not (s.alone and s.facts["newly"]) or s.now.markers > s.was.markers
        return outcome in (None, s.test("morale")) and s.ends(*statuses) and counted and many and new

    return holds


def fight(dealt, taken):
    def holds(s):
        losses = s.lost(s.target), s.lost()
        return tuple(map(bool, losses)) == (dealt, taken) and s.says("dealt", losses[0]) and s.says("taken", losses[1])

    return holds


TRUTHS = {
    "refused": lambda s: s.step.refused,
    "adjust": lambda s: len(s.facts["changes"]) == len(s.of(ev.Adjusted)[0].changes.keys),
    "unmoved.fire": lambda s: s.idle() and s.phase.order.action.roll == "fire",
    "unmoved.attack": lambda s: s.idle() and s.phase.order.action.name == "attack",
    "unmoved.move": Scene.idle,
    "move move.skirmish attack.short": lambda s: s.moved(),
    "move.after": lambda s: s.moved().distance and s.of(ev.Struck),
    "attack.away": lambda s: s.moved().rule == "attack.evade",
    "move.towards": lambda s: s.moved().distance and s.moved().towards,
    "move.rough": lambda s: s.moved().cost > s.moved().distance,
    "move.some": lambda s: s.moved().distance is None,
    "move.none move.stay": lambda s: s.moved().distance == 0,
    "move.turn": lambda s: s.moved().distance == 0 and s.was.place.facing != s.now.place.facing,
    "reform": lambda s: s.of(ev.Reformed)[0].formation in s.facts["into"],
    "fire": lambda s: s.shoots() and not s.facts["volley"],
    "skirmish": lambda s: s.shoots().rule == "skirmish.fire",
    "skirmish.after": lambda s: s.shoots().rule == "skirmish.fire" and s.of(ev.Moved),
    "fire.long": lambda s: s.shoots() and s.facts["range"] > 12,
    "volley": lambda s: s.shoots() and s.phase.order.action.name == "volley" and s.arm == "infantry",
    "point-blank": lambda s: s.shoots() and s.facts["range"] <= 4,
    "ragged": lambda s: s.shoots() and s.was.markers,
    "effect.miss": lambda s: s.phase.outcome.hits == 0,
    "effect.none": lambda s: s.phase.outcome.hits and not s.lost(),
    "effect.cover.none effect.open.none": lambda s: s.saved() and not s.lost(),
    "effect.cover.some effect.open.some": lambda s: s.saved() and s.lost() and s.says("lost", s.lost()),
    "effect.unhurt": lambda s: s.of(ev.Felled) and not s.lost(),
    "effect.unrecorded": lambda s: s.step.scenario.noted and not any(s.lost(unit) for unit in (s.unit, s.target)),
    "enter leave": lambda s: s.of(ev.Crossed)[0].edge == s.facts["edge"] and s.was.in_play != s.now.in_play,
    "effect.light": lambda s: s.lost() and s.says("lost", s.lost()),
    "effect.heavy": lambda s: s.says("lost", s.lost()) and 4 * s.lost() >= s.of(ev.Felled)[0].of,
    "effect.all fight.destroyed": lambda s: s.now.models == 0,
    "attack": lambda s: s.of(ev.Ranged)[0].range == s.facts["range"] != 0,
    "attack.contact": lambda s: s.of(ev.Ranged)[0].range == 0,
    "attack.caught": lambda s: any(each.kind == "evade" for each in s.step.events_of(ev.Phase)),
    "attack.follow-up": lambda s: s.was.pressing,
    "attack.evade.pass attack.counter-charge.pass": lambda s: s.test("reaction") == "pass",
    "attack.evade.fail attack.counter-charge.fail": lambda s: s.test("reaction") == "fail",
    "fight.defended": lambda s: s.of(ev.Covered)[-1].cover != "none",
    "fight.square": lambda s: s.was.formation.square,
    "fight.both": fight(True, True),
    "fight.even": lambda s: fight(True, True)(s) and s.lost() == s.lost(s.target),
    "fight.dealt": fight(True, False),
    "fight.taken": fight(False, True),
    "fight.bloodless": fight(False, False),
    "fight.beaten": lambda s: s.retreats() and 2 * s.lost() > s.lost(s.target) + s.lost(s.phase.order.unit),
    "fight.tie": lambda s: s.retreats() and s.lost(s.target) == s.lost(s.phase.order.unit),
    "officer.survives": lambda s: s.test("officer") == "survives" and not s.of(ev.OfficerLost),
    "officer.falls alarm.officer": lambda s: s.now.officer == "fallen" and s.was.officer == "present",
    "officer.lost": lambda s: s.now.officer == "lost" and s.now.models == 0,
    "officer.fled": lambda s: s.now.officer == "lost" and s.now.models > 0,
    "half": lambda s: 2 * s.facts["left"] <= s.facts["size"] and s.of(ev.Marked),
    "nerve.held named.held": morale("pass", "steady"),
    "nerve.held-disordered named.held-disordered": morale("pass", "disordered"),
    "nerve.held-broken named.held-broken": morale("pass", "broken"),
    "nerve.shaken named.shaken": morale("fail", "disordered"),
    "nerve.broken named.broken": lambda s: morale("fail", "broken")(s) and s.retreats(),
    "nerve.routed named.routed": morale(None, "routed"),
    "alarm": lambda s: not s.now.in_play and s.facts["fled"] == bool(s.now.models),
    "friends.held": lambda s: (
        len(s.facts["friends"]) == sum(s.test("morale", unit) == "pass" for unit in s.of(ev.Alarmed)[0].friends)
    ),
    "rally.instead": lambda s: s.was.markers >= 2 and s.step.planned,
    "rally.pass": lambda s: s.test("rally") == "pass",
    "rally.pass.led": lambda s: s.test("rally") == "pass" and s.now.officer == "present",
    "rally.permanent": lambda s: s.test("rally") == "pass" and s.ends("disordered"),
    "rally.fail": lambda s: s.test("rally") == "fail" and s.retreats(),
    "rally.panic": lambda s: s.test("rally") == "panic" and s.retreats(),
    "rally.rout": lambda s: s.test("rally") == "panic" and not s.now.in_play,
    "special": lambda s: any(not each.idle for each in s.of(ev.Applied)),
    "trigger": lambda s: s.of(ev.Phase),
    "trigger.idle": lambda s: s.of(ev.Tabled)[0].idle,
    "trigger.loss": lambda s: s.says("lost", s.lost()),
    "trigger.state": lambda s: s.facts["status"] == s.of(ev.Marked)[-1].status,
    "trigger.retreat": Scene.retreats,
    "morale": lambda s: s.phase.order.action.name == "morale",
    "rally.due about-to-fire": lambda s: s.step.waiting,
}
TRUTH = {key: truth for keys, truth in TRUTHS.items() for key in keys.split()}
PIECES = {"idle", "at", "across", "back", "halved", "rest"}


def seeded_games(count):
    """Each random script is played under three seeds. Some are unusable, as when a rule's conditions conflict."""
    rng = random.Random(1757)
    for number in range(count // 3):
        data = generators.on_table(rng) if number % 9 == 0 else generators.stated(rng, turns=6)
        try:
            scenario = zalp.loads(json.dumps(generators.with_special_rules(rng, data, 3) if number % 3 == 1 else data))
        except zalp.InputError:
            continue
        yield from (zalp.replay(scenario, seed=str(seed)) for seed in range(3))


@cache
def games():
    battles = [zalp.replay(scenario, seed=str(seed)) for scenario in map(zalp.load, BATTLES) for seed in range(3)]
    return [*battles, *seeded_games(300)]


def told(lang):
    for played in games():
        story = Story(Names(played.scenario, phrasebook(lang)))
        yield from ((step, sentence) for step in played.steps for sentence in story.sentences(step))


def test_every_sentence_of_a_few_hundred_games_is_borne_out():
    seen = Counter()
    for step, sentence in told("en"):
        assert TRUTH[sentence.key](Scene(step, sentence)), (sentence.key, sentence.text, step.events)
        seen[sentence.key] += 1
    assert len(games()) > 250
    assert len(seen) > 0.8 * len(TRUTH), TRUTH.keys() - seen


def test_every_phrase_has_its_condition():
    keys = yaml.safe_load((ROOT / "templates" / "en" / "story.yaml").read_bytes())
    assert {re.sub(r"\.(cavalry|artillery)$", "", key) for key in keys} - PIECES == TRUTH.keys()


def test_russian_needs_no_stand_in_noun_for_a_russian_name():
    for step, sentence in told("ru"):
        assert not re.search(r"\s[,.]|  |None|\bс 2-", sentence.text), sentence.text
        if step.scenario.labels.title:
            assert not re.search("отряд|подразделени|расчёт|«[^П]", sentence.text.lower().replace("«п", "")), sentence


def account(*actions, lang="en", **options):
    played = play(script(*actions, **options))
    return Story(Names(played.scenario, phrasebook(lang))).tell(played.steps[-1])


def test_a_gun_meets_the_second_company():
    gun, company = {"type": "light-artillery", "name": "орудие"}, {"name": "2-я рота"}
    assert account(shot(0, range=3), a=gun, b=company, lang="ru").startswith('Орудие встретило 2-ю роту картечью с 3".')


def test_a_unit_with_a_marker_is_not_said_to_be_in_order():
    assert account(shot(2), b={"markers": 1}).endswith("The rest held on, though still in disorder.")


def test_the_half_strength_marker_is_told_with_the_true_figures():
    assert "Down to nine men of twelve, " in account(shot(6), rules={"numbers": {"half_strength": 0.75}})


def test_one_man_is_not_the_rest():
    assert account(shot(2), b={"models": 2, "name": "The jaegers"}).endswith(
        "The jaegers held on, though still in disorder."
    )


def test_an_officer_who_fled_is_not_among_the_lost():
    text = account(shot(2, dice={"officer": 7, "morale": 2}), b={"officer": "Ozerov", "markers": 1})
    assert text.endswith("fled the field. Ozerov was swept away in the flight.")


def test_friends_test_for_the_officers_death():
    dice = {"officer": 2, "morale": 12, "morale.c": 12}
    text = account(shot(2, dice=dice), b={"officer": "Ozerov", "near": ["c"]}, others={"c": foot("blue")})
    assert "The death of Ozerov tested the nerve of the troops nearby." in text


def test_a_special_rules_saving_is_not_put_down_to_cover():
    rules = {"special": {"thick-coats": {"when": {"action": "under-fire"}, "add": {"hits_per_model": 1}}}}
    assert "cover" not in account(shot(2), rules=rules)


@pytest.mark.parametrize(
    ("depth", "english", "russian"), [((16, 28), "in the wood", "в лесу"), ((14, 16), "behind the wood", "за лесом")]
)
def test_a_unit_is_in_a_wood_or_behind_it(depth, english, russian):
    wood = {"type": "wood", "area": [[x, y] for x, y in zip((2, 38, 38, 2), sorted(depth * 2), strict=True)]}
    action = {"action": "fire", "target": "b", "dice": {"fire": {"hits": 0}}}
    places = {"a": {"at": [20, 8]}, "b": {"at": [20, 20], "facing": 180}}
    played = play(script(action, **places, table={"size": [40, 40], "terrain": [wood]}))
    assert f"all 12 models are {english}" in flat(zalp.render(played))
    assert f"{russian} 12 из 12 моделей" in flat(zalp.render(played, lang="ru"))


def test_a_state_agrees_with_its_unit():
    for name, state in {"Гренадеры": "разбиты", "Рота": "разбита", "Пикет": "разбит"}.items():
        text = flat(zalp.render(play(script(shot(2, dice={"morale": 2}), b={"name": name})), lang="ru"))
        assert f"2 маркера, {state};" in text
        assert "разбито" not in text


def test_rule_texts_follow_an_overlay(tmp_path):
    types = {"grenadiers": {"skirmishes": True}, "skirmishers": {"skirmishes": False, "cover_in_open": False}}
    formations = {"column": {"volleys": True, "test_bonus": 1}, "square": {"test_bonus": 0}}
    overlay = save(tmp_path, {"types": types, "formations": formations, "numbers": {"rally_panic": 3}})
    text = flat(cli("rules", "--rules", overlay).stdout)
    for sentence in (
        "Only grenadiers, light infantry, light cavalry and irregular cavalry may skirmish.",
        "light infantry and artillery have light cover",
        "A volley needs close order or column.",
        "its bonus for close order or column,",
        "a total below 3 is a panic too",
    ):
        assert sentence in text


@pytest.mark.parametrize(("lang", "label"), [("en", "The plan, made beforehand"), ("ru", "В плане")])
@pytest.mark.parametrize(("officer", "gone"), [(2, True), (7, False)])
def test_a_note_about_a_fallen_officer_is_only_the_plan(lang, label, officer, gone):
    leader = {"officer": {"en": "Brigadier Ozerov", "ru": "Бригадир Озеров"}}
    data = script(shot(2, dice={"officer": officer, "morale": 12}), b=leader, script="adaptive")
    data["turns"].append({"side": "blue", "note": {"en": "Ozerov attacks.", "ru": "Озерову пора."}, "actions": []})
    assert (label in zalp.render(play(data), lang=lang)) == gone


def test_a_game_from_notes_is_given_no_range_hits_or_losses_that_it_lacks():
    actions = {"action": "fire", "target": "b"}, {"unit": "c", "action": "attack", "target": "b"}
    played = play(script(*actions, others={"c": foot("red")}, script="notes"))
    story = Story(Names(played.scenario, phrasebook()))
    assert [story.tell(step) for step in played.steps] == [
        "A opened fire on b. No loss was noted.",
        'C went at b with the bayonet. No loss was noted. With nothing gained, c fell back 3".',
    ]


def test_a_pronoun_stands_for_a_unit_that_has_just_been_named():
    played = play(script(shot(2), a={"name": "The jaegers"}, b={"name": "The picket"}))
    story = Story(Names(played.scenario, phrasebook()))
    third = [story.tell(played.steps[0]) for _ in range(3)][-1]
    assert third.startswith('The picket came under fire from the jaegers at 10". It lost one man.')
