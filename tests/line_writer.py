"""A long-form action as somebody might jot it, in words that are written here and not taken from the reader's lists."""

WORDS = {
    "fire": "fire|shoots at|огонь|стреляют по",
    "volley": "volley|volleys|залп|дали залп по",
    "attack": "attack|charges|атака|атаковали",
    "skirmish": "skirmish|перестрелка",
    "move": "move|marches|движение|идут",
    "reform": "reform|forms|перестроились",
    "rally": "rally|сбор",
    "adjust": "adjust|поправка",
    "pass": "passed|ok|пройден",
    "fail": "failed|не прошли",
    "collapse": "collapse|крах",
    "panic": "panic|паника",
    "survives": "survives|жив",
    "falls": "killed|убит",
    "none": "no cover|без укрытия",
    "hard": "hard|in hard cover|в прочном укрытии",
    "column": "column|into column|в колонну",
    "before": "shoots first|выстрел до",
    "after": "shoot after|потом выстрел",
    "nearest": "nearest|ближайшему",
    "casualties": "lost|потери|потеряли",
    "hits": "hits|попаданий",
    "own": "own|свои",
    "order": "order|приказ",
    "morale": "morale|боевой дух",
    "officer": "officer|офицер",
    "models": "models|моделей",
    "distance": "distance|расстояние",
    "forward": "forward|вперед",
    "towards": "towards|к",
    "to": "to|в точку",
}


def with_dice(rng, data):
    """A generated scenario, with some dice and outcomes recorded."""

    def test(*words):
        return rng.choice([*words, rng.randint(2, 12), [rng.randint(1, 6), rng.randint(1, 6)]])

    for action in (action for turn in data["turns"] for action in turn["actions"]):
        dice = {"order": test("pass", "fail")} if action["action"] not in ("rally", "adjust") else {}
        if action["action"] == "rally":
            dice["rally"] = test("pass", "fail", "panic")
        if "target" in action:
            faces = [rng.randint(1, 6) for _ in range(rng.choice([3, 6, 12]))]
            blows = rng.choice([faces, {"hits": rng.randint(0, 6)}, {"casualties": rng.randint(0, 3)}])
            dice["fight" if action["action"] == "attack" else "fire"] = blows
            dice |= {"officer": test("survives", "falls"), "morale": test("pass", "fail", "collapse")}
        if kept := {key: value for key, value in dice.items() if rng.random() < 0.7}:
            action["dice"] = kept
    return data


def line_of(rng, action):
    def say(*values):
        parts = [part for value in values for part in (value if isinstance(value, list) else [value])]
        words = [rng.choice(WORDS.get(str(part), str(part)).split("|")) for part in parts]
        return " ".join(rng.choice([str, str, str.upper, str.capitalize])(word) for word in words)

    clauses = []
    for key, value in (action | action.get("set", {})).items():
        if key in ("cover", "formation", "shoot"):
            clauses.append(say(value))
        elif key == "officer":
            clauses.append(say(key) if value else say("no", key))
        elif key not in ("unit", "action", "target", "range", "set", "dice"):
            clauses.append(say(key, value))
    for roll, value in action.get("dice", {}).items():
        if isinstance(value, dict):
            clauses.append(say(*rng.sample(next(iter(value.items())), 2)))
        else:
            clauses.append(say(value) if roll in ("fire", "fight", "rally") else say(roll, value))
    rng.shuffle(clauses)
    head = say(*(action[key] for key in ("unit", "action", "target", "range") if key in action))
    return rng.choice([", ", "; ", " — ", " - "]).join([head, *clauses]) + rng.choice(["", "."])
