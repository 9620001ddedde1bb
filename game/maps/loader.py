"""The one way to open an overworld map."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from game.engine.overworld.region import Region
from game.engine.overworld.rules import Rules
from game.engine.records import Cell
from game.maps.advice import regrets
from game.maps.ascii import parse_ascii
from game.maps.files import read_text
from game.maps.legend import Legend
from game.maps.problems import MAX_PROBLEMS, LimitError, located

if TYPE_CHECKING:
    from game.maps.tiled.art import MapArt

TILED_SUFFIXES = (".tmx", ".tmj", ".json")
MAP_SUFFIXES = (".txt", *TILED_SUFFIXES)
# Not maps, but easily opened by mistake; the Tiled reader can say what they are.
TILED_RELATIVES = (".xml", ".tsx", ".tsj", ".tx", ".tj")


@dataclass(frozen=True)
class LoadedMap:
    name: str
    region: Region
    warnings: tuple[str, ...] = ()
    sources: tuple[Path, ...] = ()  # the map, then every file it refers to, even a missing image
    art: "MapArt | None" = None  # None: the game's own art is all that it needs
    # Where the named objects of a Tiled map stand; of several with one name, the first.
    named: Mapping[str, Cell] = field(default_factory=dict)
    repeated_names: frozenset[str] = frozenset()


def load_map(path: Path, rules: Rules) -> LoadedMap:
    """Read and check a map. Raises BadFileError with every problem found."""
    is_tiled = path.suffix.lower() in TILED_SUFFIXES + TILED_RELATIVES
    try:
        loaded = (_load_tiled if is_tiled else _load_ascii)(path, Legend(rules))
    except MemoryError:
        raise LimitError(located(path, "it is too large for the memory that is free.")) from None
    advice = (located(path, cause) for cause in regrets(loaded.region, rules))
    return replace(loaded, warnings=(*loaded.warnings, *islice(advice, MAX_PROBLEMS)))


def _load_ascii(path: Path, legend: Legend) -> LoadedMap:
    return LoadedMap(_name_of(path), parse_ascii(read_text(path), path, legend), sources=(path,))


def _load_tiled(path: Path, legend: Legend) -> LoadedMap:
    # Imported here so that a game on an ASCII map starts without Pillow and the parsers.
    from game.maps.tiled.art import art_of
    from game.maps.tiled.flatten import flatten
    from game.maps.tiled.meaning import Meanings
    from game.maps.tiled.reader import read_map
    from game.maps.tiled.reading import Reading

    reading = Reading(path)
    tiled = read_map(reading)
    meanings = Meanings(legend, reading)
    region, bounds, named, repeated = flatten(tiled, meanings, reading)
    art = art_of(tiled, bounds, meanings, reading)
    warnings, sources = tuple(reading.warnings), tuple(reading.sources)
    return LoadedMap(_name_of(path), region, warnings, sources, art, named, repeated)


def _name_of(path: Path) -> str:
    words = path.stem.replace("_", " ").replace("-", " ").split()
    return " ".join(word[0].upper() + word[1:] for word in words)
