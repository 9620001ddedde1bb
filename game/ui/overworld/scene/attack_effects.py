"""When each attack of a turn begins and lands, and the bursts and missiles that show it."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import atan2, degrees, floor, hypot, pi, sin
from typing import NamedTuple

from game.engine.grid import steps_between
from game.engine.overworld import events as ev
from game.engine.overworld.attacks import PLAIN
from game.engine.overworld.rules import Rules
from game.engine.overworld.state import HERO_ID
from game.engine.records import Cell
from game.ui.graphics.atlas import Picture
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box
from game.ui.graphics.poses import IMPACT
from game.ui.graphics.sprites import sprite_image
from game.ui.overworld.looks import AttackLook, Looks
from game.ui.overworld.scene.board import STEP_SECONDS
from game.ui.overworld.scene.camera import middle_of
from game.ui.widgets.frames import MIDDLE

REPLY_DELAY = 0.17  # Creatures answer the hero's blow this much later, so that both can be read.
FLIGHT = 0.2  # A missile or a leap is in the air for this many seconds.
RIPPLE, BURST_SECONDS = 0.03, 0.32  # A burst takes RIPPLE to spread from one cell to the next.
MISSILE_ANGLES = 24


def timed(
    events: Sequence[object], rules: Rules, looks: Looks
) -> Iterator[tuple[object, float, float]]:
    """Yield each event, the time when its actor begins, and the time when the latest blow lands.

    The pictures and the sounds both follow these times, so they stay together.
    """
    reply = landing = 0.0
    for event in events:
        start = reply
        match event:
            case ev.Attacked(actor, _, weapon, skill) if actor == HERO_ID:
                start, landing = 0.0, time_to_land(looks.attack(skill or weapon, PLAIN))
                reply = landing + REPLY_DELAY - IMPACT
            case ev.Attacked(weapon=weapon) if weapon not in rules.attacks:
                landing = reply + IMPACT
            case ev.AttackFell(attack=attack):
                start = reply = max(reply, STEP_SECONDS)  # The hero's dodge is seen first.
                rushes = rules.attacks[attack].ends in ("at_target", "at_far_end")
                landing = reply + (FLIGHT if rushes else time_to_land(looks.attack(attack, PLAIN)))
        yield event, start, landing


def time_to_land(look: AttackLook) -> float:
    if look.missile:
        return IMPACT + FLIGHT * (1.5 if look.lobbed else 1)
    return IMPACT + 0.06 if look.cord else IMPACT


def centre_of(cells: Sequence[Cell]) -> Cell:
    x, y = (round(sum(axis) / len(cells)) for axis in zip(*cells, strict=True))
    return x, y


class Flash(NamedTuple):
    """A few sprites that play once on a cell."""

    frames: tuple[str, ...]
    cell: Cell
    start: float
    seconds: float
    flip: bool = False


class Flight(NamedTuple):
    """A missile on its way, or a cord that reaches out, stays and is drawn back."""

    look: AttackLook
    origin: Cell
    target: Cell
    start: float
    seconds: float

    @property
    def end(self) -> float:
        return self.start + self.seconds * (3 if self.look.cord else 1)


class Effects:
    """The flashes and flights that are playing, or are about to."""

    def __init__(self) -> None:
        self.flashes: list[Flash] = []
        self.flights: list[Flight] = []

    def flash(
        self, name: str, cell: Cell, start: float, seconds: float, flip: bool = False
    ) -> None:
        frames = tuple(f"{name}_{frame}" for frame in range(4))
        self.flashes.append(Flash(frames, cell, start, seconds, flip))

    def burst(self, name: str, cells: Sequence[Cell], origin: Cell, start: float) -> None:
        for cell in cells if name else ():
            at = start + RIPPLE * max(steps_between(origin, cell) - 1, 0)
            flip = cell[0] < origin[0] if name == "blade" else sum(cell) % 2 == 0
            self.flash(f"burst_{name}", cell, at, BURST_SECONDS, flip)

    def attack(
        self, look: AttackLook, shape: str, origin: Cell, cells: Sequence[Cell], now: float
    ) -> None:
        """Send out an attack's missile or cord, if it has one, and let it burst on its cells."""
        if not cells:
            return
        start, lands = now + IMPACT, now + time_to_land(look)
        target = cells[-1] if shape == "line" else centre_of(cells)
        if look.missile or look.cord:
            self.flights.append(Flight(look, origin, target, start, lands - start))
        if look.missile:
            origin, start = target, lands
        self.burst(look.burst, cells, origin, start)

    def drop_finished(self, now: float) -> None:
        self.flashes = [one for one in self.flashes if now < one.start + one.seconds]
        self.flights = [one for one in self.flights if now < one.end]

    def paint(self, canvas: Canvas, now: float) -> None:
        for flash in self.flashes:
            frame = floor((now - flash.start) / flash.seconds * len(flash.frames))
            if 0 <= frame < len(flash.frames):
                canvas.sprite(
                    flash.frames[frame], middle_of(flash.cell), 1, MIDDLE, flip=flash.flip
                )
        for flight in self.flights:
            if flight.start <= now < flight.end:
                _paint_flight(canvas, flight, (now - flight.start) / flight.seconds)


def _paint_flight(canvas: Canvas, flight: Flight, share: float) -> None:
    (x, y), (to_x, to_y) = middle_of(flight.origin), middle_of(flight.target)
    dx, dy = to_x - x, to_y - y
    look, length = flight.look, max(hypot(dx, dy), 1)
    if look.cord:
        along = [step / length for step in range(8, round(length * min(share, 1, 3 - share)), 2)]
        for colour, side in (("ink", 5), (look.cord, 3)):
            for part in along:
                canvas.fill(Box(x + dx * part, y + dy * part - 2, 0, 0).inset(-side / 2), colour)
        return
    rise = sin(share * pi) * length / 4 if look.lobbed else 0
    angle = round(degrees(atan2(-dy, dx)) * MISSILE_ANGLES / 360) * 360 // MISSILE_ANGLES
    turned = Picture((look.missile, angle), partial(sprite_image(look.missile).rotate, angle))
    canvas.sprite(turned, (x + dx * share, y + dy * share - rise - 3), 1, MIDDLE)
