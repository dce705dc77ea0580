"""What the schema says about how to read each place in a file."""

import re
import sys
from collections.abc import Callable
from functools import cache, cached_property, lru_cache
from typing import Any

from zalp.scenario import scalars, schemas
from zalp.scenario.russian import in_english
from zalp.scenario.schemas import Schema


class Shape:
    """A subschema. Its `x-read` keyword, or else its type, picks the reader."""

    def __init__(self, schema: Schema) -> None:
        self.schema = schemas.follow(schema, "scenario")
        self.kind: str = self.schema.get("x-read") or ("word" if "enum" in self.schema else self.schema["type"])
        read = self._word if self.kind == "word" else scalars.READERS.get(self.kind)
        self.scalar: Callable[[str], Any] | None = read and lru_cache(maxsize=512)(read)
        self.method, self.is_distance = sys.intern(f"_{self.kind}"), self.kind in scalars.DISTANCES
        self.most: int | None = self.schema.get("maxItems") or self.schema.get("maxProperties")
        self.most = self.most or self.schema.get("x-most")  # A limit on one file, which several together may pass.
        self.entries: dict[str, tuple[str, Shape | None]] = {}
        """The keys met so far, in their clean spelling."""

    @cached_property
    def _lists(self) -> list[list[str]]:
        return [[word] for word in self.schema["enum"]] if "enum" in self.schema else schemas.word_lists(self.schema)

    @cached_property
    def _keywords(self) -> set[str]:
        return {words[0] for words in self._lists}

    @cached_property
    def _words(self) -> dict[str, str]:
        return {scalars.fold(word): words[0] for words in self._lists for word in words}

    @cached_property
    def takes_new_words(self) -> bool:
        """Whether a ruleset may add to its words."""
        return self.kind == "word" and any("enum" not in branch for branch in self.schema.get("anyOf", ()))

    def _word(self, text: str) -> str:
        if text in self._keywords:
            return text
        folded = scalars.fold(text)
        plain = "enum" in self.schema and folded not in self._words
        return self._words.get(in_english(text, "keywords") if plain else folded, folded)

    @cached_property
    def item(self) -> "Shape":
        return Shape(self.schema["items"])

    @cached_property
    def _names(self) -> dict[str, str]:
        return {scalars.fold(name): name for name in self.schema["properties"]}

    @cached_property
    def any_entry(self) -> tuple["Shape", "Shape"]:
        return Shape(self.schema["propertyNames"]), Shape(self.schema["additionalProperties"])

    @cached_property
    def _patterns(self) -> list[tuple[str, "Shape"]]:
        return [(pattern, Shape(schema)) for pattern, schema in self.schema.get("patternProperties", {}).items()]

    def entry(self, key: str) -> tuple[str, "Shape | None"]:
        """A mapping key's clean form, and the shape of its value if the key is known."""
        if "properties" not in self.schema:
            keys, values = self.any_entry
            return (keys.scalar or str)(key), values
        if name := key if key in self.schema["properties"] else self._names.get(in_english(key)):
            if name not in self.entries:
                self.entries[name] = name, Shape(self.schema["properties"][name])
            return self.entries[name]
        roll, _, unit = key.partition(".")
        roll = self._roll(scalars.fold(roll))
        dotted = f"{roll}.{scalars.string(scalars.bare(unit))}" if unit else roll
        other = self.schema["additionalProperties"]
        found = next((shape for pattern, shape in self._patterns if re.match(pattern, dotted)), other and Shape(other))
        return (dotted, found) if found else (key, None)

    def _roll(self, roll: str) -> str:
        """In English, with its number if it is made again. A special rule's id stays as it is."""
        name = roll.rstrip("-23456789")
        return self._names.get(in_english(name), name) + roll[len(name) :]

    @cached_property
    def branches(self) -> list["Shape"]:
        return [Shape(branch) for branch in self.schema["anyOf"]]


@cache
def named(name: str) -> Shape:
    return Shape({"$ref": f"#/$defs/{name}"})


@cache
def of_file(kind: str) -> Shape:
    return Shape(schemas.bundle(kind)["$defs"][kind])


@cache
def translations() -> Shape:
    text = named("text").schema
    return Shape(
        {
            "type": "object",
            "propertyNames": {"enum": []},
            "additionalProperties": text["additionalProperties"] | {"x-read": "prose"},
        }
    )
