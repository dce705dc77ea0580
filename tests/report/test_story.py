"""Every fact that a story rests on is held against the record, by code that shares nothing with the planner."""

import json
import random
import re
from collections import Counter
from contextlib import suppress
from functools import cache
from typing import get_args

import pytest

import generators
import zalp
from helpers import BATTLES, SCENARIOS, cli, flat, foot, play, save, script, shot
from zalp.report.story import facts

GONE = {"routed": "fled", "destroyed": "destroyed"}
REDOUBT = SCENARIOS / "redoubt-at-the-ford.yaml"


def data_of(played, **options):
    return json.loads(zalp.render(played, "json", **options))


def sentences(story):
    return [sentence for passage in story["story"] for paragraph in passage["paragraphs"] for sentence in paragraph]


class Record:
    """Each method is named after a kind of fact, and asserts that one."""

    def __init__(self, played):
        self.data = data_of(played)
        self.steps = dict(enumerate(self.data["steps"], 1))
        self.setup, self.end = self.data["inputs"]["scenario"], self.data["units"]
        self.side = {muster.id: muster.side for muster in played.scenario.musters}
        self.arm = {muster.id: muster.profile.arm for muster in played.scenario.musters}
        self.start = {muster.id: muster.start.models for muster in played.scenario.musters}
        self.round = {step.number: step.turn.round for step in played.steps}
        self.rounds = played.turns[-1].round
        self.turn_rounds = [turn.round for turn in played.turns]

    def events(self, number, event, **keys):
        return [e for e in self.steps[number]["events"] if e["event"] == event and keys.items() <= e.items()]

    def after(self, number, unit):
        start = {"models": self.start[unit], "status": "steady"}
        return self.steps[number]["result"]["units"][unit] if number else start

    def blows(self, rule):
        for number in self.steps:
            events = [each for each in self.steps[number]["events"] if each["event"] in ("struck", "felled")]
            for hit, loss in zip(events[::2], events[1::2], strict=True):
                if rule in (None, hit["rule"].partition(".")[0]):
                    yield number, hit["unit"], hit["target"], loss["casualties"], loss["of"]

    def lost(self, units):
        return sum(max(0, self.start[unit] - self.end[unit]["models"]) for unit in units)

    def own(self, side):
        return [unit for unit in self.side if self.side[unit] == side]

    def out(self, units, round=None):
        last = max((n for n in self.steps if round is None or self.round[n] <= round), default=0)
        states = {unit: self.after(last, unit) for unit in units}
        return sum(
            max(0, self.start[unit] - now["models"]) + now["models"] * (now["status"] == "routed")
            for unit, now in states.items()
        )

    def enemy(self, side):
        (other,) = set(self.side.values()) - {side}
        return other

    def hurt(self, number, unit, fate, sequel, nth, **_):
        marks = [e["status"] for kind in ("marked", "adjusted") for e in self.events(number, kind, unit=unit)]
        retreats = self.events(number, "retreated", unit=unit)
        assert {
            "stood": True,
            "driven": any(each["distance"] for each in retreats),
            "broke": "broken" in marks and retreats,
            "fled": "routed" in marks,
            "destroyed": self.after(number, unit)["models"] == 0,
        }[fate]
        if fate == "broke":
            breaks = [n for n in self.steps if n <= number and self.events(n, "marked", unit=unit, status="broken")]
            assert 1 <= nth <= sum(len(self.events(n, "marked", unit=unit, status="broken")) for n in breaks)
        if fate == "fled" and nth == 1:
            assert not any(self.events(n, "marked", status="routed") for n in range(1, number))
        if sequel:
            tests = self.events(sequel["step"], "tested", unit=unit, test="rally")
            assert sequel["step"] >= number and sequel["round"] == self.round[sequel["step"]]
            assert tests and sequel["rallied"] == any(test["outcome"] == "pass" for test in tests)
            assert sequel["rallied"] or self.after(sequel["step"], unit)["status"] == "routed"

    def fire(self, steps, by, target, weapon, reach, left, **_):
        shots = [b for b in self.blows("fire") if b[0] in steps and b[2] == target["unit"] and b[1] in by]
        assert [each[0] for each in shots] == steps and {each[1] for each in shots} == set(by)
        assert sum(each[3] for each in shots) == target["lost"] > 0
        assert left in (None, shots[-1][4] - shots[-1][3])
        assert weapon != "volley" or all(self.steps[number]["action"] == "volley" for number in steps)
        assert weapon != "gun" or all(self.arm[unit] == "artillery" for unit in by)
        self.reach(steps, reach)
        self.hurt(steps[-1], **target)

    def reach(self, steps, reach):
        low, high = {"point-blank": (-1, 4), "close": (4, 8), "long": (12, 99)}.get(reach, (None, None))
        for number in steps if reach else ():
            (ranged,) = [each for each in self.events(number, "ranged") if each["rule"] != "attack.reach"]
            assert low < ranged["range"] <= high if "range" in ranged else ranged["band"] == reach

    def duel(self, steps, since, units, lost, reach, **_):
        shots = [blow for blow in self.blows("fire") if blow[0] in steps]
        assert len(shots) == len(steps) and all({blow[1], blow[2]} == set(units) for blow in shots)
        assert [sum(blow[3] for blow in shots if blow[2] == unit) for unit in units] == lost == sorted(lost)
        assert since == self.round[steps[0]]
        self.reach(steps, reach)

    def charge(self, steps, by, target, met, nth, reversal, answer, **_):
        pair = by["unit"], target["unit"]
        fights = [blow for blow in self.blows("attack") if {blow[1], blow[2]} == set(pair)]
        made = sorted({blow[0] for blow in fights if self.steps[blow[0]]["unit"] == by["unit"]})
        assert made[nth - 1 :][: len(steps)] == steps
        for hurt in (by, target):
            taken = [blow for blow in fights if blow[0] in steps and blow[2] == hurt["unit"]]
            assert (taken[0][4], sum(blow[3] for blow in taken)) == (hurt["had"], hurt["lost"])
            for number in steps:
                self.hurt(number, **hurt)
        assert not met or self.events(steps[0], "tested", cause="attack.counter-charge", outcome="pass")
        assert not reversal or self.events(made[nth - 2], "retreated", unit=by["unit"])
        assert not answer or self.steps[max(b[0] for b in fights if b[0] < steps[0])]["unit"] == target["unit"]

    def shock(self, steps, target, cause, friend, **_):
        (number,), unit = steps, target["unit"]
        self.hurt(number, **target)
        assert not friend or any(unit in each["friends"] for each in self.events(number, "alarmed", unit=friend))
        assert {
            "flight": lambda: self.after(number, friend)["status"] == "routed",
            "destruction": lambda: self.after(number, friend)["status"] == "destroyed",
            "officer": lambda: self.events(number, "tested", unit=friend, outcome="falls"),
            "rally": lambda: self.events(number, "tested", unit=unit, test="rally"),
            "other": lambda: not friend,
        }[cause]()

    def act(self, steps, unit, deed, enemy, **_):
        for number in steps:
            step = self.steps[number]
            assert {
                "rallied": self.events(number, "tested", unit=unit, test="rally", outcome="pass"),
                "balked": (step["unit"], step["action"], step.get("target")) == (unit, "attack", enemy)
                and step["result"].get("order") == "fail",
                "evaded": self.events(number, "moved", unit=unit, rule="attack.evade") and step["unit"] == enemy,
                "entered": self.events(number, "crossed", unit=unit, entering=True),
            }[deed]

    def officerloss(self, steps, unit, how, fate, **_):
        if how == "fallen":
            assert self.events(steps[0], "tested", unit=unit, outcome="falls")
        else:
            assert self.events(steps[0], "officerlost", unit=unit)
            assert GONE[self.after(steps[0], unit)["status"]] == fate

    def taking(self, steps, unit, objective, **_):
        assert self.data["objectives"][objective] == [self.side[unit]]
        assert self.after(steps[0], unit)["status"] not in GONE

    def verdict(self, ground, winner, rounds, holders, ahead, tenor, beaten, mainstay, ending, **_):
        assert rounds == self.rounds and holders == self.data.get("objectives", {})
        assert (ground == "unfinished") == (self.data["status"] != "complete")
        assert (ground in ("score", "agreed")) == ("winner" in self.data)
        held = Counter(sides[0] for sides in holders.values() if len(sides) == 1)
        standing = {self.side[unit] for unit, end in self.end.items() if end["status"] not in (*GONE, "left")}
        if "winner" in self.data:
            assert self.data["winner"] == (winner or "draw")
        elif ground == "field":
            assert standing == {winner} - {None}
        elif ground == "objectives":
            assert held[winner] > held[self.enemy(winner)] if winner else len({held[side] for side in standing}) == 1
        else:
            assert winner is None
        if beaten:
            self.flight([beaten])
            assert beaten["destroyed"] == [
                unit for unit in self.own(self.enemy(winner)) if not self.end[unit]["models"]
            ]
            assert beaten["side"] != winner and beaten["routed"] + beaten["destroyed"]
        if mainstay:
            awards = [each for each in ending["awards"] if each["side"] == winner]
            earned = sum(each["points"] for each in awards if each["condition"]["hold"] == mainstay)
            assert 2 * earned > self.data["score"][winner]
        assert tenor != "bloodless" or not self.out(self.side)
        assert not ahead or 1.5 * self.out(self.own(ahead)) <= self.out(self.own(self.enemy(ahead)))

    def scoring(self, side, points, awards):
        assert self.data["score"][side] == points == sum(award["points"] for award in awards)

    def handover(self, objective, side, enemy, round):
        said = [
            (self.turn_rounds[n], turn["holds"].get(objective))
            for n, turn in enumerate(self.setup["turns"])
            if "holds" in turn
        ]
        assert [holder for when, holder in said if when < round][-1] == enemy
        assert [holder for when, holder in said if when <= round][-1] == said[-1][1] == side

    def departure(self, units, since, round):
        rounds = [self.round[n] for n in self.steps for u in units if self.events(n, "crossed", unit=u, entering=False)]
        assert (len(rounds), rounds[0], rounds[-1]) == (len(units), since, round)

    def losses(self, tolls):
        for toll in tolls:
            own = self.own(toll["side"])
            assert (toll["lost"], toll["men"]) == (self.lost(own), sum(self.start[unit] for unit in own))

    def flight(self, tolls):
        for toll in tolls:
            own = self.own(toll["side"])
            assert toll["units"] == len(own)
            assert toll["routed"] == [unit for unit in own if self.end[unit]["status"] == "routed"]

    def tide(self, side, round):
        own, other = self.own(side), self.own(self.enemy(side))
        assert self.out(own, round - 1) < self.out(other, round - 1)
        assert all(self.out(own, later) > self.out(other, later) for later in range(round, self.rounds + 1))

    def worstround(self, side, round, out, gone):
        own = self.own(side)
        costs = {n: self.out(own, n) - self.out(own, n - 1) for n in range(1, self.rounds + 1)}
        assert costs.pop(round) == out > max(costs.values())
        assert all(self.out([unit], round - 1) < self.start[unit] <= self.out([unit], round) for unit in gone)

    def array(self, side, units, wings, reserve):
        assert sorted(units + reserve) == sorted(self.own(side))
        assert all(self.setup["units"][unit].get("reserve") for unit in reserve)
        # The set-ups that are tried here face north or south. One that faces south has its left to the east.
        places = [[self.setup["units"][unit] for unit in wings.get(wing, ())] for wing in ("left", "centre", "right")]
        south = any(90 < unit.get("facing", 0) < 270 for wing in places for unit in wing)
        across = [x for wing in places for x in sorted(unit["at"][0] * (-1 if south else 1) for unit in wing)]
        assert across == sorted(across)

    def advance(self, sides):
        for side in sides:
            moved = [u for u in self.own(side) if any(self.steps[n]["unit"] == u for n in self.steps)]
            assert 2 * len(moved) > sum(self.arm[unit] != "artillery" for unit in self.own(side))

    def lull(self, since, round, marches, shots, charges):
        steps = [number for number in self.steps if since <= self.round[number] <= round]
        assert all(self.after(n, u)["models"] >= self.after(n - 1, u)["models"] for n in steps for u in self.side)
        assert shots == sum(blow[0] in steps for blow in self.blows("fire"))
        assert 2 * charges == sum(blow[0] in steps for blow in self.blows("attack"))
        moves = [each for n in steps for kind in ("moved", "crossed") for each in self.events(n, kind)]
        assert marches == sum(each.get("distance") != 0 for each in moves)

    def firstblood(self, steps, unit, enemy, **_):
        assert next(blow[:3] for blow in self.blows(None) if blow[3]) == (steps[0], unit, enemy)

    def gist(self, theme, units, side, lost, of):
        fights = [{blow[1], blow[2]} for blow in self.blows("attack")]
        ours = [unit for unit in units if self.side[unit] == side]
        assert {
            "heaviest": (lost, of) == (self.lost(units), self.lost(self.side)),
            "horse": set(units[:2]) in fights and all(self.arm[unit] == "cavalry" for unit in units[:2]),
            "gain": ours and 2 * self.out(ours) <= self.out(set(units) - set(ours)),
            "fire": not any(pair & set(units) for pair in fights),
        }[theme]

    def mention(self, trait, units, figure, of, fate):
        unit, blows = units[0], list(self.blows(None))
        dealt = {each: sum(blow[3] for blow in blows if blow[1] == each) for each in self.side}
        others = set(self.side) - {unit}
        if trait == "staunch":
            tests = [test["outcome"] for n in self.steps for test in self.events(n, "tested", unit=unit, test="morale")]
            assert (tests, of) == (["pass"] * figure, self.end[unit]["models"])
        elif trait == "brunt":
            assert figure == self.lost([unit]) > max(self.lost([other]) for other in others)
            assert (of, fate) == (self.lost(self.own(self.side[unit])), GONE.get(self.end[unit]["status"], "stood"))
        elif trait == "deadliest":
            assert figure == dealt[unit] > max(dealt[other] for other in others)
            assert of == self.lost(self.own(self.enemy(self.side[unit])))
        elif trait == "unscathed":
            assert not self.out(units) and set(units) <= {blow[1] for blow in blows}
        elif trait == "futile":
            assert (dealt[unit], figure) == (0, sum(blow[1] == unit for blow in self.blows("fire")))
        else:
            assert not any(blow[1] in units or blow[2] in units for blow in blows)

    def powder(self, shots, harmless):
        losses = [blow[3] for blow in self.blows("fire")]
        assert (shots, harmless) == (len(losses), losses.count(0))

    def remnant(self, units, steady):
        for side, count in units.items():
            ends = [self.end[unit]["status"] for unit in self.own(side)]
            assert count == sum(end in ("steady", "disordered", "broken") for end in ends)
            assert steady[side] == ends.count("steady")

    def friction(self, side, failed, against):
        counts = Counter(step["side"] for step in self.steps.values() if step["result"].get("order") == "fail")
        assert (failed, against) == (counts[side], counts[self.enemy(side)])

    def judgement(self, tenor, side, enemy):
        ours, theirs = self.own(side), self.own(enemy)
        paid, dealt = self.out(ours), self.out(theirs)
        shares = [self.out(units) / sum(self.start[unit] for unit in units) for units in (ours, theirs)]
        assert {
            "bloodless": paid == dealt == 0,
            "massacre": 3 * self.lost(theirs) >= 2 * sum(self.start[unit] for unit in theirs) and 3 * paid <= dealt,
            "slight": max(shares) < 1 / 8,
            "dear": paid > dealt,
            "nerve": self.lost(ours) >= self.lost(theirs) and dealt - self.lost(theirs) > paid - self.lost(ours),
            "cheap": 3 * paid <= dealt,
            "hard": shares[0] >= 1 / 3,
            "fair": paid <= dealt and shares[0] < 1 / 3,
            "edge": 1.5 * paid <= dealt,
            "bloody": min(shares) >= 1 / 3,
            "even": dealt < 1.5 * paid or dealt - paid < 4,
        }[tenor]


