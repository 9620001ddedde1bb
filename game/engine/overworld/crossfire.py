"""Finds the creatures whose actions can change whether the hero lives through this turn.

A creature that is about to strike the hero may be felled first by another. Whether that other
strikes it depends on who stands next to the other by then, which depends on who has moved, and so
on. `Crossfire` follows these questions back from the hero. It may keep a creature that turns out
not to matter, but it never leaves out one that does.
"""

from collections.abc import Iterable, Sequence

from game.engine.effects.conditions import HpBelow
from game.engine.effects.triggers import Damage, Give, Heal
from game.engine.grid import around, square, squared_distance, steps_between
from game.engine.overworld.attacks import TelegraphedAttack, Weapon, blow_with
from game.engine.overworld.rules import Rules
from game.engine.overworld.state import Creature
from game.engine.overworld.stats import damage_of
from game.engine.overworld.world import World
from game.engine.records import Cell


def can_be_traced(rules: Rules) -> bool:
    """Whether a creature's blow changes later blows only by killing, as `Crossfire` assumes."""
    owners = [*rules.statuses.values(), *rules.creatures.values()]
    modifiers = [modifier for owner in owners for modifier in owner.modifiers]
    conditions = [one for modifier in modifiers for one in (*modifier.when, *modifier.unless)]
    blows = [blow.effects for blow in rules.creature_blows()]
    effects = [effect for blow in blows for effect in blow.all_effects()]
    given = [rules.statuses[effect.status] for effect in effects if isinstance(effect, Give)]
    return not (
        rules.pieces
        or rules.reactions
        or any(kind.size > 1 for kind in rules.creatures.values())
        or any(trigger.on != "turn" for owner in owners for trigger in owner.triggers)
        or any(isinstance(condition, HpBelow) for condition in conditions)
        or any(isinstance(effect, Damage | Heal) for effect in effects)
        or any(powers.modifiers for powers in (*blows, *given))
    )


