"""`zalp verify`."""

from pathlib import Path

import click

from zalp.analysis.verify import parse_record, verify
from zalp.cli.common import FINDINGS, PATH, Session, command
from zalp.cli.output import say
from zalp.play.record import SHORT_FINGERPRINT
from zalp.rules import REVISION
from zalp.scenario import limits
from zalp.scenario.files import read_text


@command("verify", rules=False)
@click.argument("record", type=PATH)
def verify_command(session: Session, record: Path) -> int:
    """Replay a JSON record and name the first difference."""
    book = session.book
    result = verify(parse_record(read_text(record, limits.RECORD_BYTES), str(record)), str(record))
    facts = result._asdict() | {"fingerprint": result.fingerprint[:SHORT_FINGERPRINT], "current": REVISION}
    scope = result.verdict == "consistent" and ("ruling" if result.ruling else "replay")
    for key in filter(
        None, (result.verdict, scope, result.correction and f"correction.{result.correction}", result.why)
    ):
        say(book.say(f"commands.verify.{key}", **facts))
    return 0 if result.verdict == "consistent" else FINDINGS
