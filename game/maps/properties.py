"""The properties that a map's maker has given to the map, and to the things on it."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from game.engine.records import Cell
from game.files import BadFileError, located
from game.maps.sidecar import Sidecar

MAP_TABLE, OBJECTS_TABLE = "adventure", "objects"


class Described(NamedTuple):
    """A map, or one object on it."""

    properties: Mapping[str, object]
    located: Callable[[str], str]  # It puts the file and the line in front of a cause.
    name: str = ""
    cell: Cell = (0, 0)


def described_in(sidecar: Sidecar) -> tuple[Described, tuple[Described, ...]]:
    """A text map has its properties in its sidecar, under `[adventure]` and `[[objects]]`."""
    own, objects = sidecar.table.get(MAP_TABLE, {}), sidecar.table.get(OBJECTS_TABLE, [])
    locate = partial(located, sidecar.path)
    match own, objects:
        case dict(), list():
            return Described(own, locate), tuple(_object(entry, locate) for entry in objects)
    raise BadFileError(locate(f"write the headings as [{MAP_TABLE}] and [[{OBJECTS_TABLE}]]."))


def _object(entry: object, locate: Callable[[str], str]) -> Described:
    match entry:
        case {"cell": [int(x), int(y)], **properties}:
            name = str(properties.pop("name", ""))
            return Described(
                {str(key): one for key, one in properties.items()}, locate, name, (x, y)
            )
    raise BadFileError(locate(f"each of the [[{OBJECTS_TABLE}]] needs a cell, such as [3, 0]."))
