"""The long form with its keys in Russian."""

import runpy

import pytest
import yaml
from jsonschema import Draft202012Validator
from test_loading import errors
from test_schemas import properties

import zalp
from helpers import CASES, ROOT, SHIPPED, cli, save, text_of
from zalp.scenario import russian, schemas
from zalp.scenario.scalars import fold

EDITOR = Draft202012Validator(schemas.for_editor("scenario"))
GAME = """\
Заголовок: У стены
режим: гибкий
отряды:
  пушка: {сторона: россия, тип: лёгкая артиллерия}
  гвардия: {сторона: пруссия, тип: гренадеры, Рядом_с_офицером: да}
ходы:
  - сторона: россия
    действия:
      - отряд: пушка
        действие: огонь
        цель: гвардия
        дистанция: 9
        кубики: {приказ: пройден, стрельба: {попадания: 3}, боевой дух.гвардия: 9, сбор-2: 7}
        ожидается: {мораль: пройден}
"""


def translated(value, key=""):
    """With every key in Russian, apart from ids."""
    if isinstance(value, list):
        return [translated(each) for each in value]
    if not isinstance(value, dict):
        return value
    ids = key in ("units", "sides", "objectives", "claims", "types", "formations", "terrain", "special", "traits")
    ids |= key in ("given", "sources", "score")
    return {
        name if ids else russian.like("я", name): translated(each, "" if ids else name) for name, each in value.items()
    }


@pytest.mark.parametrize("kind", ["scenario", "ruleset", "army", "settings"])
def test_every_key_has_a_russian_word(kind):
    """A new key needs its line in schemas/russian.json."""
    assert {name for name, _ in properties(schemas.bundle(kind)) if not russian.words_for(name)} == set()


@pytest.mark.parametrize("kind", ["keys", "keywords"])
def test_no_word_has_two_meanings(kind):
    words = [fold(word) for each in schemas.data_file("russian")[kind].values() for word in each]
    assert [word for word in words if words.count(word) > 1 or word.isascii()] == []


def test_a_game_in_russian():
    data = zalp.loads(GAME).data
    assert (data["title"], data["script"], data["units"]["гвардия"]["near_officer"]) == ("У стены", "adaptive", True)
    assert data["turns"][0]["actions"] == [
        {"unit": "пушка", "action": "fire", "target": "гвардия", "range": 9, "expect": {"morale": "pass"}}
        | {"dice": {"order": "pass", "fire": {"hits": 3}, "morale.гвардия": 9, "rally-2": 7}}
    ]
    assert [error.message for error in EDITOR.iter_errors(yaml.safe_load(GAME))] == []


@pytest.mark.parametrize("path", [*SHIPPED[::6], *sorted(CASES.glob("special/*.yaml"))], ids=lambda path: path.stem)
def test_a_translated_file_is_the_same_game(path):
    scenario = zalp.load(path)
    data = scenario.data | {"rules": scenario.rules.data}
    again, original = zalp.loads(text_of(translated(data))), zalp.loads(text_of(data))
    assert (again.data, again.rules.data) == (original.data, original.rules.data)
    assert EDITOR.is_valid(translated(scenario.data))


@pytest.mark.parametrize(
    ("old", "new", "code", "facts"),
    [
        ("дистанция: 9", "range: 9\n        Дистанция: 9", "repeated", {"key": "Дистанция"}),
        ("дистанция: 9", "Дальность: -1", "least", {"key": "Дальность"}),
        ("дистанция: 9", "дистанцыя: 9", "unknown-key", {"suggestion": "дистанция"}),
        ("дистанция: 9", "дистанция: 9\n        строй: каре", "not-for-action", {"key": "строй"}),
        (", тип: гренадеры", "", "missing", {"key": "тип"}),
        ("режим: гибкий", "режим: гибкой", "unknown-word", {"key": "режим", "suggestion": "гибкий"}),
    ],
)
def test_an_error_speaks_of_the_key_as_it_was_written(old, new, code, facts):
    text = GAME.replace(old, new)
    [found] = errors(text).diagnostics
    assert (found.code, {key: found.facts[key] for key in facts}) == (code, facts)
    assert code == "repeated" or not EDITOR.is_valid(yaml.safe_load(text))


def test_each_kind_of_file_is_known_by_its_russian_keys(tmp_path):
    save(tmp_path, "правила: club.yaml\nочки: 5\n", "zalp.yaml")
    save(tmp_path, "числа: {кубики стрельбы: 10}\n", "club.yaml")
    save(tmp_path, "название: Авангард\nотряды: {нарва: {тип: гренадеры}}\n", "army.yaml")
    assert zalp.load(save(tmp_path, GAME)).rules.numbers.fire_dice == 10
    assert "1 passed, 0 failed; also 1 ruleset, 1 army, 1 settings file" in cli("check", tmp_path).stdout
    assert cli("roster", tmp_path / "army.yaml").exit_code == 1


def test_the_manuals_list_is_fresh(capsys):
    """`make docs` refreshes it."""
    runpy.run_path(str(ROOT / "docs" / "list_keys.py"))
    assert capsys.readouterr().out == (ROOT / "docs" / "keys.ru.md").read_text("utf-8")
