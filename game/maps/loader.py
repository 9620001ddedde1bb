"""Opens an overworld map in any format. This is the only way in."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from game.engine.overworld.map import Map
from game.engine.overworld.rules import Rules
from game.engine.records import Cell
from game.files import BadFileError, LimitError, located, quoted, read_text
from game.maps.legend import ANYWHERE, LEGEND_TABLE, Legend, Scope, read_custom_glyphs
from game.maps.limits import MAX_PROBLEMS
from game.maps.properties import MAP_TABLE, OBJECTS_TABLE, Described, described_in
from game.maps.sidecar import is_sidecar, read_sidecar
from game.maps.text_map import parse_text_map
from game.maps.warnings import layout_warnings

if TYPE_CHECKING:
    from game.maps.tiled.art import MapArt

TILED_SUFFIXES = (".tmx", ".tmj", ".json")
MAP_SUFFIXES = (".txt", *TILED_SUFFIXES)
# These are not maps, but are easily opened by mistake. The Tiled reader can say what they are.
OTHER_TILED_SUFFIXES = (".xml", ".tsx", ".tsj", ".tx", ".tj")


@dataclass(frozen=True)
class LoadedMap:
    """Holds the map that the engine plays, and all else that its files told."""

    name: str
    map: Map
    warnings: tuple[str, ...] = ()
    sources: tuple[Path, ...] = ()  # The map comes first, then each file that it refers to.
    art: "MapArt | None" = None  # It is None if the map uses only the game's own art.
    # This gives the cell of each named Tiled object. Of several with one name, the first counts.
    named: Mapping[str, Cell] = field(default_factory=dict)
    repeated_names: frozenset[str] = frozenset()
    # Only a map whose scope asks for properties has these two.
    described: Described | None = None
    objects: tuple[Described, ...] = ()
    other_classes: frozenset[str] = frozenset()  # It uses these, which only other modes have.


def load_map(
    path: Path, rules: Rules, other_classes: Collection[str] = (), scope: Scope = ANYWHERE
) -> LoadedMap:
    """Read and check a map, or raise BadFileError with every problem found.

    `other_classes` are those of the other modes. A warning names any that the map uses.
    """
    legend = Legend(rules, scope)
    try:
        if path.suffix.lower() in TILED_SUFFIXES + OTHER_TILED_SUFFIXES:
            loaded = _load_tiled_map(path, legend, other_classes, scope)
        else:
            loaded = _load_text_map(path, legend, scope)
    except MemoryError:
        raise LimitError(located(path, "it is too large for the memory that is free.")) from None
    more = (located(path, cause) for cause in layout_warnings(loaded.map, rules))
    return replace(loaded, warnings=(*loaded.warnings, *islice(more, MAX_PROBLEMS)))


def _load_text_map(path: Path, legend: Legend, scope: Scope) -> LoadedMap:
    text = read_text(path)
    if is_sidecar(path):
        raise BadFileError(located(path, "it is not a map. Open the map that it lies beside."))
    sidecar = read_sidecar(path)
    about_sidecar = sidecar.warnings
    # Other keys are not an error, because the sidecar may also serve a maze of the same name.
    used = (LEGEND_TABLE, MAP_TABLE, OBJECTS_TABLE) if scope.has_properties else (LEGEND_TABLE,)
    if unused := [quoted(key) for key in sidecar.table if key not in used]:
        cause = f"a text map uses only what stands under [legend], and not {', '.join(unused[:5])}."
        about_sidecar += (located(sidecar.path, cause),)
    glyphs = {glyph: legend.glyphs[name] for glyph, name in scope.glyphs.items()}
    glyphs |= read_custom_glyphs(sidecar, legend)
    try:
        game_map, warnings = parse_text_map(text, path, legend, glyphs)
    except BadFileError as error:  # A misspelt heading in the sidecar may be the real cause.
        raise type(error)(*about_sidecar, *error.problems) from error
    warnings += about_sidecar
    described, objects = described_in(sidecar) if scope.has_properties else (None, ())
    sources = path, sidecar.path
    return LoadedMap(
        _name_of(path), game_map, warnings, sources, described=described, objects=objects
    )


def _load_tiled_map(
    path: Path, legend: Legend, other_classes: Collection[str], scope: Scope
) -> LoadedMap:
    # These are imported here, so that a game on a text map starts without Pillow and the parsers.
    from game.maps.tiled.art import art_of
    from game.maps.tiled.context import LoadContext
    from game.maps.tiled.flatten import flatten
    from game.maps.tiled.reader import read_map
    from game.maps.tiled.walls_and_classes import Classifier

    context = LoadContext(path, scope)
    tiled = read_map(context)
    classifier = Classifier(legend, context, other_classes)
    game_map, bounds, named, repeated, objects = flatten(tiled, classifier, context)
    classifier.warn_of_other_classes()
    art = art_of(tiled, bounds, classifier, context)
    warnings, sources = tuple(context.warnings), tuple(context.sources)
    described = (
        Described(tiled.node.properties(), tiled.node.located) if scope.has_properties else None
    )
    loaded = LoadedMap(_name_of(path), game_map, warnings, sources, art, named, repeated)
    others = frozenset(classifier.other_classes_used)
    return replace(loaded, described=described, objects=objects, other_classes=others)


def _name_of(path: Path) -> str:
    words = path.stem.replace("_", " ").replace("-", " ").split()
    return " ".join(word[0].upper() + word[1:] for word in words)
