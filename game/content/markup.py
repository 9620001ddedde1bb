"""The markup in an entry of the catalogue: how it is filled in, and what a translation may say.

`{name}` and `{amount:,}` work as in Python. `{count:one=a turn|other=# turns}` chooses the words
for the number's plural category in the language, and `#` stands for the number.
`[gold]words[/]` is coloured.
"""

import re
from collections.abc import Collection, Mapping
from functools import cache
from string import Formatter

from babel import Locale, UnknownLocaleError
from babel.plural import PluralRule

from game.files import suggestion

COLOURED = re.compile(r"\[(\w+)\](.*?)\[/\]")
PLURAL = re.compile(r"((zero|one|two|few|many)=[^|{}]*\|)*other=[^|{}]*")
Field = tuple[str, str]  # It is a placeholder's name, and all that follows the name.


def filled(template: str, values: Mapping[str, object], language: str) -> str:
    return _formatter(language).vformat(template, (), values) if "{" in template else template


class _PluralFormatter(Formatter):
    def __init__(self, language: str) -> None:
        self._language = language

    def format_field(self, value: object, format_spec: str) -> str:
        if "other=" not in format_spec:
            return format(value, format_spec)
        forms = dict(form.split("=", 1) for form in format_spec.split("|"))
        if not isinstance(value, int):
            return forms["other"].replace("#", str(value))
        category = _plural_rule(self._language)(value)
        return forms.get(category, forms["other"]).replace("#", f"{value:,}")


@cache
def _formatter(language: str) -> Formatter:
    return _PluralFormatter(language)


@cache
def _plural_rule(code: str) -> PluralRule:
    """A language that Unicode does not know has the plurals of English."""
    try:
        return Locale(code.partition("-")[0]).plural_form
    except (UnknownLocaleError, ValueError):
        return Locale("en").plural_form


def why_unusable(translated: str, english: str, colours: Collection[str]) -> str | None:
    """Return the cause, if a translation asks for a value or a colour that the game lacks."""
    if translated == english or not ("{" in translated or "}" in translated or "[" in translated):
        return None
    try:
        fields = _fields(translated)
    except ValueError:
        return "its braces are not in pairs."
    given = _fields(english)
    names = {name for name, _ in given}
    for name, rest in sorted(fields - given):
        if name not in names:
            return f"the game gives it no {{{name}}}.{suggestion(name, names)}"
        if rest and not PLURAL.fullmatch(rest):
            return f"{{{name}}} needs a plural such as {{{name}:one=# turn|other=# turns}}."
    for colour, _ in COLOURED.findall(translated):
        if colour not in colours:
            return f"[{colour}] is not a colour.{suggestion(colour, colours)}"
    return None


def lost_placeholders(translated: str, english: str) -> set[str]:
    """Return the names that only the English has. The translation must be usable."""
    return {name for name, _ in _fields(english)} - {name for name, _ in _fields(translated)}


def _fields(template: str) -> set[Field]:
    parts = [part for words in COLOURED.split(template) for part in Formatter().parse(words)]
    return {
        (name, f"!{conversion}" if conversion else spec or "")
        for _, name, spec, conversion in parts
        if name is not None
    }
