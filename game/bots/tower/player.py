"""Climbs the tower as a careful player would, a quarter of a second behind events."""

from collections.abc import Sequence

from game.bots.tower import combat
from game.bots.tower.navigation import Scout
from game.bots.tower.perception import Foe, Glimpse, Senses, looks_cracked
from game.engine.records import Cell, Continue
from game.engine.tower.commands import Command, Drink, Hold, Raise, Use
from game.engine.tower.game import Tower
from game.engine.tower.geometry import CELL, SECOND, angle_of, cell_of, distance, middle_of, towards
from game.engine.tower.hero import against_drinking
from game.engine.tower.rules import Item, Trait
from game.engine.tower.world import TowerWorld
from game.maps.maze.solver import item_to_use
from game.maps.maze.walker import PAUSE, Walker

TRAINING: tuple[Trait, ...] = ("strength", "health", "strength", "health", "defence")
ENGAGES_WITHIN = 3 * CELL // 2
LONGEST_STRIDE = 6  # ticks
PATIENCE = 16 * SECOND  # for a gap in the traps, or to get anywhere
OUT_OF_THE_LINE = CELL // 4  # of darts


class Bot:
    turn_limit = 3600 * SECOND
    spends_levels = True

    def __init__(self) -> None:
        self._stage: TowerWorld | None = None
        self._scout: Scout | None = None

    def won(self, game: Tower) -> bool:
        return game.state.won

    def deaths(self, game: Tower) -> int:
        return game.state.deaths

    def choose(self, game: Tower) -> Command | Continue:
        world, hero = game.world, game.world.hero
        if self._scout is None or self._scout.floor is not world.floor:
            self._scout = Scout(game)
        if world is not self._stage:
            self._begin_attempt(world, self._scout, game.state.turn)
        if world.attempt.death:
            self._scout.note_death()
            return Continue()
        if hero.unspent and self.spends_levels:
            return Raise(TRAINING[(hero.level - hero.unspent - 1) % len(TRAINING)])
        glimpse = self._senses.perceive(world, game.state.turn)
        if against_drinking(world) is None and self.drinks(world, glimpse, game.state.turn):
            self._walker.points = []
            return Drink()
        self._scout.trodden_panels.update(glimpse.clicks)
        if reflex := self._react(world, glimpse, game.state.turn):
            self._walker.points, self._set_out_at = [], game.state.turn
            return reflex
        return self._travel(world, self._scout, game.state.turn)

    def fight(self, world: TowerWorld, foe: Foe, glimpse: Glimpse, turn: int) -> Hold:
        return combat.fence(world, foe, glimpse, turn)

    def drinks(self, world: TowerWorld, glimpse: Glimpse, turn: int) -> bool:
        """When little of the draught would be wasted and there is time, or else at the last."""
        if not _is_thirsty(world):
            return False
        hurried = self._walker.is_unsafe(cell_of(world.hero.at))
        has_time = not hurried and combat.has_a_moment(world, glimpse, turn)
        return has_time or 4 * world.hero.hp <= world.hero.traits.health

    def _begin_attempt(self, world: TowerWorld, scout: Scout, turn: int) -> None:
        self._stage = world
        self._senses = Senses()
        self._walker = Walker(world, scout.knows_panel)
        self._set_out_at = turn

    def _react(self, world: TowerWorld, glimpse: Glimpse, turn: int) -> Command | None:
        at = world.hero.at
        if looks_cracked(world, cell_of(at)):
            return _escape(world)
        foe = min(glimpse.foes, key=lambda each: distance(at, each.at), default=None)
        in_danger = self._walker.points and self._walker.is_unsafe(cell_of(at))
        if foe and (world.boss or (distance(at, foe.at) <= ENGAGES_WITHIN and not in_danger)):
            return self.fight(world, foe, glimpse, turn)
        return _dodge_darts(world, glimpse.clicks[0]) if glimpse.clicks else None

    def _travel(self, world: TowerWorld, scout: Scout, turn: int) -> Command:
        walker = self._walker
        if not walker.points:
            route = scout.route()
            if route is None or len(route) < 2:
                return PAUSE
            stretch = walker.first_segment(route)
            if item := _item_for(world, stretch):
                return Use(item)
            must_go = walker.is_unsafe(route[0]) or turn - self._set_out_at > PATIENCE
            if not walker.try_start(stretch, force=must_go or _is_chased(world, route[0])):
                return PAUSE
            self._set_out_at = turn
        hold = walker.step(LONGEST_STRIDE)
        if turn - self._set_out_at > PATIENCE:
            walker.points = []
        return hold


class Charger(Bot):
    """Finds its way just as well, but only runs at monsters and never blocks or dodges them."""

    def fight(self, world: TowerWorld, foe: Foe, glimpse: Glimpse, turn: int) -> Hold:
        return combat.charge(world, foe)


class Ascender(Bot):
    """The Journey's tower: give `choose` the Journey's `part`, dead or alive.

    It drinks and takes up lost runes. It never leaves, and its caller spends the levels.
    """

    spends_levels = False


class ChargingAscender(Charger):
    spends_levels = False

    def drinks(self, world: TowerWorld, glimpse: Glimpse, turn: int) -> bool:
        return _is_thirsty(world)


class BlockingAscender(Ascender):
    """Never dodges the boss: it stands, strikes, and blocks or parries all he winds up."""

    def fight(self, world: TowerWorld, foe: Foe, glimpse: Glimpse, turn: int) -> Hold:
        if world.boss:
            return combat.stand(world, foe, turn)
        return super().fight(world, foe, glimpse, turn)


def _is_thirsty(world: TowerWorld) -> bool:
    hero, flask = world.hero, world.tuning.hero.flask
    wounds = hero.traits.health - hero.hp
    return flask is not None and wounds >= min(flask.heals, hero.traits.health * 3 // 5)


def _item_for(world: TowerWorld, stretch: Sequence[Cell]) -> Item | None:
    hero = world.hero
    if hero.items["revert"] and any(looks_cracked(world, cell) for cell in stretch[1:]):
        return "revert"
    # The hint names the item for the race with which a floor begins.
    in_the_race = world.attempt.clock < 10 * SECOND
    return item_to_use(world, stretch) if in_the_race else None


def _is_chased(world: TowerWorld, cell: Cell) -> bool:
    return any(looks_cracked(world, way) for way in world.layout.ways[cell])


def _escape(world: TowerWorld) -> Command | None:
    """From under a cracking ceiling."""
    cell = cell_of(world.hero.at)
    for way in world.layout.ways[cell]:
        if not looks_cracked(world, way):
            return Hold(3, forward=True, face=angle_of(towards(world.hero.at, middle_of(way))))
    return Use("revert") if world.hero.items["revert"] else None


def _dodge_darts(world: TowerWorld, panel: Cell) -> Hold:
    """Stand by the wall until they have passed."""
    dx, dy = world.layout.muzzles[panel].direction
    x, y = towards(middle_of(panel), world.hero.at)
    off_line = x * abs(dy) + y * abs(dx)
    side = -1 if off_line < 0 else 1
    face = angle_of((side * abs(dy), side * abs(dx)))
    return Hold(3, forward=abs(off_line) < OUT_OF_THE_LINE, face=face)
