"""All that the game says, from the catalogues in resources/text.

An entry is a template: `{name}` is filled in, and `[gold]words[/]` is coloured. Values are put
in after the colours are found, so a player's own text is only ever text.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import count, takewhile
from typing import NamedTuple, Protocol

from game.content.catalogues import Entries, read_catalogue
from game.content.markup import COLOURED, filled, why_unusable
from game.content.paths import RESOURCES
from game.content.pseudo_language import in_pseudo
from game.files import BadFileError

TEXT = RESOURCES / "text"
ENGLISH, PSEUDO = "en", "pseudo"
NOT_WORDS = re.compile(r"^help\..*\.(sprite|keys)$")  # No translation changes these.
OPEN_GROUPS = ("name.", "lore.", "language.")  # A translation or a pack may add keys to these.


class Texts(Protocol):
    """The text that a pack brings."""

    @property
    def languages(self) -> Sequence[str]: ...

    def entries(self, code: str) -> Entries:
        """Return its entries in a language, or raise BadFileError."""

    def language_name(self, code: str) -> str | None: ...


@dataclass
class _Speech:
    """The language that is spoken, with its entries and what packs and an adventure add."""

    language: str = ENGLISH
    entries: Entries = field(default_factory=dict)
    packs: Sequence[Texts] = ()
    story: Mapping[str, str] = field(default_factory=dict)


_speech = _Speech()  # The whole program speaks this one language.


class Span(NamedTuple):
    """Some words of a line that have one colour."""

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
        Span(filled(words, values, _speech.language), colour) for words, colour in _template(key)
    )


def paragraphs(key: str) -> list[str]:
    """Return the entries of a list, whose keys are KEY.1, KEY.2 and so on. There may be none."""
    return [say(part) for part in takewhile(has, (f"{key}.{number}" for number in count(1)))]


def templates_under(group: str) -> dict[str, str]:
    return {key: words for key, words in _catalogue().items() if key.startswith(f"{group}.")}


def name_of(thing: str) -> str:
    """Return the name of anything in the game by its id, or else make a name from the id."""
    return say_or(f"name.{thing}") or thing.rpartition(":")[2].replace("_", " ").title()


def has(key: str) -> bool:
    return key in _catalogue() or key in _speech.story


@cache
def _template(key: str) -> Line:
    if key not in own_entries(ENGLISH):  # What a pack or a map adds is plain text.
        words = _catalogue()[key] if key in _catalogue() else _speech.story[key]
        return (Span(words.replace("{", "{{").replace("}", "}}")),)
    # Splitting on two groups gives plain, colour, coloured, plain, ...
    parts = COLOURED.split(_catalogue()[key])
    spans = [Span(parts[0])]
    for colour, coloured, plain in zip(parts[1::3], parts[2::3], parts[3::3], strict=True):
        spans += [Span(coloured, colour), Span(plain)]
    return tuple(span for span in spans if span.words)


def languages() -> list[str]:
    own = (folder.name for folder in TEXT.iterdir() if folder.is_dir())
    added = (code for pack in _speech.packs for code in pack.languages)
    return sorted({*own, *added})


def language_name(code: str) -> str:
    names = (pack.language_name(code) for pack in reversed(_speech.packs))
    own = TEXT / code / "language.toml"
    entries = read_catalogue([own]) if own.exists() else own_entries(code)
    return entries.get("language.name") or next(filter(None, names), code)


def use_packs(packs: Sequence[Texts]) -> None:
    """Add the text of these packs, from the next choice of a language on."""
    _speech.packs, _speech.entries = packs, {}


def use_story(words: Mapping[str, str]) -> None:
    """Fall back on what the maker of the adventure in play wrote on its maps."""
    if words != _speech.story:
        _speech.story = words
        _template.cache_clear()


def use_language(code: str) -> list[str]:
    """Speak a language from now on. What it lacks, or gets wrong, is said in English.

    Return the problems of any pack whose text could not be read.
    """
    entries, problems = dict(own_entries(ENGLISH)), list[str]()
    for language in dict.fromkeys((ENGLISH, code)):
        if language == PSEUDO:
            entries |= {key: in_pseudo(words) for key, words in entries.items() if _is_said(key)}
        elif language != ENGLISH:
            entries |= _usable(own_entries(language))
        for pack in _speech.packs:
            try:
                entries |= _usable(pack.entries(language))
            except BadFileError as error:
                problems += error.problems
    _speech.language, _speech.entries = code, entries
    _template.cache_clear()
    return problems


def _catalogue() -> Entries:
    if not _speech.entries:
        use_language(_speech.language)
    return _speech.entries


def _usable(foreign: Entries) -> Entries:
    return {key: words for key, words in foreign.items() if not why_ignored(key, words)}


def why_ignored(key: str, words: str) -> str | None:
    """Return the cause, if the game would not use this entry of a translation or a pack."""
    english = own_entries(ENGLISH)
    if key not in english:
        is_about_pack = ":" in key and not key.startswith("help.")
        is_allowed = is_about_pack or key.startswith(OPEN_GROUPS)
        return None if is_allowed else "the game has no such entry."
    if NOT_WORDS.search(key) and words != english[key]:
        return "it is not words, and must stay as it is."
    return why_unusable(words, english[key], _colours())


@cache
def _colours() -> frozenset[str]:
    entries = own_entries(ENGLISH).values()
    return frozenset(colour for words in entries for colour, _ in COLOURED.findall(words))


@cache
def own_entries(code: str) -> Entries:
    """Return the game's own entries in a language, without those of packs."""
    return read_catalogue(sorted((TEXT / code).glob("*.toml")))


def _is_said(key: str) -> bool:
    return not (key.startswith("key.") or NOT_WORDS.search(key))
