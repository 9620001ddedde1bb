"""S1, S2: a new run, dealt by the dice."""

from typing import TypeVar

from game.engine.catacomb.enemy_ai import show_tell
from game.engine.catacomb.placement import Plan, lay_out
from game.engine.catacomb.rules import Rules, Tuning, part_of
from game.engine.catacomb.state import HERO_ID, CatacombState, Chest, Enemy, Hero, Loot
from game.engine.dice import Dice
from game.engine.records import Cell

T = TypeVar("T")


def roll_hero(tuning: Tuning, dice: Dice) -> Hero:
    hero = tuning.hero
    hp, stamina = dice.between(*hero.health), dice.between(*hero.stamina)
    return Hero(
        tuning.board.start, hp, hp, stamina, stamina, hero.agility, hero.agility, hero.potions
    )


def deal(rules: Rules, hero: Hero, dice: Dice) -> CatacombState:
    """A catacomb around a hero."""
    tuning = rules.tuning
    free = [room for room in tuning.board.rooms() if room != hero.cell]
    if tuning.enemies.posted:
        plan = lay_out(tuning, dice)
        chests, enemies = _chests(rules, hero, plan.chests, dice), _watch(tuning, plan, dice)
    else:
        chests = _chests(rules, hero, free, dice)
        enemies = _enemies(tuning, free, dice)
    if tuning.keeper:
        hp, stamina = tuning.enemies.health[1], tuning.enemies.stamina[1]
        number, kind = HERO_ID + 1 + len(enemies), tuning.keeper.kind
        enemies.append(_enemy(tuning, tuning.board.lair, hp, stamina, number, kind))
    for enemy in enemies:
        show_tell(tuning, enemy, None, dice)
    return CatacombState(hero, {enemy.id: enemy for enemy in enemies}, chests)


def _chests(rules: Rules, hero: Hero, free: list[Cell], dice: Dice) -> list[Chest]:
    """K1, K2. They are filled now, so that a seed holds the same treasure for every player."""
    tuning, gear = rules.tuning.chests, [piece for piece in rules.gear if piece not in hero.gear]
    return [
        Chest(
            _draw(free, dice),
            Loot(dice.between(*tuning.gold), _draw(gear, dice), dice.chance(tuning.potion_chance)),
        )
        for _ in range(tuning.count)
    ]


def _enemies(tuning: Tuning, free: list[Cell], dice: Dice) -> list[Enemy]:
    enemy = tuning.enemies
    rolled = [
        (_draw(free, dice), dice.between(*enemy.health), dice.between(*enemy.stamina))
        for _ in range(dice.between(*enemy.count))
    ]
    # Looks are drawn last, and the first turn shakes the dice, so they shift no other roll.
    enemies: list[Enemy] = []
    unused: list[str] = []
    for number, (cell, hp, stamina) in enumerate(rolled, HERO_ID + 1):
        unused = unused or list(enemy.kinds)
        enemies.append(_enemy(tuning, cell, hp, stamina, number, _draw(unused, dice)))
    return enemies


def _watch(tuning: Tuning, plan: Plan, dice: Dice) -> list[Enemy]:
    """J7: the kinds that have no pace stand guard, and the others hunt."""
    spans, enemies = tuning.enemies, list[Enemy]()
    for hunts, posts in ((False, plan.guards), (True, dict.fromkeys(plan.hunters))):
        unused: list[str] = []
        for room, charge in posts.items():
            unused = unused or [k for k in spans.kinds if bool(tuning.pace_of(k)) == hunts]
            hp, stamina = dice.between(*spans.health), dice.between(*spans.stamina)
            number = HERO_ID + 1 + len(enemies)
            enemies.append(_enemy(tuning, room, hp, stamina, number, _draw(unused, dice)))
            enemies[-1].guards = charge
    return enemies


def _enemy(tuning: Tuning, cell: Cell, hp: int, stamina: int, number: int, kind: str) -> Enemy:
    if nature := tuning.natures.get(kind):
        hp, stamina = max(part_of(hp, nature.health), 1), max(part_of(stamina, nature.stamina), 1)
    return Enemy(cell, hp, hp, stamina, stamina, number, kind)


def _draw(pile: list[T], dice: Dice) -> T:
    return pile.pop(dice.below(len(pile)))
