"""Climbs the tower as a careful player would, a quarter of a second behind events."""

from collections.abc import Sequence

from game.bots import tower_fencing
from game.bots.tower_scouting import Scout
from game.bots.tower_senses import Foe, Glimpse, Senses, looks_cracked
from game.engine.records import Cell, Continue
from game.engine.tower.commands import Command, Drink, Hold, Raise, Use
from game.engine.tower.game import Tower
from game.engine.tower.geometry import CELL, SECOND, angle_of, cell_of, distance, middle_of, towards
from game.engine.tower.hero import against_drinking
from game.engine.tower.rules import Item, Trait
from game.engine.tower.stage import Stage
from game.maps.maze_solver import wanted_item
from game.maps.maze_walker import PAUSE, Walker

TRAINING: tuple[Trait, ...] = ("strength", "health", "strength", "health", "defence")
ENGAGES_WITHIN = 3 * CELL // 2
LONGEST_STRIDE = 6  # ticks
PATIENCE = 16 * SECOND  # for a gap in the traps, or to get anywhere
OUT_OF_THE_LINE = CELL // 4  # of darts


class Bot:
    turn_limit = 3600 * SECOND
    spends_levels = True

    def __init__(self) -> None:
        self._stage: Stage | None = None
        self._scout: Scout | None = None

    def won(self, game: Tower) -> bool:
        return game.state.won

    def deaths(self, game: Tower) -> int:
        return game.state.deaths

    def choose(self, game: Tower) -> Command | Continue:
        stage, hero = game.stage, game.stage.hero
        if self._scout is None or self._scout.floor is not stage.floor:
            self._scout = Scout(game)
        if stage is not self._stage:
            self._begin_attempt(stage, self._scout, game.state.turn)
        if stage.attempt.death:
            self._scout.note_death()
            return Continue()
        if hero.unspent and self.spends_levels:
            return Raise(TRAINING[(hero.level - hero.unspent - 1) % len(TRAINING)])
        glimpse = self._senses.perceive(stage, game.state.turn)
        if against_drinking(stage) is None and self.drinks(stage, glimpse, game.state.turn):
            self._walker.points = []
            return Drink()
        self._scout.trodden_panels.update(glimpse.clicks)
        if reflex := self._react(stage, glimpse, game.state.turn):
            self._walker.points, self._set_out_at = [], game.state.turn
            return reflex
        return self._travel(stage, self._scout, game.state.turn)

    def fight(self, stage: Stage, foe: Foe, glimpse: Glimpse, turn: int) -> Hold:
        return tower_fencing.fence(stage, foe, glimpse, turn)

    def drinks(self, stage: Stage, glimpse: Glimpse, turn: int) -> bool:
        """When little of the draught would be wasted and there is time, or else at the last."""
        if not _is_thirsty(stage):
            return False
        hurried = self._walker.is_restless(cell_of(stage.hero.at))
        has_time = not hurried and tower_fencing.has_a_moment(stage, glimpse, turn)
        return has_time or 4 * stage.hero.hp <= stage.hero.traits.health

    def _begin_attempt(self, stage: Stage, scout: Scout, turn: int) -> None:
        self._stage = stage
        self._senses = Senses()
        self._walker = Walker(stage, scout.knows_panel)
        self._set_out_at = turn

    def _react(self, stage: Stage, glimpse: Glimpse, turn: int) -> Command | None:
        at = stage.hero.at
        if looks_cracked(stage, cell_of(at)):
            return _escape(stage)
        foe = min(glimpse.foes, key=lambda each: distance(at, each.at), default=None)
        in_danger = self._walker.points and self._walker.is_restless(cell_of(at))
        if foe and (stage.boss or (distance(at, foe.at) <= ENGAGES_WITHIN and not in_danger)):
            return self.fight(stage, foe, glimpse, turn)
        return _dodge_darts(stage, glimpse.clicks[0]) if glimpse.clicks else None

    def _travel(self, stage: Stage, scout: Scout, turn: int) -> Command:
        walker = self._walker
        if not walker.points:
            route = scout.route()
            if route is None or len(route) < 2:
                return PAUSE
            stretch = walker.stretch(route)
            if item := _item_for(stage, stretch):
                return Use(item)
            must_go = walker.is_restless(route[0]) or turn - self._set_out_at > PATIENCE
            if not walker.set_out(stretch, come_what_may=must_go or _is_chased(stage, route[0])):
                return PAUSE
            self._set_out_at = turn
        hold = walker.step(LONGEST_STRIDE)
        if turn - self._set_out_at > PATIENCE:
            walker.points = []
        return hold


class Charger(Bot):
    """Finds its way just as well, but only runs at monsters and never blocks or dodges them."""

    def fight(self, stage: Stage, foe: Foe, glimpse: Glimpse, turn: int) -> Hold:
        return tower_fencing.charge(stage, foe)


class Ascender(Bot):
    """The Journey's tower: give `choose` the Journey's `part`, dead or alive.

    It drinks and takes up lost runes. It never leaves, and its caller spends the levels.
    """

    spends_levels = False


class ChargingAscender(Charger):
    spends_levels = False

    def drinks(self, stage: Stage, glimpse: Glimpse, turn: int) -> bool:
        return _is_thirsty(stage)


class BlockingAscender(Ascender):
    """Never dodges the boss: it stands, strikes, and blocks or parries all he winds up."""

    def fight(self, stage: Stage, foe: Foe, glimpse: Glimpse, turn: int) -> Hold:
        if stage.boss:
            return tower_fencing.stand(stage, foe, turn)
        return super().fight(stage, foe, glimpse, turn)


def _is_thirsty(stage: Stage) -> bool:
    hero, flask = stage.hero, stage.figures.hero.flask
    wounds = hero.traits.health - hero.hp
    return flask is not None and wounds >= min(flask.heals, hero.traits.health * 3 // 5)


def _item_for(stage: Stage, stretch: Sequence[Cell]) -> Item | None:
    hero = stage.hero
    if hero.items["revert"] and any(looks_cracked(stage, cell) for cell in stretch[1:]):
        return "revert"
    # The hint names the item for the race with which a floor begins.
    in_the_race = stage.attempt.clock < 10 * SECOND
    return wanted_item(stage, stretch) if in_the_race else None


def _is_chased(stage: Stage, cell: Cell) -> bool:
    return any(looks_cracked(stage, way) for way in stage.layout.ways[cell])


def _escape(stage: Stage) -> Command | None:
    """From under a cracking ceiling."""
    cell = cell_of(stage.hero.at)
    for way in stage.layout.ways[cell]:
        if not looks_cracked(stage, way):
            return Hold(3, forward=True, face=angle_of(towards(stage.hero.at, middle_of(way))))
    return Use("revert") if stage.hero.items["revert"] else None


def _dodge_darts(stage: Stage, panel: Cell) -> Hold:
    """Stand by the wall until they have passed."""
    dx, dy = stage.layout.muzzles[panel].direction
    x, y = towards(middle_of(panel), stage.hero.at)
    off_line = x * abs(dy) + y * abs(dx)
    side = -1 if off_line < 0 else 1
    face = angle_of((side * abs(dy), side * abs(dx)))
    return Hold(3, forward=abs(off_line) < OUT_OF_THE_LINE, face=face)
