"""A floor in play: one attempt, joined to its rules, its layout and its ceiling."""

from game.engine.records import Cell
from game.engine.tower.ceiling import Ceiling
from game.engine.tower.events import Event
from game.engine.tower.floor import Layout, steps_from
from game.engine.tower.geometry import Point, cell_of
from game.engine.tower.rules import Art, AttackMove, Rules, Species, WeaponEffects
from game.engine.tower.state import Attempt, Fighter, Monster


class TowerWorld:
    """What every rule of the tower is given. It answers questions and collects the events."""

    def __init__(self, rules: Rules, layout: Layout, attempt: Attempt, floor_number: int) -> None:
        self.floor_number = floor_number
        self.rules = rules
        self.tuning = rules.tuning
        self.layout = layout
        self.floor = layout.floor
        self.attempt = attempt
        self.hero = attempt.hero
        self.ceiling = Ceiling(layout, attempt, rules.tuning.crack_duration)
        self.events: list[Event] = []
        # These are asked for many times in a tick and seldom change, so they are remembered.
        self._awake: list[Monster] | None = None
        self._steps_to_hero: dict[Cell, int] = {}
        self._steps_key: tuple[Cell, int, int | None] | None = None

    def species(self, monster: Monster) -> Species:
        return self.rules.monsters[monster.kind]

    def monster(self, monster_id: int) -> Monster:
        return self.attempt.monsters[monster_id - 1]

    def bosses(self) -> list[Monster]:
        """List the floor's bosses, whether they are asleep, awake or dead."""
        return [monster for monster in self.attempt.monsters if self.species(monster).boss]

    @property
    def art_in_use(self) -> Art | None:
        is_attacking = self.hero.phase in ("windup", "strike", "recover")
        return self.tuning.hero.art if self.hero.uses_art and is_attacking else None

    @property
    def hero_attack(self) -> tuple[AttackMove, WeaponEffects]:
        """This is the hero's art while it is in use, and otherwise the plain swing."""
        if art := self.art_in_use:
            return art.move, art.effects
        return self.tuning.hero.swing, self.tuning.hero.weapon_effects or WeaponEffects()

    def move_of(self, monster: Monster) -> AttackMove | None:
        return self.rules.moves.get(monster.move or "")

    def radius(self, fighter: Fighter) -> int:
        if isinstance(fighter, Monster):
            return self.species(fighter).radius
        return self.tuning.hero.radius

    def full_meter(self, fighter: Fighter) -> int:
        return self.tuning.guard.full_meter(fighter.level, fighter.traits.defence)

    def awake_monsters(self) -> list[Monster]:
        if self._awake is None:
            self._awake = [monster for monster in self.attempt.monsters if monster.awake]
        return self._awake

    def set_awake(self, monster: Monster, awake: bool) -> None:
        monster.awake, self._awake = awake, None

    @property
    def boss(self) -> Monster | None:
        """While a boss is awake, the exit is sealed and the collapse waits."""
        for monster in self.awake_monsters():
            if self.species(monster).boss:
                return monster
        return None

    def collapse_waits(self) -> bool:
        """Revert and Stop both hold the collapse (rules I3 and I4), and so does a boss."""
        is_held = "revert" in self.hero.effects or "stop" in self.hero.effects
        return bool(is_held or self.boss or self.attempt.at_hall or self.attempt.collapse_ended)

    def lacks_revert(self) -> bool:
        """Say whether the floor needs Revert, and the hero neither holds it nor is using it."""
        has_revert = self.hero.items["revert"] or "revert" in self.hero.effects
        return "revert" in self.floor.needs and not has_revert

    def marked_revert(self) -> Cell | None:
        """Return the cell that the map marks, because it holds the Revert that the hero lacks."""
        cells = (pickup.cell for pickup in self.attempt.pickups if pickup.item == "revert")
        return next(cells, None) if self.lacks_revert() else None

    def is_open(self, cell: Cell, other: Cell) -> bool:
        return other in self.layout.neighbours[cell] and not self.ceiling.has_fallen(other)

    def open_neighbours(self, cell: Cell) -> list[Cell]:
        return [other for other in self.layout.neighbours[cell] if self.is_open(cell, other)]

    def sees(self, start: Point, end: Point) -> bool:
        return self.layout.sees(start, end, self.ceiling.has_fallen)

    def steps_to_hero(self) -> dict[Cell, int]:
        """Count the steps to the hero, from as far away as a monster will follow."""
        limit = None if self.boss else self.tuning.monsters.gives_up_beyond
        cell = cell_of(self.hero.at)
        if (key := (cell, self.ceiling.fallen_rings, limit)) != self._steps_key:
            self._steps_key = key
            self._steps_to_hero = steps_from(cell, self.open_neighbours, limit)
        return self._steps_to_hero
