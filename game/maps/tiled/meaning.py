"""What a tile or an object means to the game, as the glyph it would have in an ASCII map."""

import re
from difflib import get_close_matches

from game.maps.legend import Legend
from game.maps.problems import quoted
from game.maps.tiled.model import MapObject, Tile
from game.maps.tiled.nodes import Node
from game.maps.tiled.reading import Reading

SEPARATORS = re.compile(r"[\s_-]+")
LONGEST_NAME = 100
NEARLY = 0.8  # how alike two names must be for one to look like a slip
MAX_GUESSES = 2000  # comparing is slow, and a map with so many names was made for another game


class Meanings:
    """An empty string means nothing."""

    def __init__(self, legend: Legend, reading: Reading) -> None:
        self.legend = legend
        self._reading = reading
        self._glyphs = set(legend.names.values())
        self._doubted: set[str] = set()

    def of_tile(self, tile: Tile, on_walls: bool) -> str:
        notes = tile.notes
        said = notes.node and self._said(notes.node, notes.class_name, notes.properties, "")
        return said or self._wall_if_solid(tile, notes.properties, on_walls)

    def of_object(self, found: MapObject, on_walls: bool) -> str:
        said = self._said(found.node, found.class_name, found.properties, found.name)
        if said or not found.tile:
            return said
        return self._wall_if_solid(found.tile, found.properties, on_walls)

    def is_ground(self, glyph: str) -> bool:
        return glyph in self.legend.grounds

    def is_standing(self, glyph: str) -> bool:
        """A creature, a weapon, the merchant or the start."""
        return bool(glyph) and glyph not in self.legend.grounds

    def _said(self, node: Node, class_name: str, properties: dict[str, object], name: str) -> str:
        names, glyph = self.legend.names, properties.get("glyph")
        if meant := names.get(_plain(class_name)):
            return meant
        self._doubt(node, "class", class_name)
        if isinstance(glyph, str) and (glyph := glyph[:LONGEST_NAME].strip()):
            if glyph in self._glyphs:
                return glyph
            self._warn_once(node, glyph, f"{quoted(glyph)} is not a glyph that the game knows.")
        if not (meant := names.get(_plain(name), "")) and not class_name:
            self._doubt(node, "name", name)
        return meant

    def _wall_if_solid(self, tile: Tile, properties: dict[str, object], on_walls: bool) -> str:
        marked = any(properties.get(name) in (True, "true") for name in ("solid", "collides"))
        solid = on_walls or marked or tile.notes.has_collision_shape
        return self.legend.glyphs["wall"] if solid else ""

    def _doubt(self, node: Node, what: str, written: str) -> None:
        plain = _plain(written)
        if not plain or plain in self._doubted or len(self._doubted) > MAX_GUESSES:
            return
        names = self.legend.names
        short_for = [name for name in names if plain == name.rpartition("_")[2]]  # wolf, kale
        if guesses := get_close_matches(plain, names, 1, NEARLY) or short_for:
            cause = f"the {what} {quoted(written)} means nothing; did you mean {guesses[0]!r}?"
            self._reading.warn(node, cause)
        self._doubted.add(plain)

    def _warn_once(self, node: Node, subject: str, cause: str) -> None:
        if subject not in self._doubted:
            self._doubted.add(subject)
            self._reading.warn(node, cause)


def _plain(name: str) -> str:
    return SEPARATORS.sub("_", name[:LONGEST_NAME].strip().lower())
