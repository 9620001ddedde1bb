"""Picks an overworld action by what it would deal, what it would cost, and where it leads."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from game.engine.grid import OFFSETS, around, shifted
from game.engine.overworld.ailments import hp_left_at, poison_at
from game.engine.overworld.arms import Blow
from game.engine.overworld.blows import after_blow, cell_after, drained, harm_to, victims
from game.engine.overworld.commands import (
    Attack,
    Command,
    Consume,
    Drink,
    Move,
    Spin,
    Strike,
    UseSkill,
    Wait,
)
from game.engine.overworld.hero import blow_of, flask_gain
from game.engine.overworld.offers import missiles, objection
from game.engine.overworld.state import Creature
from game.engine.overworld.tactics import coming_blow
from game.engine.overworld.world import World
from game.engine.records import Cell

# What things are worth, beside one plain hit of the hero's best weapon.
STEP, KILL, FOCUS, MISSILE, DAZE, DEATH = 0.15, 0.6, 0.1, 0.7, 0.15, 50.0
# And what the hero's whole health is worth. Plain blows cannot be put off for ever, so they count
# for little; announced ones can be avoided outright.
TO_PLAIN_BLOWS, TO_HEAVY_BLOWS, TO_THE_GROUND = 0.8, 16.0, 8.0
THIRSTY_UNDER = 0.45


@dataclass
class Fencer:
    world: World
    foes: list[Creature]  # those in view
    weapons: list[str]
    steps_from: Callable[[Cell], float]  # to where the hero wants to be
    heeds_warnings: bool = True

    def __post_init__(self) -> None:
        arms = map(self.world.rules.weapons.__getitem__, self.weapons)
        self._hit = max(arm.damage * arm.accuracy / 100 for arm in arms)

    def best(self, quarry: list[Creature]) -> Command:
        allowed = (one for one in self._options(quarry) if not objection(self.world, one))
        return max(allowed, key=self._worth)

    def _options(self, quarry: list[Creature]) -> Iterator[Command]:
        yield from map(Move, OFFSETS)
        yield from (Wait(), Drink())
        for foe in quarry:
            for weapon in (*self.weapons, *missiles(self.world)):
                yield from (Attack(foe.id, weapon), UseSkill(foe.id, weapon))
        if quarry:
            yield from map(Spin, self.weapons)
        if any(self.world.species(foe).boss for foe in quarry):
            yield from map(Consume, self.world.hero.supplies)

    def _worth(self, command: Command) -> float:
        world, hero = self.world, self.world.hero
        if isinstance(command, Strike):
            return self._worth_of_strike(command)
        cell = shifted(hero.cell, command.direction) if isinstance(command, Move) else hero.cell
        worth = -STEP * (self.steps_from(cell) - self.steps_from(hero.cell) + 1)
        if isinstance(command, Move) and hero.has_free_step:
            return worth + STEP - self._risk(cell, hero.hp, self.foes) / 2
        gain = flask_gain(world) if isinstance(command, Drink) else 0
        if isinstance(command, Drink):
            worth += 3 if hero.hp < THIRSTY_UNDER * hero.max_hp else -3
        if isinstance(command, Consume):
            tonic = world.rules.tonics[command.tonic]
            wanted = (tonic.keen and not hero.keen) or (tonic.wards and hero.poison)
            worth += 1.5 if wanted or (tonic.focus and hero.focus < 2) else -3
        return worth - self._risk(cell, hero.hp + gain, self.foes)

    def _worth_of_strike(self, strike: Strike) -> float:
        world, hero, blow = self.world, self.world.hero, blow_of(self.world.rules, strike)
        if isinstance(strike, Spin):
            struck = world.hero_targets()
        else:
            struck = victims(world, world.creatures[strike.target], blow, world.state.turn + 1)
        spare = hero.focus >= hero.max_focus
        worth = -MISSILE if world.rules.weapons[blow.weapon].thrown else 0
        worth -= blow.skill.focus * FOCUS / (2 if spare else 1) if blow.skill else 0
        for hit, chance in ((True, blow.accuracy / 100), (False, 1 - blow.accuracy / 100)):
            afters = {one.id: after_blow(world, one, blow, hit) for one in struck}
            gain = drained(world, struck[0], blow) * hit
            cell = cell_after(world, struck[0], blow, felled=not afters[struck[0].id].hp)
            left = [afters.get(foe.id, foe) for foe in self.foes]
            won = sum(self._progress(one, afters[one.id], blow) for one in struck)
            won += 4 * gain / hero.max_hp
            worth += chance * (won - self._risk(cell, hero.hp + gain, [f for f in left if f.hp]))
        return worth

    def _progress(self, before: Creature, after: Creature, blow: Blow) -> float:
        if not after.hp:
            crushed = blow.edge.crushes and self.world.species(before).falls_to is not None
            return before.hp / self._hit + KILL * (1 + crushed)
        venom = min((after.poison - before.poison) * self.world.wilds.venom, after.hp)
        softened = (after.exposed - before.exposed) * 0.2 * (after.hp > 3 * self._hit)
        dazed = DAZE * (after.rest - before.rest)
        return (before.hp - after.hp + venom) / self._hit + softened + dazed

    def _risk(self, cell: Cell, hp: int, foes: list[Creature]) -> float:
        world, hero = self.world, self.world.hero
        ground = hero.hp - hp_left_at(world, hero, cell)
        poison = (poison_at(world, hero, cell) - hero.poison) * world.wilds.poison
        worst, risk = ground, TO_THE_GROUND * (ground + poison)
        for foe in foes:
            if foe.windup and not self.heeds_warnings:
                continue
            if blow := coming_blow(world, foe, cell):
                harm = harm_to(hero, blow.damage)
                worst += harm
                risk += harm * (TO_HEAVY_BLOWS if foe.windup else TO_PLAIN_BLOWS)
            elif foe.windup and cell in foe.windup.cells:
                harm = harm_to(hero, world.rules.heavies[foe.windup.heavy].damage)
                risk += harm * TO_HEAVY_BLOWS * self._is_trapped(cell, foe.windup.cells)
        return risk / hero.max_hp + DEATH * (worst >= hp)

    def _is_trapped(self, cell: Cell, announced: tuple[Cell, ...]) -> bool:
        world = self.world
        ways = (way for way in around(cell) if way not in announced)
        return not any(world.hero_may_enter(way) and not world.creature_at(way) for way in ways)
