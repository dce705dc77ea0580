"""What holds of every action's definition."""

import pickle
import random
import shutil
import subprocess
import sys

import pytest

import generators
import zalp
from helpers import ROOT, foot, script, text_of
from zalp.play.activation import activate, new_game
from zalp.play.dice import Chance, ScriptDice, Seeded, seeded_faces
from zalp.play.results import Result, UnitResult
from zalp.rules import turn, vocabulary
from zalp.rules.action import definition, definitions
from zalp.rules.orders import Order, Recorded
from zalp.rules.situation import Draft, Occasion
from zalp.rules.vocabulary import Key, Roll, UnitKey
from zalp.scenario import schemas
from zalp.scenario.model import Turn

COMMON = {"unit", "action", "dice", "expect", "claims", "decision", "if_able", "note", "picture", "given"}


def test_the_schema_and_the_definitions_agree():
    allowed = {
        branch["if"]["properties"]["action"]["enum"][0]: set(branch["then"]["propertyNames"]["enum"]) - COMMON
        for branch in schemas.definition("step")["allOf"]
    }
    assert allowed == {action.name: set(action.keys) for action in definitions()}
    assert set(schemas.keywords("action")) == allowed.keys()
    assert all(pickle.loads(pickle.dumps(action)) is action for action in definitions())


def test_the_schema_and_the_vocabulary_agree():
    assert (Result._fields, UnitResult._fields) == (tuple(Key), tuple(UnitKey))
    assert schemas.definition("expect")["properties"].keys() == {*Key, "units"}
    assert schemas.definition("unitResult")["properties"].keys() == set(UnitKey)
    for name, words in {"status": vocabulary.Status, "coverSeen": vocabulary.SeenCover}.items():
        assert schemas.keywords(name) == list(words)


def orders_of(data, unit):
    game = new_game(zalp.loads(text_of(data)))
    return [plan.order for plan in turn.legal_orders(game, Occasion("red"), game.units[unit])]


def test_a_units_legal_orders():
    far = foot("blue", at=[40, 40])
    data = script(
        a={"at": [10, 10], "formation": "close"}, b={"at": [10, 20]}, others={"c": far}, table={"size": [48, 48]}
    )
    named = [(order.action.name, order.targeting and order.targeting.target) for order in orders_of(data, "a")]
    # b is 7.5" away: in range, and beyond a charge of 6". c is out of range.
    assert sorted(named, key=str) == [("fire", "b"), *[("move", None)] * 2, *[("reform", None)] * 3, ("volley", "b")]
    data["units"]["a"]["markers"] = 2
    assert [order.action.name for order in orders_of(data, "a")] == ["rally"]


@pytest.mark.parametrize("seed", range(6))
def test_planning_changes_nothing_and_a_legal_order_is_never_refused(seed):
    data = generators.on_table(random.Random(seed))
    data["table"]["terrain"] = [piece for piece in data["table"]["terrain"] if piece["type"] != "water"]
    scenario = zalp.loads(text_of(data))
    game = new_game(scenario)
    plans = [plan for unit in game.units.values() for plan in turn.legal_orders(game, Occasion(unit.side), unit)]
    assert game.state() == tuple(muster.start for muster in scenario.musters)
    for plan in random.Random(seed).sample(plans, 6):
        side = game.units[plan.order.unit].side
        assert not activate(new_game(scenario), Turn(0, "1", Occasion(side)), plan.order, Seeded("1")).refused


def test_a_roll_made_twice_in_an_action_has_its_own_faces_and_its_own_key():
    game = new_game(zalp.loads(text_of(script())))

    def twice(dice):
        game.begin(Draft(game, Occasion("red"), Order("a", definition("attack"))), dice)
        return [game.throw(Roll.FIGHT, game.units["b"], 12, 5, (0,) * 13) for _ in range(2)]

    (first, one), (second, two) = twice(ScriptDice((), "1", Seeded("7")))
    assert (first.key, second.key) == ("fight.b", "fight-2.b")
    assert one.faces == tuple(seeded_faces(b"zalp1|7|1|a|b|fight|", 12))
    assert two.faces == tuple(seeded_faces(b"zalp1|7|1|a|b|fight-2|", 12)) != one.faces
    recorded = Recorded("fight-2.b", score=3), Recorded("fight.b", score=8)
    assert [throw.score for _, throw in twice(ScriptDice(recorded, "1", Chance()))] == [8, 3]


NEW_ACTION = """
from zalp.rules.action import Action
from zalp.rules.disorder import retreat

class Withdraw(Action):
    name, rule = "withdraw", "retreat.move"

    def read(self, keys): pass
    def options(self, game, unit): return [None]
    def plan(self, game, unit, details, draft): pass
    def resolve(self, game, unit, plan): retreat(game, unit, self.rule)

ACTION = Withdraw()
"""


def test_a_new_action_needs_only_what_the_architecture_lists(tmp_path):
    package = shutil.copytree(ROOT / "runner" / "zalp", tmp_path / "zalp")
    for folder in ("schemas", "templates"):
        shutil.copytree(ROOT / folder, package / folder)
    (package / "rules" / "actions" / "withdraw.py").write_text(NEW_ACTION)
    words = package / "schemas" / "vocabulary.schema.json"
    words.write_text(
        words.read_text("utf-8").replace('{"enum": ["rally"', '{"enum": ["withdraw"]}, {"enum": ["rally"'), "utf-8"
    )
    with (package / "templates" / "en" / "story.yaml").open("a") as story:
        story.write('withdraw: "{{ unit }} withdrew."\n')
    example = {"action": "withdraw", "expect": {"units": {"a": {"retreated": 3}}}, "dice": {"order": 7}}
    (tmp_path / "game.yaml").write_text(text_of(script(example)))
    for command, shown in (("run", "A withdrew."), ("judge", 'retreating 3"'), ("odds", "steady"), ("map", "<svg")):
        done = subprocess.run([sys.executable, "-m", "zalp", command, "game.yaml"], cwd=tmp_path, capture_output=True)
        assert (done.returncode, shown in " ".join(done.stdout.decode().split())) == (0, True), done.stderr
