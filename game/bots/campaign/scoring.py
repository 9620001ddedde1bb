"""How good a position is for the hero. The greedy bot and the planner share these scores.

A score is counted in plain hits of the hero's weapon. It reads only what a player can see.
"""

from collections.abc import Callable

from game.engine.effects.statuses import BARED, DAZED
from game.engine.grid import around, steps_between
from game.engine.overworld.charges import place_to_shove_from
from game.engine.overworld.state import Creature
from game.engine.overworld.threats import aiming_at
from game.engine.overworld.world import World
from game.engine.records import Cell

HEALTH, DEATH = 40.0, 200.0  # The first is what the hero's whole health is worth.
FLASK = 0.7  # A drink is worth this share of the health that it gives.
# Each of these is the worth of one of what it names.
FOCUS, SUPPLY, RUNES, STEP, FREE_STEP = 0.18, 0.8, 0.004, 0.15, 0.1
KILL, BOSS_KILL, POISE, OPEN, AFFLICTED, BLESSED = 1.5, 10.0, 0.9, 0.6, 0.1, 0.15
OPENING = 7.0  # A creature's whole poise is worth no more than this.
WARD = 5.0  # This is what a ward's whole health is worth, and its life as much again.
ANNOUNCED = 0.6  # This share of the damage that is announced on a creature is expected to land.
LINING_UP, TOO_FAR = 0.7, 5  # Each step towards a way to hurt a boss is worth the first.
HEALER_TURNS = 8  # A healer that was left alive would go on for about this long.


class Scorer:
    """Scores the positions that can follow from one position."""

    def __init__(self, world: World, steps_from: Callable[[World], float]) -> None:
        """`steps_from` counts the steps from the hero to where the hero wants to be."""
        weapons = (world.rules.weapons[name] for name in world.hero.weapons)
        self._hit = max((weapon.damage for weapon in weapons), default=1) or 1
        self._steps_from = steps_from

    def score(self, world: World) -> float:
        hero = world.hero
        if not hero.hp:
            return -DEATH - sum(one.hp for one in world.creatures.values()) / self._hit
        health = hero.hp + hero.flasks * FLASK * world.rules.tuning.flask_heals
        health -= least_harm_to_come(world, hero.cell)
        score = HEALTH * health / hero.max_hp - STEP * self._steps_from(world)
        score += FOCUS * hero.focus + RUNES * hero.runes + SUPPLY * sum(hero.supplies.values())
        for name, turns in hero.statuses.items():
            is_helpful = world.rules.statuses[name].helpful
            score += BLESSED * min(turns, 8) if is_helpful else -3 * AFFLICTED * turns
        if hero.has_free_step:
            score += FREE_STEP
        for blow in hero.windups:
            struck = [one for one in world.creatures_on(blow.cells) if world.is_threat(one)]
            score += ANNOUNCED * len(struck) * blow.percent / 100
        return score + sum(self._worth(world, one) for one in world.creatures.values())

    def _worth(self, world: World, creature: Creature) -> float:
        species = world.species(creature)
        if species.role == "ward":
            hp = creature.hp - ANNOUNCED * _damage_announced_on(world, creature.cell)
            return WARD * (1 + hp / species.hp)
        if species.remains:
            return -KILL / 2
        if not world.is_threat(creature):
            return 0
        # A healer that can be shoved into its boss is better used than struck down at once.
        hp = creature.hp + (0 if species.slides else HEALER_TURNS * species.heals)
        worth = (
            _worth_of_poise(world, creature, creature.poise_lost)
            - hp / self._hit
            - (BOSS_KILL if species.boss else KILL)
        )
        for kind in species.splits_into:  # Otherwise its death would look like a loss.
            worth -= KILL + world.rules.creatures[kind].hp / self._hit
        if species.boss:
            worth -= LINING_UP * _steps_to_hurt(world, creature)
        for name, turns in creature.statuses.items():
            if name == BARED:  # Poise is back to full, so the opening stands in for what was won.
                whole = _worth_of_poise(world, creature, world.max_poise(creature))
                worth += whole * min(turns / 3, 1) + OPEN
            elif name != DAZED or turns > 1:
                worth += AFFLICTED * min(turns, 5)
        return worth


def _worth_of_poise(world: World, creature: Creature, lost: int) -> float:
    """An opening is worth only so much, however much poise has to be worn down for it."""
    return lost * min(POISE, OPENING / world.max_poise(creature)) if lost else 0


def _damage_announced_on(world: World, cell: Cell) -> int:
    attacks = world.rules.attacks
    return sum(attacks[one.attack].damage for _, one in aiming_at(world, cell))


def _steps_to_hurt(world: World, boss: Creature) -> int:
    """Count the steps to a boss that lies open, or else to a place to shove something into it."""
    hero = world.hero.cell
    if BARED in boss.statuses:
        return min(boss.steps_to(hero) - 1, TOO_FAR)
    places = (
        place_to_shove_from(world, one.cell, slides, boss)
        for one in world.creatures.values()
        if (slides := world.species(one).slides)
    )
    return min([TOO_FAR, *(steps_between(hero, place) for place in places if place)])


def least_harm_to_come(world: World, cell: Cell) -> int:
    """Give the damage on the best way from a cell through all that is announced."""
    warnings = [windup for _, windup in world.warnings()]
    if not any(cell in windup.cells for windup in warnings):
        return 0
    due: dict[tuple[Cell, int], int] = {}
    last = 0
    for windup in warnings:
        damage = world.rules.attacks[windup.attack].damage * world.hero.damage_taken // 100
        last = max(last, windup.left)
        for struck in windup.cells:
            due[struck, windup.left] = due.get((struck, windup.left), 0) + damage
    known: dict[tuple[Cell, int], int] = {}

    def least_from(at: Cell, turn: int) -> int:
        if turn > last:
            return 0
        if (at, turn) not in known:
            harms = []
            for way in (at, *around(at)):
                if way == cell or (world.is_empty(way) and world.hero_may_enter(way)):
                    harms.append(due.get((way, turn), 0) + least_from(way, turn + 1))
                    if not harms[-1]:
                        break
            known[at, turn] = min(harms, default=0)
        return known[at, turn]

    return least_from(cell, 1)
