"""The records of resources/data/looks/grounds.toml, and the look of a ground that is not in it."""

from typing import Literal

from game.content.content import Content
from game.engine.overworld.rules import Ground
from game.engine.records import Record
from game.ui.graphics.sprites import has_own_sprite

# A "light" is always shown, a "faint" prop gives way to a figure, and a "loop" has four frames.
# A "cover" and a wall's "coping" are parts of the ground that are painted again over legs.
PropKind = Literal["wall", "pillar", "tree", "light", "faint", "loop", "cover", "coping"]
Nature = Literal["grace", "drop", "solid", "refuge", "hazard", "cover", "spawner", "road", "open"]


class PropLook(Record, frozen=True):
    """The piece of scenery that stands on a ground."""

    sprite: str
    kind: PropKind
    rate: int = 0  # A loop shows this many frames a second.
    one_in: int = 1  # It stands on one in so many cells.


class SpillLook(Record, frozen=True):
    """How a ground looks when an attack leaves it for a few turns."""

    sprite: str
    rate: int
    bank: str = ""  # This sprite lies under it.
    glow: str = ""  # If it glows in this colour, it also stands up through announced cells.


class GroundLook(Record, frozen=True):
    """How a ground is drawn. The sprites of a mass or of clumps are named after its id."""

    id: str
    default_for: Nature | None = None
    form: Literal["flat", "wall", "mass", "cliff", "depths", "bridge"] = "flat"
    material: str = ""  # This names an entry of materials.toml. Without one, it is grass.
    paved: bool = False  # Roads and footpaths lead onto it.
    damp: bool = False  # Lush grass grows round it.
    wet: bool = False  # Figures stand in it, and a bridge may cross it.
    shore: bool = True  # Shore plants grow on it beside water.
    heat: int = 0  # It lights its neighbours this strongly, out of 255.
    tokens: tuple[str, ...] = ()  # Every cell has one of these sprites, to show what lives there.
    clumps: tuple[tuple[int, int], ...] = ()  # They stand this far from the cell's foot.
    prop: PropLook | None = None
    has_decal: bool = False  # The sprite ground_ID, or its corner pieces, lies on its cells.
    lies_on: str = ""  # Its decal lies on a patch of this other ground.
    spill: SpillLook | None = None  # Without this, a spill is drawn as the sprite ground_ID.
    warning: str = "reaction_crack"  # This shows on a cell that is about to react to it.
    burst: str = ""  # An attack that leaves this ground bursts like this.
    colour: str = "grass1"  # It has this colour on maps.
    plain_colour: str = ""  # Without this one, the plain biome cannot draw it.
    ink: str = "dim"  # Glyph mode uses these two colours.
    paper: str = ""
    trail_cost: int = 0  # A footpath avoids a high cost, and never crosses a cost of 0.

    @property
    def is_drop(self) -> bool:
        return self.form in ("cliff", "depths")

    @property
    def is_gap(self) -> bool:
        """Whether a bridge may cross it."""
        return self.wet or self.is_drop

    @property
    def is_grass(self) -> bool:
        return self.form == "flat" and not self.material

    @property
    def is_bare(self) -> bool:
        """Whether it is dry floor with nothing on it, which may show round a decal."""
        has_things = self.clumps or self.tokens or self.prop or self.has_decal
        return self.form == "flat" and not (self.wet or has_things)


OFF_MAP = GroundLook("")


def ground_looks(content: Content) -> dict[str, GroundLook]:
    return content.table("looks/grounds", GroundLook)


def look_of(content: Content, ground: Ground) -> GroundLook:
    """Return a ground's own look, or else the default for grounds with such rules."""
    looks = ground_looks(content)
    if ":" in ground.id and has_own_sprite(f"ground_{ground.id}"):
        return GroundLook(ground.id, has_decal=True)
    if ground.id in looks:
        return looks[ground.id]
    natures: dict[Nature, object] = {
        "grace": ground.grace,
        "drop": ground.drop,
        "solid": ground.open_to == "nobody",
        "refuge": ground.open_to == "hero",
        "hazard": ground.triggers,
        "cover": ground.hides,
        "spawner": ground.west or ground.east,
        "road": ground.road,
    }
    nature = next((name for name, holds in natures.items() if holds), "open")
    return next(look for look in looks.values() if look.default_for == nature)
