"""A floor in play: an attempt, with the rules and layout that give it meaning."""

from game.engine.records import Cell
from game.engine.tower.ceiling import Ceiling
from game.engine.tower.events import Event
from game.engine.tower.geometry import Point, cell_of
from game.engine.tower.layout import Layout, walk
from game.engine.tower.rules import Rules, Species, exp_for
from game.engine.tower.state import Attempt, Fighter, Monster


class TowerWorld:
    def __init__(self, rules: Rules, layout: Layout, attempt: Attempt, number: int = 1) -> None:
        self.number = number  # of the floor, counted from the ground
        self.rules = rules
        self.tuning = rules.tuning
        self.layout = layout
        self.floor = layout.floor
        self.attempt = attempt
        self.hero = attempt.hero
        self.ceiling = Ceiling(layout, attempt, rules.tuning.cracking)
        self.events: list[Event] = []  # since the command began
        self._hunters: list[Monster] | None = None
        self._scent: dict[Cell, int] = {}
        self._scent_of: tuple[Cell, int, int | None] | None = None

    def species(self, monster: Monster) -> Species:
        return self.rules.monsters[monster.kind]

    def radius(self, fighter: Fighter) -> int:
        if isinstance(fighter, Monster):
            return self.species(fighter).radius
        return self.tuning.hero.radius

    def full_meter(self, fighter: Fighter) -> int:
        return self.tuning.guard.full_meter(fighter.level, fighter.traits.defence)

    def exp_for(self, level: int) -> int:
        return exp_for(level, self.tuning.hero.first_level_exp, self.tuning.hero.more_exp_a_level)

    def hunters(self) -> list[Monster]:
        """The monsters that are after the hero. The dead are not awake."""
        if self._hunters is None:
            self._hunters = [monster for monster in self.attempt.monsters if monster.awake]
        return self._hunters

    def set_awake(self, monster: Monster, awake: bool) -> None:
        monster.awake, self._hunters = awake, None

    @property
    def boss(self) -> Monster | None:
        """The boss being fought. Until it dies, the exit is sealed and the collapse waits."""
        for monster in self.hunters():
            if self.species(monster).boss:
                return monster
        return None

    def is_open(self, cell: Cell, neighbour: Cell) -> bool:
        return neighbour in self.layout.ways[cell] and not self.ceiling.has_fallen(neighbour)

    def ways(self, cell: Cell) -> list[Cell]:
        return [way for way in self.layout.ways[cell] if not self.ceiling.has_fallen(way)]

    def sees(self, start: Point, end: Point) -> bool:
        return self.layout.sees(start, end, self.ceiling.has_fallen)

    def scent(self) -> dict[Cell, int]:
        """The steps to the hero, from as far away as a monster will follow."""
        limit = None if self.boss else self.tuning.hunt.gives_up_at
        source = cell_of(self.hero.at), self.ceiling.fallen_rings, limit
        if source != self._scent_of:
            self._scent_of = source
            self._scent = walk(source[0], self.ways, limit)
        return self._scent
