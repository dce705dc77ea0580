"""Help and click's own messages, from the chapter `help` of the language in force.

The language is found, and the chapter read, only once something has to be said.
"""

import gettext
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from zalp.report.rendering.phrasebook import Phrasebook

_SPEAKERS = (click.core, click.exceptions, click.formatting, click.parser, click.types)
_ALWAYS_ASKED = ("path", "file", "directory")
"""click asks for these whenever a command is declared. Zalp never shows them."""


class _Voice:
    def __init__(self, arguments: Sequence[str]) -> None:
        self.arguments = [part for each in arguments for part in (each.split("=", 1) if each[:2] == "--" else [each])]

    @cached_property
    def phrases(self) -> "Phrasebook":
        """The arguments may be the very thing that is wrong, so they are searched and not parsed."""
        from zalp.folders import Flags, Folder

        pairs = list(pairwise(["", *self.arguments]))
        lang = next((value.lower() for option, value in reversed(pairs) if option == "--lang"), None)
        paths = (value for option, value in pairs[1:] if option[:1] != "-" and os.path.lexists(value))
        return Folder(Flags(lang), Path(next(paths, "."))).plain_phrases

    def find(self, *keys: str) -> str | None:
        return next((found[0] for key in keys if (found := self.phrases.variants(f"help.{key}"))), None)

    @cached_property
    def _keys(self) -> dict[str, str]:
        from zalp.report.rendering.phrasebook import built_in

        return {texts[0]: key for key, texts in built_in("en", "help").items() if key.startswith("click.")}

    def gettext(self, message: str) -> str:
        key = None if message in _ALWAYS_ASKED else self._keys.get(message)
        return (key and self.find(key)) or message

    def ngettext(self, one: str, many: str, count: int) -> str:
        return self.gettext(one if count == 1 else many)


_voice = _Voice(())


@contextmanager
def speaking(arguments: Sequence[str]) -> Iterator[None]:
    """click words its messages with gettext, which wants compiled catalogues, so each module is lent ours."""
    global _voice
    _voice = _Voice(arguments)
    lent = {"_": _voice.gettext, "ngettext": _voice.ngettext}
    borrowers = [(vars(module), name) for module in _SPEAKERS for name in lent if name in vars(module)]
    for names, name in borrowers:
        names[name] = lent[name]
    try:
        yield
    finally:
        for names, name in borrowers:
            names[name] = gettext.gettext if name == "_" else gettext.ngettext


def help_keys(command: click.Command, option: click.Option) -> tuple[str, str]:
    """An option's help for this command, and failing that for any."""
    name = max(option.opts, key=len).lstrip("-")
    return f"{command.name}.{name}", f"option.{name}"


class Worded(click.Command):
    """A command whose help is in the phrasebook."""

    def _describe(self) -> None:
        text = _voice.find(str(self.name)) or self.help or ""
        # To click, \b marks a paragraph whose lines are to stay as they are.
        self.help = "\n\n".join(f"\b\n{each}" if "\n  " in each else each for each in text.strip().split("\n\n"))

    def get_short_help_str(self, limit: int = 45) -> str:
        self._describe()
        return super().get_short_help_str(limit)

    def collect_usage_pieces(self, ctx: click.Context) -> list[str]:
        return [_voice.gettext(piece) for piece in super().collect_usage_pieces(ctx)]

    def format_help(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        self._describe()
        for option in self.get_params(ctx):
            if isinstance(option, click.Option):
                option.help = _voice.find(*help_keys(self, option)) or option.help
        super().format_help(ctx, formatter)
