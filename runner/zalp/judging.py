"""From a judge's files to rulings: a dispute, a record, or an event's whole folder."""

import errno
import os
from pathlib import Path
from typing import NamedTuple

from zalp.analysis.event import Event, cases, is_dispute
from zalp.analysis.judge import Ruling, judge
from zalp.analysis.verify import Integrity, examine, other_rules, parse_record
from zalp.folders import Folder, Folders
from zalp.play.replay import Replay, replay
from zalp.rules.ruleset import Data, Ruleset
from zalp.scenario import limits
from zalp.scenario.diagnostics import Diagnostic, InputError, input_error
from zalp.scenario.files import ENDINGS, find_files, is_file, read_text
from zalp.scenario.loader import load_any
from zalp.scenario.patterns import pattern
from zalp.scenario.rulesets import resolve

_RECORD = pattern(r'(?s)\s*\{.*?"(fingerprint|seals)"\s*:')


class Judged(NamedTuple):
    played: Replay
    ruling: Ruling | None
    """The one that a record holds."""
    notes: list[Diagnostic]


def record_in(file: Path) -> Data | None:
    """None for any other file, even one in JSON. Raises InputError for a record that is damaged."""
    text = read_text(file, limits.RECORD_BYTES) if is_file(file) else ""
    try:
        return parse_record(text, str(file)) if _RECORD.match(text) else None
    except InputError as error:
        if error.diagnostics[0].code == "not-record" and '"seals"' not in text:
            return None
        raise


def from_record(data: Data, file: Path) -> Judged:
    """The game as today's rules play it. Raises InputError unless the record's inputs can be trusted."""
    result, played, ruling = examine(data, str(file))
    if played is None or result.verdict in (Integrity.ALTERED, Integrity.NEWER):
        raise input_error(f"record-{result.verdict}", file)
    notes = [Diagnostic("record-corrected", {}, str(file))] if result.verdict is Integrity.CORRECTED else []
    return Judged(played, ruling, notes)


def under_other_rules(played: Replay, rules: Ruleset | None, file: Path) -> list[Diagnostic]:
    where = rules and other_rules(played.scenario.rules, rules)
    return [Diagnostic("other-rules", {"where": where}, str(file))] if where else []


def _read(file: Path, folder: Folder) -> Judged | None:
    """None for a file that holds no game."""
    if data := record_in(file):
        return from_record(data, file)
    if not file.name.lower().endswith(ENDINGS) and _is_other_json(file):
        return None
    kind, scenario = load_any(file, folder.overlay)
    return Judged(replay(scenario), None, []) if scenario and kind == "scenario" else None


def _is_other_json(file: Path) -> bool:
    """Such as odds, or an earlier list of rulings."""
    try:
        parse_record(text := read_text(file, limits.RECORD_BYTES), str(file))
    except InputError as error:
        if error.diagnostics[0].code != "not-record":
            raise
    return '"turns"' not in text


def _within(found: Diagnostic, folder: Path) -> Diagnostic:
    """The list is handed round, so it names files from the event's folder down."""
    file = Path(found.file)
    return found._replace(file=file.relative_to(folder).as_posix()) if file.is_relative_to(folder) else found


def judge_event(path: Path, folders: Folders) -> Event:
    """A file that can't be used is among the problems. Only a fault in the event's own settings raises InputError."""
    if not os.path.isdir(path):  # noqa: PTH112 - Path.is_dir raises on an overlong name
        raise input_error("unreadable", path, errno="ENOTDIR", reason=os.strerror(errno.ENOTDIR))
    home = Folder(folders.flags, path)
    rules = resolve(home.overlay)
    known = bool(home.overlay or home.settings.file) and not folders.flags.no_rules
    files, problems = find_files([path], (*ENDINGS, ".json"))
    problems = [each for each in problems if each.code != "no-scenarios"]
    rulings, games = [], []
    for file in files:
        folder = folders.of(file)
        try:
            found = _read(file, folder)
            if found is None:
                continue
            if not found.ruling and not is_dispute(found.played.scenario):
                games.append(file.relative_to(path))
            elif foreign := under_other_rules(found.played, rules if known else None, file):
                problems += foreign
            else:
                rulings.append((file.relative_to(path), found.ruling or judge(found.played)))
                problems += found.notes
        except InputError as error:
            first = folder.traced(error).diagnostics[0]
            problems += [first] if first.file == str(file) else [Diagnostic("needs-faulty", {}, str(file)), first]
    if not (rulings or problems):
        raise input_error("no-rulings", path)
    unique = {(each.file, each.code, each.line): _within(each, path) for each in problems}
    return Event(Path(os.path.realpath(path)).name, rules, cases(rulings, rules), list(unique.values()), games)
