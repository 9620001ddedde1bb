"""How a creature goes through its pattern: it announces an attack, lets it fall, and recovers.

It aims when it announces. After that the attack falls on those cells, whoever stands there by then
(rule J3).
"""

from msgspec.structs import replace

from game.engine.effects.statuses import BARED, DAZED
from game.engine.grid import moved, sign_toward, square, squared_distance
from game.engine.overworld import events
from game.engine.overworld.attacks import Blow, Crash, TelegraphedAttack, blow_with
from game.engine.overworld.charges import course, daze_after, end_of, obstacle_in
from game.engine.overworld.combat import finish_blow, strike, strike_cells
from game.engine.overworld.delayed_attacks import due_on, launch, let_fall
from game.engine.overworld.ground import IMPACT
from game.engine.overworld.movement import back_away, close_in
from game.engine.overworld.rules import STRIKE
from game.engine.overworld.shapes import covered
from game.engine.overworld.spawning import summon
from game.engine.overworld.state import Creature, Windup
from game.engine.overworld.statuses import set_turns
from game.engine.overworld.targets import aim_of
from game.engine.overworld.turn import Occasion, Turn
from game.engine.overworld.world import World
from game.engine.records import Cell


def pattern_of(world: World, creature: Creature) -> tuple[str, ...]:
    species = world.species(creature)
    pattern = species.second_pattern if creature.enraged else species.pattern
    order = creature.pattern_order
    return tuple(pattern[index] for index in order) if order else pattern


def next_index(world: World, creature: Creature, hero: Cell) -> int | None:
    """Find the attack in its pattern that it would begin, which is the next that can reach."""
    if creature.is_open or creature.lurking or creature.loot:
        return None
    distance = creature.steps_to(hero)
    aware = creature.following or (distance == 1 and not world.hides(hero))
    if not (aware and world.sees(creature, hero)):
        return None
    return first_in_reach(world, creature, hero)


def first_in_reach(world: World, creature: Creature, hero: Cell) -> int | None:
    pattern, distance = pattern_of(world, creature), creature.steps_to(hero)
    for offset in range(len(pattern)):
        index = (creature.pattern_index + offset) % len(pattern)
        name = pattern[index]
        if name != STRIKE and _can_reach(world, creature, name, hero):
            return index
        if name == STRIKE and distance == 1 and not world.creature_at(hero):
            return index
    return None


def _can_reach(world: World, creature: Creature, name: str, hero: Cell) -> bool:
    attack = world.rules.attacks[name]
    least, most = attack.effects.reach
    if not least <= creature.steps_to(hero) <= most:
        return False
    return attack.ends != "at_far_end" or hero in cells_of(world, creature, attack, hero)


def cells_of(
    world: World, creature: Creature, attack: TelegraphedAttack, hero: Cell
) -> tuple[Cell, ...]:
    if attack.ends == "at_far_end":
        return course(world, attack, creature, hero)
    return covered(world, attack.effects, creature, hero)


def coming_blow(world: World, creature: Creature, hero: Cell) -> Blow | None:
    """Return the blow that any creature would aim at a hero on that cell, in the coming turn."""
    species = world.species(creature)
    if windup := creature.windup:
        falls = windup.left == 1 and hero in windup.cells
        return blow_with(world.rules.attacks[windup.attack]) if falls else None
    if creature.steps_to(hero) != 1 or not (weapon := world.rules.weapon_of(species)):
        return None
    if "fight" not in species.behaviours:
        return blow_with(weapon) if "attack_hero" in species.behaviours else None
    index = next_index(world, creature, hero)
    plain = index is not None and pattern_of(world, creature)[index] == STRIKE
    return blow_with(weapon) if plain else None


def fight(turn: Turn, creature: Creature) -> bool:
    if creature.delayed:
        let_fall(turn, creature)
    if creature.id in turn.acted_early or not creature.hp:
        return True
    if creature.windup and creature.windup.left > 1:
        creature.windup = replace(creature.windup, left=creature.windup.left - 1)
    elif creature.windup:
        let_windup_fall(turn, creature, creature.windup)
    elif creature.dazed_for:
        set_turns(creature, DAZED, creature.dazed_for - 1)
    elif creature.lurking:
        _lurk(turn, creature)
    else:
        return _begin_attack(turn, creature)
    return True


