"""How creatures, statuses, attacks and pieces look, from resources/data/looks, or by default."""

from typing import Literal
from zlib import crc32

from game.content.content import Content
from game.engine.effects.triggers import Give, Lay
from game.engine.overworld.attacks import AttackEffects
from game.engine.overworld.rules import Rules, Species
from game.engine.records import Record
from game.ui.graphics.sprites import has_sprite
from game.ui.terrain.ground_looks import OFF_MAP, GroundLook, look_of

STATUS_COLOURS = ("spirit1", "blood4", "vigour1", "gold3", "dusk3", "water4")

# scene/flares.py draws each of these.
Flare = Literal[
    "ring",
    "ripples",
    "peal",
    "sparks",
    "pull",
    "push",
    "swirl",
    "crescent",
    "cross",
    "shield",
    "target",
    "rise",
    "fall",
    "spikes",
]


class CreatureLook(Record, frozen=True):
    id: str = ""
    ink: str = "text"  # Its glyph has this colour in glyph mode.
    lamp: tuple[float, float] | None = None  # It gives light, of this radius and strength.
    in_wall: bool = False  # It is a door or a gate, and is lit as the wall is.
    is_fog: bool = False  # It shines by itself, and grows thin during a boss's fight.
    crack: str = ""  # It is drawn as a piece of wall, with this sprite on it.
    speaks: bool = False  # It shows a speech bubble until it has been heard.
    listed: bool = True  # The key that looks at the next creature stops on it.
    disguise: str = ""  # While it lurks, it passes for this kind, or else for the ground.
    burst: str = ""  # When it is destroyed, the cells round it burst like this.
    lurking_glyph: tuple[str, str] = ('"', "vigour0")


class StatusLook(Record, frozen=True):
    id: str
    mark: str = ""  # This sprite floats over whoever has it.
    tint: str = "plain"
    colour: str = "text"  # Its floating word has this colour.
    burst: str = ""  # An attack that gives it bursts like this.


class AttackLook(Record, frozen=True):
    id: str = ""  # This is empty for an attack that has no entry.
    burst: str = ""  # The sprites burst_NAME_0 to burst_NAME_3 play on each cell that is struck.
    missile: str = ""
    lobbed: bool = False
    cord: str = ""  # A tongue, a lash or a shaft of this colour reaches out.
    spins: bool = False  # A skill that strikes all around is a slam, unless it spins.
    flare: Flare = "ring"  # A piece shows this shape where it acts, in the next field's colour.
    colour: str = "gold3"


class Looks:
    """Finds the look of anything in a game's rules, by its id."""

    def __init__(self, content: Content, rules: Rules) -> None:
        self._content, self._rules = content, rules
        self._creatures = content.table("looks/creatures", CreatureLook)
        self._statuses = content.table("looks/statuses", StatusLook)
        self._attacks = content.table("looks/attacks", AttackLook)
        self._pieces = content.table("looks/pieces", AttackLook)

    def creature(self, species: Species) -> CreatureLook:
        return self._creatures.get(species.id) or self._creatures.get(
            species.family, CreatureLook()
        )

    def ground(self, name: str) -> GroundLook:
        return look_of(self._content, self._rules.grounds[name])

    def status(self, name: str) -> StatusLook:
        colour = STATUS_COLOURS[crc32(name.encode()) % len(STATUS_COLOURS)]
        look = self._statuses.get(name) or StatusLook(name, colour=colour)
        if has_sprite(look.mark) or name not in self._rules.statuses:
            return look
        if has_sprite(own := f"mark_{name}"):
            return StatusLook(name, own, look.tint, look.colour, look.burst)
        arrow = "mark_helpful" if self._rules.statuses[name].helpful else "mark_harmful"
        return StatusLook(name, arrow, look.colour, look.colour, look.burst)

    def warning(self, reaction: str) -> str:
        """Name the sprite that shows on a cell where this reaction is about to happen."""
        cause = self._rules.reactions[reaction].by
        return (self.ground(cause) if cause in self._rules.grounds else OFF_MAP).warning

    def piece(self, name: str) -> AttackLook:
        """Return the look of a piece, or of a champion's power."""
        return self._pieces.get(name, AttackLook())

    def attack(self, name: str, effects: AttackEffects) -> AttackLook:
        if name in self._attacks:
            return self._attacks[name]
        leaves = effects.all_effects()
        bursts = [self.ground(one.ground).burst for one in leaves if isinstance(one, Lay)]
        bursts += [self.status(one.status).burst for one in leaves if isinstance(one, Give)]
        return AttackLook(burst=next(filter(None, bursts), "dust"))
