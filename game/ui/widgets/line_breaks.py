"""Finds where a line of text may break, by Unicode's rules (rule U6)."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate, pairwise

from game.content.wording import Line, Span

LONGEST_UNIT = 30  # A longer word, such as a seed or a file's name, breaks anywhere.
WORD = re.compile(r"[^ \n]*[ \n]*")
# Unicode's rules are slow to apply, and allow no break inside a plain Latin or Cyrillic word.
PLAIN_WORD = re.compile(r"[(«¿¡]?[0-9A-Za-zÀ-ԯ']*[.,:;!?%)»]*\s*")


@lru_cache(maxsize=512)
def unbreakable_units(spans: Line) -> tuple[Line, ...]:
    """Cut a line wherever it may break. A unit has several spans if its colour changes."""
    text = "".join(span.words for span in spans)
    ends = accumulate(
        (len(unit) for word in WORD.findall(text) for unit in _units_of(word)), initial=0
    )
    return tuple(tuple(_between(spans, start, end)) for start, end in pairwise(ends))


@lru_cache(maxsize=1024)
def _units_of(word: str) -> tuple[str, ...]:
    units = [word]
    if not PLAIN_WORD.fullmatch(word):
        from uniseg.linebreak import line_break_units  # The title screen appears sooner without it.

        # A path of Windows also breaks after each folder.
        units = [unit for part in re.split(r"(?<=\\)", word) for unit in line_break_units(part)]
    return tuple(
        unit[at : at + LONGEST_UNIT] for unit in units for at in range(0, len(unit), LONGEST_UNIT)
    )


def _between(spans: Line, start: int, end: int) -> Iterator[Span]:
    for words, colour in spans:
        if start < len(words) and end > 0:
            yield Span(words[max(start, 0) : end], colour)
        start, end = start - len(words), end - len(words)
