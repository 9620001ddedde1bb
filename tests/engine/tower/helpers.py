"""Builds small towers for tests. A floor is .maze text, or a picture with no inner walls."""

from pathlib import Path

from hypothesis import strategies as st
from msgspec.structs import replace

from game.engine.records import Refusal
from game.engine.session import Opening, Session
from game.engine.tower.commands import Hold, Use
from game.engine.tower.events import (
    Hit,
    WoundUp,
)
from game.engine.tower.geometry import (
    CELL,
    CIRCLE,
    DEGREE,
)
from game.engine.tower.rules import Pace
from game.engine.tower.state import TowerSetup
from game.maps.maze.reader import parse_maze
from tests.shipped import CONTENT

RULES = CONTENT.tower
TUNING = RULES.tuning
NO_COLLAPSE = Pace(10**6, 240)
NORTH, EAST, SOUTH, WEST = 0, 90, 180, 270
GLYPHS = {
    **{".": "0,0", "@": "0,1", "X": "0,9", "%": "4,0", "^": "12,0", "o": "16,0", "?": "20,0"},
    **{"h": "0,2", "d": "0,3", "r": "0,4", "s": "0,5"},
    **{"K": "0,6", "I": "0,7", "R": "0,8", "W": "0,66"},
}
holds = st.builds(
    Hold,
    ticks=st.integers(1, 45),
    forward=st.sampled_from([True, True, False]),
    **dict.fromkeys(["back", "left", "right", "attack", "block"], st.booleans()),
    face=st.integers(0, CIRCLE) | st.sampled_from(range(0, CIRCLE, CIRCLE // 8)),
)
ARENA = "......... ......... ......... ...@.{}... ......... ......... ........X"
LONG_CORRIDOR = "@" + "." * 60 + "X"


def floor_of(drawn, **changes):
    if "," not in drawn:
        drawn = ";".join("|".join(GLYPHS[glyph] for glyph in row) for row in drawn.split())
    return replace(parse_maze(drawn, Path("test.maze"), RULES).floor, **changes)


class Climb:
    """Plays Tower mode on the given floors, and keeps every event."""

    def __init__(self, *drawn, seed="1", pace=NO_COLLAPSE, **changes):
        floors = tuple(floor_of(each, pace=pace, **changes) for each in drawn)
        self.session = Session(Opening(seed, TowerSetup(RULES, floors, "samurai")))
        self.game = self.session.game
        self.events = []

    @property
    def hero(self):
        return self.game.world.hero

    @property
    def monster(self):
        return self.game.world.attempt.monsters[0]

    @property
    def place(self):
        return self.hero.at[0] / CELL, self.hero.at[1] / CELL

    @property
    def fallen(self):
        return self.game.world.ceiling.fallen()

    def do(self, command):
        events = self.session.apply(command)
        assert not isinstance(events, Refusal), events
        self.events += events
        return events

    def hold(self, ticks, keys="", face=None):
        face = None if face is None else round(face * DEGREE)
        return self.do(Hold(ticks, face=face, **dict.fromkeys(keys.split(), True)))

    def until(self, kind, keys="", face=None, where=lambda _: True):
        """Hold keys, a tick at a time, up to the first such event."""
        for _ in range(3000):
            for event in self.hold(1, keys, face):
                if isinstance(event, kind) and where(event):
                    return event
        raise AssertionError(f"no {kind.__name__}")

    def until_hurt(self, keys="", face=None):
        return self.until(Hit, keys, face, lambda hit: hit.target == 0)

    def use(self, item):
        self.hero.items[item] += 1
        self.do(Use(item))

    def seen(self, kind):
        return [event for event in self.events if isinstance(event, kind)]


def is_by_monster(event):
    return event.actor != 0


def against_windup(glyph):
    """Return a climb in which a monster east of the hero has just begun to wind up."""
    climb = Climb(ARENA.format(glyph))
    climb.until(WoundUp, face=EAST, where=is_by_monster)
    return climb


def distance_walked(climb, ticks=60):
    """Walk east, and return how many cells the hero has gone."""
    start = climb.place[0]
    climb.hold(ticks, "forward", EAST)
    return climb.place[0] - start
