"""The goal that the player follows in a campaign, and the way to walk to it (rule J8)."""

from game.content.wording import Line, line, name_of
from game.engine.campaign.game import CampaignGame
from game.engine.campaign.goals import open_goals, waypoint
from game.engine.campaign.sites import Find, Fog, Grace, Landmark
from game.engine.grid import steps_between
from game.engine.overworld.routes import Trip, ways_to
from game.engine.records import Cell
from game.ui.campaign.land_map.places import state_of
from game.ui.campaign.overlay import goal_line, site_name
from game.ui.overworld.knowledge import Knowledge
from game.ui.overworld.landmarks import Landmarks

NEXT_PLACE = "next_place"  # This stands for the goal of visiting the nearest landmark.
DETOUR = 30  # Finding a grace is worth this many more steps.
LOOKS_AHEAD = 3  # The arrow points to the cell that is this many steps along the way.
NEARBY = 8  # A grace that is more steps away than this is never worth turning back for.


class Compass:
    """Call `refresh` after every command. The arrow and the walk both follow `way`."""

    def __init__(self, known: Knowledge, game: CampaignGame) -> None:
        self.known, self.game = known, game
        self.wanted = ""  # The player chose this goal, out of several.
        self.landmarks = Landmarks(game)
        self._ground: object = None  # The ways were found for this state of the land.
        self._ways_to: dict[Cell, dict[Cell, Cell]] = {}
        self.refresh()

    def refresh(self) -> None:
        game, world = self.game, self.game.world
        self.words: Line = ()
        self.other = ""  # The player may follow this goal instead.
        self.other_words: Line = ()
        self.cell: Cell | None = None  # This is the goal, or the road that leads towards it.
        self._way: list[Cell] | None = None
        fixtures = sum(world.species(one).harmless for one in world.creatures.values())
        ground = fixtures, world.state.fallen_bands, world.state.changed_grounds, world.state.seen
        if ground != self._ground:  # The ways have changed.
            self._ground, self._ways_to = ground, {}
        landmark = game.region.landmarks.get(self.wanted)
        if landmark and (game.boss or self.landmarks.is_reached(landmark)):
            self.wanted, landmark = "", None  # The player has been there, or has gone on.
        if boss := game.boss:
            self.words = line("wilds.goal.boss", name=name_of(boss.kind))
        elif landmark and state_of(game, landmark) == "open":
            self.words = line("wilds.goal.landmark", name=site_name(landmark.id))
            self.cell = game.region.sites[landmark.site].cell
        elif goals := sorted(open_goals(game), key=lambda goal: goal.id != self.wanted):
            self.words, self.cell = goal_line(game, goals[0].id), waypoint(game, goals[0].site).cell
            region = game.sites[goals[0].site][0]
            self.other = next(
                (one.id for one in goals if game.sites[one.site][0] is not region), ""
            )
            self.other_words = goal_line(game, self.other) if self.other else ()
            is_fog = isinstance(game.sites[goals[0].site][1], Fog)
            if is_fog and (landmark := self.landmarks.next_to_visit()):
                self._offer_visit(landmark, goals[0].id)

    def _offer_visit(self, landmark: Landmark, fog: str) -> None:
        """While there is time for a place, the fog is only the second goal, unless it is wanted."""
        visit = line("wilds.goal.visit", name=site_name(landmark.id))
        if self.wanted == fog:
            self.other, self.other_words = NEXT_PLACE, visit
        else:
            self.other, self.other_words = fog, self.words
            self.words, self.cell = visit, self.landmarks.aim_for(landmark)

    @property
    def way(self) -> list[Cell]:
        """These are the cells up to the goal, or first to an unfound grace near the way."""
        if self._way is None:
            self._way = self._find_way(self.cell) if self.cell else []
        return self._way

    def heading(self) -> Cell | None:
        """The arrow follows the way. With no known way, it points straight at the goal."""
        if self.way:
            return self.way[:LOOKS_AHEAD][-1]
        return self.cell if self.is_way_unknown else None

    @property
    def is_way_unknown(self) -> bool:
        is_far = self.cell and steps_between(self.cell, self.game.hero.cell) > 1
        return bool(self.game.tuning.discovery and is_far and not self.way)

    def trip(self) -> Trip | None:
        """The trip stops short of a fog or a door, which is for the player to take."""
        if self.is_way_unknown:
            return None
        world = self.game.world
        host = world.creature_at(self.cell) if self.cell else None
        to_grace = self.way and world.is_grace(self.way[-1])
        is_coffer = host and isinstance(self.known.site_at(host.cell), Find)
        if host and (is_coffer or self.known.look_of(host).speaks) and not to_grace:
            return Trip(host.cell, host.id)
        return Trip(self.way[-1]) if self.way else None

    def steps(self, start: Cell, end: Cell) -> list[Cell]:
        """List the walk from one cell to another. It is empty if there is none."""
        if not self.known.has_seen(end):
            return []
        if end not in self._ways_to:
            self._ways_to[end] = ways_to(self.game.world, end)
        ways, steps = self._ways_to[end], [start]
        while steps[-1] in ways:
            steps.append(ways[steps[-1]])
        return steps[1:]

    def _find_way(self, goal: Cell) -> list[Cell]:
        game, hero = self.game, self.game.hero.cell
        direct, detours = self.steps(hero, goal), []
        # Under a collapse no step is spent that the player has not asked for.
        for site in () if game.region.map.collapse else game.region.sites.values():
            if isinstance(site, Grace) and not game.has(site.id):
                onward = self.steps(site.cell, goal)
                detour = onward and self.steps(hero, site.cell)
                is_ahead = len(onward) < len(direct) or len(detour) <= NEARBY
                if detour and is_ahead and len(detour) + len(onward) - len(direct) <= DETOUR:
                    detours.append(detour)
        return min(
            detours, key=len, default=direct[:-1] if game.world.creature_at(goal) else direct
        )
