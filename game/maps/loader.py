"""The one way to open an overworld map."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from game.engine.overworld.map import Map
from game.engine.overworld.rules import Rules
from game.engine.records import Cell
from game.files import MAX_PROBLEMS, BadFileError, LimitError, located, read_text
from game.maps.legend import Legend, own_glyphs, unused_keys
from game.maps.sidecar import is_sidecar, read_sidecar
from game.maps.text_map import parse_text_map
from game.maps.warnings import layout_warnings

if TYPE_CHECKING:
    from game.maps.tiled.art import MapArt

TILED_SUFFIXES = (".tmx", ".tmj", ".json")
MAP_SUFFIXES = (".txt", *TILED_SUFFIXES)
# Not maps, but easily opened by mistake; the Tiled reader can say what they are.
TILED_RELATIVES = (".xml", ".tsx", ".tsj", ".tx", ".tj")


@dataclass(frozen=True)
class LoadedMap:
    name: str
    map: Map
    warnings: tuple[str, ...] = ()
    sources: tuple[Path, ...] = ()  # the map, then every file it refers to, even a missing one
    art: "MapArt | None" = None  # None: the game's own art is all that it needs
    # Where the named objects of a Tiled map stand; of several with one name, the first.
    named: Mapping[str, Cell] = field(default_factory=dict)
    repeated_names: frozenset[str] = frozenset()


def load_map(path: Path, rules: Rules, other_classes: Collection[str] = ()) -> LoadedMap:
    """Read and check a map. Raises BadFileError with every problem found.

    A warning names those of `other_classes` that the map uses and these rules do not have.
    """
    legend = Legend(rules)
    try:
        if path.suffix.lower() in TILED_SUFFIXES + TILED_RELATIVES:
            loaded = _load_tiled(path, legend, other_classes)
        else:
            loaded = _load_ascii(path, legend)
    except MemoryError:
        raise LimitError(located(path, "it is too large for the memory that is free.")) from None
    advice = (located(path, cause) for cause in layout_warnings(loaded.map, rules))
    return replace(loaded, warnings=(*loaded.warnings, *islice(advice, MAX_PROBLEMS)))


def _load_ascii(path: Path, legend: Legend) -> LoadedMap:
    text = read_text(path)
    if is_sidecar(path):
        raise BadFileError(located(path, "it is not a map. Open the map that it lies beside."))
    sidecar = read_sidecar(path)
    region, warnings = parse_text_map(text, path, legend, own_glyphs(sidecar, legend))
    warnings = (*warnings, *sidecar.warnings, *unused_keys(sidecar))
    return LoadedMap(_name_of(path), region, warnings, (path, sidecar.path))


def _load_tiled(path: Path, legend: Legend, other_classes: Collection[str]) -> LoadedMap:
    # Imported here so that a game on an ASCII map starts without Pillow and the parsers.
    from game.maps.tiled.art import art_of
    from game.maps.tiled.flatten import flatten
    from game.maps.tiled.meaning import Meanings
    from game.maps.tiled.reader import read_map
    from game.maps.tiled.reading import Reading

    reading = Reading(path)
    tiled = read_map(reading)
    meanings = Meanings(legend, reading, other_classes)
    region, bounds, named, repeated = flatten(tiled, meanings, reading)
    meanings.warn_of_other_classes()
    art = art_of(tiled, bounds, meanings, reading)
    warnings, sources = tuple(reading.warnings), tuple(reading.sources)
    return LoadedMap(_name_of(path), region, warnings, sources, art, named, repeated)


def _name_of(path: Path) -> str:
    words = path.stem.replace("_", " ").replace("-", " ").split()
    return " ".join(word[0].upper() + word[1:] for word in words)
