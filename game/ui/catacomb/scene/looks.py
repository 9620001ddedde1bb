"""How places, figures and tells look. The file resources/data/catacomb/looks.toml explains it."""

from typing import NamedTuple

from game.engine.catacomb.rules import Action
from game.engine.records import Record
from game.ui.graphics import poses
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Point

FOOT, MIDDLE = (0.5, 1), (0.5, 0.5)


class PlaceLook(Record, frozen=True):
    """The paintings and the light of one catacomb."""

    sprites: str
    legend_enemy: str
    treasure_hall: str = "hall_duel"
    hall_light: str = "gold1"
    board_light: str = "gold2"
    dust: str = "gold"
    flooded: bool = False


class Stance(Record, frozen=True):
    """How a foe stands while it shows one tell."""

    lean: int = 0
    sink: int = 0
    rise: int = 0
    shake: int = 0
    double: int = 0
    glow: str = ""
    shield: bool = False


class Looks(Record, frozen=True):
    """All of catacomb/looks.toml."""

    stand_in_hero: str
    action_icons: dict[Action, str]
    places: dict[str, PlaceLook]
    stances: dict[str, Stance]


class Figure(NamedTuple):
    """The sprites of a hero or an enemy. A hero's weapon is separate, so that it can swing."""

    sprite: str
    weapon: str = ""

    def draw(
        self, canvas: Canvas, feet: Point, pose: poses.Pose, zoom: int = 1, flip: bool = False
    ) -> None:
        x, y = round(feet[0]), round(feet[1])
        canvas.sprite("shadow", (x, y), zoom, MIDDLE, alpha=pose.alpha)
        at = x, y + (poses.PAD + 2 - pose.hop) * zoom
        picture = poses.posed(self.sprite, pose, self.weapon)
        canvas.sprite(picture, at, zoom, FOOT, flip=flip, alpha=pose.alpha)
