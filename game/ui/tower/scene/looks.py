"""What gives each floor its own feel, from resources/data/tower/looks.toml."""

from typing import Annotated

from msgspec import Meta, field

from game.content.content import Content
from game.engine.records import Record

Shade = tuple[float, float, float]
TIER = 1.25  # the height of a wall with its frieze


class Look(Record, frozen=True):
    id: str
    ambient: Shade
    torchlight: Shade = (3.9, 2.5, 0.62)
    flame: str | None = None  # None leaves fire its own colours
    fog: tuple[int, int, int] = (20, 21, 38)
    sight: Annotated[float, Meta(gt=0)] = 5.2
    tiers: Annotated[int, Meta(ge=1, le=2)] = 1
    torches: float = 0.85  # of the cells that could hold one
    air: str = "bone2"  # the specks that drift in it
    wall: str = "wall"

    features: dict[str, float] = field(default_factory=dict)  # hung in the middle of a wall

    @property
    def height(self) -> float:
        return self.tiers * TIER


def look_of(content: Content, name: str, number: int) -> Look:
    looks = content.table("tower/looks", Look)
    return looks.get(name) or list(looks.values())[(number - 1) % len(looks)]
