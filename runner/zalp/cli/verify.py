"""`zalp verify`."""

from pathlib import Path

import click

from zalp.analysis.verify import Integrity, verify_file
from zalp.cli.common import FINDINGS, PATH, Session, command
from zalp.cli.output import say
from zalp.play.record import SHORT_FINGERPRINT
from zalp.rules import REVISION
from zalp.scenario.rulesets import resolve


@command("verify")
@click.argument("record", type=PATH)
def verify_command(session: Session, record: Path) -> int:
    phrases = session.phrases
    overlay = session.overlay()
    result = verify_file(record, overlay and resolve(overlay))
    facts = result._asdict() | {"fingerprint": result.fingerprint[:SHORT_FINGERPRINT], "current": REVISION}
    scope = result.verdict is Integrity.CONSISTENT and ("ruling" if result.ruling else "replay")
    for key in filter(
        None, (result.verdict, scope, result.correction and f"correction.{result.correction}", result.why)
    ):
        say(phrases.say(f"commands.verify.{key}", **facts))
    if overlay and result.same_rules is not None:
        key = "same-rules" if result.same_rules else "other-rules"
        say(phrases.say(f"commands.verify.{key}", rules=phrases.text(overlay.name), where=result.rules_where))
    return 0 if result.verdict is Integrity.CONSISTENT and result.same_rules is not False else FINDINGS
