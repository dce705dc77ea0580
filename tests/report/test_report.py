import re
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree

import pytest
import yaml
from jinja2 import Environment, meta
from markdown_it import MarkdownIt

import zalp
from helpers import BATTLES, ROOT, cli, flat, play, save, script, shot
from zalp.report.rendering.phrasebook import phrasebook
from zalp.report.wording.names import Names
from zalp.report.wording.story import Story
from zalp.scenario.rulesets import builtin

HOSTILE = "<b>|*x* {{ 7*7 }} [a](b) &amp; `c`\x1b[31m\x9b"
SHOWN = "<b>|*x* {{ 7*7 }} [a](b) &amp; `c`\ufffd[31m\ufffd"
SVG = "{http://www.w3.org/2000/svg}"


def phrases(lang):
    top = ROOT / "templates" / lang
    return {
        f"{Path(path.relative_to(top).parts[0]).stem}.{key}": value
        for path in top.rglob("*.yaml")
        if path.parent.name != "starters"
        for key, value in yaml.load(path.read_bytes(), yaml.BaseLoader).items()
    }


def test_both_languages_have_every_phrase():
    assert {key for key in phrases("ru").keys() - phrases("en").keys() if not key.startswith("numerals.")} == {
        *("words.model.genitive", "words.person", "special.quoted")
    }
    assert phrases("en").keys() <= phrases("ru").keys()
    assert {f"rules.{rule}" for rule in builtin().sources} <= phrases("en").keys()


def test_every_variant_in_both_languages_uses_only_facts_that_its_phrase_is_given():
    jinja = Environment()
    jinja.filters |= phrasebook().filters

    def facts(value):
        variants = [value] if isinstance(value, str) else value
        return {name for text in variants for name in meta.find_undeclared_variables(jinja.parse(text))}

    english, always = (
        phrases("en"),
        {
            "say",
            "unit",
            "men",
            "target",
            "arm",
            "errno",
            "rule",
            "value",
            "markers",
            "cover",
            "is_side",
            "text",
            "noun",
            "where",
            "no",
        },
    )
    shots = set().union(*(facts(value) for key, value in english.items() if key.startswith("tale.fire.")))
    for key, value in phrases("ru").items():
        given = shots if key.startswith("tale.fire.") else facts(english.get(key, value))
        assert facts(value) - always <= given, key


@pytest.mark.parametrize(
    ("number", "word"),
    [(1, "попадание"), (2, "попадания"), (5, "попаданий"), (11, "попаданий"), (21, "попадание"), (0, "попаданий")],
)
def test_russian_plurals(number, word):
    assert phrasebook("ru").count(number, "hit") == f"{number} {word}"


def story(*actions, lang="en", **options):
    played = play(script(*actions, **options))
    return Story(Names(played.scenario, phrasebook(lang))).tell(played.steps[-1])


def test_the_wording_follows_what_happened():
    assert story(shot(0)) == 'A opened fire on b at 10". The fire went wide.'
    assert story(shot(3, cover="hard")).endswith("The cover took all of it.")
    assert story(shot(8, dice={"morale": 4})).endswith('four men fell. The rest broke and fell back 3".')
    assert (
        story(shot(4), lang="ru") == 'Отряд «a» открыл огонь по отряду «b» с 10". '
        "Огонь выбил двух солдат. Остальные устояли."
    )


@pytest.mark.parametrize("lang", ["en", "ru"])
@pytest.mark.parametrize("path", BATTLES, ids=lambda path: path.stem)
def test_a_long_report_varies_and_is_the_same_every_time(path, lang):
    played = zalp.replay(zalp.load(path))
    teller = Story(Names(played.scenario, phrasebook(lang)))
    told = [teller.tell(step) for step in played.steps if not step.refused]
    assert max(Counter(told).values()) <= 2
    assert zalp.render(played, lang=lang) == cli("run", path, "--lang", lang).stdout
    assert max(map(len, zalp.render(played, lang=lang).splitlines())) <= 100


def test_supplements_and_readings_are_marked_and_explained():
    text = flat(zalp.render(play(script(shot(6, "volley", range=15), a={"formation": "close"}))))
    for mark in ("morale.test°", "volley-range‡", "° marks a supplement", "a volley may go as far as"):
        assert mark in text
    assert "fire.hit°" not in text


def test_an_author_can_make_a_supplement_the_books(tmp_path):
    overlay = save(tmp_path, "sources: {morale.test: {basis: book, citation: 'Боевой дух, с. 21'}}", "mine.yaml")
    sheet = flat(cli("judge", save(tmp_path, script(shot(4))), "--rules", overlay, "--working").stdout)
    assert "morale.test «Боевой дух, с. 21»" in sheet
    assert "decides this" not in sheet
    assert "(morale.test)" in cli("rules", "--open").stdout
    assert "(morale.test)" not in cli("rules", "--open", "--rules", overlay).stdout


def test_odds_beside_each_roll():
    # Of 4096 ways for twelve even chances, 495 + 220 + 66 + 12 + 1 give 8 or more. 2d6 - 4 passes 6 times in 36.
    text = flat(zalp.render(play(script(shot(8, "volley"), a={"formation": "close"})), odds=True))
    assert "8 or more hits: 19%" in text
    assert "passes: 17%" in text


