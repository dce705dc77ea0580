"""The `zalp` command. Each subcommand is the module of its name, imported only when it is called."""

import gc
import os
import sys
from importlib import import_module

import click

from zalp import __version__
from zalp.cli.streams import prepare_streams
from zalp.scenario.diagnostics import InputError

_COMMANDS = (
    "run", "check", "judge", "verify", "serve", "map", "odds", "simulate", "find", "roster", "book",
    "rules", "new", "schema",
)  # fmt: skip


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = getattr(import_module(f"zalp.cli.{cmd_name}"), f"{cmd_name}_command")
        return command


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(__version__, prog_name="zalp")
def main() -> None:
    """Replay an 18th-century wargame from YAML, and tell it as a story.

    To begin: zalp new -o volley.yaml, then zalp run volley.yaml.

    Exit status: 0 with no finding, 1 with findings, 2 if the input can't be used or the output can't be written.
    """


def start() -> None:
    prepare_streams()
    # Zalp's arrays are tiny. A pool of BLAS threads would only cost time and memory when numpy loads.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Nearly all that a command allocates lives until it exits, so looking for garbage often is wasted time.
    gc.set_threshold(200_000, 20, 20)
    try:
        # click would expand a seed as readily as a file name.
        main(prog_name="zalp", windows_expand_args=False)
    except InputError as error:  # The help or the version couldn't be written.
        from zalp.cli.common import Session

        sys.exit(Session().refuse(error))
    finally:
        gc.freeze()
