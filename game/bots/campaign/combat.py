"""Picks an overworld action by what it would deal, what it would cost, and where it leads."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from game.engine.effects.statuses import DAZED
from game.engine.effects.triggers import Damage, GainFocus, Give
from game.engine.grid import OFFSETS, around
from game.engine.overworld import commands
from game.engine.overworld.attack_patterns import coming_blow
from game.engine.overworld.commands import Command, Consume, Drink, Move, Strike
from game.engine.overworld.delayed_attacks import due_on
from game.engine.overworld.events import Killed
from game.engine.overworld.legal_commands import missiles, why_illegal
from game.engine.overworld.outcomes import attackers, outcomes_of
from game.engine.overworld.state import Actor, Creature
from game.engine.overworld.stats import applies, damage_of
from game.engine.overworld.threats import damage_to_hero, suffered_by_hero
from game.engine.overworld.triggers import damage_from
from game.engine.overworld.turn import Turn
from game.engine.overworld.world import World
from game.engine.records import Cell

# These are worth this many plain hits of the hero's best weapon.
STEP, KILL, FOCUS, MISSILE, DAZE, WEAKNESS, DEATH = 0.15, 0.6, 0.1, 0.7, 0.15, 0.2, 50.0
# So is the hero's whole health. Plain blows cannot be put off for ever, so they count for little.
TO_PLAIN_BLOWS, TO_ANNOUNCED_BLOWS, TO_THE_GROUND = 0.8, 16.0, 8.0
DRINKS_UNDER = 0.45
HEALER_TURNS = 8  # A healer that was left alive would go on for about this long.


@dataclass
class Fighter:
    """Tries each action on a fork of the world, and takes the one that scores best."""

    world: World
    foes: list[Creature]  # These are the creatures in view.
    weapons: list[str]
    steps_from: Callable[[Cell], float]  # This counts the steps to where the hero wants to be.
    heeds_warnings: bool = True

    def __post_init__(self) -> None:
        weapons = map(self.world.rules.weapons.__getitem__, self.weapons)
        self._hit = max(weapon.damage * weapon.accuracy / 100 for weapon in weapons)
        shown = self.world.warnings() if self.heeds_warnings else []
        self._later = [(maker, windup) for maker, windup in shown if windup.left > 1]
        self._escapes: dict[tuple[Cell, int], int] = {}

    def best(self, targets: list[Creature]) -> Command:
        legal = (one for one in self._options(targets) if not why_illegal(self.world, one))
        return max(legal, key=self._score)

    def _options(self, targets: list[Creature]) -> Iterator[Command]:
        yield from map(Move, OFFSETS)
        yield from (commands.Wait(), Drink())
        for foe in targets:
            for weapon in (*self.weapons, *missiles(self.world)):
                yield from (commands.Attack(foe.id, weapon), commands.UseSkill(foe.id, weapon))
        if targets:
            yield from map(commands.Spin, self.weapons)
        if any(self.world.species(foe).boss for foe in targets):
            yield from map(Consume, self.world.hero.supplies)

    def _score(self, command: Command) -> float:
        hero, outcomes = self.world.hero, list(outcomes_of(self.world, command, self.foes))
        if isinstance(command, Strike):
            scores = (float(chance) * self._score_of_blow(turn) for chance, turn in outcomes)
            return sum(scores) - self._cost_of(command)
        ((_, turn),) = outcomes
        score = -STEP * (self.steps_from(turn.world.hero.cell) - self.steps_from(hero.cell) + 1)
        if isinstance(command, Move) and hero.has_free_step:
            ((_, staying),) = outcomes_of(turn.world, commands.Wait())
            return score + STEP - self._risk(staying) / 2
        if isinstance(command, Drink):
            score += 3 if hero.hp < DRINKS_UNDER * hero.max_hp else -3
        if isinstance(command, Consume):
            score += 1.5 if self._is_wanted(command.tonic) else -3
        return score - self._risk(turn)

    def _is_wanted(self, tonic: str) -> bool:
        rules, hero = self.world.rules, self.world.hero
        for effect in rules.tonics[tonic].all_effects():
            if isinstance(effect, Give) and effect.status not in hero.statuses:
                status = rules.statuses[effect.status]
                if status.modifiers or any(cured in hero.statuses for cured in status.prevents):
                    return True
            elif isinstance(effect, GainFocus) and hero.focus < 2:
                return True
        return False

    def _cost_of(self, strike: Strike) -> float:
        rules, hero = self.world.rules, self.world.hero
        weapon = rules.weapons[strike.weapon]
        skill = None if isinstance(strike, commands.Attack) else rules.skill_of(weapon)
        focus = skill.focus * FOCUS if skill else 0
        return (MISSILE if weapon.thrown else 0) + (
            focus / 2 if hero.focus >= hero.max_focus else focus
        )

    def _score_of_blow(self, turn: Turn) -> float:
        hero, after = self.world.hero, turn.world
        kills = {event.actor: event for event in turn.events if isinstance(event, Killed)}
        score = 4 * (after.hero.hp + suffered_by_hero(turn) - hero.hp) / hero.max_hp
        for foe in self.foes:
            species = self.world.species(foe)
            if species.obstacle:
                continue
            if foe.id in kills:
                is_crushed = species.falls_to and not kills[foe.id].remains
                score += (foe.hp + species.backlash + HEALER_TURNS * species.heals) / self._hit
                score += 2 * KILL if is_crushed else KILL
            elif foe.id in after.creatures:
                score += self._progress(foe, after.creatures[foe.id])
        return score - self._risk(turn)

    def _progress(self, before: Creature, after: Creature) -> float:
        score = (before.hp - after.hp) / self._hit
        for name, turns in after.statuses.items():
            added = turns - before.statuses.get(name, 0)
            score += min(added * self._damage_a_turn(after, name), after.hp) / self._hit
            if name == DAZED:
                score += DAZE * added
            elif self.world.rules.statuses[name].modifiers and after.hp > 3 * self._hit:
                score += WEAKNESS * added
        return score

    def _damage_a_turn(self, actor: Actor, status: str) -> int:
        return sum(
            damage_from(self.world, effect, actor)
            for trigger in self.world.rules.statuses[status].triggers
            if trigger.on == "turn" and applies(self.world, trigger, actor, actor)
            for effect in trigger.do
            if isinstance(effect, Damage)
        )

    def _risk(self, turn: Turn) -> float:
        before, hero, suffered = self.world.hero, turn.world.hero, suffered_by_hero(turn)
        to_come = sum(
            (turns + 1 - before.statuses.get(name, 0)) * self._damage_a_turn(before, name)
            for name, turns in hero.statuses.items()
        )
        worst, risk = 0, TO_THE_GROUND * (suffered + to_come)
        for foe in attackers(turn.world):
            plain, announced = self._harms(turn.world, foe)
            worst += plain + announced
            risk += plain * TO_PLAIN_BLOWS + announced * TO_ANNOUNCED_BLOWS
        risk += TO_ANNOUNCED_BLOWS * self._least_harm_after(hero.cell, 1)
        return risk / hero.max_hp + (DEATH if worst >= hero.hp else 0)

    def _harms(self, world: World, foe: Creature) -> tuple[int, int]:
        """Give the damage of a foe's plain blow in this turn, and that of its announced ones."""
        blow = coming_blow(world, foe, world.hero.cell)
        own = damage_of(world, foe, world.hero, blow).value if blow else 0
        launched = sum(
            damage_to_hero(world, foe, one) for one in due_on(world, foe, world.hero.cell)
        )
        plain, announced = (0, own + launched) if foe.windup else (own, launched)
        return plain, announced if self.heeds_warnings else 0

    def _least_harm_after(self, cell: Cell, turn: int) -> int:
        """Give the harm on the best way from a cell through the slower announced attacks."""
        if not any(windup.left > turn for _, windup in self._later):
            return 0
        if (cell, turn) not in self._escapes:
            world, harms = self.world, []
            for way in (cell, *around(cell)):
                if world.hero_may_enter(way) and not world.creature_at(way):
                    harms.append(
                        self._harm_on(way, turn + 1) + self._least_harm_after(way, turn + 1)
                    )
                    if not harms[-1]:
                        break
            self._escapes[cell, turn] = min(harms, default=0)
        return self._escapes[cell, turn]

    def _harm_on(self, cell: Cell, turn: int) -> int:
        world, ground = self.world, self.world.hazard_at(cell)
        burns = (one for one in ground.all_effects() if isinstance(one, Damage)) if ground else ()
        return sum(damage_from(world, burn, world.hero) for burn in burns) // 2 + sum(
            damage_to_hero(world, maker, world.rules.attacks[windup.attack])
            for maker, windup in self._later
            if windup.left == turn and cell in windup.cells
        )
