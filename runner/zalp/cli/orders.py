"""What `zalp run --orders` writes: a game as a scenario that has all its orders."""

import json
import os
from pathlib import Path
from typing import Any

import yaml

from zalp.cli.common import Session
from zalp.cli.finishing import finish
from zalp.play.replay import replay
from zalp.report.rendering.phrasebook import Phrasebook
from zalp.scenario.diagnostics import input_error
from zalp.scenario.model import Scenario

_ON_ONE_LINE = {"units": 2, "sides": 2, "victory": 2, "table": 3, "turns": 4, "rules": 3}
"""How deep an entry of each part is, when it gets a line to itself."""


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow)


def _lay_out(node: yaml.Node, depth: int) -> None:
    if isinstance(node, yaml.CollectionNode):
        inside = [value for _, value in node.value] if isinstance(node, yaml.MappingNode) else node.value
        plain = isinstance(node, yaml.SequenceNode) and all(isinstance(each, yaml.ScalarNode) for each in inside)
        node.flow_style = depth <= 0 or plain
        for each in inside:
            _lay_out(each, depth - 1)


def as_script(scenario: Scenario, phrases: Phrasebook) -> bytes:
    data: dict[str, Any] = scenario.data | ({"rules": scenario.own_rules} if scenario.own_rules else {})
    data["turns"] = data.pop("turns")
    # By way of JSON, no two parts are the same object, which YAML would write as an alias.
    root = _Dumper(None, sort_keys=False).represent_data(json.loads(json.dumps(data)))  # type: ignore[arg-type]
    for key, value in root.value:
        _lay_out(value, _ON_ONE_LINE.get(key.value, 2) - 1)
    text = yaml.serialize(root, Dumper=_Dumper, allow_unicode=True, width=10_000)
    return f"# {phrases.say('odds.orders')}\n{text}".encode()


def write_orders(session: Session, file: Path, seed: str | None, output: Path | None, alone: bool) -> int:
    """`alone` is whether no option asks for a report."""
    if not alone:
        raise input_error("orders-alone")
    if output and os.path.lexists(output):  # It is there to be edited, so it is never replaced.
        raise input_error("exists", output)
    played = replay(session.load(file, seed))
    return finish(session, played, as_script(played.scenario, session.phrases), session.destination(output, "starter"))
