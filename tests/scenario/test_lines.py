"""One-line actions. Each long form here is written out from the manual, not from what the reader gives."""

import json

import pytest
import yaml
from jsonschema import Draft202012Validator
from test_loading import errors

import zalp
from helpers import cli, save
from zalp.scenario import line_words, schemas

UNITS = """\
units:
  gun: {side: russia, type: light-artillery, name: {en: Old Bertha, ru: пушка}}
  narva: {side: russia, type: line-infantry, name: нарвцы}
  1st jagers: {side: russia, type: light-infantry, name: егеря}
  hussars: {side: russia, type: light-cavalry, name: гусары}
  guard: {side: prussia, type: grenadiers, name: гвардия}
  uhlans: {side: prussia, type: light-cavalry, name: уланы}
"""
TABLE = """\
table: {size: [48, 48], objectives: {old mill: {at: [24, 24], name: мельница}}}
units:
  narva: {side: russia, type: line-infantry, name: нарвцы, at: [10, 10]}
  jagers: {side: russia, type: light-infantry, at: [30, 10]}
  guard: {side: prussia, type: grenadiers, name: гвардия, at: [10, 25]}
"""


def game(*actions, units=UNITS, script="notes"):
    listed = "".join(f"      - {action}\n" for action in actions)
    return f"script: {script}\n{units}turns:\n  - side: russia\n    actions:\n{listed}"


def read(*actions, **options):
    return zalp.loads(game(*actions, **options)).data["turns"][0]["actions"]


def pairs(table):
    """Each long form, in braces, is followed by the lines that mean it."""
    found, long = [], None
    for row in filter(None, map(str.strip, table.splitlines())):
        long = row if row[0] == "{" else long
        found += [] if row[0] == "{" else [pytest.param(row, long, id=str(len(found)))]
    return found


