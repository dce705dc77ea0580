"""A file as people type it means what the clean one does; a faulty one gets the cause and the place."""

import json
import unicodedata

import pytest

import zalp
from helpers import cli, save

CLEAN = """\
title: Йорк и ёлка
seed: 7
units:
  егеря: {side: red, type: light-infantry, formation: close, accuracy: 5}
  b: {side: blue, type: line-infantry}
turns:
  - side: red
    actions:
      - unit: егеря
        action: volley
        target: b
        range: 12.5
        cover: hard
        dice:
          order: [4, 3]
          fire: [6, 6, 5, 5, 4, 4, 4, 4, 3, 2, 1, 1]
"""


def fingerprint(path):
    return json.loads(zalp.render(zalp.replay(zalp.load(path)), "json"))["fingerprint"]


def errors(text):
    with pytest.raises(zalp.InputError) as caught:
        zalp.loads(text)
    return caught.value


@pytest.mark.parametrize(
    ("old", "new"),
    [
        *[("light-infantry", word) for word in ("Light Infantry", "LIGHT_INFANTRY", "лёгкая пехота", "Легкая  пехота")],
        *[
            ("12.5", number)
            for number in ('12.5"', "12,5”", "12,5", "'12.5'", "12.50 in", "12½", "12,5 дюйма", "“12.5”")
        ],
        *[("[4, 3]", dice) for dice in ("4 3", "4,3", "4, 3", "[4 3]", "4+3")],
        ("[6, 6, 5, 5, 4, 4, 4, 4, 3, 2, 1, 1]", "6 6 5 5 4 4 4 4 3 2 1 1"),
        ("accuracy: 5", "accuracy: 5+"),
        ("volley", "Залп"),
        ("hard", "прочное"),
        ("hard", "[Hard Cover]"),
        ("close", "сомкнутый строй"),
        ("title:", "Title:"),
        ("Йорк и", "Йорк\xa0и"),
        ("seed: 7", "seed: 7 # a comment\ndescription:\nsides: ~\nformat: 1\nscript: Strict"),
        ("        cover: ", "\xa0" * 8 + "cover:\xa0"),
        ("\n", "\r\n"),
        ("title", "---\ntitle"),
        (
            "b: {side: blue, type: line-infantry}",
            "b: {<<: [{side: blue}, {side: red, type: grenadiers}], type: line-infantry}",
        ),
    ],
)
def test_other_spellings_give_the_same_record(old, new, tmp_path):
    assert old in CLEAN
    (tmp_path / "typed.yaml").write_bytes(CLEAN.replace(old, new).encode())
    assert fingerprint(tmp_path / "typed.yaml") == fingerprint(save(tmp_path, CLEAN))


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n").encode("utf-16"),
        ("\ufeff" + CLEAN).encode("utf-16-be"),
        unicodedata.normalize("NFD", CLEAN).encode(),
    ],
    ids=["bom", "utf-16", "utf-16-be", "decomposed"],
)
def test_other_ways_of_saving_give_the_same_record(content, tmp_path):
    path = tmp_path / "мой бой.YML"
    path.write_bytes(content)
    assert "1 passed" in cli("check", tmp_path).stdout
    assert fingerprint(path) == fingerprint(save(tmp_path, CLEAN))


def test_ids_stay_text_and_anchors_share_values():
    scenario = zalp.loads(
        "units: {010: &u {side: no, type: grenadiers}, 1: {<<: *u, models: 9}, 10: *u}\nturns: [{side: no}]"
    )
    assert [(each.id, each.side, each.start.models) for each in scenario.musters] == [
        ("010", "no", 12),
        ("1", "no", 9),
        ("10", "no", 12),
    ]


def test_an_unquoted_colour_code_is_not_lost_as_a_comment():
    assert zalp.loads(CLEAN + "sides:\n  red:\n    colour: #AA0000\n").data["sides"] == {"red": {"colour": "#aa0000"}}


def test_a_diagnostic_has_the_place_the_line_a_caret_and_a_suggestion():
    assert str(errors(CLEAN.replace("target: b", "taget: b"))) == (
        'scenario:11:9: "taget" is not a key that belongs here.\n'
        "  11 |         taget: b\n"
        "     |         ^\n"
        '  Did you mean "target"?'
    )