class Crossfire:
    """Creatures act in the order of their ids. Those up to `acted` have had their action."""

    def __init__(self, world: World, acted: int, attackers: Iterable[Creature]) -> None:
        self.actors: set[int] = set()  # Their actions matter.
        self.present: set[int] = set()  # It matters where they stand.
        self.at_risk: set[int] = set()  # They may be stopped before they matter.
        self._world, self._acted = world, acted
        self._movers: set[int] = set()
        self._asked: set[tuple[int, int]] = set()
        self._far_strikers = [
            one for one in world.creatures.values() if one.windup or one.delayed or one.grudge
        ]
        for attacker in attackers:
            self._need_action(attacker)

    def _need_action(self, creature: Creature) -> None:
        self.actors.add(creature.id)
        self._need_life(creature, creature.id)

    def _need_life(self, creature: Creature, before: int) -> None:
        """It matters whether the creature still stands when the one with the id `before` acts."""
        if (creature.id, before) in self._asked:
            return
        self._asked.add((creature.id, before))
        self.present.add(creature.id)
        blows = self._blows_at(creature, before)
        # Any blow gives a creature a new grudge, and so ends its feud.
        if blows and (creature.grudge or sum(damage for _, damage in blows) >= creature.hp):
            self.at_risk.add(creature.id)
            for striker, _ in blows:
                self._need_action(striker)
                self._need_aim(striker, creature)

    def _need_aim(self, striker: Creature, target: Creature) -> None:
        """Away from the hero, a creature strikes the first rival clockwise from north (rule C2)."""
        if not self._looks_for_rivals(striker):
            return
        cells: Sequence[Cell] = around(striker.cell)
        if self._world.are_rivals(striker, target) and not self._moves_before(target, striker.id):
            cells = cells[: cells.index(target.cell)]
        for rival in self._rivals_on(cells, striker):
            self._need_place(rival, striker.id)

    def _need_place(self, creature: Creature, before: int) -> None:
        """It matters where the creature stands when the one with the id `before` acts."""
        self._need_life(creature, before)
        if not self._acts_before(creature, before) or creature.id in self._movers:
            return
        self._movers.add(creature.id)
        self._need_action(creature)
        if self._looks_for_rivals(creature):
            rivals = self._rivals_on(around(creature.cell), creature)
            blockers = self._visitors(self._steps_of(creature), creature.id)
            for other in (*rivals, *blockers):
                self._need_place(other, creature.id)

    def _blows_at(self, target: Creature, before: int) -> list[tuple[Creature, int]]:
        """List each creature that may strike the target in time, with the most damage it can do."""
        cells = (
            square(target.cell, 2) if self._moves_before(target, before) else around(target.cell)
        )
        near = filter(None, map(self._world.creature_at, cells))
        strikers = {one.id: one for one in (*near, *self._far_strikers) if one is not target}
        earlier = (one for one in strikers.values() if self._acts_before(one, before))
        return [(one, damage) for one in earlier if (damage := self._most_damage(one, target))]

    def _most_damage(self, striker: Creature, target: Creature) -> int:
        world = self._world
        announced = sum(
            self._damage(striker, target, world.rules.attacks[windup.attack])
            for windup in (striker.windup, *striker.delayed)
            if windup and windup.left == 1 and target.cell in windup.cells
            if world.are_rivals(striker, target)
        )
        weapon = world.rules.weapon_of(world.species(striker))
        if weapon and self._may_strike_neighbour(striker, target):
            return announced + self._damage(striker, target, weapon)
        return announced

    def _damage(self, striker: Creature, target: Creature, way: Weapon | TelegraphedAttack) -> int:
        if self._world.has_plain_rules:
            return way.damage
        return damage_of(self._world, striker, target, blow_with(way)).value

    def _may_strike_neighbour(self, striker: Creature, target: Creature) -> bool:
        world = self._world
        places = [target.cell]
        if self._moves_before(target, striker.id):
            places += self._steps_of(target)
        if not any(steps_between(striker.cell, cell) == 1 for cell in places):
            return False
        if striker.grudge == target.id:
            return True
        if not self._looks_for_rivals(striker):
            return "attack_hero" in world.species(striker).behaviours and self._has_area(striker)
        if world.are_rivals(striker, target):
            return True
        return self._has_area(striker) and bool(self._rivals_on(around(striker.cell), striker))

    def _has_area(self, creature: Creature) -> bool:
        rules = self._world.rules
        weapon = rules.weapon_of(self._world.species(creature))
        skill = rules.skill_of(weapon) if weapon else None
        return skill is not None and skill.area

    def _looks_for_rivals(self, creature: Creature) -> bool:
        """A creature that is next to the hero neither looks for a rival nor moves (rule C2)."""
        world = self._world
        beside_hero = steps_between(creature.cell, world.hero.cell) == 1
        return not beside_hero and "attack_rival" in world.species(creature).behaviours

    def _acts_before(self, creature: Creature, before: int) -> bool:
        return self._acted < creature.id < before

    def _moves_before(self, creature: Creature, before: int) -> bool:
        return self._acts_before(creature, before) and self._looks_for_rivals(creature)

    def _steps_of(self, creature: Creature) -> list[Cell]:
        """List the cells that it might step to, if they are free by then."""
        hero, cells = self._world.hero.cell, filter(self._world.is_open, around(creature.cell))
        if not creature.following:
            return list(cells)
        now = squared_distance(creature.cell, hero)
        return [cell for cell in cells if squared_distance(cell, hero) < now]

    def _visitors(self, cells: Sequence[Cell], before: int) -> list[Creature]:
        """List those who stand on the cells, or may step there before that id acts."""
        wanted = set(cells)
        near = {cell for one in cells for cell in around(one)} | wanted
        return [
            one
            for one in filter(None, map(self._world.creature_at, near))
            if one.cell in wanted
            or (self._moves_before(one, before) and not wanted.isdisjoint(self._steps_of(one)))
        ]

    def _rivals_on(self, cells: Sequence[Cell], creature: Creature) -> list[Creature]:
        world = self._world
        return [
            one
            for one in self._visitors(cells, creature.id)
            if world.are_rivals(creature, one) and not world.species(one).harmless
        ]
