"""Random scenarios from a seed."""

from zalp.scenario.rulesets import builtin
from zalp.scenario.schemas import readings

TYPES = builtin().data["types"]
TERRAIN = builtin().data["terrain"]
COVERS = ["none", "light", "hard", "behind-hard", "disputed", "partly-hidden", "hidden"]
SIZE = 48


def _units(rng, count):
    units = {}
    for number in range(count):
        kind = rng.choice(list(TYPES))
        size = TYPES[kind]["size"]
        models = rng.choice([size, rng.randint(1, size)])
        unit = {"side": "ab"[number % 2], "type": kind, "formation": rng.choice(TYPES[kind]["formations"])}
        unit |= {"models": models, "markers": max(int(models * 2 <= size), rng.choice([0, 0, 0, 1, 2]))}
        units[f"u{number}"] = unit | ({"officer": True} if number < 2 and rng.random() < 0.6 else {})
    return units


def _turns(rng, units, count, order):
    return [
        {"side": side, "actions": [order(key) for key, unit in units.items() if unit["side"] == side]}
        for side in ("ab" * count)[:count]
    ]


def _frame(rng, units, turns):
    rules = {"readings": {switch: rng.choice(values) for switch, values in readings().items()}}
    return {"seed": rng.randrange(10**6), "script": "adaptive", "rules": rules, "units": units, "turns": turns}


def stated(rng, count=4, turns=4):
    units = _units(rng, count)
    for key, unit in units.items():
        unit["near"] = [
            other for other in units if other != key and units[other]["side"] == unit["side"] and rng.random() < 0.6
        ]

    def order(key):
        action = rng.choice(
            ["fire"] * 4 + ["volley", "skirmish", "attack", "attack", "move", "reform", "rally", "adjust"]
        )
        enemy = rng.choice([other for other in units if units[other]["side"] != units[key]["side"]])
        aimed = {"target": enemy, "range": rng.choice([3, 5, 10, 12, 12.5, 17])}
        aimed |= {"cover": rng.sample(COVERS, rng.randint(1, 2))} if rng.random() < 0.4 else {}
        change = rng.choice(
            [{"models": rng.randint(0, 4)}, {"markers": rng.randint(1, 3)}, {"officer": rng.random() < 0.5}]
        )
        keys = {
            "move": rng.choice([{}, {"distance": rng.randint(0, 7)}]),
            "reform": {"formation": rng.choice(["open", "close", "square", "column"])},
            "rally": {},
            "adjust": {"set": change},
            "skirmish": aimed | {"distance": 3, "shoot": rng.choice(["before", "after"])},
        }
        return {"unit": key, "action": action} | keys.get(action, aimed)

    return _frame(rng, units, _turns(rng, units, turns, order))


def _piece(rng):
    kind = rng.choice([name for name in TERRAIN if name != "water"] * 2 + ["water"])
    x, y = rng.randint(6, SIZE - 16), rng.randint(14, SIZE - 22)
    if TERRAIN[kind]["shape"] == "line":
        return {"type": kind, "line": [[x, y], [x + 7, y + rng.randint(-2, 2)], [x + 12, y + rng.randint(-3, 3)]]}
    return {"type": kind, "area": [[x, y], [x + 6, y + rng.randint(0, 1)], [x + 5, y + 4], [x - 1, y + 3]]}