def with_a_score(rng, data):
    """Some reserves, some units that march off, and a way to win."""
    for key in rng.sample(list(data["units"])[2:], 2):
        data["units"][key]["reserve"] = True
        turn = next(turn for turn in data["turns"][2:] if turn["side"] == data["units"][key]["side"])
        turn["actions"].insert(0, {"unit": key, "action": "enter"})
    data["turns"][-2]["actions"].insert(0, {"unit": "u0", "action": "leave"})
    agreed = {"winner": rng.choice(["a", "draw"]), "by": rng.choice(["concession", "time", "closing time"])}
    victory = [{"left": "each-unit"}, {"fewest_losses": True}, {"losses_under": "50%", "points": 2}]
    return data | {"victory": victory} | ({"result": agreed} if rng.random() < 0.5 else {})


@cache
def scenario_at(path):
    return zalp.load(path)


def game(seed):
    rng = random.Random(seed)
    if seed % 6 == 0:
        return zalp.replay(scenario_at(BATTLES[seed // 6 % len(BATTLES)]), seed=seed)
    while True:
        data = generators.on_table(rng, 10) if seed % 6 == 1 else generators.stated(rng, rng.choice([4, 6, 8]), 10)
        data = generators.with_special_rules(rng, data, 3) if seed % 6 == 2 else data
        with suppress(zalp.InputError):  # Now and then a set-up or a rule is unusable.
            return play(with_a_score(rng, data) if seed % 6 == 3 else data)


def test_every_sentence_rests_on_facts_that_the_record_bears_out():
    kinds = set()
    for seed in range(240):
        played = game(seed)
        record, told = Record(played), sentences(data_of(played, story=True, lang="ru" if seed % 5 < 2 else "en"))
        for sentence in told:
            fact = dict(sentence["fact"])
            kinds.add(kind := fact.pop("kind"))
            assert re.fullmatch(r"[^a-zа-я ,;]((?! [ ,.;]|,,|None).)*\.", sentence["text"]), (seed, sentence)
            if kind != "action":
                assert "steps" not in fact or fact["round"] == record.round[fact["steps"][-1]], (seed, sentence)
                try:
                    getattr(record, kind)(**fact)
                except AssertionError as error:
                    raise AssertionError((seed, sentence)) from error
        falls = sum(len(record.events(number, "tested", outcome="falls")) for number in record.steps)
        assert len(played.steps) <= 12 or falls == sum(each["fact"].get("how") == "fallen" for each in told), seed
    assert kinds - {"action"} == {kind.__name__.lower() for kind in get_args(facts.Fact)}


def told(played, lang="en"):
    return " ".join(sentence["text"] for sentence in sentences(data_of(played, story=True, lang=lang)))


def test_the_redoubt_notices_the_second_charge_of_the_last_two_grenadiers():
    story = data_of(zalp.replay(scenario_at(REDOUBT)), story=True)
    charges = [each for each in sentences(story) if each["fact"]["kind"] == "charge"]
    first, second = (each for each in charges if each["fact"]["by"]["unit"] == "grenadiers")
    assert (first["fact"]["by"]["fate"], second["fact"]["by"]["had"], second["fact"]["reversal"]) == ("driven", 2, True)
    assert re.search("two men.*(again|second time).*this time", second["text"])


@pytest.mark.parametrize("path", BATTLES, ids=lambda path: path.stem)
@pytest.mark.parametrize("lang", ["en", "ru"])
def test_a_full_game_is_a_few_hundred_words_with_no_distances(path, lang):
    text = told(zalp.replay(scenario_at(path)), lang)
    assert 300 <= len(text.split()) <= 700
    assert '"' not in text
    assert len(re.findall("отряд|подразделен|расчёт", text.lower())) * 50 < len(text.split())


@pytest.mark.parametrize(
    ("path", "lang", "words"),
    [
        (REDOUBT, "en", "Porte.*ford road.*Russia lost the grenadiers to the last man"),
        (SCENARIOS / "club-night.yaml", "en", "(?=.*the mill).*Russia.*three of Prussia's six units fled"),
        (SCENARIOS / "club-night.yaml", "ru", "(?=.*мельниц).*Россия.*у Пруссии из шести отрядов бежали с поля три"),
    ],
)
def test_the_first_sentence_says_who_won_and_why_and_what_defeat_cost(path, lang, words):
    story = sentences(data_of(zalp.replay(scenario_at(path)), story=True, lang=lang))
    assert re.search(words, story[0]["text"])
    assert not any("убит" in each["text"].lower() for each in story)


def test_a_short_story_has_its_pictures():
    on_table = zalp.replay(scenario_at(SCENARIOS / "cover" / "majority.yaml"))
    for played in (on_table, play(script(shot(4)))):
        assert zalp.render(played, "html", story=True).count("<figure") == 1


def test_an_officer_is_named_only_if_he_was_lost():
    text = told(zalp.replay(scenario_at(REDOUBT)))
    assert "Ozerov" in text and "Yusuf" not in text


def test_the_wings_are_those_of_the_side_that_is_named():
    # The orchard is in the west, and the Porte faces south.
    story = data_of(zalp.replay(scenario_at(REDOUBT)), story=True)
    assert "On the Porte's right, at the orchard" in [passage["heading"] for passage in story["story"]]


def long_game(red, blue, **top):
    units = {"a": foot("red"), "b": foot("blue")}
    turns = [{"side": side, "actions": [order]} for side, order in (("red", red), ("blue", blue)) * 7]
    return play({"script": "adaptive", "seed": 1, "units": units, "turns": turns} | top)


def test_a_game_in_which_nothing_happens_claims_no_winner():
    played = long_game({"unit": "a", "action": "move"}, {"unit": "b", "action": "move"})
    story = sentences(data_of(played, story=True))
    assert [each["fact"]["kind"] for each in story] == ["verdict", "array", "array", "lull", "judgement"]
    assert (story[0]["fact"]["winner"], story[-1]["fact"]["tenor"]) == (None, "bloodless")


def test_an_agreed_result_stands_over_the_losses():
    played = long_game(
        {"unit": "a", "action": "fire", "target": "b", "range": 17},
        {"unit": "b", "action": "move"},
        result={"winner": "blue", "by": "concession"},
    )
    assert told(played).startswith("Blue won when Red conceded, in the seventh round.")


@pytest.mark.parametrize("format", ["text", "md", "html"])
def test_a_report_is_its_story_and_then_the_turns(format):
    played = zalp.replay(scenario_at(REDOUBT))
    whole, alone = (flat(zalp.render(played, format, story=story)) for story in (False, True))
    assert whole.index("The reckoning") < whole.index("The forces") < whole.index("Round 1: Russia")
    assert "The reckoning" in alone and "The forces" not in alone and "order.test" not in alone
    assert flat(cli("run", REDOUBT, "--story", "--format", format).stdout) == alone


def test_a_short_example_stays_one_piece():
    played = play(script(shot(4)))
    text = told(played)
    assert flat(zalp.render(played)).count(text) == flat(zalp.render(played, story=True)).count(text) == 1
    assert "fire.hit" not in zalp.render(played, story=True)


def test_a_story_replaces_a_story_but_never_a_record(tmp_path):
    file = save(tmp_path, script(shot(4)))
    for name in ("story.json", "story.md") * 2:
        assert cli("run", file, "--story", "-o", tmp_path / name).exit_code == 0
    cli("run", file, "-o", tmp_path / "record.json")
    assert cli("run", file, "--story", "-o", tmp_path / "record.json").exit_code == 2
    assert "inputs" in json.loads((tmp_path / "record.json").read_bytes())


def test_a_phrase_of_the_story_can_be_replaced(tmp_path):
    (tmp_path / "en").mkdir()
    save(tmp_path / "en", 'verdict.objectives: "Huzza for {{ side }}!"', "tale.yaml")
    assert "Huzza for the Porte!" in zalp.render(zalp.replay(scenario_at(REDOUBT)), templates=tmp_path)
