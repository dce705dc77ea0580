"""Inputs for the benchmarks, generated from a seed so that none is tuned to."""

import random
from pathlib import Path

import yaml

SCENARIOS = Path(__file__).parents[1] / "scenarios"
DUEL = [("a", "x", "y"), ("b", "y", "x")]
FOOT = ["line-infantry", "grenadiers", "light-infantry"]


def write(path, data):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(yaml.safe_dump(data, sort_keys=False, allow_unicode=True, default_flow_style=None), "utf-8")
    return path


def twelve_actions(seed):
    """Four units, six turns of two actions, each action with an expectation."""
    rng = random.Random(seed)
    sides = {"red": ["r1", "r2"], "blue": ["b1", "b2"]}
    units = {
        unit: {"side": side, "type": rng.choice(FOOT), "name": f"Company {unit} {seed}", "size": 40, "discipline": 12}
        for side, ids in sides.items()
        for unit in ids
    }
    turns = []
    for side, enemy in [("red", "blue"), ("blue", "red")] * 3:
        shots = [
            {"unit": unit, "action": "fire", "target": rng.choice(sides[enemy]), "range": rng.randint(4, 18)}
            | {"cover": rng.choice(["none", "light", "hard"]), "expect": {"illegal": False}}
            for unit in sides[side]
        ]
        turns.append({"side": side, "actions": shots})
    return {"title": f"Skirmish {seed}", "seed": seed, "units": units, "turns": turns}


def behave_suite(folder, features):
    """As many features, each one scenario of twelve steps that do nothing."""
    (folder / "steps").mkdir(parents=True)
    (folder / "steps" / "steps.py").write_text(
        'from behave import step\n\n\n@step("{unit} fires at {target} from {inches:d} inches")\n'
        "def fire(context, unit, target, inches):\n    pass\n"
    )
    for number in range(features):
        actions = [action for turn in twelve_actions(number)["turns"] for action in turn["actions"]]
        steps = "".join(f"    When {a['unit']} fires at {a['target']} from {a['range']} inches\n" for a in actions)
        (folder / f"{number}.feature").write_text(f"Feature: Skirmish {number}\n  Scenario: play\n{steps}")
    return folder


def exchange(pairs, turns, action="fire", **unit):
    """Units that act on each other in turn, adaptively. `pairs` lists (side, unit, target)."""
    units = {name: {"side": side, "type": "line-infantry", **unit} for side, name, _ in pairs}
    script = [
        {
            "side": side,
            "actions": [{"unit": u, "action": action, "target": t, "range": 5} for s, u, t in pairs if s == side],
        }
        for side in ("a", "b")
    ]
    return {"script": "adaptive", "units": units, "turns": [script[number % 2] for number in range(turns)]}


def table_duel(turns):
    data = exchange(DUEL, turns)
    data["table"] = {"size": [48, 48], "terrain": [{"type": "hedge", "line": [[10, 27], [25, 27]]}]}
    data["units"]["x"]["at"], data["units"]["y"]["at"] = [24, 16], [24, 29]
    for turn in data["turns"]:
        turn["actions"][0].pop("range", None)
    return data


def long_battle(times):
    """The 12-unit, 16-turn battle played over and over, with the umpire restoring every unit in between."""
    data = yaml.safe_load((SCENARIOS / "crossroads-at-lindau.yaml").read_text("utf-8"))
    units = data["units"]
    sizes = {"skirmishers": 6, "irregular-cavalry": 6, "light-cavalry": 6, "medium-artillery": 4, "light-artillery": 4}
    clear = [{"unit": key, "action": "adjust", "set": {"markers": 3}} for key in units]
    restore = [
        {"unit": key, "action": "adjust"}
        | {
            "set": {
                "models": sizes.get(unit["type"], 12),
                "markers": 0,
                "at": unit["at"],
                "facing": unit.get("facing", 0),
            }
        }
        for key, unit in units.items()
    ]
    return data | {
        "turns": (data["turns"] + [{"side": "russia", "actions": clear + restore}]) * (times - 1) + data["turns"]
    }


def under_club_rules(data):
    """With the dozen special rules of the example club."""
    return data | {"rules": yaml.safe_load((SCENARIOS / "overlays" / "club.yaml").read_text("utf-8"))}


def club_night(times):
    """A game noted in one-line actions, with the umpire restoring every unit between its repeats."""
    data = yaml.safe_load((SCENARIOS / "club-night.yaml").read_text("utf-8"))
    data["units"]["cossacks"].pop("reserve")
    turns = [turn | {"actions": [a for a in turn["actions"] if "enter" not in str(a)]} for turn in data["turns"]]
    sizes = {"skirmishers": 6, "irregular-cavalry": 6, "light-cavalry": 6, "light-artillery": 4}
    restore = [
        {"unit": key, "action": "adjust", "set": {"models": sizes.get(unit["type"], 12), "markers": 0}}
        for key, unit in data["units"].items()
    ]
    data.pop("expect", None)
    return data | {"turns": [*turns, {"side": "russia", "actions": restore}] * (times - 1) + turns}


def with_victory(data):
    return data | {"victory": [{"losses_under": 50, "points": 2}, {"fewest_losses": True}]}


def army(units):
    """Two sides of so many units between them, with traits."""
    rng, traits = random.Random(units), ["green", "veteran", "timid", "sharpshooters"]
    listed = {
        f"u{n}": {"side": "ab"[n % 2], "type": rng.choice(FOOT), "traits": rng.sample(traits, rng.randint(0, 2))}
        for n in range(units)
    }
    return under_club_rules({"units": listed, "turns": []})


def rulebook(folder, examples):
    """A book that quotes so many different scenarios."""
    for number in range(examples):
        write(folder / f"{number}.yaml", twelve_actions(number))
    book = folder / "book.md"
    book.write_text("".join(f"Text.\n\n<!-- zalp: {n}.yaml -->\n<!-- /zalp -->\n\n" for n in range(examples)))
    return book
