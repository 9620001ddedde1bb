"""An actor as it is shown, which lags a moment behind the rules."""

from dataclasses import dataclass, field
from typing import NamedTuple

from game.engine.records import Cell
from game.ui.graphics import poses
from game.ui.graphics.geometry import Point, cell_hash
from game.ui.graphics.poses import Pose, Recipe

STEP_SECONDS = poses.length_of(poses.WALK)


class Clip(NamedTuple):
    recipe: Recipe
    start: float
    toward: Cell


@dataclass
class ActorSprite:
    id: int
    kind: str
    cell: Cell
    hp: int
    max_hp: int
    faces_left: bool = False
    gone: bool = False
    lurking: bool = False
    enraged: bool = False
    bared: bool = False
    marks: tuple[str, ...] = ()  # the sprites that tell of its state
    _came_from: Point = (0, 0)
    _stepped_at: float = -1
    _step_seconds: float = STEP_SECONDS
    _clips: list[Clip] = field(default_factory=list)

    def position(self, now: float) -> Point:
        """In cells, part of the way through a step."""
        left = 1 - (now - self._stepped_at) / self._step_seconds
        if left <= 0:
            return self.cell
        (x, y), (from_x, from_y) = self.cell, self._came_from
        return x + (from_x - x) * left, y + (from_y - y) * left

    def step_to(self, cell: Cell, now: float) -> None:
        self.play(poses.WALK, now, cell)
        self.slide_to(cell, now, STEP_SECONDS)

    def slide_to(self, cell: Cell, now: float, seconds: float) -> None:
        self._came_from, self._stepped_at = self.position(now), now
        self.cell, self._step_seconds = cell, seconds

    def play(self, recipe: Recipe, now: float, facing: Cell | None = None) -> None:
        x, y = facing or self.cell
        far = max(abs(x - self.cell[0]), abs(y - self.cell[1]), 1)
        toward = (round((x - self.cell[0]) / far), round((y - self.cell[1]) / far))
        if toward[0]:
            self.faces_left = toward[0] < 0
        self._clips = [*self._clips[-2:], Clip(recipe, now, toward)]

    def acting(self, now: float) -> tuple[Pose, Cell] | None:
        """The pose of the latest clip that is still running, and the way that it points."""
        for clip in reversed(self._clips):
            if pose := poses.pose_at(clip.recipe, now - clip.start):
                return pose, clip.toward
        self._clips.clear()
        return None

    def pose(self, now: float) -> tuple[Pose, Cell]:
        breath = int(now * 2 + cell_hash(self.id, 0) % 100 / 50) % 2
        return self.acting(now) or (poses.IDLE[breath], (0, 0))