def on_table(rng, turns=6):
    """Three units a side. Now and then the set-up is unusable, as when a unit stands in water."""
    units = _units(rng, 6)
    for number, unit in enumerate(units.values()):
        north = number % 2
        at = [10 + 14 * (number // 2) + rng.randint(-8, 8) / 8, (31 if north else 15) + rng.randint(-12, 12) / 4]
        unit |= {"at": at, "facing": 180 * north + rng.choice([0, 0, 15, -20, 45, 7.5])}

    def order(key):
        moves = [
            {"towards": "nearest"},
            {"towards": rng.choice(list(units)), "distance": 4},
            {"forward": rng.randint(0, 6)},
            {"back": 3, "left": 2},
            {"to": [rng.randint(0, SIZE), rng.randint(10, 36)], "facing": rng.randint(0, 359)},
            {"face": "nearest"},
        ]
        target = {"target": rng.choice(["nearest", "nearest", rng.choice(list(units))])}
        choices = [
            *[{"action": "fire"} | target] * 3,
            *[{"action": "attack"} | target] * 2,
            *[{"action": "move"} | rng.choice(moves[:1] + moves)] * 3,
            {"action": "volley"} | target,
            {"action": "skirmish", "shoot": rng.choice(["before", "after"])} | target | rng.choice(moves),
            {"action": "reform", "formation": rng.choice(["open", "close", "square", "column"])},
        ]
        return {"unit": key} | rng.choice(choices)

    table = {"size": [SIZE, SIZE], "terrain": [_piece(rng) for _ in range(rng.randint(1, 4))]}
    table["objectives"] = {"hill": {"at": [24, 23]}}
    return _frame(rng, units, _turns(rng, units, turns, order)) | {"table": table}


def _when(rng):
    choices = {
        "action": rng.sample(["fire", "volley", "attack", "defend", "under-fire", "skirmish"], 4),
        "range": rng.choice(["short", {"over": 4}]),
        "aspect": rng.choice(["front", {"not": "front"}]),
        "given": "rain",
        "round": {"at_most": 1},
        "unit": rng.choice(
            [{"status": "steady"}, {"formation": ["open", "close"]}, {"officer": "near"}, {"not": {"arm": "cavalry"}}]
        ),
        "target": rng.choice([{"status": {"not": "steady"}}, {"arm": "infantry"}]),
    }
    return {key: choices[key] for key in rng.sample(list(choices), rng.choice([0, 0, 1, 1, 2]))}


def _effect(rng):
    return rng.choice(
        [
            {"add": {"markers": rng.choice([1, 1, -1])}},
            {"add": {"models": -1}},
            {"set": {"formation": "column"}},
            {"test": rng.choice(["morale", "rally"])},
            {"retreat": True},
        ]
    )


def _common(rng):
    return {"once": rng.random() < 0.3} | ({"when": when} if (when := _when(rng)) else {})


def _trigger(rng):
    after = rng.choice(["marker", "hit", "retreat", "officer-lost", "half-force", "order-2", "order-12", "turn-start"])
    return {"after": after} | rng.choice([_effect(rng), {"roll": {"1-2": _effect(rng), "3-6": {}}}])


def triggered_duel(rng):
    """Two small units, a friend who may be near, and several triggers: a fight that odds can take apart."""
    special = {f"trigger-{n}": _common(rng) | _trigger(rng) for n in range(3)} | {"any": special_rule(rng)}
    units = {
        key: {
            "side": key,
            "type": "line-infantry",
            "size": 4,
            "fighting": 3,
            "officer": rng.random() < 0.15,
            "near": [],
        }
        for key in "ab"
    }
    units["c"] = {"side": "b", "type": "line-infantry", "size": 1, "near": rng.choice([[], ["b"]])}
    orders = [{"unit": me, "action": rng.choice(["attack", "fire"]), "target": you} for me, you in ("ab", "ba")]
    turns = [{"side": order["unit"], "actions": [order | {"range": 3}]} for order in orders]
    special |= {"wet": {"when": {"given": "rain"}, "add": {"rally": 1}}}
    return {"script": "adaptive", "rules": {"special": special}, "units": units, "turns": turns}


def special_rule(rng):
    """It may be one that can never apply."""
    rule = _common(rng)
    if rng.random() < 0.45:
        return rule | _trigger(rng)
    figure = rng.choice(
        ["hit", "fight_hit", "order", "morale", "rally", "discipline", "hits_per_model", "cover", "speed"]
    )
    return rule | rng.choice(
        [
            *[{"add": {figure: rng.choice([-1, 1, 2])}}] * 4,
            {"set": {rng.choice(["dice", "fight_dice"]): rng.choice([1, 2, "half"])}},
            {"set": {"cover": rng.choice(["none", "hard"]), "accuracy": 3}},
            {"once": False, "forbid": ["volley"]},
        ]
    )


REACTIONS = {"agile": {"allow": ["evade", "counter-charge", "follow-up"]}}


def with_special_rules(rng, data, count):
    """A script with reactions and these many random rules, one of them a trait."""
    rules = {f"rule-{number}": special_rule(rng) for number in range(count)}
    special = REACTIONS | {"wet": {"when": {"given": "rain"}, "add": {"rally": 1}}} | dict(list(rules.items())[1:])
    next(iter(data["units"].values()))["traits"] = ["rule-0"]
    for turn in data["turns"]:
        turn |= {"given": ["rain"]} if rng.random() < 0.5 else {}
        for action in [each for each in turn["actions"] if each["action"] == "attack"]:
            action |= {"reaction": rng.choice(["evade", "counter-charge"])} if rng.random() < 0.6 else {}
            if rng.random() < 0.4:
                turn["actions"].insert(turn["actions"].index(action) + 1, dict(action))
    return data | {"rules": data.get("rules", {}) | {"special": special, "traits": {"rule-0": rules["rule-0"]}}}
