"""`zalp verify`."""

from pathlib import Path

import click

from zalp.analysis.verify import Integrity, verify_file
from zalp.cli.common import FINDINGS, PATH, Session, command
from zalp.cli.output import say
from zalp.play.record import SHORT_FINGERPRINT
from zalp.rules import REVISION


@command("verify", rules=False)
@click.argument("record", type=PATH)
def verify_command(session: Session, record: Path) -> int:
    """Replay a JSON record and name the first difference."""
    phrases = session.phrases
    result = verify_file(record)
    facts = result._asdict() | {"fingerprint": result.fingerprint[:SHORT_FINGERPRINT], "current": REVISION}
    scope = result.verdict is Integrity.CONSISTENT and ("ruling" if result.ruling else "replay")
    for key in filter(
        None, (result.verdict, scope, result.correction and f"correction.{result.correction}", result.why)
    ):
        say(phrases.say(f"commands.verify.{key}", **facts))
    return 0 if result.verdict is Integrity.CONSISTENT else FINDINGS
