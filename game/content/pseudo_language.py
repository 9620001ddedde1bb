"""Makes up a language that is 40% longer than English, to show that a translation will fit."""

import re
from math import ceil

GROWTH = 0.4
MARKUP = re.compile(r"(\{[^}]*\}|\[[^\]]*\]|%\w)")
PLURAL_WORD = re.compile(r"[A-Za-z]+(?=[^=]*?[|}])")
ACCENTS = str.maketrans("aeiouAEIOU", "áëíöüÁËÍÖÜ")


def in_pseudo(template: str) -> str:
    # Splitting on a group gives words, markup, words, ...
    parts = MARKUP.split(template)
    parts[::2] = [re.sub(r"[A-Za-z]+", _stretched, words) for words in parts[::2]]
    parts[1::2] = [
        re.sub(PLURAL_WORD, _stretched, one) if "other=" in one else one for one in parts[1::2]
    ]
    return "".join(parts)


def _stretched(found: re.Match[str]) -> str:
    """Repeat the word's last letters, so that it grows in width as it does in length."""
    word = found[0]
    extra = ceil((len(word) + 0.5) * GROWTH)
    return word.translate(ACCENTS) + (word[-extra:] if word.isupper() else word[-extra:].lower())
