"""The `zalp` command. Each subcommand is the module of its name, imported only when it is called."""

import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Any

import click

from zalp import __version__
from zalp.cli.language import Worded, speaking
from zalp.cli.streams import prepare_streams
from zalp.scenario.diagnostics import InputError

_COMMANDS = (
    "run", "check", "judge", "verify", "serve", "map", "odds", "simulate", "find", "roster", "book",
    "rules", "new", "schema",
)  # fmt: skip


class _Commands(Worded, click.Group):
    def main(self, args: Sequence[str] | None = None, *more: Any, **options: Any) -> Any:
        with speaking(sys.argv[1:] if args is None else args):
            return super().main(args, *more, **options)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = getattr(import_module(f"zalp.cli.{cmd_name}"), f"{cmd_name}_command")
        return command


@click.group("zalp", cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(__version__, prog_name="zalp")
@click.option("--lang", metavar="en|ru")
@click.pass_context
def main(ctx: click.Context, lang: str | None) -> None:
    ctx.default_map = {name: {"lang": lang} for name in _COMMANDS} if lang else None


def start() -> None:
    prepare_streams()
    try:
        # click would expand a seed as readily as a file name.
        main(prog_name="zalp", windows_expand_args=False)
    except InputError as error:  # The help or the version couldn't be written.
        from zalp.cli.common import Session

        sys.exit(Session().refuse(error))
