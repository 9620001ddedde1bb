"""Decides what a layer, a tile or an object is to the game: a wall, a ground, a thing or the start.

A class that the game knows decides first. Maps that were made for other games have no such classes,
so the names that those games commonly use are understood too.
"""

import re
from collections.abc import Collection
from difflib import get_close_matches

from game.files import quoted
from game.maps.legend import START_GLYPH, Legend, normal_name
from game.maps.limits import MAX_NAME_LENGTH
from game.maps.tiled.context import LoadContext
from game.maps.tiled.model import MapObject, Tile
from game.maps.tiled.nodes import Node

WALL_NAMES = {"wall", "walls", "blocked"}
WALL_WORDS = {"collision", "collisions", "blocking", "blocker", "blockers", "obstacles"}
OVERHEAD_WORDS = {"above", "overhead", "foreground"}
# The most certain alias comes first. A spawn point may also be where monsters appear.
START_ALIASES = ("playerstart", "playerspawn", "player", "startpoint", "spawnpoint")

LETTERS = re.compile(r"[^\W\d_]+")
CAMEL_CASE_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")
TYPO_SIMILARITY = 0.8  # A name that is this much like a class is taken for a typing mistake.
MAX_TYPO_CHECKS = 2000  # Comparing is slow, and a map with more names was made for another game.


def is_wall_name(name: str) -> bool:
    return name.strip().lower() in WALL_NAMES or not WALL_WORDS.isdisjoint(_words(name))


def is_overhead_name(name: str) -> bool:
    return not OVERHEAD_WORDS.isdisjoint(_words(name))


def start_alias_rank(obj: MapObject) -> int | None:
    """Return the index in START_ALIASES of the object's class or name, if either is there."""
    names = {normal_name(name).replace("_", "") for name in (obj.class_name, obj.name)}
    return next((rank for rank, alias in enumerate(START_ALIASES) if alias in names), None)


def _words(name: str) -> set[str]:
    """Split a name such as `Collision 2`, `walls_blocking` or `AbovePlayer` into words."""
    name = name[:MAX_NAME_LENGTH]
    return {word.lower() for word in (*LETTERS.findall(name), *CAMEL_CASE_WORD.findall(name))}


class Classifier:
    """Gives each tile and object the glyph that it would have in a text map.

    Decoration gets an empty string. A class that looks like a typing mistake gets a warning.
    """

    def __init__(self, legend: Legend, context: LoadContext, other_classes: Collection[str]):
        self.legend = legend
        self.alias_start: MapObject | None = None  # This object was chosen to be the start.
        self._context = context
        self._other_classes = other_classes
        self.other_classes_used: set[str] = set()
        self._checked: set[str] = set()

    def glyph_of_tile(self, tile: Tile, on_wall_layer: bool) -> str:
        info = tile.info
        declared = info.node and self._declared(info.node, info.class_name, info.properties, "")
        return declared or self._wall_if_solid(tile, info.properties, on_wall_layer)

    def glyph_of_object(self, obj: MapObject, on_wall_layer: bool) -> str:
        if obj is self.alias_start:
            return START_GLYPH
        declared = self._declared(obj.node, obj.class_name, obj.properties, obj.name)
        if declared or start_alias_rank(obj) is not None:
            return declared
        if obj.tile:
            return self._wall_if_solid(obj.tile, obj.properties, on_wall_layer)
        is_wall = on_wall_layer or is_wall_name(obj.class_name) or is_wall_name(obj.name)
        return self.legend.glyphs["wall"] if is_wall and obj.has_area else ""

    def is_ground(self, glyph: str) -> bool:
        return glyph in self.legend.grounds

    def is_occupant(self, glyph: str) -> bool:
        """Tell whether the glyph stands on a ground, as a thing or the start does."""
        return bool(glyph) and glyph not in self.legend.grounds

    def warn_of_other_classes(self) -> None:
        """Name them all in one warning, so that the limit on warnings cannot hide any."""
        if listed := ", ".join(sorted(self.other_classes_used)):
            cause = f"these classes belong to another mode of the game, and are left out: {listed}."
            self._context.warn_about_map(cause)

    def _declared(self, node: Node, cls: str, properties: dict[str, object], name: str) -> str:
        """Return the glyph that the class gives, or else the property `glyph`, or else the name."""
        if known := self._look_up(cls):
            return known
        self._warn_if_typo(node, "class", cls)
        glyph = properties.get("glyph")
        if isinstance(glyph, str) and (glyph := glyph[:MAX_NAME_LENGTH].strip()):
            if glyph in self.legend.names.values():
                return glyph
            if glyph not in self._checked:
                self._checked.add(glyph)
                self._context.warn(node, f"{quoted(glyph)} is not a glyph that the game knows.")
        known = self._look_up(name)
        if not (known or cls):
            self._warn_if_typo(node, "name", name)
        return known

    def _look_up(self, written: str) -> str:
        name = normal_name(written)
        if name not in self.legend.names and name in self._other_classes:
            self.other_classes_used.add(name)
        return self.legend.names.get(name, "")

    def _wall_if_solid(self, tile: Tile, properties: dict[str, object], on_wall_layer: bool) -> str:
        is_marked = any(properties.get(name) in (True, "true") for name in ("solid", "collides"))
        is_solid = on_wall_layer or is_marked or tile.info.has_collision_shape
        return self.legend.glyphs["wall"] if is_solid else ""

    def _warn_if_typo(self, node: Node, field: str, written: str) -> None:
        name, classes = normal_name(written), self.legend.names
        if not name or name in self._checked or len(self._checked) > MAX_TYPO_CHECKS:
            return
        if name in self._other_classes or is_wall_name(written):
            return
        self._checked.add(name)
        # The last word of a class is a likely mistake too, such as `wolf` for `lone_wolf`.
        by_last_word = [each for each in classes if name == each.rpartition("_")[2]]
        if guesses := get_close_matches(name, classes, 1, TYPO_SIMILARITY) or by_last_word:
            cause = f"the {field} {quoted(written)} means nothing; did you mean {guesses[0]!r}?"
            self._context.warn(node, cause)
