"""Reads the `[legend]` of a text map's sidecar, which gives the maker's own glyphs a meaning."""

from collections.abc import Iterator
from itertools import islice

from game.maps.legend import Legend, plain_name
from game.maps.problems import MAX_PROBLEMS, BadFileError, located, quoted
from game.maps.sidecar import Sidecar

LEGEND_TABLE = "legend"


def own_glyphs(sidecar: Sidecar, legend: Legend) -> dict[str, str]:
    """For each glyph in the table, the game's glyph that means the same."""
    table = sidecar.table.get(LEGEND_TABLE, {})
    if not isinstance(table, dict):
        cause = 'legend must be a table: [legend], and then lines such as "+" = "wall".'
        raise BadFileError(located(sidecar.path, cause))
    if faults := list(islice(_faults(table, legend), MAX_PROBLEMS)):
        raise BadFileError(*(located(sidecar.path, f"in [legend]: {cause}") for cause in faults))
    return {glyph: legend.names[plain_name(name)] for glyph, name in table.items()}


def unused_keys(sidecar: Sidecar) -> Iterator[str]:
    """A warning, since the same file may also serve a maze of that name."""
    if others := [key for key in sidecar.table if key != LEGEND_TABLE]:
        listed = ", ".join(map(quoted, others[:5]))
        yield located(sidecar.path, f"a text map uses only [legend], and not {listed}.")


def _faults(table: dict[str, object], legend: Legend) -> Iterator[str]:
    for glyph, name in table.items():
        if len(glyph) != 1 or glyph in "\r\n":
            yield f"{quoted(glyph)} is not one character of a row."
        elif not isinstance(name, str):
            yield f'{quoted(glyph)} needs a class between quotes, such as "wall".'
        elif plain_name(name) not in legend.names:
            classes = ", ".join(legend.names)
            yield f"{quoted(glyph)} cannot be {quoted(name)}. This mode has {classes}."
