"""The Journey's minimap, which shows the goal, and no lurkers or secret rooms."""

from collections.abc import Set

from game.engine.records import Cell
from game.ui.overworld.field.orders import is_foe
from game.ui.overworld.minimap import Charts, Dot


class FieldCharts(Charts):
    goal: Cell | None = None
    secret: Set[Cell] = frozenset()

    def _creature_dots(self) -> list[Dot]:
        world = self.world
        everyone = [one for one in world.creatures.values() if one.cell not in self.secret]
        dots = [(one.cell, "foe") for one in everyone if is_foe(world, one)]
        dots += [(one.cell, "merchant") for one in everyone if world.species(one).merchant]
        return [*dots, (self.goal, "path_goal")] if self.goal else dots
