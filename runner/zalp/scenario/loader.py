"""The way in: text, a file or plain data to a Scenario, or an InputError with everything wrong."""

from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from zalp.rules.measures import hundredths
from zalp.rules.ruleset import Data, Ruleset
from zalp.scenario import limits, nodes, schemas
from zalp.scenario.building import build_scenario
from zalp.scenario.diagnostics import InputError, Source, input_error
from zalp.scenario.document import Document, Where, raise_problems
from zalp.scenario.files import named_file, read_text
from zalp.scenario.model import Scenario
from zalp.scenario.questions import ask_questions
from zalp.scenario.rulesets import Overlay, read_overlay, resolve
from zalp.scenario.script_checks import check_script
from zalp.scenario.settings import FILE_NAME, read_settings, settings_for
from zalp.scenario.table_checks import check_table
from zalp.scenario.unit_checks import Checks, check_units
from zalp.scenario.validation import read_document


def load_file(path: Path, *overlays: Overlay | None) -> Scenario:
    source = nodes.tidy(str(path), read_text(path, limits.FILE_BYTES))
    root = nodes.parse(source)
    if "name" in (keys := nodes.entries(root)) and _is_army(keys):
        raise input_error("is-army", path)
    return _load(source, root, overlays, path)


def load_any(path: Path, overlay: Overlay | None = None) -> tuple[str, Scenario | None]:
    """Which kind of file this is, once it is found sound. An army comes as a scenario with one side and no turns."""
    if path.name == FILE_NAME and (settings := read_settings(path)):
        _ = settings.rules  # It refuses a file that isn't there.
        return "settings", None
    source = nodes.tidy(str(path), read_text(path, limits.FILE_BYTES))
    root = nodes.parse(source)
    keys = nodes.entries(root)
    if keys.keys() & _only_in("ruleset", "scenario") and not keys.keys() & _only_in("scenario", "ruleset"):
        resolve(read_overlay(path))
        return "ruleset", None
    if _is_army(keys):
        from zalp.scenario.armies import as_scenario

        army = _checked(as_scenario(source, root), resolve(overlay))
        return "army", army._replace(files=(path, *_files_of([overlay])))
    return "scenario", _load(source, root, (overlay,), path)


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


def _is_army(keys: dict[str, nodes.Node]) -> bool:
    """A scenario that only lacks its turns still has sides."""
    if "units" not in keys or keys.keys() & {"turns", "sides", "rounds"}:
        return False
    return "name" in keys or not any("side" in nodes.entries(unit) for unit in nodes.entries(keys["units"]).values())


def _files_of(overlays: Iterable[Overlay | None]) -> list[Path]:
    return [Path(each.document.source.name) for each in overlays if each and not each.path]


def _load(source: Source, root: nodes.Node, extra: tuple[Overlay | None, ...], path: Path | None) -> Scenario:
    armies: dict[str, Path] = {}

    def complete(read: Document) -> None:
        armies.update(_enlist(read, path))
        if _plays_on(read.data):
            read.data.setdefault("turns", [])

    document = read_document(source, root, "scenario", complete)
    try:
        own = _own_overlay(document, path)
        overlays = [*own, *filter(None, extra)]
        if any(fault[:1] == ("rules",) for fault in document.faulty):
            # Without its rules, the scenario's own types would all be reported as unknown.
            raise InputError([])
        rules = resolve(*overlays)
    except InputError as error:
        raise InputError(document.in_order() + error.diagnostics) from None
    pictures = _pictures(document, path) if path else {}
    files = (*filter(None, [path]), *_files_of(overlays), *armies.values(), *pictures.values())
    # On a table of another scale, a file's distances may not mean what they would in the scenario itself.
    own_rules = own[0].data if own and rules.inch == hundredths(1) else document.data.get("rules")
    return _checked(document, rules, bool(armies))._replace(files=files, pictures=pictures, own_rules=own_rules)


def _picture_keys(turns: Iterable[Data]) -> Iterator[tuple[Where, str]]:
    for number, turn in enumerate(turns):
        if "picture" in turn:
            yield ("turns", number, "picture"), turn["picture"]
        for index, action in enumerate(turn.get("actions", ())):
            if "picture" in action:
                yield ("turns", number, "actions", index, "picture"), action["picture"]


def _pictures(document: Document, scenario: Path) -> dict[str, Path]:
    named = _picture_keys(document.data.get("turns", ()))
    found = {}
    for where, name in named:
        from zalp.scenario import photos  # Pillow is slow to import

        if file := named_file(document, where, name, scenario.parent, _bound(scenario), photos.ENDINGS):
            found[name] = file
            if not photos.is_photo(file):
                document.complain(where, "photo-kind", value=name)
    return found


def _bound(scenario: Path) -> Path:
    return (settings_for(scenario).file or scenario).parent


def _checked(document: Document, rules: Ruleset, has_armies: bool = False) -> Scenario:
    checks = Checks(document, rules)
    ask_questions(document, rules)
    if has_armies:
        from zalp.scenario.armies import forget_files

        forget_files(document.data)
    check_units(checks)
    check_table(checks)
    check_script(checks)
    if document.data.get("grammar"):
        from zalp.scenario.grammar_checks import check_grammar

        check_grammar(document, rules)
    if document.data.keys() & {"victory", "result", "expect"} or any("holds" in each for each in checks.turns):
        from zalp.scenario.scoring import check_scoring

        check_scoring(checks)
    build = build_scenario
    if _plays_on(document.data) or "first" in document.data:
        from zalp.scenario.command import build_commanded as build
        from zalp.scenario.command import check_command

        check_command(checks)
    raise_problems(document)
    return build(document.data, rules, document.line)._replace(name=document.source.name)


def _plays_on(data: Data) -> bool:
    return "rounds" in data or any("commander" in (side or ()) for side in (data.get("sides") or {}).values())


def _named(document: Document, where: Where, name: str, scenario: Path | None) -> Path | None:
    """A file that a scenario names: in its own folder, or anywhere under the one that has its settings."""
    if scenario is None:
        document.complain(where, f"{where[-1]}-inline")
        return None
    return named_file(document, where, name, scenario.parent, _bound(scenario))


def _own_overlay(document: Document, scenario: Path | None) -> list[Overlay]:
    rules = document.data.get("rules")
    if not isinstance(rules, str):
        return [Overlay(rules, document, ("rules",))] if rules else []
    path = _named(document, ("rules",), rules, scenario)
    return [read_overlay(path)] if path else []


def _enlist(document: Document, scenario: Path | None) -> dict[str, Path]:
    """Bring in the sides' armies, and give their files."""
    names = {key: side["army"] for key, side in (document.data.get("sides") or {}).items() if "army" in (side or ())}
    files = {
        side: path
        for side, name in names.items()
        if name is not None and (path := _named(document, ("sides", side, "army"), name, scenario))
    }
    if len(files) < len(names):
        raise_problems(document)  # Without an army, its units would all be reported as unknown.
    if files:
        from zalp.scenario.armies import enlist

        enlist(document, files)
    return files