@pytest.fixture
def hostile(tmp_path):
    action = shot(4, dice={"officer": 7, "morale": 3}, note=HOSTILE, claims={HOSTILE: {"hits": 4}}, expect={"hits": 5})
    data = script(action, a={"name": HOSTILE}, b={"officer": HOSTILE}, title=HOSTILE, description=HOSTILE, seed=HOSTILE)
    return save(tmp_path, data | {"sides": {"red": {"name": HOSTILE}}})


@pytest.mark.parametrize("command", ["run", "judge", "odds"])
def test_a_name_stays_text_in_every_page_format(hostile, command):
    text, markdown, html, data = (
        cli(command, hostile, "--format", name).stdout for name in ("text", "md", "html", "json")
    )
    rendered = MarkdownIt("commonmark").enable("table").render(markdown)
    assert SHOWN in text
    for page in (rendered, html):
        assert "&lt;b&gt;|*x* {{ 7*7 }} [a](b) &amp;amp; `c`" in page
        assert "<b>|" not in page
    assert not re.search("<(b|a|code|em>x)[ >]", rendered)
    assert not re.search("[\x1b\x9b]", text + markdown + html + data)


@pytest.mark.parametrize("name", ["1. First", "- dash", "# Head", "1757) Year", "www.example.org", "a_b_c ~~d~~"])
def test_a_name_that_opens_a_markdown_paragraph_stays_text(name):
    markdown = zalp.render(play(script(shot(), a={"name": name})), "md")
    assert f"<p>{name[0].upper()}{name[1:]} opened fire" in MarkdownIt().enable("strikethrough").render(markdown)


def test_a_name_stays_text_in_svg_and_junit(hostile, tmp_path):
    assert SHOWN in ElementTree.fromstring(cli("map", hostile).stdout).find(f"{SVG}title").text
    checked = cli("check", hostile, "--junit", tmp_path / "out.xml")
    case = ElementTree.parse(tmp_path / "out.xml").find(".//testcase")
    assert case.get("name") == SHOWN
    assert "hits: expected 5, ruled 4" in case.find("failure").text
    assert "\x1b" not in checked.output


def test_templates_override_single_phrases_and_layouts_and_add_a_language(tmp_path):
    game = save(tmp_path, script(shot(0, dice={}), title={"en": "Wide", "de": "Daneben"}))
    for name, text in {
        "de/story.yaml": "effect.miss: Alles daneben.",
        "md/page.md.j2": "{{ page.title }}: {{ '*' }}",
    }.items():
        (tmp_path / "own" / name).parent.mkdir(parents=True)
        save(tmp_path / "own", text, name)
    german = cli("run", game, "--templates", tmp_path / "own", "--lang", "de").stdout
    assert german.startswith("Daneben")
    assert 'opened fire on b at 10". Alles daneben.' in german
    assert cli("run", game, "--templates", tmp_path / "own", "--format", "md").stdout == "Wide: \\*\n"


@pytest.mark.parametrize(("format", "lang"), [("text", "en"), ("md", "ru"), ("html", "en"), ("html", "ru")])
@pytest.mark.parametrize("command", ["run", "judge"])
def test_the_built_in_templates_give_the_same_in_the_sandbox(command, format, lang, tmp_path):
    for game in [*BATTLES, *sorted((ROOT / "scenarios" / "disputes").glob("*.yaml"))[:3]]:
        asked = command, game, "--format", format, "--lang", lang
        assert cli(*asked, "--templates", tmp_path).stdout == cli(*asked).stdout != ""


def test_a_prying_phrase_is_refused(tmp_path):
    (tmp_path / "own" / "en").mkdir(parents=True)
    save(tmp_path / "own" / "en", "fingerprint: '{{ say.__self__.__class__ }}'", "report.yaml")
    refused = cli("run", save(tmp_path, script(shot())), "--templates", tmp_path / "own")
    assert (refused.exit_code, refused.stdout) == (2, "")
    assert "this template failed" in refused.stderr


@pytest.mark.parametrize(
    "source", ["\n{{ page.__class__.__mro__ }}", "\n{{ nothing }}", "\n{% if %}", "\n{% include '../game.yaml' %}"]
)
def test_a_faulty_or_prying_template_is_an_input_error_with_its_place(source, tmp_path):
    (tmp_path / "own" / "text").mkdir(parents=True)
    template = save(tmp_path / "own" / "text", source, "page.txt.j2")
    refused = cli("run", save(tmp_path, script(shot())), "--templates", tmp_path / "own")
    assert (refused.exit_code, refused.stdout) == (2, "")
    assert refused.stderr.startswith(f"{template}:2: this template failed")


def test_a_reserve_that_comes_on_in_another_formation_is_told_so():
    def told(**keys):
        return flat(zalp.render(play(script({"action": "enter"} | keys, a={"reserve": True})), story=True))

    assert "came onto the field. A formed square" in told(formation="square")
    assert "formed" not in told()
