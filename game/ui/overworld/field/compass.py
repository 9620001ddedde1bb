"""J8: the goal in hand, and the way to walk to it."""

from math import atan2, cos, sin, tau

from game.content.wording import Line, line, name_of
from game.engine.campaign.game import CampaignGame
from game.engine.campaign.goals import open_goals, waypoint
from game.engine.campaign.sites import Grace
from game.engine.overworld.routes import Trip, ways_to
from game.engine.overworld.threats import opponent
from game.engine.records import Cell
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box
from game.ui.overworld.scene.scene import Scene
from game.ui.widgets.frames import MIDDLE

LOOKS_AHEAD, BEARINGS = 3, 16
DETOUR = 30  # steps that it is worth adding to the way, to find a grace
NEARBY = 8  # steps; a grace that is farther off is never worth turning back for


class Compass:
    """Call `refresh` after every command. The arrow and the walk both follow `way`."""

    def __init__(self, journey: CampaignGame) -> None:
        self.journey = journey
        self.wanted = ""  # the goal that the player chose, of several
        self.words: Line = ()
        self.other = ""  # a goal that is open in another land
        self.cell: Cell | None = None  # of the goal, or of the road that leads towards it
        self._resting = False
        self._way: list[Cell] | None = None
        self._fixtures = 0
        self._surveys: dict[Cell, dict[Cell, Cell]] = {}
        self.refresh()

    def refresh(self) -> None:
        journey = self.journey
        goals = sorted(open_goals(journey), key=lambda goal: goal.id != self.wanted)
        world = journey.world
        fixtures = sum(world.species(one).harmless for one in world.creatures.values())
        if fixtures != self._fixtures:  # a way has opened
            self._fixtures, self._surveys = fixtures, {}
        self._resting, self._way = opponent(world) is not None, None
        self.words, self.cell, self.other = (), None, ""
        if boss := journey.boss:
            self.words = line("wilds.goal.boss", name=name_of(boss.kind))
        elif goals:
            self.words = line(f"goal.{goals[0].id}")
            self.cell = waypoint(journey, goals[0].site).cell
            land = journey.sites[goals[0].site][0]
            self.other = next((g.id for g in goals if journey.sites[g.site][0] is not land), "")

    @property
    def way(self) -> list[Cell]:
        """The cells to step on: up to the goal, or first onto an unfound grace near the way."""
        if self._way is None:
            self._way = self._find_way(self.cell) if self.cell else []
        return self._way

    def trip(self) -> Trip | None:
        """Up to the goal, and not through it: a fog or a door is for the player to take."""
        world = self.journey.world
        host = world.creature_at(self.cell) if self.cell else None
        to_grace = self.way and world.is_grace(self.way[-1])
        if host and host.kind == "lamplighter" and not to_grace:
            return Trip(host.cell, host.id)
        return Trip(self.way[-1]) if self.way else None

    def _find_way(self, goal: Cell) -> list[Cell]:
        journey, world, hero = self.journey, self.journey.world, self.journey.hero.cell
        direct, asides = self.steps(hero, goal), []
        for site in journey.region.sites.values():
            if isinstance(site, Grace) and not journey.has(site.id):
                onward = self.steps(site.cell, goal)
                aside = onward and self.steps(hero, site.cell)
                ahead = len(onward) < len(direct) or len(aside) <= NEARBY
                if aside and ahead and len(aside) + len(onward) - len(direct) <= DETOUR:
                    asides.append(aside)
        return min(asides, key=len, default=direct[:-1] if world.creature_at(goal) else direct)

    def steps(self, start: Cell, end: Cell) -> list[Cell]:
        """The walk from one cell to another. Empty if there is none."""
        if end not in self._surveys:
            self._surveys[end] = ways_to(self.journey.world, end)
        ways, steps = self._surveys[end], [start]
        while steps[-1] in ways:
            steps.append(ways[steps[-1]])
        return steps[1:]

    def ahead(self) -> Cell | None:
        """A few steps on along the way."""
        return None if self._resting or not self.way else self.way[:LOOKS_AHEAD][-1]

    def paint(self, canvas: Canvas, scene: Scene) -> Box | None:
        """Returns the room that the arrow takes."""
        if (ahead := self.ahead()) is None:
            return None
        now, (x, y) = scene.animator.now, self.journey.hero.cell
        angle, hero = (
            atan2(ahead[1] - y, ahead[0] - x),
            scene.camera.box_of(scene.animator.hero.position(now)),
        )
        far = hero.w * 0.8 + (0 if scene.services.settings.reduced_motion else sin(now * 4) * 3)
        at = round(hero.centre[0] + cos(angle) * far), round(hero.centre[1] + sin(angle) * far)
        canvas.sprite(f"compass_{round(angle / tau * BEARINGS) % BEARINGS}", at, 2, MIDDLE)
        return Box(*at, 0, 0).inset(-18)
