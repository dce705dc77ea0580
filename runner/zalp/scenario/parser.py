"""PyYAML's parser in plain Python, taught what libyaml reads and a little more that people type."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

import yaml
from yaml.scanner import ScannerError

_LIKE_A_LETTER = re.compile(r"[^\W\x00-\x7f]|(?<=:[ \t])[-?](?=[ \t]*(?:[,}#\r\n]|\Z))")
"""Letters of any alphabet, which an anchor may then have, and a - or a ? that is a whole value."""
_LINE_OF_TEXT = re.compile(r"(?<![^\r\n])([ \t]*(?=[^ \t\r\n#]))?([^\r\n]*)")
_SURROGATE = re.compile("[\ud800-\udfff]")
NO_SUCH_CHARACTER = "found an escape that is no character"


class Parser(yaml.BaseLoader):
    """The scanner decides by `peek` and copies by `prefix`, so it can be shown one text and still read another."""

    def __init__(self, text: str) -> None:
        super().__init__(text)
        shown = _LIKE_A_LETTER.sub("z", text)
        if "\t" in shown:  # A tab is a space, unless it indents.
            shown = _LINE_OF_TEXT.sub(lambda line: (line[1] or "") + line[2].replace("\t", " "), shown)
        self._shown = shown + "\0"
        self._disguises: dict[str, str] = {}

    def peek(self, index: int = 0) -> str:
        character: str = self._shown[self.pointer + index]
        if character == "\t" and (self.flow_level or (self._disguises and self.column > self.indent)):
            return " "
        return self._disguises.get(character, character)

    def _disguising(self, disguises: dict[str, str], scan: Callable[[], Any]) -> Any:
        self._disguises = disguises
        scanned = scan()
        self._disguises = {}
        return scanned

    def scan_plain(self) -> Any:
        return self._disguising({"?": "z"}, super().scan_plain)

    def scan_tag(self) -> Any:
        return self._disguising({",": " "} if self.flow_level else {}, super().scan_tag)

    def scan_block_scalar_indicators(self, start_mark: Any) -> Any:
        return self._disguising({"#": " "}, partial(super().scan_block_scalar_indicators, start_mark))

    def scan_flow_scalar(self, style: str) -> Any:
        start = self.get_mark()
        try:
            token = super().scan_flow_scalar(style)
        except (ValueError, OverflowError):
            token = None
        if token is None or _SURROGATE.search(token.value):
            raise ScannerError(problem=NO_SUCH_CHARACTER, problem_mark=start)
        return token
