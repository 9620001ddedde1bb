"""Fills the placeholders in an entry of the catalogue.

`{name}` and `{amount:,}` work as in Python. `{count:one=a turn|other=# turns}` chooses the words
for the number's plural category in the language, and `#` stands for the number.
"""

from collections.abc import Mapping
from functools import cache
from string import Formatter

from babel.plural import PluralRule


def filled(template: str, values: Mapping[str, object], language: str) -> str:
    return _formatter(language).vformat(template, (), values) if "{" in template else template


class _PluralFormatter(Formatter):
    def __init__(self, language: str) -> None:
        self._language = language

    def format_field(self, value: object, format_spec: str) -> str:
        if "other=" not in format_spec:
            return format(value, format_spec)
        forms = dict(form.split("=", 1) for form in format_spec.split("|"))
        is_number = isinstance(value, int)
        category = plural_rule(self._language)(value) if isinstance(value, int) else "other"
        return forms.get(category, forms["other"]).replace("#", format(value, "," * is_number))


@cache
def _formatter(language: str) -> Formatter:
    return _PluralFormatter(language)


@cache
def plural_rule(language: str) -> PluralRule:
    from babel import Locale

    return Locale(language).plural_form
