"""What each part of the scene is given to draw one frame with."""

from dataclasses import dataclass

from game.engine.records import Cell
from game.engine.tower.world import TowerWorld
from game.ui.tower.scene.generated_textures import DISC
from game.ui.tower.scene.interpolation import Playback
from game.ui.tower.scene.lighting import Plan
from game.ui.tower.scene.mesh import Mesh, veil
from game.ui.tower.scene.space import Eye, Spot, Vec, cell_at, point_of


@dataclass(frozen=True, slots=True)
class Shot:
    world: TowerWorld
    plan: Plan
    playback: Playback
    eye: Eye
    solid: Mesh
    haze: Mesh
    seconds: float  # for what moves even while the rules stand still
    flashes: bool

    def light_as(self, cell: Cell) -> None:
        self.solid.lamps = self.plan.lamps(cell)

    def light_at(self, spot: Spot | Vec) -> None:
        self.light_as(cell_at(spot))

    def sees(self, spot: Spot | Vec) -> bool:
        return self.world.sees(point_of(self.eye.at), point_of(spot))

    def sees_some_of(self, spot: Spot, radius: float) -> bool:
        """A flat picture may poke through a thin wall, so one that is wholly hidden is left out."""
        (x, y), (dx, dy, _) = spot, self.eye.right
        return any(self.sees((x + dx * aside, y + dy * aside)) for aside in (0, radius, -radius))

    def shadow(self, spot: Spot, radius: float, strength: float = 0.5) -> None:
        self.haze.flat(DISC, spot, 0.008, radius * 2, wash=veil("void", strength))

    def halo(
        self, middle: Vec, radius: float, colour: str, strength: float, behind: bool = False
    ) -> None:
        near, scale = self.eye.nearer(middle, -0.05 if behind else min(radius, 0.6))
        self.haze.speck("glow", near, radius * 2 * scale, veil(colour, strength, adds=True), 0.85)
