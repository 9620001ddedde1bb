"""Works out what to tell the player about a floor: its name, its hint and the next goal.

On some floors the stair falls before the hero can reach it, and only Revert raises it again. Most
of this module is advice for those floors.
"""

from functools import lru_cache
from typing import Literal

from game.content.wording import Line, has, line, name_of, say, say_or
from game.engine.campaign import tower_visit
from game.engine.campaign.game import CampaignGame
from game.engine.records import Cell
from game.engine.tower.ceiling import crack_times
from game.engine.tower.floor import Layout, steps_from
from game.engine.tower.game import Tower
from game.engine.tower.geometry import CELL, SECOND, cell_of
from game.engine.tower.rules import ITEMS
from game.engine.tower.world import TowerWorld
from game.ui.tower.input import item_and_key
from game.ui.widgets.campaign_wording import own

NEAR_STEPS = 3  # It is time for Revert when the collapse blocks the way within this many steps.


def floor_hint(world: TowerWorld, in_campaign: bool) -> str:
    if not all(boss.hp for boss in world.bosses()):
        return say("tower.map.boss_fallen")
    if world.attempt.at_hall:
        return say("ascent.hall.hint")
    other = f"ascent.hint.{world.floor.name}"
    key = other if in_campaign and has(other) else f"floor.{world.floor.name}.hint"
    return say_or(key, "", **{item: item_and_key(item) for item in ITEMS})


def floor_notice(world: TowerWorld, campaign: CampaignGame | None) -> str:
    """In the Journey, the Warden has left a notice at the start of each floor."""
    words = say_or(own(campaign, f"ascent.notices.{world.floor.name}"), "")
    return say("ascent.notice", words=words) if words and not world.attempt.at_hall else ""


def next_goal(campaign: CampaignGame, game: Tower) -> Line:
    """A campaign always shows what to do next (rule J8)."""
    world = game.world
    if advice := revert_advice(world):
        return revert_line(f"ascent.goal.revert.{advice}", world)
    search = _search_advice(world)
    if search and not (search == "find" and world.attempt.lost_runes_at):
        return line(f"ascent.goal.revert.{search}", item=name_of("revert"))
    if world.attempt.lost_runes_at:
        key = "ascent.hall.runes" if world.attempt.at_hall else "ascent.goal.runes"
        return line(key, runes=tower_visit.lost_runes(campaign))
    if any(boss.hp for boss in world.bosses()):
        is_found = world.boss or world.attempt.at_hall
        return line("ascent.goal.fight" if is_found else "ascent.goal.warden")
    floors_left = len(game.setup.floors) - game.state.floor
    return line("ascent.goal.climb" if floors_left else own(campaign, "ascent.goal.beacon"))


def revert_line(key: str, world: TowerWorld) -> Line:
    seconds = world.tuning.item_durations["revert"] // SECOND
    return line(key, item=item_and_key("revert"), seconds=seconds)


def revert_advice(world: TowerWorld) -> Literal["keep", "press", "run"] | None:
    """Advise a hero who holds Revert or has just used it, if the stair needs it."""
    if "revert" not in world.hero.effects and not world.hero.items.get("revert"):
        return None
    route = _route_to_stair(world.layout, cell_of(world.hero.at))
    grounds, percent = world.layout.grounds, world.tuning.traps.rubble_percent
    length = sum(CELL * 100 // percent if grounds[cell] == "rubble" else CELL for cell in route[1:])
    ticks = length // world.hero.traits.speed
    if not route or not _stair_falls_within(world, ticks):
        return None
    if "revert" in world.hero.effects:
        return "run"
    is_blocked = any(world.ceiling.age(cell) is not None for cell in route[: NEAR_STEPS + 1])
    return "press" if is_blocked and ticks < world.tuning.item_durations["revert"] else "keep"


def _search_advice(world: TowerWorld) -> Literal["find", "cut_off", "spent"] | None:
    """Advise a hero who lacks a Revert that the floor needs."""
    if not world.lacks_revert():
        return None
    reachable = _reachable(world, cell_of(world.hero.at), world.ceiling.fallen_rings)
    if revert := world.marked_revert():
        return "find" if reachable & {revert, world.floor.exit} else "cut_off"
    return None if world.floor.exit in reachable else "spent"


def _stair_falls_within(world: TowerWorld, ticks: int) -> bool:
    attempt, floor = world.attempt, world.floor
    if world.boss or attempt.at_hall or attempt.collapse_ended:
        return world.ceiling.has_fallen(floor.exit)
    falls_at = crack_times(floor.pace, world.layout.steps[floor.exit])[-1] + world.ceiling.warning
    return "revert" in floor.needs or attempt.collapse + ticks >= falls_at


def _route_to_stair(layout: Layout, start: Cell) -> list[Cell]:
    steps = _steps_to_stair(layout)
    route = [start] if start in steps else []
    while route and steps[route[-1]]:
        route.append(min(layout.neighbours[route[-1]], key=steps.__getitem__))
    return route


@lru_cache(maxsize=1)
def _reachable(world: TowerWorld, start: Cell, _fallen_rings: int) -> set[Cell]:
    """The last argument only tells the cache when the ceiling has changed."""
    return set(steps_from(start, world.open_neighbours))


@lru_cache(maxsize=1)
def _steps_to_stair(layout: Layout) -> dict[Cell, int]:
    return steps_from(layout.floor.exit, layout.neighbours.__getitem__)
