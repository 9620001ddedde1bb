"""All that the game says, from the catalogues in resources/text.

An entry is a template: `{name}` is filled in, and `[gold]words[/]` is coloured. Values are put
in after the colours are found, so a player's own text is only ever text.
"""

import re
from collections.abc import Iterator
from functools import cache
from itertools import count, takewhile
from math import ceil
from string import Formatter
from typing import Any, NamedTuple

from game.content import templates
from game.content.paths import RESOURCES
from game.content.tables import read_toml

TEXT = RESOURCES / "text"
NOT_WORDS = re.compile(r"^key\.|^help\..*\.(sprite|keys)$")
COLOURED = re.compile(r"\[(\w+)\](.*?)\[/\]")

# This made-up language is 40% longer than English, to show that a translation will fit.
PSEUDO, PSEUDO_GROWTH = "pseudo", 0.4
MARKUP = re.compile(r"(\{[^}]*\}|\[[^\]]*\]|%\w)")
ACCENTS = str.maketrans("aeiouAEIOU", "áëíöüÁËÍÖÜ")

_current: dict[str, str] = {}  # The whole program speaks this one language.
_language = "en"


class Span(NamedTuple):
    words: str
    colour: str | None = None  # None takes the colour of the line.


Line = tuple[Span, ...]


def say(key: str, /, **values: object) -> str:
    return "".join(span.words for span in line(key, **values))


def say_or(key: str, fallback: str = "", /, **values: object) -> str:
    """Say an entry that content may lack, or else return the fallback."""
    return say(key, **values) if has(key) else fallback


def line(key: str, /, **values: object) -> Line:
    return tuple(
        Span(templates.filled(words, values, _language), colour) for words, colour in _template(key)
    )


def paragraphs(key: str) -> list[str]:
    """Return the entries of a list, whose keys are KEY.1, KEY.2 and so on. There may be none."""
    return [say(part) for part in takewhile(has, (f"{key}.{number}" for number in count(1)))]


def templates_under(group: str) -> dict[str, str]:
    return {key: words for key, words in _catalogue().items() if key.startswith(f"{group}.")}


def name_of(thing: str) -> str:
    """Return the name of anything in the game by its id, or else make a name from the id."""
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


def languages() -> list[str]:
    return sorted(folder.name for folder in TEXT.iterdir() if folder.is_dir())


def language_name(code: str) -> str:
    return _read(code).get("language.name", code)


def use_language(code: str) -> None:
    """Speak a language from now on. What it lacks, or gets wrong, is said in English."""
    english = _read("en")
    if code == PSEUDO:
        foreign = {key: _pseudo(english[key]) for key in english if not NOT_WORDS.search(key)}
    else:
        foreign = _read(code)
    _current.clear()
    _current.update(english)
    _current.update(
        {key: words for key, words in foreign.items() if _fits(words, english.get(key))}
    )
    _template.cache_clear()


def _catalogue() -> dict[str, str]:
    if not _current:
        use_language("en")
    return _current


def _fits(translated: str, english: str | None) -> bool:
    """Whether a translation asks only for values that the game will give it."""
    if english is None or translated == english:
        return True
    try:
        return _fields(translated) <= _fields(english)
    except ValueError:
        return False


def _fields(template: str) -> set[tuple[str, str | None]]:
    parts = [part for words in COLOURED.split(template) for part in Formatter().parse(words)]
    return {(name, spec) for _, name, spec, _ in parts if name is not None}


@cache
def _read(code: str) -> dict[str, str]:
    files = sorted((TEXT / code).glob("*.toml"))
    return {key: words for path in files for key, words in _entries(read_toml(path), "")}


def _entries(table: dict[str, Any], prefix: str) -> Iterator[tuple[str, str]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _entries(value, f"{prefix}{key}.")
        elif isinstance(value, list):
            numbered = {str(number): part for number, part in enumerate(value, 1)}
            yield from _entries(numbered, f"{prefix}{key}.")
        else:
            yield prefix + key, str(value)


def _pseudo(template: str) -> str:
    # Splitting on a group gives words, markup, words, ...
    parts = MARKUP.split(template)
    parts[::2] = [re.sub(r"[A-Za-z]+", _stretched, words) for words in parts[::2]]
    return "".join(parts)


def _stretched(found: re.Match[str]) -> str:
    """Repeat the word's last letters, so that it grows in width as it does in length."""
    word = found[0]
    extra = ceil((len(word) + 0.5) * PSEUDO_GROWTH)
    return word.translate(ACCENTS) + (word[-extra:] if word.isupper() else word[-extra:].lower())
