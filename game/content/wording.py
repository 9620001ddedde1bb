"""All that the game says, from the catalogues in resources/text.

An entry is a template: `{name}` is filled in, and `[gold]words[/]` is coloured. Values are put
in after the colours are found, so a player's own text is only ever text.
"""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from game.content.paths import RESOURCES
from game.content.tables import read_toml

COLOURED = re.compile(r"\[(\w+)\](.*?)\[/\]")


class Span(NamedTuple):
    words: str
    colour: str | None = None  # None takes the colour of the line


Line = tuple[Span, ...]


def say(key: str, /, **values: object) -> str:
    return "".join(span.words for span in line(key, **values))


def line(key: str, /, **values: object) -> Line:
    return tuple(Span(words.format(**values), colour) for words, colour in _template(key))


def name_of(thing: str) -> str:
    """The name of a creature, weapon, skill, class or ground, by its id."""
    return say(f"name.{thing}") if has(f"name.{thing}") else thing.replace("_", " ").title()


def has(key: str) -> bool:
    return key in _catalogue()


@cache
def _template(key: str) -> Line:
    # Splitting on two groups gives plain, colour, coloured, plain, ...
    parts = COLOURED.split(_catalogue()[key])
    spans = [Span(parts[0])]
    for colour, coloured, plain in zip(parts[1::3], parts[2::3], parts[3::3], strict=True):
        spans += [Span(coloured, colour), Span(plain)]
    return tuple(span for span in spans if span.words)


@cache
def _catalogue() -> dict[str, str]:
    files = sorted((RESOURCES / "text" / "en").glob("*.toml"))
    return {key: words for path in files for key, words in _entries(read_toml(path), "")}


def _entries(table: dict[str, Any], prefix: str) -> Iterator[tuple[str, str]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _entries(value, f"{prefix}{key}.")
        else:
            yield prefix + key, str(value)
