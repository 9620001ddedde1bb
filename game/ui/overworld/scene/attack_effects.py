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
from game.ui.graphics.geometry import Box, Point
from game.ui.graphics.poses import IMPACT
from game.ui.graphics.sprites import sprite_image
from game.ui.overworld.looks import AttackLook, Flare, Looks
from game.ui.overworld.scene.board import STEP_SECONDS
from game.ui.overworld.scene.camera import middle_of
from game.ui.overworld.scene.flares import flare_frames
from game.ui.widgets.frames import MIDDLE

REPLY_DELAY = 0.17  # Creatures answer the hero's blow this much later, so that both can be read.
FLIGHT = 0.2  # A missile or a leap is in the air for this many seconds.
RIPPLE, BURST_SECONDS = 0.03, 0.32  # A burst takes RIPPLE to spread from one cell to the next.
LINK = 0.2  # Each link of a chain begins this long after the last has landed.
SLIDE = 0.14  # A shove takes this many seconds.
FLARE_SECONDS = 0.36
MISSILE_ANGLES = 24


def timed(
    events: Sequence[object], rules: Rules, looks: Looks
) -> Iterator[tuple[object, float, float]]:
    """Yield each event, the time when its actor begins, and the time when the latest blow lands.

    The pictures and the sounds both follow these times, so they stay together. A chain plays one
    link after another, and whatever a move leads to waits until the move is over.
    """
    clock = Clock(rules, looks)
    for event in events:
        start = clock.advance(event)
        yield event, start, clock.landing


class Clock:
    """Keeps the times of a turn's animation, in seconds, while its events go by in order."""

    def __init__(self, rules: Rules, looks: Looks) -> None:
        self._rules, self._looks = rules, looks
        self.landing = 0.0  # The latest blow lands at this time.
        self._reply = 0.0  # The next creature may begin at this time.
        self._moving = 0.0  # What has just been moved needs this long to arrive.
        self._link = ""  # This is "strike" or "piece" while the latest link is the hero's.
        self._began = 0.0  # That link began at this time.

    def advance(self, event: object) -> float:
        """Note the next event, and return the time at which its actor begins."""
        if self._moving and not isinstance(event, ev.Shoved | ev.AnnouncementChanged):
            self.landing, self._moving = self.landing + self._moving, 0.0
            self._hold_reply()
        is_own = isinstance(event, ev.Acted) or getattr(event, "actor", None) == HERO_ID
        start = self._for_hero(event) if is_own else self._for_others(event)
        if self._link:
            self._hold_reply()
        return start

    def _for_hero(self, event: object) -> float:
        match event:
            case ev.Acted(piece):
                self._begin("piece", 0, time_to_land(self._looks.piece(piece)))
            case ev.Triggered():
                self._begin("piece", max(self.landing, STEP_SECONDS) + LINK, LINK / 2)
            case ev.AttackFell():
                self._begin("piece", self.landing + LINK, IMPACT)
            case ev.Attacked(weapon=weapon, skill=skill):
                if not self._link:
                    flight = time_to_land(self._looks.attack(skill or weapon, PLAIN))
                    self._begin("strike", self.landing + LINK if self.landing else 0, flight)
            case ev.Moved() if self._link == "piece":
                self._moving = FLIGHT
            case _:
                return self._for_others(event)
        return self._began

    def _for_others(self, event: object) -> float:
        start, rules = self._reply, self._rules
        match event:
            case ev.Triggered():
                start = max(self.landing, start) + LINK
                self._begin("", start, LINK / 2)
            case ev.Attacked(weapon=weapon) if weapon not in rules.attacks:
                self._begin("", start, IMPACT)
            case ev.AttackFell(attack=attack):
                start = self._reply = max(start, STEP_SECONDS)  # The hero's dodge is seen first.
                rushes = rules.attacks[attack].ends in ("at_target", "at_far_end")
                look = self._looks.attack(attack, PLAIN)
                self._begin("", start, FLIGHT if rushes else time_to_land(look))
                if not event.launched:
                    self._hold_reply()
            case ev.Shoved():
                self._moving = max(self._moving, SLIDE)
            case ev.Killed(kind=kind) if self._looks.creature(rules.creatures[kind]).burst:
                self._moving = SLIDE  # It bursts, and then those round it are hurt.
            case ev.Reacted():
                self._begin("", start, LINK)
        return start

    def _begin(self, link: str, start: float, seconds: float) -> None:
        self._link, self._began, self.landing = link, start, max(start + seconds, self.landing)

    def _hold_reply(self) -> None:
        self._reply = max(self._reply, self.landing + REPLY_DELAY - IMPACT)


def time_to_land(look: AttackLook) -> float:
    if look.missile:
        return IMPACT + FLIGHT * (1.5 if look.lobbed else 1)
    return IMPACT + 0.06 if look.cord else IMPACT


def centre_of(cells: Sequence[Cell]) -> Cell:
    x, y = (round(sum(axis) / len(cells)) for axis in zip(*cells, strict=True))
    return x, y


class Flash(NamedTuple):
    """A few sprites that play once on a cell."""

    frames: tuple[str | Picture, ...]
    cell: Point
    start: float
    seconds: float
    flip: bool = False
    is_flare: bool = False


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
        self, name: str, cell: Point, start: float, seconds: float, flip: bool = False
    ) -> None:
        frames = tuple(f"{name}_{frame}" for frame in range(4))
        self.flashes.append(Flash(frames, cell, start, seconds, flip))

    def flare(self, flare: Flare, colour: str, cell: Point, start: float) -> None:
        frames = flare_frames(flare, colour)
        self.flashes.append(Flash(frames, cell, start, FLARE_SECONDS, is_flare=True))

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

    def paint(self, canvas: Canvas, now: float, is_calm: bool = False) -> None:
        """A calm flare holds one of its thin frames, and does not move."""
        for flash in self.flashes:
            frame = floor((now - flash.start) / flash.seconds * len(flash.frames))
            if 0 <= frame < len(flash.frames):
                picture = flash.frames[-2 if is_calm and flash.is_flare else frame]
                canvas.sprite(picture, middle_of(flash.cell), 1, MIDDLE, flip=flash.flip)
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
