"""What a tile or an object means to the game, as the glyph it would have in an ASCII map."""

from collections.abc import Collection
from difflib import get_close_matches

from game.files import quoted
from game.maps.legend import LONGEST_NAME, START_GLYPH, Legend, plain_name
from game.maps.tiled.conventions import names_walls, start_rank
from game.maps.tiled.model import MapObject, Tile
from game.maps.tiled.nodes import Node
from game.maps.tiled.reading import Reading

NEARLY = 0.8  # how alike two names must be for one to look like a slip
MAX_GUESSES = 2000  # comparing is slow, and a map with so many names was made for another game


class Meanings:
    """An empty string means nothing."""

    def __init__(self, legend: Legend, reading: Reading, other_classes: Collection[str]) -> None:
        self.legend = legend
        self.chosen_start: MapObject | None = None  # it marks the start of a map that has none
        self._other_classes = other_classes
        self._left_out: set[str] = set()
        self._reading = reading
        self._glyphs = set(legend.names.values())
        self._doubted: set[str] = set()

    def of_tile(self, tile: Tile, on_walls: bool) -> str:
        notes = tile.notes
        said = notes.node and self._said(notes.node, notes.class_name, notes.properties, "")
        return said or self._wall_if_solid(tile, notes.properties, on_walls)

    def of_object(self, found: MapObject, on_walls: bool) -> str:
        if found is self.chosen_start:
            return START_GLYPH
        said = self._said(found.node, found.class_name, found.properties, found.name)
        if said or start_rank(found.class_name, found.name) is not None:
            return said
        if found.tile:
            return self._wall_if_solid(found.tile, found.properties, on_walls)
        is_wall = on_walls or names_walls(found.class_name) or names_walls(found.name)
        return self.legend.glyphs["wall"] if is_wall and found.has_area else ""

    def warn_of_other_classes(self) -> None:
        """In one sentence, so that the limit on warnings cannot hide any of them."""
        if listed := ", ".join(sorted(self._left_out)):
            cause = f"these classes belong to another mode of the game, and are left out: {listed}."
            self._reading.warn_of_map(cause)

    def is_ground(self, glyph: str) -> bool:
        return glyph in self.legend.grounds

    def is_standing(self, glyph: str) -> bool:
        """A creature, a weapon, the merchant or the start."""
        return bool(glyph) and glyph not in self.legend.grounds

    def _said(self, node: Node, class_name: str, properties: dict[str, object], name: str) -> str:
        names, glyph = self.legend.names, properties.get("glyph")
        if meant := names.get(plain_name(class_name)):
            return meant
        self._note_if_other_class(class_name)
        self._doubt(node, "class", class_name)
        if isinstance(glyph, str) and (glyph := glyph[:LONGEST_NAME].strip()):
            if glyph in self._glyphs:
                return glyph
            self._warn_once(node, glyph, f"{quoted(glyph)} is not a glyph that the game knows.")
        if meant := names.get(plain_name(name)):
            return meant
        self._note_if_other_class(name)
        if not class_name:
            self._doubt(node, "name", name)
        return ""

    def _wall_if_solid(self, tile: Tile, properties: dict[str, object], on_walls: bool) -> str:
        marked = any(properties.get(name) in (True, "true") for name in ("solid", "collides"))
        solid = on_walls or marked or tile.notes.has_collision_shape
        return self.legend.glyphs["wall"] if solid else ""

    def _note_if_other_class(self, written: str) -> None:
        if (plain := plain_name(written)) in self._other_classes:
            self._left_out.add(plain)

    def _doubt(self, node: Node, what: str, written: str) -> None:
        plain = plain_name(written)
        if not plain or plain in self._doubted or len(self._doubted) > MAX_GUESSES:
            return
        if plain in self._other_classes or names_walls(written):  # neither is a slip of the pen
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