SHOT = "unit: gun, action: fire, target: guard"
ATTACK = "unit: hussars, action: attack, target: uhlans"
STATED = pairs("""
{SHOT, range: long, dice: {fire: {casualties: 1}, morale: pass}}
    gun fire guard long, lost 1, passed
    GUN Fires at the Guard at long range — 1 lost — OK.
    old bertha shoots guard, range long; guard loses 1 (passed morale)
    gun: fire guard long - lost 1 -> held
    gun fire guard long: lost 1, ok
    Пушка стреляет по гвардии издалека, потери 1, пройден.
    пушка огонь «гвардия», дальняя, гвардия потеряла 1, мораль пройдена
{SHOT, range: 10.5, cover: [hard, disputed], dice: {fire: [6, 6, 5, 1, 1, 1], morale: [4, 3]}}
    gun fire guard 10.5, hard, disputed, 6 6 5 1 1 1, morale 4 3
    gun fire guard 10,5" in hard cover and disputed, 6, 6, 5, 1, 1, 1, morale 4+3
    gun fire guard, cover hard, disputed, 10½ inches, fire 6,6,5,1,1,1, morale.guard 4,3
    пушка огонь гвардия с 10,5 дюймов, в прочном укрытии, спорное, 6 6 5 1 1 1, боевой дух 4 3
{SHOT, range: 14, modifier: 1, in_arc: false, aspect: flank, dice: {order: 9, fire: {hits: 4}}, expect: {casualties: 1}}
    gun fire guard 14, +1, not in arc, flank, order 9, 4 hits, lost 1
    пушка огонь гвардия 14, модификатор 1, в секторе нет, во фланг, приказ 9, 4 попадания, 1 потеря
{SHOT, dice: {fire: {casualties: 0}}}
    gun fire guard, nothing
    gun fire guard no effect
    пушка огонь гвардия — мимо
{SHOT, dice: {order: fail}}
    gun fire guard failed
    gun failed to fire at guard
{SHOT, dice: {fire: {casualties: 2}, morale: broken}, expect: {units: {guard: {status: broken}}}}
    gun fire guard, lost 2, broke
    пушка огонь гвардия, потери 2, разбита
{SHOT, dice: {fire: {casualties: 2}, morale: collapse, morale.uhlans: 5}, expect: {units: {guard: {status: routed}}}}
    gun fire guard, lost 2, collapse, routed, uhlans morale 5
{SHOT, dice: {fire: {casualties: 2}, officer: falls, morale.uhlans: fail}, note: 'Smoke, and more smoke!'}
    gun fire guard, lost 2, officer killed, uhlans failed, note Smoke, and more smoke!
{unit: narva, action: volley, target: guard, nearest: false}
    narva volley guard, not nearest
    нарвцы дают залп по гвардии, не ближайший
{ATTACK, dice: {fight: {casualties: 2}, fight.uhlans: {casualties: 1}, morale: fail}}
    hussars attack uhlans, lost 2, own 1, failed
    hussars charge uhlans, lost 2, failed, own 1
    hussars charged uhlans, hussars lost 1, uhlans lost 2, uhlans failed
    гусары атакуют уланов, потери 2, свои 1, провал
{ATTACK, dice: {fight: {casualties: 1}, fight.uhlans: {casualties: 2}, morale.hussars: fail}}
    hussars attack uhlans, lost 1, own 2, failed
    hussars attack uhlans, own 2, lost 1, morale failed
{ATTACK, dice: {fight: {casualties: 2}, fight.uhlans: {casualties: 1}, morale: fail, morale.hussars: pass}}
    hussars attack uhlans, lost 2, failed, own 1, passed
    hussars attack uhlans, lost 2, own 1, failed, own ok
{ATTACK, range: 8, reaction: evade, dice: {reaction: pass, fire.uhlans: {casualties: 1}}}
    hussars attack uhlans 8, evade ok, uhlans fire killed 1
    гусары атака уланы 8, уланы уклоняются, реакция пройдена, уланы стрельба убито 1
{ATTACK, reaction: counter-charge, dice: {reaction: 8, fight: [6, 1, 1], fight.uhlans: [2, 2, 2]}}
    hussars attack uhlans, counter charge 8, 6 1 1, uhlans 2 2 2
{unit: 1st jagers, action: skirmish, distance: 3, target: guard, range: 9, shoot: before}
    1st jagers skirmish 3, guard 9, shoots first
    1ST-JAGERS skirmish guard 9, distance 3, shoot before
{unit: narva, action: move, distance: 5}
    narva moves 5"
    нарвцы идут на 5
{unit: narva, action: move, dice: {order: fail}}
    narva failed
    narva failed order
    narva move, failed
    нарвцы не прошли приказ
{unit: narva, action: reform, formation: close}
    narva forms close order
    нарвцы перестраиваются в сомкнутый строй
{unit: narva, action: rally, dice: {rally: pass}}
    narva rally passed
    narva rallied
    narva passed rally
    нарвцы собрались
{unit: narva, action: rally, dice: {rally: fail}}
    narva failed to rally
    нарвцы не собрались
{ATTACK, dice: {fight: {casualties: 2}, fight.uhlans: {casualties: 1}, officer: falls, morale: fail}}
    hussars charge uhlans, lost 2, officer falls, own 1, failed
{unit: narva, action: rally, dice: {rally: panic}, expect: {units: {narva: {status: routed}}}}
    narva rally, fled
{unit: guard, action: morale, dice: {morale: fail}}
    guard morale failed
    guard failed morale
{unit: guard, action: adjust, set: {models: 8, markers: 1, formation: square, officer: false, near: [uhlans]}}
    guard adjust models 8, 1 marker, square, no officer, near uhlans
    гвардия поправка 8 моделей, маркеры 1, каре, без офицера, рядом уланы
{unit: narva, action: enter, formation: column, edge: south}
    narva arrives from the south in column
    нарвцы входят с юга колонной
{unit: narva, action: leave, edge: north}
    narva marches off by the north edge
    нарвцы уходят на север
{unit: narva, action: move, note: x}
    narva move:\\n          note: x
""")
MEASURED = pairs("""
{unit: narva, action: move, to: [12, 14.5], facing: 90}
    narva move to 12 14.5 facing 90°
    narva move to (12, 14.5), facing 90
    narva move facing 90 to: [12, 14.5]
    нарвцы идут в точку 12 14,5, направление 90
{unit: narva, action: move, forward: 4, left: 2}
    narva forward 4, left 2
    narva moves 4 forward, 2 left
    нарвцы вперёд на 4, влево 2
{unit: narva, action: move, towards: old mill, distance: 4}
    narva move 4 towards the Old Mill
    narva move to old mill, distance 4
    нарвцы идут к мельнице, 4 дюйма
{unit: narva, action: reform, formation: column, face: guard}
    narva reform column facing guard
    нарвцы строятся в колонну лицом к гвардии
{unit: jagers, action: skirmish, target: nearest, back: 2, remove: [1, 2]}
    jagers skirmish nearest, back 2, remove 1 2
{unit: narva, action: adjust, set: {at: [12, 10], facing: -45}}
    narva adjust at 12,10, facing -45
""")


