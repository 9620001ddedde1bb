"""The name and the hint of a tower floor."""

from collections.abc import Callable

from game.content.wording import has, name_of, say
from game.engine.tower.floor import Floor
from game.engine.tower.rules import ITEMS, Item


def floor_name(floor: Floor, place: str = "") -> str:
    """`place` is the opening's, and names a floor that the wording does not know."""
    return say(f"floor.{floor.name}.name") if has(f"floor.{floor.name}.name") else place


def floor_hint(
    floor: Floor, naming: Callable[[Item], str] = name_of, on_journey: bool = False
) -> str:
    own = f"ascent.hint.{floor.name}"
    key = own if on_journey and has(own) else f"floor.{floor.name}.hint"
    return say(key, **{item: naming(item) for item in ITEMS}) if has(key) else ""