def test_diagnostics_come_in_russian(tmp_path):
    path = save(tmp_path, CLEAN.replace("unit: егеря", "unit: eгеря"))
    refused = cli("run", path, "--lang", "ru")
    assert (refused.exit_code, refused.stdout) == (2, "")
    assert refused.stderr == (
        f"{path}:9:15: нет подразделения «eгеря».\n"
        "  9 |       - unit: eгеря\n"
        "    |               ^\n"
        "  Здесь латинская буква «e», она лишь похожа на букву в «егеря». Наберите заново.\n"
    )


TABLE = "table: {size: [20, 20]}\nturns: []\nunits:\n  a: {side: x, type: grenadiers, at: [10, 10]}\n"
FAULTS = [
    (CLEAN.replace("cover: hard", "range: 3"), "repeated", 13),
    (CLEAN.replace("cover: hard", "Range: 3"), "repeated", 13),
    (CLEAN.replace("accuracy: 5", "range: 10,5"), "comma", 4),
    (CLEAN.replace("        cover", "\tcover"), "tab", 13),
    (CLEAN.replace("Йорк и", "Йорк: и"), "colon", 1),
    (CLEAN.replace("        cover", "          cover"), "indent", 13),
    (CLEAN.replace("  - side", "  – side"), "bullet", 7),
    (CLEAN.replace("[4, 3]", "[4, 3"), "bracket", 15),
    (CLEAN.replace("Йорк", '"Йорк'), "quote", 1),
    (CLEAN.replace("[4, 3]", "[4, 7]"), "face", 15),
    (CLEAN.replace("[4, 3]", "[4, 3, 2]"), "test-or-outcome", 15),
    (CLEAN.replace("[4, 3]", "13"), "test-or-outcome", 15),
    (CLEAN.replace("12.5", ".nan"), "expected", 12),
    (CLEAN.replace("12.5", "1,000"), "expected", 12),
    (CLEAN.replace("12.5", "-1"), "least", 12),
    (CLEAN.replace("[6, 6, 5, 5, 4, 4, 4, 4, 3, 2, 1, 1]", "7"), "faces-or-hits", 16),
    (CLEAN.replace("side: blue", "side: bluе"), "look-alike", 5),
    (CLEAN.replace("side: blue", "side: Red"), "similar-sides", 5),
    (CLEAN.replace("- side: red", "- side: rde"), "unknown-side", 7),
    (CLEAN.replace("volley", "voley"), "unknown-word", 10),
    (CLEAN.replace("hard", "hrad"), "unknown-word", 13),
    (CLEAN.replace("line-infantry", "hoplites"), "unknown-word", 5),
    (CLEAN.replace("cover: hard", "formation: open"), "not-for-action", 13),
    (CLEAN.replace("cover: hard", "remove: [1]"), "needs-table", 13),
    (CLEAN.replace("target: b", "target: nearest"), "nearest-target", 11),
    (CLEAN.replace("        range: 12.5\n", ""), "no-range", 9),
    (CLEAN.replace("side: blue, ", ""), "missing", 5),
    (CLEAN.replace("accuracy: 5", "models: 6, markers: 0"), "permanent-marker", 4),
    (CLEAN.replace("accuracy: 5", "models: 13"), "too-many-models", 4),
    (CLEAN.replace("accuracy: 5", "near: [b]"), "not-a-friend", 4),
    (CLEAN.replace("light-infantry", "skirmishers"), "no-formation", 4),
    (CLEAN + "          morale: 7\n          morale.b: 8\n", "same-roll", 18),
    (CLEAN + "          morale.c: 8\n", "unknown-unit", 17),
    (CLEAN + "  - {side: red, id: 1}\n", "turn-id", 17),
    (CLEAN + "---\ntitle: more\n", "documents", 18),
    (CLEAN + "format: 2\nlasers: on\n", "newer-format", 17),
    (CLEAN + "description: !!python/object/apply:os.system [ls]\n", "tag", 17),
    (CLEAN + "description: &a [*a]\n", "alias", 17),
    (CLEAN + "description: \x1b[31m\n", "control", 17),
    (CLEAN + "rules: house.yaml\n", "rules-inline", 17),
    (CLEAN + "rules: {readings: {volley-range: long}}\n", "unknown-word", 17),
    (CLEAN + "rules: {types: {x: {based_on: y}, y: {based_on: y2}}}\n", "unknown-word", 17),
    (CLEAN + "rules: {types: {pandours: {range: 18}}}\n", "incomplete", 17),
    (f"```yaml\n{CLEAN}```\n", "fence", 1),
    ("# nothing\n", "empty", 0),
    ("- a list\n", "expected", 1),
    (TABLE + "  b: {side: y, type: grenadiers, at: [10, 12]}\n", "overlap", 5),
    (TABLE + "  b: {side: y, type: grenadiers, at: [10, 19]}\n", "off-table", 5),
    (TABLE + "  b: {side: y, type: grenadiers, positions: [[3, 3], [3.5, 3]]}\n", "own-overlap", 5),
    (TABLE + "  b: {side: y, type: grenadiers}\n", "no-place", 5),
    (TABLE + "  b: {side: y, type: grenadiers, at: [10,5, 3]}\n", "expected", 5),
    (TABLE.replace("]}", "], terrain: [{type: wood, area: [[1, 1], [5, 5], [5, 1], [1, 5]]}]}", 1), "bad-area", 1),
    (TABLE.replace("]}", "], terrain: [{type: wood, line: [[1, 1], [5, 5]]}]}", 1), "wrong-shape", 1),
    (TABLE.replace("]}", "], terrain: [{type: water, area: [[1, 1], [19, 1], [9, 19]]}]}", 1), "in-impassable", 4),
]


