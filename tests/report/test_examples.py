"""Worked examples lead with the rule that they show, and can tell any action."""

import re

import pytest
import yaml
from test_account import seeded_games

import zalp
from helpers import ROOT, SCENARIOS, play, script, shot
from zalp.report.rendering.phrasebook import phrasebook
from zalp.report.wording.example import Example
from zalp.report.wording.lessons import RANKING
from zalp.report.wording.names import Names


def example(played, lang="en", book_only=False, steps=None):
    told = Example(Names(played.scenario, phrasebook(lang)), False, book_only)
    told.tell(steps or played.steps)
    return " ".join(sentence for each in told.told.values() for sentence in each)


def shipped(name, **options):
    return example(zalp.replay(zalp.load(SCENARIOS / f"{name}.yaml")), **options)


@pytest.mark.parametrize(
    ("name", "opening"),
    [
        ("cover/cavalry", "Hard cover does less for horsemen."),
        ("cover/artillery", "Hard cover is worth less against guns."),
        ("cover/single", "Two kinds of cover don't add up."),
        ("cover/disputed", "A doubtful case gives light cover."),
        ("cover/hidden", "A unit that hard cover hides completely can't be shot at."),
        ("rules/volley", "A volley hits more easily than ordinary fire."),
        ("rules/fire-disordered", "Disorder weakens a unit's fire."),
    ],
)
def test_an_example_opens_with_its_rule(name, opening):
    assert shipped(name).startswith(opening)


def test_every_lesson_has_its_words():
    keys = yaml.safe_load((ROOT / "templates" / "en" / "example.yaml").read_bytes())
    assert {key.removeprefix("lesson.") for key in keys if key.startswith("lesson.")} == set(RANKING) - {"refused"}


def test_the_hits_for_a_model_are_explained_by_their_cause():
    assert "At short range two hits remove a model; the hedge makes it three." in shipped("cover/majority")
    assert "на модель нужно два попадания, а за изгородью — три." in shipped("cover/majority", lang="ru")


def test_a_supplement_is_no_lesson_in_an_example_of_the_book_alone():
    played = play(script(shot(4, dice={"officer": 7, "morale": 12}), b={"officer": True}))
    assert example(played).startswith("An officer")
    assert "officer" not in example(played, book_only=True)


@pytest.mark.parametrize(
    ("lang", "house", "short"), [("en", "house rule", "short, so there is no fight"), ("ru", "домашн", "не настигают")]
)
def test_an_evaded_charge_falls_short_and_the_house_rule_is_named_once(lang, house, short):
    rules = SCENARIOS / "overlays" / "club.yaml"
    text = example(zalp.replay(zalp.load(ROOT / "docs/sample/examples/evade.yaml", rules=rules)), lang)
    assert short in text and text.count(house) == 1


def test_an_adjustment_tells_only_what_it_changed():
    text = example(play(script({"action": "adjust", "set": {"formation": "column"}})))
    assert text.endswith("The umpire's ruling leaves a in column.")


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_any_action_makes_whole_sentences(lang):
    for played in seeded_games(40):
        for step in played.steps:
            text = example(played, lang, steps=[step])
            assert not re.search(r"None|  |\s[,.:]|\.\.|[.!] [a-zа-я]", text), text
