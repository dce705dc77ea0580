"""Generated battles that are the same for both sides, and the plain plan that a commander is measured against."""

import random

import yaml

import zalp

SIDES = ("red", "blue")
FOOT = ["line-infantry"] * 3 + ["grenadiers", "light-infantry"]
OTHERS = ["skirmishers", "light-cavalry", "heavy-cavalry", "irregular-cavalry", "light-artillery", "medium-artillery"]
LINES, AREAS = ["hedge", "wall", "fence"], ["wood", "wood", "building", "marsh", "water"]


def mirrored(seed, units=6, rounds=8):
    """Two like armies on a table that looks the same from either long edge."""
    rng = random.Random(f"mirrored {seed}")
    width, depth = 12 * units, rng.choice([36, 42, 48])

    def opposite(x, y):
        return [width - x, depth - y]

    terrain = []
    for x in rng.sample(range(2, width - 10, 10), rng.randint(1, min(4, units - 1))):
        y, long, deep = rng.randint(10, depth // 2 - 5), rng.randint(5, 9), rng.randint(3, 5)
        kind = rng.choice(LINES + AREAS)
        points = [(x, y), (x + long, y + rng.randint(0, 1))]
        points += [(x + long, y + deep), (x, y + deep)] if kind in AREAS else []
        for copy in ([list(each) for each in points], [opposite(*each) for each in points]):
            terrain.append({"type": kind, "area" if kind in AREAS else "line": copy})
    types = [rng.choice(FOOT if number < units / 2 else FOOT + OTHERS) for number in range(units)]
    rng.shuffle(types)
    army, officer = {}, rng.randrange(units)
    for number, kind in enumerate(types):
        x, y = 6 + 12 * number, rng.randint(3, 6)
        formation = rng.choice(["open", "close"]) if kind in FOOT else "open"
        unit = {"type": kind, "formation": formation, "officer": number == officer}
        army[f"red-{number}"] = {"side": "red", **unit, "at": [x, y], "facing": 0}
        army[f"blue-{number}"] = {"side": "blue", **unit, "at": opposite(x, y), "facing": 180}
    flank = rng.randint(8, width // 3)
    spots = rng.choice([[], [[width // 2, depth // 2]], [[flank, depth // 2], opposite(flank, depth // 2)]])
    table = {
        "size": [width, depth],
        "terrain": terrain,
        "objectives": {f"spot-{n}": {"at": at} for n, at in enumerate(spots)},
    }
    sides = {side: {"commander": "auto"} for side in SIDES}
    return {"seed": seed, "script": "adaptive", "rounds": rounds, "sides": sides, "table": table, "units": army}


def against_plain_plan(data, commanded, first):
    """The other side fires at the nearest enemy, or else advances: an order that lapses doesn't spend the turn."""
    plain = next(side for side in SIDES if side != commanded)
    actions = [
        {"unit": key} | order
        for key, unit in data["units"].items()
        if unit["side"] == plain
        for order in ({"action": "fire", "target": "nearest"}, {"action": "move", "towards": "nearest"})
    ]
    order = sorted(SIDES, key=lambda side: side != first) * data["rounds"]
    turns = [{"side": side, "actions": actions if side == plain else []} for side in order]
    return data | {"sides": {commanded: {"commander": "auto"}}, "turns": turns}


def load(data):
    return zalp.loads(yaml.safe_dump(data, sort_keys=False))
