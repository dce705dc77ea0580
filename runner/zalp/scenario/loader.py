"""The way in: text, a file or plain data to a Scenario, or an InputError with everything wrong."""

from functools import cache
from pathlib import Path

from zalp.rules.ruleset import Data, Ruleset
from zalp.scenario import limits, nodes, schemas
from zalp.scenario.building import build_scenario
from zalp.scenario.diagnostics import InputError, Source
from zalp.scenario.document import Document, raise_problems
from zalp.scenario.files import ENDINGS, beside, is_file, is_inside, read_text
from zalp.scenario.model import Scenario
from zalp.scenario.questions import ask_questions
from zalp.scenario.rulesets import Overlay, read_overlay, resolve
from zalp.scenario.scalars import fold
from zalp.scenario.script_checks import check_script
from zalp.scenario.table_checks import check_table
from zalp.scenario.unit_checks import Checks, check_units
from zalp.scenario.validation import read_document


def load_file(path: Path, *overlays: Overlay | None) -> Scenario:
    source = nodes.tidy(str(path), read_text(path, limits.FILE_BYTES))
    return _load(source, nodes.parse(source), overlays, path)


def load_either(path: Path, overlay: Overlay | None = None) -> Scenario | None:
    """A scenario, or None for a sound ruleset, such as those that lie beside scenarios."""
    source = nodes.tidy(str(path), read_text(path, limits.FILE_BYTES))
    root = nodes.parse(source)
    keys = {fold(getattr(key, "value", "")) for key in getattr(root, "items", ())[::2]}
    if keys & _only_in("ruleset", "scenario") and not keys & _only_in("scenario", "ruleset"):
        resolve(read_overlay(path))
        return None
    return _load(source, root, (overlay,), path)


def load_text(text: str, name: str = "scenario", overlay: Overlay | None = None) -> Scenario:
    """A scenario that has no folder, and so can read no file."""
    source = nodes.tidy(name, text)
    return _load(source, nodes.parse(source), (overlay,), None)


def load_data(data: Data, rules: Ruleset, name: str) -> Scenario:
    """A record's scenario, under the record's own ruleset."""
    return _checked(read_document(Source(name, ""), nodes.from_data(data), "scenario"), rules)


@cache
def _only_in(kind: str, other: str) -> set[str]:
    return set(schemas.definition(kind)["properties"]) - set(schemas.definition(other)["properties"])


def _load(source: Source, root: nodes.Node, extra: tuple[Overlay | None, ...], path: Path | None) -> Scenario:
    document = read_document(source, root, "scenario")
    files = [path] if path else []
    try:
        overlays = [*_own_overlay(document, path), *filter(None, extra)]
        if any(fault[:1] == ("rules",) for fault in document.faulty):
            # Without its rules, the scenario's own types would all be reported as unknown.
            raise InputError([])
        rules = resolve(*overlays)
    except InputError as error:
        raise InputError(document.in_order() + error.diagnostics) from None
    files += [Path(each.document.source.name) for each in overlays if each.document is not document]
    return _checked(document, rules)._replace(files=tuple(files))


def _checked(document: Document, rules: Ruleset) -> Scenario:
    checks = Checks(document, rules)
    ask_questions(document)
    check_units(checks)
    check_table(checks)
    check_script(checks)
    raise_problems(document)
    return build_scenario(document.data, rules, document.line)._replace(name=document.source.name)


def _own_overlay(document: Document, scenario: Path | None) -> list[Overlay]:
    rules = document.data.get("rules")
    if not isinstance(rules, str):
        return [Overlay(rules, document, ("rules",))] if rules else []
    if scenario is None:
        document.complain(("rules",), "rules-inline")
        return []
    path = beside(scenario.parent, rules)
    if not is_inside(path, scenario.parent):
        document.complain(("rules",), "rules-outside")
    elif not rules.lower().endswith((*ENDINGS, ".json")) or not is_file(path):
        document.complain(("rules",), "rules-missing", value=rules)
    else:
        return [read_overlay(path)]
    return []
