"""Whatever goes in, a report or a diagnostic comes out. ZALP_FUZZ multiplies the number of seeds."""

import os
import random
import re
from dataclasses import replace
from xml.etree import ElementTree

import pytest

import generators
import line_writer
import zalp
from helpers import CASES, SHIPPED, cli, save, text_of
from zalp.scenario import line_words, schemas

SEEDS = range(12 * int(os.environ.get("ZALP_FUZZ", "1")))
SOURCES = [path.read_text("utf-8") for path in [*SHIPPED, *sorted(CASES.rglob("*.yaml"))] if path.stat().st_size < 5000]
ODDITIES = [
    *["", "~", "0", "-1", "7", "12.5", "1e9", ".nan", "999", "true", "none", "nearest", "[]", "{}", "[[1]]", "{a: b}"],
    *[
        "[1, 2]",
        "[0, 0]",
        "*x",
        "&x y",
        "!!set",
        "'",
        '"\\e[31m"',
        "залп",
        "a|b",
        "adjust",
        "attack",
        "skirmish",
        "pass",
    ],
    *["{hits: 99}", "{en: x}", "[1, 1]", "square", "hidden", "\t", ": :", "<<", "? x", "100", "3", "2", "fusiliers"],
]


def mutate(rng, text):
    for _ in range(rng.choice([1, 1, 1, 2, 4])):
        lines, words = text.split("\n"), list(re.finditer(r"[\w.-]+|\[[^\[\]]*\]|\{[^{}]*\}", text))
        word, line = rng.choice(words), rng.randrange(len(lines))
        text = rng.choice(
            [text[: word.start()] + rng.choice(ODDITIES) + text[word.end() :]] * 4
            + [text[: word.start()] + rng.choice(words)[0] + text[word.end() :]] * 3
            + [
                "\n".join(lines[:line] + lines[line + 1 :]),
                "\n".join([*lines[:line], rng.choice(lines), *lines[line:]]),
            ]
        )
    return text


def survives(path, rng):
    lang = rng.choice(["en", "ru"])
    first = cli("run", path, "--lang", lang, "--odds", "--format", rng.choice(["text", "md", "html"]))
    if first.exit_code == 2:
        assert first.stderr.startswith(str(path))
        return
    assert first.stdout
    assert cli("judge", path, "--lang", lang, "--format", rng.choice(["text", "html"])).exit_code == first.exit_code
    assert cli("check", path, "--lang", lang).exit_code == first.exit_code
    record = path.with_suffix(".json")
    cli(rng.choice(["run", "judge"]), path, "-o", record)
    assert cli("verify", record).exit_code == 0
    assert cli("simulate", path, "-n", 2, "--workers", 1, "--lang", lang).exit_code in (0, 2)
    if (drawn := cli("map", path, "--step", rng.randint(0, 2))).exit_code == 0:
        assert ElementTree.fromstring(drawn.stdout).tag.endswith("svg")
    book = save(
        path.parent,
        f"<!-- zalp: {path.name} lang={lang} ids=yes diagram=yes book_only={rng.random() < 0.3} -->\n<!-- /zalp -->",
        "b.md",
    )
    assert cli("book", book).exit_code in ((1,) if first.exit_code else (0, 2))


@pytest.mark.parametrize("seed", SEEDS)
def test_mutated_scenarios(seed, tmp_path):
    rng = random.Random(seed)
    for _ in range(40):
        survives(save(tmp_path, mutate(rng, rng.choice(SOURCES))), rng)


@pytest.mark.parametrize("seed", SEEDS)
def test_generated_scenarios(seed, tmp_path):
    rng = random.Random(seed)
    for data in (generators.stated(rng), generators.stated(rng, 6, 2), generators.on_table(rng, 4)):
        survives(save(tmp_path, data), rng)
        survives(save(tmp_path, mutate(rng, text_of(data))), rng)
        del data["seed"]
        survives(save(tmp_path, data), rng)


@pytest.mark.parametrize("seed", SEEDS)
def test_mutated_lines(seed, tmp_path):
    """Words are swapped, dropped and added. Any complaint points at a line that was changed."""
    rng = random.Random(seed)
    words = [phrase for kind in schemas.data_file("lines")["words"] for phrase, _ in line_words.phrases(kind)]
    words += ["u0", "u1", "u2", ",", ",", "—", ":", "0", "1", "2", "6 5 4", "12,5", '9"', "+1", "²", "9" * 30] * 20
    data = line_writer.with_dice(rng, generators.stated(rng, 4, 1)) | {"script": rng.choice(["notes", "strict"])}
    lines = [line_writer.line_of(rng, action) for action in data["turns"][0]["actions"]]
    for attempt in range(150):
        parts = rng.choice(lines).split()
        for _ in range(rng.choice([1, 1, 2, 5])):
            at = rng.randint(0, len(parts))
            parts[at : at + rng.randint(0, 1)] = rng.sample(words + ODDITIES, rng.randint(0, 2))
        data["turns"][0]["actions"] = [" ".join(parts)]
        if attempt % 15 == 0:
            survives(save(tmp_path, data), rng)
        try:
            zalp.replay(zalp.loads(text := text_of(data)))
        except zalp.InputError as error:
            assert all(found.line > text[: text.index("actions:")].count("\n") + 1 for found in error.diagnostics)


@pytest.mark.parametrize("seed", SEEDS)
def test_an_action_written_as_a_line_is_the_same_action(seed):
    rng = random.Random(seed)
    for data in (generators.stated(rng, 6, 6), generators.on_table(rng)):
        data = line_writer.with_dice(rng, data)
        data.get("table", {}).pop("terrain", None)
        long = zalp.loads(text_of(data)).data
        for turn in data["turns"]:
            turn["actions"] = [rng.choice([each, *[line_writer.line_of(rng, each)] * 4]) for each in turn["actions"]]
        assert zalp.loads(text_of(data)).data == long


@pytest.mark.parametrize("seed", SEEDS)
def test_an_adaptive_script_plays_to_the_end_and_keeps_the_invariants(seed):
    rng = random.Random(seed)
    played = zalp.replay(zalp.loads(text_of(generators.stated(rng, 6, 10))))
    assert (played.status, played.findings) == ("complete", [])
    for step in played.steps:
        for muster, was, now in zip(played.scenario.musters, step.before, step.after, strict=True):
            assert 0 <= now.markers <= 3
            assert now.markers or not now.models or 2 * now.models > muster.size
            assert now.in_play == (now.models > 0 and now.markers < 3)
            assert now.models <= was.models or step.order.action.name == "adjust"
            assert replace(was, acted=now.acted) == now or not step.refused


@pytest.mark.parametrize("seed", range(4))
def test_the_quick_validator_passes_nothing_that_jsonschema_refuses(seed):
    from jsonschema import Draft202012Validator

    rng, slow = random.Random(seed), Draft202012Validator(schemas.bundle("scenario"))
    passed = 0
    for _ in range(60):
        try:
            scenario = zalp.loads(mutate(rng, rng.choice(SOURCES)))
        except zalp.InputError:
            continue
        passed += 1
        slow.validate(scenario.data)
    assert passed
