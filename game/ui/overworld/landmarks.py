"""Follows the hero's way among a land's landmarks: which are reached, and which to visit next."""

from game.engine.campaign import camps
from game.engine.campaign.game import CampaignGame
from game.engine.campaign.sites import Camp, CatacombDoor, Landmark, Shop, Talk, TowerDoor
from game.engine.grid import steps_between
from game.engine.overworld.collapse import stands_for
from game.engine.records import Cell

IN_SIGHT = 9  # The hero comes upon a place at this many steps from its middle.
WINDING = 1.5  # A walk takes about this many times the steps of a straight line.
VISIT_TURNS = 25  # A place is worth setting out for only if it leaves this long for its fight.


class Landmarks:
    def __init__(self, game: CampaignGame) -> None:
        self._game = game
        self._named: set[str] = set()
        self._called_at: set[str] = set()  # The rules do not mark a shop, or a bargain refused.
        self._next: Landmark | None = None
        self.newly_reached()

    def cell_of(self, landmark: Landmark) -> Cell:
        return self._game.sites[landmark.site][1].cell

    def aim_for(self, landmark: Landmark) -> Cell:
        """A hero who has been to the middle of a camp is led on to the nearest of its foes."""
        game, site = self._game, self._game.sites[landmark.site][1]
        if not (isinstance(site, Camp) and landmark.id in self._called_at):
            return site.cell
        cells = [foe.cell for foe in camps.foes_of(game, site)]
        return min(cells, key=lambda cell: steps_between(cell, game.hero.cell), default=site.cell)

    def newly_reached(self) -> Landmark | None:
        """Return a place that has just come into sight, and that still has something to offer."""
        here = self._game.region.landmarks.values()
        near = [one for one in here if one.id not in self._named and self._steps(one) <= IN_SIGHT]
        self._named |= {one.id for one in near}
        return next((one for one in near if not self._game.has(one.site)), None)

    def is_reached(self, landmark: Landmark) -> bool:
        return self._steps(landmark) <= 1

    def next_to_visit(self) -> Landmark | None:
        """Choose the nearest place that there is time for, and keep to it while that is so."""
        here = self._game.region.landmarks.values()
        self._called_at |= {one.id for one in here if self.is_reached(one)}
        worthwhile = list(filter(self._is_worthwhile, here))
        self._next = min(
            worthwhile,
            key=lambda one: (
                self._steps(one) > IN_SIGHT and one is not self._next,
                self._steps(one),
            ),
            default=None,
        )
        return self._next

    def _is_worthwhile(self, landmark: Landmark) -> bool:
        """A catacomb or the tower is another kind of game, and is left for the player to choose."""
        game, site = self._game, self._game.sites[landmark.site][1]
        if game.has(site.id) or isinstance(site, CatacombDoor | TowerDoor):
            return False
        if isinstance(site, Shop | Talk) and landmark.id in self._called_at:
            return False
        if isinstance(site, Camp):
            is_lost = camps.has_ward(game, site) and not camps.ward_of(game, site)
            if is_lost or not camps.foes_of(game, site):
                return False
        steps = self._steps(landmark)
        needed = round(steps * WINDING) + (VISIT_TURNS if steps > IN_SIGHT else 0)
        return stands_for(game.world, site.cell, needed + self._warning())

    def _warning(self) -> int:
        collapse = self._game.region.map.collapse
        return collapse.warning if collapse else 0

    def _steps(self, landmark: Landmark) -> int:
        return steps_between(self.cell_of(landmark), self._game.hero.cell)