@pytest.mark.parametrize(("text", "code", "line"), FAULTS, ids=[f"{code}-{n}" for n, (_, code, _) in enumerate(FAULTS)])
def test_one_fault_gives_one_diagnostic(text, code, line, tmp_path):
    assert [(found.code, found.line) for found in errors(text).diagnostics] == [(code, line)]
    if code != "rules-inline":
        russian = cli("run", save(tmp_path, text), "--lang", "ru")
        assert russian.exit_code == 2
        assert any("а" <= letter <= "я" for letter in russian.stderr.split("\n")[0].split(": ", 1)[1])


def test_faults_of_every_kind_come_at_once():
    text = (
        CLEAN.replace("seed", "sede")
        .replace("[4, 3]", "[4, 9]")
        .replace("target: b", "target: c")
        .replace("12.5", "far")
    )
    assert [found.code for found in errors(text).diagnostics] == ["unknown-key", "unknown-unit", "expected", "face"]


def test_windows_1251_is_named_with_its_cure(tmp_path):
    (tmp_path / "old.yaml").write_bytes(CLEAN.encode("cp1251"))
    refused = cli("run", tmp_path / "old.yaml")
    assert refused.exit_code == 2
    assert "old.yaml:1:8:" in refused.stderr
    assert "save as UTF-8" in refused.stderr


def test_overlays_apply_in_order(tmp_path):
    save(
        tmp_path,
        "types: {Pandours: {based_on: skirmishers, range: 18}}\nnumbers: {fire_dice: 8, volley_bonus: 2}",
        "house.yaml",
    )
    path = save(tmp_path, CLEAN.replace("line-infantry", "pandours") + "rules: house.yaml\n")
    scenario = zalp.load(
        path, rules=save(tmp_path, "numbers: {fire_dice: 10}\ntypes: {skirmishers: {speed: 9}}", "event.yaml")
    )
    profile, numbers = scenario.musters[1].profile, scenario.rules.numbers
    assert (profile.range, profile.speed, profile.skirmishes, numbers.fire_dice, numbers.volley_bonus) == (
        1800,
        900,
        True,
        10,
        2,
    )
    assert zalp.loads(CLEAN).rules.numbers.fire_dice == 12


@pytest.mark.parametrize("name", ["../secret.yaml", "..\\secret.yaml", "link.yaml", "ABSOLUTE"])
def test_a_scenario_reads_nothing_outside_its_folder(name, tmp_path):
    secret = save(tmp_path, "password: hunter2\n", "secret.yaml")
    (folder := tmp_path / "theirs").mkdir()
    (folder / "link.yaml").symlink_to(secret)
    save(folder, CLEAN + f"rules: {name.replace('ABSOLUTE', str(secret))}\n")
    refused = cli("check", folder)
    assert refused.exit_code == 2
    assert f"rules may name a file only inside {folder}." in refused.stderr
    assert "hunter2" not in refused.output
