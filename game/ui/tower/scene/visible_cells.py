"""All that can be seen from one cell. It is gathered once, and kept until that changes."""

from game.engine.records import Cell
from game.engine.tower.geometry import cell_of
from game.engine.tower.traps import passes_through
from game.engine.tower.world import TowerWorld
from game.ui.tower.scene.lighting import Plan
from game.ui.tower.scene.mesh import Stone
from game.ui.tower.scene.space import SIDE, Eye, centre_of
from game.ui.tower.scene.stonework import Masonry


def viewpoint(world: TowerWorld, cell: Cell) -> object:
    """Whatever a gathering depends on."""
    ceiling = world.ceiling
    return cell, ceiling.cracked_rings, ceiling.fallen_rings, len(world.attempt.pickups)


class Surroundings:
    def __init__(self, plan: Plan, masonry: Masonry, origin: Cell) -> None:
        world, ceiling = plan.world, plan.world.ceiling
        self.viewpoint = viewpoint(world, origin)
        cells = plan.cells_in_view(origin)
        self.fallen = [cell for cell in cells if ceiling.has_fallen(cell)]
        standing = [cell for cell in cells if cell == origin or not ceiling.has_fallen(cell)]
        self.cells = set(standing)
        self._masonry = masonry
        self._centres = [(cell, *centre_of(cell)) for cell in standing]
        self.cracking = [c for c in standing if plan.is_cracking(c) and not ceiling.has_fallen(c)]
        self.torches = [(cell, side) for cell in standing if (side := plan.torch(cell))]
        self.spikes = [cell for cell in standing if world.layout.grounds[cell] == "spikes"]
        self.pickups = [each for each in world.attempt.pickups if each.cell in self.cells]
        self.weights = [
            weight
            for weight in world.floor.weights
            if weight.cell in self.cells
            or (weight.cells and any(passes_through(weight, cell) for cell in standing))
        ]
        self.monsters = {
            each.id: each for each in world.attempt.monsters if cell_of(each.at) in self.cells
        }

    def stone_before(self, eye: Eye) -> Stone:
        """Nearest first, and without the cells that lie wholly behind the eye."""
        (x, y, _), (right_x, right_y, _) = eye.at, eye.right
        ahead_x, ahead_y = right_y, -right_x
        steepness = abs(eye.ahead[2])  # looking up or down brings what is behind into view
        stones = [
            self._masonry.of(cell)
            for cell, cx, cy in self._centres
            if (cx - x) * ahead_x + (cy - y) * ahead_y > -SIDE * (0.75 + 2 * steepness)
        ]
        return Stone(*(b"".join(stone[part] for stone in stones) for part in (0, 1)))
