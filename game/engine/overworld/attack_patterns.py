"""How a creature goes through its pattern: it announces an attack, lets it fall, and recovers.

What a creature will do to the hero depends only on itself and on where the hero stands, and never
on what others did earlier in the turn. That keeps the odds exact (rules J3 and O1).
"""

from game.engine.effects.statuses import BARED, DAZED
from game.engine.grid import square, squared_distance, steps_between
from game.engine.overworld import events
from game.engine.overworld.attacks import Blow, Crash, TelegraphedAttack, blow_with
from game.engine.overworld.charges import course, daze_after, end_of, obstacle_in
from game.engine.overworld.combat import finish_blow, strike, strike_cells
from game.engine.overworld.delayed_attacks import due_on, launch, let_fall
from game.engine.overworld.movement import back_away, close_in
from game.engine.overworld.rules import STRIKE
from game.engine.overworld.shapes import covered
from game.engine.overworld.spawning import summon
from game.engine.overworld.state import Creature, Windup
from game.engine.overworld.statuses import set_turns
from game.engine.overworld.turn import Turn
from game.engine.overworld.world import World
from game.engine.records import Cell


def pattern_of(world: World, creature: Creature) -> tuple[str, ...]:
    species = world.species(creature)
    pattern = species.second_pattern if creature.enraged else species.pattern
    return tuple(pattern[index] for index in creature.pattern_order) or pattern


def next_index(world: World, creature: Creature, hero: Cell) -> int | None:
    """Find the attack in its pattern that it would begin, which is the next that can reach."""
    if creature.is_open or creature.lurking or creature.loot:
        return None
    distance = steps_between(creature.cell, hero)
    aware = creature.following or (distance == 1 and not world.hides(hero))
    if not (aware and world.sees(creature, hero)):
        return None
    return first_in_reach(world, creature, hero)


def first_in_reach(world: World, creature: Creature, hero: Cell) -> int | None:
    pattern, distance = pattern_of(world, creature), steps_between(creature.cell, hero)
    for offset in range(len(pattern)):
        index = (creature.pattern_index + offset) % len(pattern)
        name = pattern[index]
        if distance == 1 if name == STRIKE else _can_reach(world, creature, name, hero):
            return index
    return None


def _can_reach(world: World, creature: Creature, name: str, hero: Cell) -> bool:
    attack = world.rules.attacks[name]
    least, most = attack.effects.reach
    if not least <= steps_between(creature.cell, hero) <= most:
        return False
    return attack.ends != "at_far_end" or hero in cells_of(world, creature, attack, hero)


def cells_of(
    world: World, creature: Creature, attack: TelegraphedAttack, hero: Cell
) -> tuple[Cell, ...]:
    if attack.ends == "at_far_end":
        return course(world, attack, creature.cell, hero)
    return tuple(covered(world, attack.effects, creature.cell, hero))


def coming_blow(world: World, creature: Creature, hero: Cell) -> Blow | None:
    """Give the blow that any creature would aim at a hero on that cell, in the coming turn."""
    species = world.species(creature)
    if windup := creature.windup:
        falls = windup.left == 1 and hero in windup.cells
        return blow_with(world.rules.attacks[windup.attack]) if falls else None
    if steps_between(creature.cell, hero) != 1 or not (weapon := world.rules.weapon_of(species)):
        return None
    if "fight" not in species.behaviours:
        return blow_with(weapon) if "attack_hero" in species.behaviours else None
    index = next_index(world, creature, hero)
    plain = index is not None and pattern_of(world, creature)[index] == STRIKE
    return blow_with(weapon) if plain else None


def fight(turn: Turn, creature: Creature) -> bool:
    if creature.delayed:
        let_fall(turn, creature)
    if creature.windup:
        _count_down(turn, creature, creature.windup)
    elif creature.dazed_for:
        set_turns(creature, DAZED, creature.dazed_for - 1)
    elif creature.lurking:
        _lurk(turn, creature)
    else:
        return _begin_attack(turn, creature)
    return True


def _begin_attack(turn: Turn, creature: Creature) -> bool:
    world = turn.world
    index = next_index(world, creature, world.hero.cell)
    if index is None:
        return False
    pattern = pattern_of(world, creature)
    if _would_corner(world, creature, pattern[index]):
        return True
    creature.pattern_index, creature.following, creature.unseen = (
        (index + 1) % len(pattern),
        True,
        0,
    )
    if pattern[index] != STRIKE:
        _announce(turn, creature, world.rules.attacks[pattern[index]])
    elif world.hero.hp and (weapon := world.rules.weapon_of(world.species(creature))):
        strike(turn, creature, world.hero, blow_with(weapon))
        finish_blow(turn, creature, blow_with(weapon), [world.hero.cell])
    if world.species(creature).shuffles and not creature.pattern_index:
        _shuffle(turn, creature, len(pattern) - 1)
    return True


