"""Chooses a tower bot's next command: to drink, to escape, to fight or to walk on."""

from collections.abc import Sequence

from game.bots.tower import combat
from game.bots.tower.navigation import Navigator
from game.bots.tower.perception import Observation, Perception, SeenMonster, looks_cracked
from game.engine.records import Cell, Continue
from game.engine.tower.commands import Command, Drink, Hold, Raise, Use
from game.engine.tower.game import Tower
from game.engine.tower.geometry import CELL, SECOND, angle_of, cell_of, distance, middle_of, towards
from game.engine.tower.hero import why_cannot_drink
from game.engine.tower.rules import Item, Trait
from game.engine.tower.world import TowerWorld
from game.maps.maze.solver import item_to_use
from game.maps.maze.walker import PAUSE, Walker

TRAIT_ORDER: tuple[Trait, ...] = ("strength", "health", "strength", "health", "defence")
FIGHTS_WITHIN = 3 * CELL // 2
WALKS_FOR = 6  # The bot walks for at most this many ticks before it looks again.
PATIENCE = 16 * SECOND  # After this long, it stops waiting for a trap or following a route.
CLEAR_OF_DARTS = CELL // 4


class Bot:
    """Plays Tower mode. It reacts a quarter of a second late, as a person does."""

    turn_limit = 3600 * SECOND
    spends_levels = True

    def __init__(self) -> None:
        self._world: TowerWorld | None = None
        self._navigator: Navigator | None = None

    def won(self, game: Tower) -> bool:
        return game.state.won

    def deaths(self, game: Tower) -> int:
        return game.state.deaths

    def choose(self, game: Tower) -> Command | Continue:
        world, hero, turn = game.world, game.world.hero, game.state.turn
        if self._navigator is None or self._navigator.floor is not world.floor:
            self._navigator = Navigator(game)
        if world is not self._world:  # A new attempt has begun.
            self._world, self._perception, self._started_at = world, Perception(), turn
            self._walker = Walker(world, self._navigator.knows_panel)
        if world.attempt.death:
            self._navigator.note_death()
            return Continue()
        if hero.unspent and self.spends_levels:
            return Raise(TRAIT_ORDER[(hero.level - hero.unspent - 1) % len(TRAIT_ORDER)])
        seen = self._perception.perceive(world, turn)
        if why_cannot_drink(world) is None and self.drinks(world, seen, turn):
            self._walker.points = []
            return Drink()
        self._navigator.found_panels.update(seen.clicks)
        if reaction := self._react(world, seen, turn):
            self._walker.points, self._started_at = [], turn
            return reaction
        return self._travel(world, self._navigator, turn)

    def fight(self, world: TowerWorld, target: SeenMonster, seen: Observation, turn: int) -> Hold:
        return combat.fight(world, target, seen, turn)

    def drinks(self, world: TowerWorld, seen: Observation, turn: int) -> bool:
        """Drink when it is worth it and there is time. Near death, drink even without time."""
        if not is_worth_drinking(world):
            return False
        is_unsafe = self._walker.is_unsafe(cell_of(world.hero.at))
        has_time = not is_unsafe and combat.has_time_to_drink(world, seen, turn)
        return has_time or 4 * world.hero.hp <= world.hero.traits.health

    def _react(self, world: TowerWorld, seen: Observation, turn: int) -> Command | None:
        at = world.hero.at
        if looks_cracked(world, cell_of(at)):
            return _escape_ceiling(world)
        nearest = min(seen.monsters, key=lambda monster: distance(at, monster.at), default=None)
        must_walk_on = self._walker.points and self._walker.is_unsafe(cell_of(at))
        is_close = nearest and distance(at, nearest.at) <= FIGHTS_WITHIN
        if nearest and (world.boss or (is_close and not must_walk_on)):
            return self.fight(world, nearest, seen, turn)
        return _dodge_darts(world, seen.clicks[0]) if seen.clicks else None

    def _travel(self, world: TowerWorld, navigator: Navigator, turn: int) -> Command:
        walker = self._walker
        if not walker.points:
            route = navigator.route()
            if route is None or len(route) < 2:
                return PAUSE
            segment = walker.first_segment(route)
            if item := _item_for(world, segment):
                return Use(item)
            must_go = walker.is_unsafe(route[0]) or turn - self._started_at > PATIENCE
            if not walker.try_start(segment, force=must_go or _is_beside_crack(world, route[0])):
                return PAUSE
            self._started_at = turn
        hold = walker.step(WALKS_FOR)
        if turn - self._started_at > PATIENCE:
            walker.points = []
        return hold


class CampaignBot(Bot):
    """Plays a campaign's tower. It never leaves, and its caller spends the hero's levels."""

    spends_levels = False


def is_worth_drinking(world: TowerWorld) -> bool:
    """Say whether little of the drink would be wasted."""
    hero, flask = world.hero, world.tuning.hero.flask
    missing = hero.traits.health - hero.hp
    return flask is not None and missing >= min(flask.heals, hero.traits.health * 3 // 5)


def _item_for(world: TowerWorld, segment: Sequence[Cell]) -> Item | None:
    if world.hero.items["revert"] and any(looks_cracked(world, cell) for cell in segment[1:]):
        return "revert"
    # The hint names the item for the race with which a floor begins.
    is_in_race = world.attempt.clock < 10 * SECOND
    return item_to_use(world, segment) if is_in_race else None


def _is_beside_crack(world: TowerWorld, cell: Cell) -> bool:
    return any(looks_cracked(world, other) for other in world.layout.neighbours[cell])


def _escape_ceiling(world: TowerWorld) -> Command | None:
    for other in world.layout.neighbours[cell_of(world.hero.at)]:
        if not looks_cracked(world, other):
            return combat.facing(world, middle_of(other), forward=True)
    return Use("revert") if world.hero.items["revert"] else None


def _dodge_darts(world: TowerWorld, panel: Cell) -> Hold:
    """Stand by the nearer wall until the darts have passed."""
    dx, dy = world.layout.dart_holes[panel].direction
    x, y = towards(middle_of(panel), world.hero.at)
    off_line = x if dy else y
    side = -1 if off_line < 0 else 1
    face = angle_of((side * abs(dy), side * abs(dx)))
    return Hold(combat.DECIDES_EVERY, forward=abs(off_line) < CLEAR_OF_DARTS, face=face)
