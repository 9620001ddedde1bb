"""Picks an overworld action by what it would deal, what it would cost, and where it leads."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from game.engine.grid import OFFSETS, around
from game.engine.overworld.ailments import burn_at, hp_left_at, poison_at
from game.engine.overworld.attack_patterns import coming_blow
from game.engine.overworld.attacks import Blow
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
from game.engine.overworld.damage import harm_to
from game.engine.overworld.delayed_attacks import damage_due
from game.engine.overworld.hero_actions import blow_of
from game.engine.overworld.legal_commands import missiles, why_illegal
from game.engine.overworld.outcomes import CERTAIN, Outcome, outcomes_of
from game.engine.overworld.state import Creature
from game.engine.overworld.world import World
from game.engine.records import Cell

# What things are worth, beside one plain hit of the hero's best weapon.
STEP, KILL, FOCUS, MISSILE, DAZE, DEATH = 0.15, 0.6, 0.1, 0.7, 0.15, 50.0
# And what the hero's whole health is worth. Plain blows cannot be put off for ever, so they count
# for little; announced ones can be avoided outright.
TO_PLAIN_BLOWS, TO_HEAVY_BLOWS, TO_THE_GROUND = 0.8, 16.0, 8.0
THIRSTY_UNDER = 0.45
MENDING = 8  # turns for which a healer would go on, if it were left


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
        shown = self.world.warnings() if self.heeds_warnings else []
        self._later = [windup for _, windup in shown if windup.left > 1]
        self._escapes: dict[tuple[Cell, int], int] = {}

    def best(self, quarry: list[Creature]) -> Command:
        allowed = (one for one in self._options(quarry) if not why_illegal(self.world, one))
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
        world, hero, outcomes = self.world, self.world.hero, outcomes_of(self.world, command)
        if isinstance(command, Strike):
            return self._worth_of_strike(blow_of(world.rules, command), outcomes)
        (outcome,) = outcomes
        worth = -STEP * (self.steps_from(outcome.cell) - self.steps_from(hero.cell) + 1)
        if isinstance(command, Move) and hero.has_free_step:
            return worth + STEP - self._risk(outcome) / 2
        if isinstance(command, Drink):
            worth += 3 if hero.hp < THIRSTY_UNDER * hero.max_hp else -3
        if isinstance(command, Consume):
            tonic = world.rules.tonics[command.tonic]
            wanted = (tonic.keen and not hero.keen) or (tonic.wards and hero.poison)
            worth += 1.5 if wanted or (tonic.focus and hero.focus < 2) else -3
        return worth - self._risk(outcome)

    def _worth_of_strike(self, blow: Blow, outcomes: list[Outcome]) -> float:
        world, hero = self.world, self.world.hero
        spare = hero.focus >= hero.max_focus
        worth = -MISSILE if world.rules.weapons[blow.weapon].thrown else 0
        worth -= blow.skill.focus * FOCUS / (2 if spare else 1) if blow.skill else 0
        for outcome in outcomes:
            won = sum(
                float(chance) * self._progress(world.creatures[struck], after, blow)
                for struck, fates in outcome.fates.items()
                for chance, after in fates
            )
            won += 4 * (outcome.hero.hp - hero.hp) / hero.max_hp
            worth += float(outcome.chance) * (won - self._risk(outcome))
        return worth

    def _progress(self, before: Creature, after: Creature, blow: Blow) -> float:
        species = self.world.species(before)
        if species.obstacle:
            return 0
        if not after.hp:
            crushed = blow.effects.crushes and species.falls_to is not None
            return (before.hp + species.backlash + MENDING * species.mends) / self._hit + KILL * (
                1 + crushed
            )
        venom = min((after.poison - before.poison) * self.world.wilds.venom, after.hp)
        softened = (after.exposed - before.exposed) * 0.2 * (after.hp > 3 * self._hit)
        dazed = DAZE * (after.rest - before.rest)
        return (before.hp - after.hp + venom) / self._hit + softened + dazed

    def _risk(self, outcome: Outcome) -> float:
        world, hero, cell = self.world, self.world.hero, outcome.cell
        ground = hero.hp - hp_left_at(world, hero, cell)
        poison = (poison_at(world, hero, cell) - hero.poison) * world.wilds.poison
        worst, risk = ground, TO_THE_GROUND * (ground + poison)
        for foe in self.foes:
            fates = outcome.fates.get(foe.id, [(CERTAIN, foe)])
            harms = [(share, *self._harms(one, cell)) for share, one in fates if share and one.hp]
            worst += max((plain + attack for _, plain, attack in harms), default=0)
            for share, plain, attack in harms:
                if plain or attack:
                    risk += float(share) * (plain * TO_PLAIN_BLOWS + attack * TO_HEAVY_BLOWS)
        risk += TO_HEAVY_BLOWS * self._least_harm_after(cell, 1)
        return risk / hero.max_hp + DEATH * (worst >= outcome.hero.hp)

    def _harms(self, foe: Creature, cell: Cell) -> tuple[int, int]:
        """From a plain blow, and from announced ones, in the coming turn."""
        world, blow = self.world, coming_blow(self.world, foe, cell)
        own = harm_to(world.hero, blow.damage) if blow else 0
        delayed = harm_to(world.hero, sum(damage_due(world, foe, cell))) if foe.delayed else 0
        plain, attack = (0, own + delayed) if foe.windup else (own, delayed)
        return plain, attack * self.heeds_warnings

    def _least_harm_after(self, cell: Cell, turn: int) -> int:
        """On the best way from a cell through the slower attacks that have been announced."""
        if not any(windup.left > turn for windup in self._later):
            return 0
        if (cell, turn) not in self._escapes:
            world, harms = self.world, []
            for way in (cell, *around(cell)):
                if world.hero_may_enter(way) and not world.creature_at(way):
                    due = (one for one in self._later if one.left == turn + 1 and way in one.cells)
                    damage = sum(world.rules.attacks[one.attack].damage for one in due)
                    harm = harm_to(world.hero, damage) + burn_at(world, world.hero, way) // 2
                    harms.append(harm + self._least_harm_after(way, turn + 1))
                    if not harms[-1]:
                        break
            self._escapes[cell, turn] = min(harms, default=0)
        return self._escapes[cell, turn]
