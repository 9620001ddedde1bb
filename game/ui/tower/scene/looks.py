"""How floors, monsters and items look. It is read from resources/data/tower, which explains it."""

from typing import Annotated

from msgspec import Meta, field

from game.content.content import Content
from game.engine.records import Record
from game.engine.tower.floor import Ground
from game.engine.tower.rules import Item

TIER = 1.25  # This is the height of one wall with its frieze. A tall hall has two tiers.


class FloorLook(Record, frozen=True):
    """One section of looks.toml."""

    id: str
    ambient: tuple[float, float, float]
    torchlight: tuple[float, float, float] = (3.9, 2.5, 0.62)
    flame: str | None = None
    fog: tuple[int, int, int] = (20, 21, 38)
    sight: Annotated[float, Meta(gt=0)] = 5.2
    tiers: Annotated[int, Meta(ge=1, le=2)] = 1
    torches: float = 0.85
    air: str = "bone2"
    wall: str = "wall"
    features: dict[str, float] = field(default_factory=dict)

    @property
    def height(self) -> float:
        return self.tiers * TIER


class MonsterLook(Record, frozen=True):
    height: Annotated[float, Meta(gt=0)] = 1.08
    hover: float = 0
    blades: dict[str, tuple[int, int]] = field(default_factory=dict)


class MapSymbol(Record, frozen=True):
    background: str
    colour: str
    lines: tuple[tuple[int, ...], ...] = ()


class Art(Record, frozen=True):
    """All of art.toml: the looks that are the same on every floor."""

    stand_in_monster: str
    stand_in_hands: str
    monsters: dict[str, MonsterLook]
    item_lights: dict[Item, str]
    floor_plates: dict[Ground, str]
    glows: dict[str, float]
    trap_sprites: dict[str, str]
    map_symbols: dict[str, MapSymbol]
    map_legend: tuple[str, ...]

    def item_light(self, item: Item) -> str:
        return self.item_lights.get(item, "gold3")


def floor_look(content: Content, name: str, number: int) -> FloorLook:
    looks = content.table("tower/looks", FloorLook)
    return looks.get(name) or list(looks.values())[(number - 1) % len(looks)]
