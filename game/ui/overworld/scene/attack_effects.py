"""How each heavy attack, skill and missile looks as it strikes."""

from collections.abc import Sequence
from functools import partial
from math import atan2, degrees, hypot, pi, sin
from typing import NamedTuple

from game.engine.effects.triggers import Give, Lay
from game.engine.overworld.attacks import AttackEffects
from game.engine.records import Cell
from game.ui.graphics.atlas import Picture
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box
from game.ui.graphics.poses import IMPACT
from game.ui.graphics.sprites import sprite_image
from game.ui.overworld.scene.camera import middle_of

FLIGHT = 0.2  # seconds in the air, for a missile or a leap
TURNS = 24  # the angles at which a missile is drawn


class AttackEffect(NamedTuple):
    burst: str = ""  # on each cell that is struck
    missile: str = ""
    lobbed: bool = False
    cord: str = ""  # the colour of a tongue, a lash or a shaft

    @property
    def delay(self) -> float:
        """From the start of an attack to its blow."""
        if self.missile:
            return IMPACT + FLIGHT * (1.5 if self.lobbed else 1)
        return IMPACT + 0.06 * bool(self.cord)


_NAMED = {
    AttackEffect("blade"): "bone_spin cutthroat_slash dog_maul pincer_crush scissor rake snap_shut "
    "banner_sweep halberd_sweep backswing turnpike shoo pounce dive wolf_leap "
    "turnstile wide_sweep reap grave_scythe unsheathe",
    AttackEffect("blade", cord="steel2"): "first_thrust second_thrust skewer halberd_chop "
    "wild_chop halberd_lunge",
    AttackEffect("toll"): "toll_bell bell_swing great_toll peal echo",
    AttackEffect("fire"): "censer open_grates furnace firestorm",
    AttackEffect("ice"): "rime_cut row_beam slant_beam hoarfrost antler_toss shards "
    "black_frost hart_charge wild_charge return_charge splinters",
    AttackEffect("water"): "water_jet belly_flop mother_flop",
    AttackEffect("spirit"): "cold_flare corpse_light",
    AttackEffect(missile="missile_arrow"): "aimed_shot hunting_bow pinning_shot",
    AttackEffect(missile="missile_dart"): "throwing_dart",
    AttackEffect("spirit", "missile_spirit"): "hex comet wake",
    AttackEffect("ice", "missile_ice"): "icicle",
    AttackEffect("fire", "missile_fire", lobbed=True): "kindle fire_pot vigil slagfall slag_rain",
    AttackEffect("bile", "missile_bile", lobbed=True): "spore_burst",
    AttackEffect("dust", "missile_dust", lobbed=True): "boulder",
    AttackEffect(cord="dusk3"): "tongue mother_tongue",
    AttackEffect(cord="vigour0"): "thorn_whip lash_in",
    AttackEffect(cord="earth4"): "pilgrim_spear",
}
FLOURISHES = {name: flourish for flourish, names in _NAMED.items() for name in names.split()}


def flourish_of(name: str, edge: AttackEffects) -> AttackEffect:
    """One that is not named above goes by what it does."""
    if name in FLOURISHES:
        return FLOURISHES[name]
    grounds = [one.ground for one in edge.all_effects() if isinstance(one, Lay)]
    if "fire" in grounds:
        return AttackEffect("fire")
    poisons = any(isinstance(one, Give) and one.status == "poisoned" for one in edge.all_effects())
    return AttackEffect("bile" if grounds or poisons else "dust")


def heart_of(cells: Sequence[Cell]) -> Cell:
    x, y = (round(sum(cell[axis] for cell in cells) / len(cells)) for axis in (0, 1))
    return x, y


class Flight(NamedTuple):
    """A missile on its way, or a cord that is cast out and drawn back."""

    flourish: AttackEffect
    origin: Cell
    target: Cell
    start: float
    seconds: float

    @property
    def end(self) -> float:
        return self.start + self.seconds * (3 if self.flourish.cord else 1)


def paint_flight(canvas: Canvas, flight: Flight, now: float) -> None:
    if not flight.start <= now < flight.end:
        return
    (x, y), (to_x, to_y) = middle_of(flight.origin), middle_of(flight.target)
    dx, dy, share = to_x - x, to_y - y, (now - flight.start) / flight.seconds
    look, length = flight.flourish, max(hypot(dx, dy), 1)
    if look.cord:
        along = [step / length for step in range(8, round(length * min(share, 1, 3 - share)), 2)]
        for colour, side in (("ink", 5), (look.cord, 3)):
            for part in along:
                canvas.fill(Box(x + dx * part, y + dy * part - 2, 0, 0).inset(-side / 2), colour)
        return
    rise = sin(share * pi) * length / 4 * look.lobbed
    angle = round(degrees(atan2(-dy, dx)) * TURNS / 360) * 360 // TURNS
    turned = Picture((look.missile, angle), partial(sprite_image(look.missile).rotate, angle))
    canvas.sprite(turned, (x + dx * share, y + dy * share - rise - 3), 1, (0.5, 0.5))
