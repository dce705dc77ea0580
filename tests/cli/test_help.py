"""Help and click's own messages, in each language."""

import re
import subprocess
import sys

import click
import pytest

from helpers import cli, flat, save, script
from zalp.cli import main
from zalp.cli.language import help_keys
from zalp.report.rendering.phrasebook import built_in

CONTEXT = click.Context(main)
COMMANDS = [main, *(main.get_command(CONTEXT, name) for name in main.list_commands(CONTEXT))]


@pytest.mark.parametrize("lang", ["en", "ru"])
@pytest.mark.parametrize("command", COMMANDS, ids=lambda command: command.name)
def test_every_command_and_option_has_its_help(command, lang):
    phrases = built_in(lang, "help")
    options = [help_keys(command, each) for each in command.get_params(CONTEXT) if isinstance(each, click.Option)]
    missing = [keys[0] for keys in [(command.name,), *options] if not phrases.keys() & keys]
    assert not missing, f"add these to templates/{lang}/help.yaml"
    text = flat(cli(*([] if command is main else [command.name]), "--help", "--lang", lang).stdout)
    assert flat(phrases[command.name][0]) in text
    assert bool(re.search("Usage|Options|default|the ", text)) == (lang == "en")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["run"], "Не хватает аргумента"),
        (["run", "a", "b"], "Лишний аргумент"),
        (["run", "a", "--formt", "md"], "Может быть"),
        (["run", "a", "--format", "doc"], "нет среди"),
        (["run", "a", "--odds=1"], "значение не нужно"),
        (["run", "a", "--seed"], "нужно значение"),
        (["simulate", "a", "-n", "many"], "не целое число"),
        (["simulate", "a", "-n", "0"], "вне пределов"),
        (["rules", "cover", "--open"], "что-то одно"),
        (["fly"], "Нет команды"),
        ([], "Не указана команда"),
    ],
)
def test_a_mistake_on_the_command_line_is_told_in_russian(arguments, words):
    result = cli("--lang=ru", *arguments)
    assert (result.exit_code, words in result.stderr) == (2, True)
    assert not re.search("Error|Usage|Try|No such|Invalid", result.stderr)
    assert not re.search("[а-я]", cli("--lang=en", *arguments).stderr)


def test_the_language_comes_from_the_files_folder_or_the_current_one(tmp_path, monkeypatch):
    save(tmp_path, {"lang": "ru"}, "zalp.yaml")
    assert "Ошибка" in cli("run", save(tmp_path, script()), "--format", "doc").stderr
    monkeypatch.chdir(tmp_path)
    assert ("Вызов" in cli("--help").stdout, "Usage" in cli("--help", "--lang", "en").stdout) == (True, True)


def test_the_language_may_come_before_the_command():
    assert cli("--lang", "ru", "new").stdout == cli("new", "--lang", "ru").stdout


def test_a_command_that_runs_reads_no_help(tmp_path):
    program = (
        "import atexit; from zalp.cli import language, start;"
        "atexit.register(lambda: print(list(vars(language._voice)))); start()"
    )
    done = subprocess.run([sys.executable, "-c", program, "run", save(tmp_path, script())], capture_output=True)
    assert done.stdout.splitlines()[-1] == b"['arguments']"