def announce_at(turn: Turn, creature: Creature, aim: Cell) -> None:
    """Make a creature announce its next attack out of turn, if that can reach. It acts no more."""
    index = next_index(turn.world, creature, aim)
    if index is not None and pattern_of(turn.world, creature)[index] != STRIKE:
        turn.acted_early.add(creature.id)
        _begin_attack(turn, creature, aim)


def _begin_attack(turn: Turn, creature: Creature, aim: Cell | None = None) -> bool:
    world = turn.world
    aim = aim or aim_of(world, creature)
    index = next_index(world, creature, aim)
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
        _announce(turn, creature, world.rules.attacks[pattern[index]], aim)
    elif (
        world.hero.hp
        and aim == world.hero.cell
        and (weapon := world.rules.weapon_of(world.species(creature)))
    ):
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
    near = creature.steps_to(hero) <= world.rules.tuning.ambush_range
    if near and world.in_sight(creature.cell, hero):
        creature.lurking, creature.following = False, True
        turn.events.append(events.Sprang(creature.id))
        index = next_index(world, creature, hero)
        if index is not None and pattern_of(world, creature)[index] != STRIKE:
            _begin_attack(turn, creature, hero)


def _announce(turn: Turn, creature: Creature, attack: TelegraphedAttack, aim: Cell) -> None:
    cells = cells_of(turn.world, creature, attack, aim)
    creature.windup = Windup(attack.id, cells, aim, attack.warning)
    if turn.world.powers_of(creature):
        turn.note(Occasion("announce", creature, turn.world.hero, cells))
    turn.events.append(events.Announced(creature.id, attack.id, cells, attack.warning))
    launch(turn, creature, attack.launches, creature)
    if attack.bares:
        set_turns(creature, BARED, attack.warning + 1)  # This turn's upkeep takes one off.


def let_windup_fall(turn: Turn, creature: Creature, windup: Windup) -> None:
    attack = turn.world.rules.attacks[windup.attack]
    creature.windup = None
    turn.events.append(events.AttackFell(creature.id, attack.id, windup.cells))
    strike_cells(turn, creature, blow_with(attack), windup.cells)
    if attack.ends == "spent":
        turn.world.remove(creature)
        turn.events.append(events.Vanished(creature.id))
    elif creature.hp:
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
        turn.spring_trap(creature)
    if attack.ends == "at_far_end" and landing != start:
        onward = sign_toward(start, landing)
        turn.impacts += [(moved(cell, (0, 0), onward), IMPACT) for cell in creature.cells]
    room = world.rules.tuning.retreat_to - creature.steps_to(world.hero.cell)
    back_away(turn, creature, min(attack.retreats, room))
    close_in(turn, creature, attack.advances)
    met = obstacle_in(world, windup.cells) if attack.crash else None
    if attack.crash and met and creature.steps_to(met.cell) == 1:
        _crash(turn, creature, attack.crash, met, replace(creature, cell=start).face(met.cell))
    elif attack.then and not _would_corner(world, creature, attack.then):
        _announce(turn, creature, world.rules.attacks[attack.then], aim_of(world, creature))
    else:
        set_turns(creature, DAZED, max(attack.recover, creature.dazed_for))


def _crash(turn: Turn, creature: Creature, crash: Crash, obstacle: Creature, start: Cell) -> None:
    turn.world.remove(obstacle)
    daze = daze_after(crash, start, obstacle.cell)
    set_turns(creature, DAZED, daze.turns)
    set_turns(creature, BARED, daze.turns + 1)  # This turn's upkeep takes one off.
    borne = turn.world.max_hp(creature) * daze.bears // 100
    creature.rallies_at = max(creature.hp - borne, turn.world.enrages_at(creature))
    turn.events.append(events.Crashed(creature.id, obstacle.id))
    launch(turn, creature, crash.launches, obstacle.cell)


def _landing(world: World, creature: Creature, attack: TelegraphedAttack, windup: Windup) -> Cell:
    if attack.ends == "at_far_end":
        return end_of(world, creature, windup.cells)
    # An effect may have moved the target behind a wall, and nothing leaps through one.
    if attack.ends == "at_target" and world.in_sight(creature.face(windup.target), windup.target):
        free = world.room_for(world.species(creature), windup.target, within=creature.size)
        return min(
            free, key=lambda cell: squared_distance(cell, windup.target), default=creature.cell
        )
    return creature.cell