@pytest.mark.parametrize(("line", "long"), STATED)
def test_a_line_is_its_long_form(line, long):
    long = long.replace("SHOT", SHOT).replace("ATTACK", ATTACK)
    assert read(line.replace("\\n", "\n")) == read(long)


@pytest.mark.parametrize(("line", "long"), MEASURED)
def test_on_a_table(line, long):
    assert read(line, units=TABLE, script="adaptive") == read(long, units=TABLE, script="adaptive")


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("^gnu fire guard", "unknown-unit"),
        ("gun ^fier guard", "line-no-action"),
        ("^gun", "line-no-action"),
        ("gun fire ^gaurd 10", "line-word"),
        ("narva move, ^hard", "line-word"),
        ("gun fire guard, ^2", "line-number"),
        ("gun fire guard 10, ^-2", "line-number"),
        ("gun fire guard ^6 6 5 1 1 1", "line-range-or-face"),
        ("gun fire guard ^6, 6, 5, 1, 1, 1", "line-range-or-face"),
        ("gun fire guard ^10,6 5 1 1 1 1", "line-range-or-face"),
        ("gun fire guard, ^failed, lost 1", "line-which-test"),
        ("gun failed, narva ^failed", "line-which-test"),
        ("gun fire guard, nothing, ^failed", "line-which-test"),
        ("gun fire guard, lost 1, gun ^failed", "line-which-test"),
        ("hussars attack uhlans, evade, ^failed", "line-which-test"),
        ("hussars attack uhlans, lost 1, own 1, ^failed", "line-whose-test"),
        ("hussars attack uhlans, lost 2, own 1, ^failed, passed", "line-whose-test"),
        ("hussars attack uhlans, lost 2, own 1, ^officer falls", "line-whose-test"),
        ("hussars attack uhlans, evade, ^own 1", "line-evaded"),
        ("hussars attack uhlans, uhlans ^3 hits", "line-whose-dice"),
        ("gun fire guard, ^own 1", "line-whose-dice"),
        ("gun, narva fire guard, ^lost 1", "line-shared"),
        ("gun fire guard, lost 1, ^lost 2", "line-twice"),
        ("gun fire guard, ^lost", "line-no-number"),
        ("gun fire guard, lost 1, ^morale", "line-no-value"),
        ("narva move, ^lost 1", "line-no-losses"),
        ("^...", "line-length"),
        ("^narva move" + ", ok" * 300, "line-length"),
        # These are the long form's own checks.
        ("gun fire guard 10, 6 6 ^7 1 1 1", "face"),
        ("gun fire guard ^2000", "most"),
        ("'gun fire guard ^30 cm'", "other-unit"),
        ("narva move ^forward 4", "needs-table"),
        ("narva reform formation ^wedge", "unknown-word"),
        ("narva rally ^collapse", "test-or-outcome"),
    ],
)
def test_a_doubt_gets_a_caret_at_its_word(line, code, tmp_path):
    text = game("hussars move", line.replace("^", ""))
    [found] = errors(text).diagnostics
    assert (found.code, found.line, found.column) == (code, text.count("\n"), len("      - ") + line.index("^") + 1)
    assert [cli("check", save(tmp_path, text), "--lang", lang).exit_code for lang in ("en", "ru")] == [2, 2]


def test_every_faulty_line_is_reported_even_in_a_folded_one():
    text = game("gun fier guard", "narva move", "hussars attack uhlans,\n        lots 2", "{unit: gun, action: fly}")
    assert [(found.line, found.column) for found in errors(text).diagnostics] == [(12, 13), (15, 9), (16, 29)]


def test_names_that_could_be_taken_for_something_else():
    units = UNITS + "  guard 2: {side: prussia, type: grenadiers}\n  Light: {side: prussia, type: skirmishers}\n"
    units += "  other: {side: prussia, type: grenadiers, name: {en: Uhlans, ru: Уланы}}\n"
    for line in ("gun fire guard 2", "gun fire уланов 5", "gun fire Uhlans 5"):
        [found] = errors(game(line, units=units)).diagnostics
        assert (found.code, found.column) == ("line-two-ways", 18)
    lines = "gun fire guard-2", "gun fire guard 2 10", "gun fire guard, range 2", "gun fire light 4"
    assert [(each["target"], each.get("range")) for each in read(*lines[:1], *lines[2:], units=units)] == [
        ("guard 2", None),
        ("guard", 2),
        ("Light", 4),
    ]
    assert read(lines[1], units=units)[0]["target"] == "guard 2"


