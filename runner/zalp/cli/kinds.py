"""Telling Zalp's earlier outputs, by their content, from the files that people wrote."""

import json
import re
import zlib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from zalp.report.rendering.layouts import as_json
from zalp.report.rendering.phrasebook import languages, phrasebook
from zalp.scenario.rulesets import builtin

_DATA = {
    "record": {"fingerprint", "inputs", "steps"},
    "event": {"rulings", "problems", "games"},
    "story": {"title", "fingerprint", "story"},
    "odds": {"units", "officers"},
    "roster": {"allowed", "armies"},
    "schema": {"$schema", "$ref", "$defs"},
    "ruleset": {"readings", "numbers", "types", "formations", "terrain", "sources"},
}
"""The keys that each kind of JSON always has."""
_MARKUP = {
    "junit": r'<\?xml [^>]*>\s*<testsuites [^>]*>\s*<testsuite name="zalp"',
    "map": r'\s*<svg xmlns="[^"]*" width=[^>]* role="img" aria-label=',
    "page": r'(?s)<!DOCTYPE html>.*\n<article class="(report|sheet|event|odds|rules|handout|roster)\b',
}
_OPENINGS = (
    "event.introduction",
    "odds.exact",
    "odds.simulated",
    "rules.introduction",
    "rules.ask.introduction",
    "rules.changes.note",
    "roster.introduction",
)
_CLOSINGS = ("report.fingerprint",)
_RULEBOOK = re.compile(r"(?<!\\)<!--\s*/?\s*zalp", re.IGNORECASE)
_YAML = re.compile(r"^(units|turns|readings|numbers|types|formations|terrain|sources) *: *($|[\[{&#])", re.MULTILINE)
_MOST_PDF_INDEX = 2**24


def _words(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", text))


def _phrases(keys: tuple[str, ...], templates: Path | None) -> Iterator[str]:
    """The longest fixed stretch of each phrase, in every wording."""
    for folder in dict.fromkeys([None, templates]):
        for phrases in (phrasebook(lang, folder) for lang in languages(folder)):
            for phrase in (variant for key in keys for variant in phrases.variants(key)):
                if words := max(map(_words, re.split(r"\{[{%].*?[%}]\}", phrase)), key=len):
                    yield words


def _is_excerpt(text: str) -> bool:
    """Whether it begins as a part of the rule reference does: with a rule, a reading or one of the tables."""
    rules = builtin()
    ids, readings = "|".join(map(re.escape, rules.sources)), "|".join(rules.readings)
    rows = "|".join(next(iter(rules.data[table])) for table in ("types", "formations", "terrain"))
    return bool(re.match(rf"(\*\*)?([^#\n]+ \(({ids})\)|{readings})\.|(\|  \||   )(.*\n){{1,2}}[| ] ({rows}) ", text))


def _is_page(text: str, templates: Path | None) -> bool:
    paragraphs = text.strip().split("\n\n")
    opening, closing = _words(" ".join(paragraphs[:3])), _words(paragraphs[-1])
    names_overlays = _words(paragraphs[0]).startswith(tuple(_phrases(("report.overlays",), templates)))
    return (
        any(re.search(rf"{words} [0-9a-f]{{12}}\b", closing) for words in _phrases(_CLOSINGS, templates))
        or any(words in opening for words in _phrases(_OPENINGS, templates))
        or _is_excerpt(text.partition("\n\n")[2] if names_overlays else text)
    )


def _is_our_pdf(content: bytes) -> bool:
    """WeasyPrint signs a PDF in its compressed index of objects, and names any program, such as pandoc, that fed it."""
    if index := re.search(rb"/Type\s*/ObjStm[^>]*>>\s*stream\r?\n", content):
        with suppress(zlib.error):
            objects = zlib.decompressobj().decompress(content[index.end() :], _MOST_PDF_INDEX)
            return bool(re.search(rb"/Producer\s*\(WeasyPrint", objects)) and not re.search(
                rb"/Creator\s*\((?!Zalp)", objects
            )
    return False


def _data_kind(text: str) -> str:
    """JSON is ours only if it is laid out as we do it, too: a full ruleset has the same keys whoever typed it."""
    with suppress(ValueError, RecursionError):
        data = json.loads(text)
        if isinstance(data, dict):
            kind = next((kind for kind, keys in _DATA.items() if keys <= data.keys()), "input")
            return "input" if kind == "ruleset" and as_json(data) != text else kind
    return "unknown"


def kind_of(content: bytes, templates: Path | None = None) -> str:
    """`page`, `map`, `junit` or a kind of JSON for our own; otherwise `input`, for what Zalp reads, or `unknown`."""
    if content.startswith(b"%PDF"):
        return "page" if _is_our_pdf(content) else "unknown"
    text = content.decode(json.detect_encoding(content), "replace").replace("\r\n", "\n")
    if (kind := _data_kind(text)) != "unknown":
        return kind
    if _RULEBOOK.search(text):
        return "input"
    for kind, pattern in _MARKUP.items():
        if re.match(pattern, text):
            return kind
    if _YAML.search(text):
        return "input"
    return "page" if _is_page(text, templates) else "unknown"
