"""The world as it is shown, which lags a moment behind the rules while a turn is animated."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from game.engine.effects.statuses import BARED, DAZED
from game.engine.grid import footprint
from game.engine.overworld import threats
from game.engine.overworld.ground import cells_hurt_by
from game.engine.overworld.rules import Species
from game.engine.overworld.state import HERO_ID, Actor, Creature, Hero, PendingReaction, Spill
from game.engine.overworld.stats import guard_of
from game.engine.overworld.world import World
from game.engine.records import Cell
from game.ui.graphics import poses
from game.ui.graphics.geometry import Point, cell_hash
from game.ui.graphics.poses import Pose, Recipe
from game.ui.graphics.sprites import sprite_or
from game.ui.overworld.knowledge import Knowledge
from game.ui.overworld.looks import CreatureLook
from game.ui.overworld.scene.areas import OWN, Area, announced
from game.ui.overworld.scene.outcome import Outcome

STEP_SECONDS = poses.length_of(poses.WALK)
WORD_SECONDS = 0.9
FIGHT_RANGE = 7  # A follower or a ward within this many steps is part of the hero's fight.


@dataclass
class Figure:
    """The hero or a creature as it is shown. The hero has no species."""

    id: int
    kind: str
    cell: Cell
    hp: int
    max_hp: int
    species: Species | None = None
    look: CreatureLook = field(default_factory=CreatureLook)
    faces_left: bool = False
    gone: bool = False
    lurking: bool = False
    enraged: bool = False
    bared: bool = False
    champion: str | None = None
    poise: int = 0
    max_poise: int = 0
    marks: Sequence[str] = ()  # These are the ids of what floats over it.
    sign: tuple[str, float] = ("", 0)  # This is one more mark, and the time at which it goes.
    # A slide has its starting point, its starting time and its length.
    _slide: tuple[Point, float, float] = ((0, 0), -1, STEP_SECONDS)
    _clips: list[tuple[Recipe, float, Cell]] = field(default_factory=list)

    @property
    def is_fixture(self) -> bool:
        return self.species is not None and self.species.fixture

    @property
    def size(self) -> int:
        return self.species.size if self.species else 1

    @property
    def cells(self) -> tuple[Cell, ...]:
        return (self.cell,) if self.size == 1 else footprint(self.cell, self.size)

    @property
    def middle(self) -> Point:
        """This is the cell, or the point between cells, on which its body is centred."""
        return self.cell[0] + (self.size - 1) / 2, self.cell[1] + (self.size - 1) / 2

    @property
    def sprite(self) -> str:
        """This names its picture at rest."""
        return self.kind if self.size == 1 else sprite_or(f"{self.kind}_large", self.kind)

    def position(self, now: float) -> Point:
        """Return its place in cells, which may be part of the way through a step."""
        (from_x, from_y), start, seconds = self._slide
        (x, y), left = self.cell, 1 - (now - start) / seconds
        return (x + (from_x - x) * left, y + (from_y - y) * left) if left > 0 else self.cell

    def slide_to(self, cell: Cell, now: float, seconds: float) -> None:
        self._slide, self.cell = (self.position(now), now, seconds), cell

    def play(self, recipe: Recipe, now: float, facing: Cell | None = None) -> None:
        x, y = facing or self.cell
        far = max(abs(x - self.cell[0]), abs(y - self.cell[1]), 1)
        toward = (round((x - self.cell[0]) / far), round((y - self.cell[1]) / far))
        if toward[0]:
            self.faces_left = toward[0] < 0
        self._clips = [*self._clips[-2:], (recipe, now, toward)]

    def acting(self, now: float) -> tuple[Pose, Cell] | None:
        """Return the pose of the latest animation that still runs, and the way that it points."""
        for recipe, start, toward in reversed(self._clips):
            if pose := poses.pose_at(recipe, now - start):
                return pose, toward
        self._clips.clear()
        return None

    def pose(self, now: float) -> tuple[Pose, Cell]:
        breath = int(now * 2 + cell_hash(self.id, 0) % 100 / 50) % 2
        return self.acting(now) or (poses.IDLE[breath], (0, 0))


class Telegraph(NamedTuple):
    """An announced attack as it is shown."""

    attack: str
    cells: tuple[Cell, ...]
    turns: int
    damage: int  # The hero would take this much.
    since: float
    maker: int | None = None


class Word(NamedTuple):
    """A number or a word that rises from a cell. A minor one is smaller."""

    text: str
    colour: str
    cell: Cell
    start: float
    minor: bool
    icon: str = ""  # This sprite stands before the text.


class Fall(NamedTuple):
    """A band of the collapse that has just fallen, and the figures that go down with it."""

    band: int
    riders: Sequence[Figure]


class Highlights(NamedTuple):
    """What is marked on the land because the player points at something."""

    cursor: Cell | None = None
    route: Sequence[Cell] = ()
    reach: Sequence[Cell] = ()  # The creature that is pointed at can strike these.
    covered: Sequence[Cell] = ()  # The hero's blow would strike these.
    outlined: int | None = None


class Board:
    """All that is drawn on the land. Only the creatures in `area` have figures."""

    def __init__(self, known: Knowledge) -> None:
        self.known, self.world, hero = known, known.world, known.world.hero
        self.now = 0.0
        self.area = (range(0), range(0))
        self.hero = Figure(HERO_ID, self.world.hero_class, hero.cell, hero.hp, hero.max_hp)
        self.figures = {HERO_ID: self.hero}
        self.telegraphs: dict[int, Telegraph] = {}  # The key is the maker's id, or under 0.
        self.lures: dict[Cell, threats.Lure] = {}
        self.baits: list[Cell] = []
        self.own_blows: list[Area] = []
        self.spills: Sequence[Spill] = ()
        self.grounds: dict[Cell, str] = {}  # These differ from the map's.
        self.fallen_bands = self.world.state.fallen_bands
        self.falls: list[Fall] = []  # The scene takes these, and shows them.
        self.cracked_at = -10.0  # The last band was announced at this time.
        self.reactions: Sequence[PendingReaction] = ()
        self.fighters: list[int] = []  # These creatures are part of the hero's fight.
        self.outcome = Outcome()  # The action that is pointed at would do this.
        self.words: list[Word] = []
        self.highlights = Highlights()
        self.held = self.swung = ""  # The hero holds one weapon, and may have struck with another.
        self.foe: int | None = None  # This is the nearest creature in the hero's fight.
        self.boss: int | None = None
        self.hurt_at = self.shaken_at = self.glowed_at = -10.0  # The whole view reacts to these.
        if death := self.world.state.death:
            self.hero.cell, self.hero.hp, self.hero.gone = death.cell, 0, True
            for one in self.world.creatures.values():
                if self.world.species(one).harmless and known.apparent_kind(one):
                    self.figures[one.id] = self.figure_of(one)

    def figure_of(self, creature: Creature) -> Figure:
        figure = Figure(creature.id, creature.kind, creature.cell, 0, 0)
        self._match(figure, creature)
        figure.faces_left = self.world.species(creature).merchant or creature.id % 2 == 0
        if creature.windup:
            figure.faces_left = creature.windup.target[0] < creature.cell[0]
        return figure

    def change_kind(self, figure: Figure, kind: str) -> None:
        figure.species = species = self.world.rules.creatures[kind]
        figure.kind, figure.look = kind, self.known.looks.creature(species)
        figure.hp = figure.max_hp = species.hp

    def announce(
        self, key: int, maker: Creature, attack: str, cells: tuple[Cell, ...], turns: int
    ) -> None:
        then = threats.when_due(self.world, turns)
        damage = threats.damage_to_hero(then, maker, self.world.rules.attacks[attack])
        self.telegraphs[key] = Telegraph(attack, cells, turns, damage, self.now, maker.id)

    def let_fall(self, band: int) -> None:
        """Take everybody who stands on a band off the board, to drop with it."""
        assert self.world.map.collapse
        band_at, present = self.world.map.collapse.band_at, self.figures.values()
        riders = [one for one in present if not one.gone and band in map(band_at, one.cells)]
        riders = [one for one in riders if one is not self.hero or self.world.state.death]
        for figure in riders:
            figure.gone = True
        self.fallen_bands = band + 1
        self.falls.append(Fall(band, riders))
        self.figures = {
            key: one for key, one in self.figures.items() if one is self.hero or one not in riders
        }

    def telegraphs_on(self, cell: Cell) -> list[Telegraph]:
        return [one for one in self.telegraphs.values() if cell in one.cells]

    def striped_cells(self) -> set[Cell]:
        return {cell for one in self.telegraphs.values() for cell in one.cells}

    def areas(self) -> list[Area]:
        """List every area that is announced, as the action that is pointed at would leave it."""
        outcome, areas = self.outcome, []
        for key, one in self.telegraphs.items():
            is_lost = key < 0 and one.maker in outcome.deaths and one.turns > 1
            if key not in outcome.stopped and not is_lost:
                areas.append(outcome.changed.get(key) or announced(one.cells, one.turns, one.maker))
        if hurt := [cell for one in self.reactions for cell in cells_hurt_by(self.world, one)]:
            areas.append(announced(tuple(filter(self.world.is_clear, hurt)), 1, None))
        areas += self.own_blows if outcome.own_blows is None else outcome.own_blows
        return [area for area in areas if area.cells]

    @property
    def has_fight(self) -> bool:
        """A hunter counts from a little farther than `foe` does, so that it is seen coming."""
        others = filter(None, map(self.world.creatures.get, self.fighters))
        is_hunted = self.foe is not None or any(map(self.world.is_threat, others))
        return is_hunted or self.boss in self.figures

    def fight_cells(self) -> list[Cell]:
        """List the cells of the hero and of everybody else in the fight."""
        others = filter(None, map(self.world.creatures.get, self.fighters))
        return [self.hero.cell, *(cell for one in others for cell in one.cells)]

    def say(self, text: str, colour: str, cell: Cell, minor: bool = False, icon: str = "") -> None:
        self.words.append(Word(text, colour, cell, self.now, minor, icon))

    def drop_finished(self) -> None:
        self.words = [word for word in self.words if self.now < word.start + WORD_SECONDS]
        for figure in list(self.figures.values()):
            if figure.gone and figure is not self.hero and not figure.acting(self.now):
                del self.figures[figure.id]

    def match_world(self) -> None:
        world, hero = self.world, self.hero
        hero.cell, hero.hp, hero.max_hp = world.hero.cell, world.hero.hp, world.hero.max_hp
        hero.gone, hero.marks = False, marks_of(world, world.hero)
        figures = {one.id: one for one in self.figures.values() if one.gone}
        for creature in world.creatures_in(*self.area):
            if figure := self.figures.get(creature.id):
                self._match(figure, creature)
            if not self.known.is_hidden(creature):
                figures[creature.id] = figure or self.figure_of(creature)
        self.figures, self.spills = {**figures, HERO_ID: hero}, tuple(world.state.spills)
        earlier, self.telegraphs = self.telegraphs, {}
        for count, (maker, windup) in enumerate(world.warnings(), 1):
            key = maker.id if windup is maker.windup else -count
            self.announce(key, maker, windup.attack, windup.cells, windup.left)
            since = earlier[key].since if key in earlier else -1
            self.telegraphs[key] = self.telegraphs[key]._replace(since=since)
        if world.rules.attacks:
            self.lures, self.baits = threats.lures(world), threats.baits(world)
            self.fighters = [one.id for one in world.creatures.values() if self._is_fighting(one)]
        self.own_blows = [Area(one.cells, OWN, one.left, HERO_ID) for one in world.hero.windups]
        self.grounds = {one.cell: one.ground for one in world.state.changed_grounds}
        self.reactions, self.fallen_bands = world.state.reactions, world.state.fallen_bands

    def _is_fighting(self, creature: Creature) -> bool:
        world, species = self.world, self.world.species(creature)
        is_shut_out = self.known.boss and not (species.boss or creature.is_summoned)
        if is_shut_out and not world.in_sight(creature.cell, world.hero.cell):
            return False  # It has followed the hero to the gate of an arena.
        if creature.following and self.known.is_foe(creature) and world.is_threat(creature):
            if creature.windup or species.boss or creature.is_summoned:
                return True
        elif not self.known.is_at_stake(creature):
            return False
        return creature.steps_to(world.hero.cell) <= FIGHT_RANGE

    def _match(self, figure: Figure, creature: Creature) -> None:
        self.change_kind(figure, creature.kind)
        figure.cell, figure.hp, figure.lurking = creature.cell, creature.hp, creature.lurking
        figure.enraged, figure.bared = creature.enraged, BARED in creature.statuses
        figure.marks, figure.champion = marks_of(self.world, creature), creature.champion
        figure.max_hp, figure.max_poise = (
            self.world.max_hp(creature),
            self.world.max_poise(creature),
        )
        figure.poise = figure.max_poise - creature.poise_lost


def marks_of(world: World, actor: Actor) -> list[str]:
    """List an actor's statuses, after the other states that are marked in the same way."""
    statuses = [name for name in world.rules.statuses if name in actor.statuses]
    states: dict[str, object]
    if isinstance(actor, Hero):
        states = {"hidden": world.hides(actor.cell), "free_step": actor.has_free_step}
    elif actor.lurking or not world.is_threat(actor):
        return []
    else:
        species = world.species(actor)
        is_off_guard = actor.dazed_for and not (species.armour or species.conjured)
        states = {"open": BARED in statuses or is_off_guard, "guarded": guard_of(world, actor)[0]}
        statuses = [name for name in statuses if name not in (DAZED, BARED)]
    return list(dict.fromkeys([*(name for name, holds in states.items() if holds), *statuses]))