def _would_corner(world: World, creature: Creature, name: str) -> bool:
    """Whether what it has launched takes every way out of an attack. If so, it holds back."""
    if not creature.delayed or name == STRIKE or world.rules.attacks[name].warning > 1:
        return False
    hero = world.hero.cell
    struck = cells_of(world, creature, world.rules.attacks[name], hero)
    ways = [
        cell
        for cell in square(hero, 1)
        if cell not in struck and world.hero_may_enter(cell) and not world.creature_at(cell)
    ]
    return bool(ways) and all(due_on(world, creature, cell) for cell in ways)


def _shuffle(turn: Turn, creature: Creature, last: int) -> None:
    """Shuffle a whole round ahead, so that the player can always be told its next attack."""
    left = list(range(last))
    order = [left.pop(turn.dice.below(len(left))) for _ in range(last)]
    creature.pattern_order = (*order, last)


def _lurk(turn: Turn, creature: Creature) -> None:
    """It springs with a warning or not at all, so that nothing unseen ever strikes."""
    world, hero = turn.world, turn.world.hero.cell
    near = steps_between(creature.cell, hero) <= world.rules.tuning.ambush_range
    if near and world.in_sight(creature.cell, hero):
        creature.lurking, creature.following = False, True
        turn.events.append(events.Sprang(creature.id))
        index = next_index(world, creature, hero)
        if index is not None and pattern_of(world, creature)[index] != STRIKE:
            _begin_attack(turn, creature)


def _announce(turn: Turn, creature: Creature, attack: TelegraphedAttack) -> None:
    world, hero = turn.world, turn.world.hero.cell
    cells = cells_of(world, creature, attack, hero)
    creature.windup = Windup(attack.id, cells, hero, attack.warning)
    turn.events.append(events.Announced(creature.id, attack.id, cells, attack.warning))
    launch(turn, creature, attack.launches, creature.cell)
    if attack.bares:
        set_turns(creature, BARED, attack.warning + 1)  # This turn's upkeep takes one off.


def _count_down(turn: Turn, creature: Creature, windup: Windup) -> None:
    if windup.left > 1:
        creature.windup = Windup(windup.attack, windup.cells, windup.target, windup.left - 1)
        return
    attack = turn.world.rules.attacks[windup.attack]
    creature.windup = None
    turn.events.append(events.AttackFell(creature.id, attack.id, windup.cells))
    strike_cells(turn, creature, blow_with(attack), windup.cells)
    if attack.ends == "spent":
        turn.world.remove(creature)
        turn.events.append(events.Vanished(creature.id))
    else:
        _follow_through(turn, creature, attack, windup)
    if attack.summons:
        summon(turn, creature, attack, windup.target)
    finish_blow(turn, creature, blow_with(attack), windup.cells)


def _follow_through(
    turn: Turn, creature: Creature, attack: TelegraphedAttack, windup: Windup
) -> None:
    world, start = turn.world, creature.cell
    landing = _landing(world, creature, attack, windup)
    if landing != creature.cell:
        turn.step(creature, landing)
    room = world.rules.tuning.retreat_to - steps_between(creature.cell, world.hero.cell)
    back_away(turn, creature, min(attack.retreats, room))
    close_in(turn, creature, attack.advances)
    met = obstacle_in(world, windup.cells) if attack.crash else None
    if attack.crash and met and steps_between(met.cell, creature.cell) == 1:
        _crash(turn, creature, attack.crash, met, start)
    elif attack.then and not _would_corner(world, creature, attack.then):
        _announce(turn, creature, world.rules.attacks[attack.then])
    else:
        set_turns(creature, DAZED, attack.recover)


def _crash(turn: Turn, creature: Creature, crash: Crash, obstacle: Creature, start: Cell) -> None:
    turn.world.remove(obstacle)
    daze = daze_after(crash, start, obstacle.cell)
    set_turns(creature, DAZED, daze.turns)
    set_turns(creature, BARED, daze.turns + 1)  # This turn's upkeep takes one off.
    species = turn.world.species(creature)
    floor = 0 if creature.enraged or not species.second_pattern else species.hp // 2
    creature.rallies_at = max(creature.hp - species.hp * daze.bears // 100, floor)
    turn.events.append(events.Crashed(creature.id, obstacle.id))
    launch(turn, creature, crash.launches, obstacle.cell)


def _landing(world: World, creature: Creature, attack: TelegraphedAttack, windup: Windup) -> Cell:
    if attack.ends == "at_far_end":
        return end_of(world, creature, windup.cells)
    if attack.ends == "at_target":
        free = world.room_for(world.species(creature), windup.target, within=1)
        return min(
            free, key=lambda cell: squared_distance(cell, windup.target), default=creature.cell
        )
    return creature.cell