def test_several_units_act_in_the_order_given():
    assert read("narva, gun and 1st jagers move 3") == [
        {"unit": unit, "action": "move", "distance": 3} for unit in ("narva", "gun", "1st jagers")
    ]


@pytest.mark.parametrize(
    ("lines", "moving"),
    [
        (["all move"], ["gun", "narva", "1st jagers", "hussars"]),
        (["Все идут", "gun fire guard", "{unit: narva, action: rally}"], ["1st jagers", "hussars"]),
        (["gun adjust models 3", "narva stays", "all except hussars move"], ["gun", "1st jagers"]),
    ],
)
def test_all_means_those_with_no_other_order(lines, moving):
    moves = [each for each in read(*lines) if each["action"] == "move"]
    assert moves == [{"unit": unit, "action": "move", "if_able": True} for unit in moving]


@pytest.mark.parametrize("script", ["strict", "notes", "adaptive"])
def test_all_passes_over_those_that_cannot_take_the_order(script, tmp_path):
    units = UNITS.replace("light-artillery", "light-artillery, markers: 3").replace(
        "line-infantry", "line-infantry, markers: 2"
    )
    text = game("all rally passed", "all move", units=units.replace("егеря", "егеря, reserve: true"), script=script)
    played = zalp.replay(zalp.loads(text))
    assert [(step.order.unit, step.order.action.name) for step in played.steps] == [
        ("narva", "rally"),
        ("hussars", "move"),
    ]
    assert (played.status, played.findings) == ("complete", [])
    cli("run", save(tmp_path, text), "-o", tmp_path / "game.json")
    assert cli("verify", tmp_path / "game.json").exit_code == 0
    assert zalp.odds(played.scenario).shares("status", "gun") == {"routed": 1}


def test_all_does_not_excuse_a_move_that_is_too_long():
    [finding] = zalp.replay(zalp.loads(game("all move 5", script="strict"))).findings
    assert (finding.step.order.unit, finding.refused.rule) == ("gun", "move.distance")


def test_a_state_is_checked_and_not_trusted():
    """A failed test gives a steady unit one marker, and a collapse two. Neither routs it."""
    lines = "gun fire guard short, lost 1, routed", "gun fire guard short, lost 1, broke"
    kinds = [[each.kind for each in zalp.replay(zalp.loads(game(line, script="strict"))).findings] for line in lines]
    assert kinds == [["mismatch"], []]


def test_the_record_holds_the_long_form():
    short = game("narva, hussars move", "gun fire guard long, lost 1, ok")
    moves = (f"{{unit: {unit}, action: move}}" for unit in ("narva", "hussars"))
    long = game(*moves, f"{{{SHOT}, dice: {{morale: pass, fire: {{casualties: 1}}}}, range: long}}")
    first, second = (json.loads(zalp.render(zalp.replay(zalp.loads(text)), "json")) for text in (short, long))
    assert (first["fingerprint"], first["inputs"]) == (second["fingerprint"], second["inputs"])
    assert Draft202012Validator(schemas.for_editor("scenario")).is_valid(yaml.safe_load(short))


def test_lines_may_name_an_armys_units(tmp_path):
    save(tmp_path, "units: {narva: {type: grenadiers}}", "army.yaml")
    path = save(tmp_path, game("Narva moves", units="sides: {russia: {army: army.yaml}}\n"))
    assert zalp.load(path).data["turns"][0]["actions"] == [{"unit": "narva", "action": "move"}]


def test_all_cannot_multiply_past_the_limit():
    units = "units:\n" + "".join(f"  u{n}: {{side: russia, type: grenadiers}}\n" for n in range(200))
    assert [found.code for found in errors(game(*["all move"] * 30, units=units)).diagnostics] == ["limit"]


@pytest.mark.parametrize("kind", list(schemas.data_file("lines")["words"]))
def test_no_word_has_two_meanings_of_one_kind_whatever_its_ending(kind):
    meanings = {}
    for phrase, meaning in line_words.phrases(kind):
        meanings.setdefault(line_words.stem(phrase.replace(" ", "-").replace("ё", "е")), set()).add(meaning)
    # No action has both `at` and `to`.
    assert {word: each for word, each in meanings.items() if len(each) > 1 and each != {"at", "to"}} == {}


def test_every_action_has_its_verbs():
    assert set(schemas.data_file("lines")["words"]["action"]) == set(schemas.keywords("action"))
