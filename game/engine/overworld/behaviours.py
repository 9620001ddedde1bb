"""What creatures do. Each tries its species' behaviours in order until one acts (rule C2)."""

from collections.abc import Callable, Iterable, Sequence

from game.engine.grid import around, squared_distance
from game.engine.overworld import attack_patterns, chains, movement
from game.engine.overworld.attacks import blow_with
from game.engine.overworld.combat import strike, strike_area
from game.engine.overworld.events import Revived, Vanished
from game.engine.overworld.rules import BehaviourName
from game.engine.overworld.state import Actor, Creature
from game.engine.overworld.targets import aim_of
from game.engine.overworld.terrain import Memo
from game.engine.overworld.turn import Turn
from game.engine.records import Cell

# True means that the creature has spent its action.
Behaviour = Callable[[Turn, Creature], bool]


def let_all_act(turn: Turn) -> None:
    """Give each creature its action, in order of arrival, for as long as the hero lives."""
    let_act(turn, list(turn.world.creatures.values()))


def let_act(turn: Turn, creatures: Iterable[Creature]) -> None:
    state, kinds = turn.world.state, turn.world.rules.creatures
    turn.beside_hero = beside_hero = frozenset(around(state.hero.cell))
    for creature in creatures:
        if state.death:
            return
        if creature.id not in state.creatures:  # It was killed earlier in this turn.
            continue
        names, is_beside = kinds[creature.kind].behaviours, creature.cell in beside_hero
        if is_beside and "follow" in names:
            creature.following = True  # Rule C1 says that it notices a neighbour.
        for behaviour in TRIED[names][is_beside or creature.following]:
            if behaviour(turn, creature):
                break
        if turn.waiting or turn.dying:
            chains.resolve(turn)


def vanish(turn: Turn, creature: Creature) -> bool:
    if creature.following or not turn.dice.chance(turn.world.rules.tuning.vanish_chance):
        return False
    turn.world.remove(creature)
    turn.events.append(Vanished(creature.id))
    return True


def attack_hero(turn: Turn, creature: Creature) -> bool:
    return creature.cell in turn.beside_hero and _attack(turn, creature, turn.world.hero)


def attack_rival(turn: Turn, creature: Creature) -> bool:
    """Strike a neighbour of another family, without giving chase."""
    rival = turn.world.rival_beside(creature, turn.number)
    return rival is not None and _attack(turn, creature, rival)


def follow(turn: Turn, creature: Creature) -> bool:
    if not creature.following:
        return False
    hero = turn.world.hero.cell
    # Its own cell comes first, so that it stays unless another is strictly nearer.
    choices = [creature.cell, *turn.world.steps_for(creature)]
    best = min(choices, key=lambda cell: squared_distance(cell, hero))
    if best != creature.cell:
        turn.step(creature, best)
    return True


def hunt(turn: Turn, creature: Creature) -> bool:
    """Find a way to the hero, or to whatever draws it away from the hero."""
    if not creature.following:
        return False
    world, start = turn.world, creature.cell
    aim = aim_of(world, creature)
    movement.go_towards(turn, creature, aim)
    # A trap, or a piece that answers the approach, acts before the announcement.
    if world.rules.tuning.announces_on_arrival and creature.cell != start:
        chains.resolve(turn)
        if world.holds(creature) and world.hero.hp:
            attack_patterns.announce_at(turn, creature, aim)
    return True


def wander(turn: Turn, creature: Creature) -> bool:
    return _step_at_random(turn, creature, turn.world.ways_for(creature))


def _attack_rival_or_wander(turn: Turn, creature: Creature) -> bool:
    """Try the two for a creature that is not beside the hero, and read its neighbours only once."""
    free_ways, has_strangers = turn.world.neighbourhoods.of(creature.cell)
    if has_strangers and attack_rival(turn, creature):
        return True
    return _step_at_random(turn, creature, free_ways)


def _step_at_random(turn: Turn, creature: Creature, ways: Sequence[Cell]) -> bool:
    if not ways:
        return False
    (x, y), (dx, dy) = creature.cell, turn.dice.pick(ways)
    turn.step(creature, (x + dx, y + dy))
    return True


def rise(turn: Turn, pile: Creature) -> bool:
    """Turn a pile that was left alone into its skeleton again (rule C5)."""
    remains = turn.world.species(pile).remains
    if remains and pile.remains_of and pile.fell_on == turn.number - remains.turns:
        turn.world.change_kind(pile, pile.remains_of)
        pile.remains_of = pile.fell_on = None
        pile.hp = turn.world.max_hp(pile)
        turn.events.append(Revived(pile.id, pile.kind))
        return True
    return False


BEHAVIOURS: dict[BehaviourName, Behaviour] = {
    "vanish": vanish,
    "attack_hero": attack_hero,
    "attack_rival": attack_rival,
    "follow": follow,
    "wander": wander,
    "rise": rise,
    "fight": attack_patterns.fight,
    "feud": movement.feud,
    "flee": movement.flee,
    "hunt": hunt,
    "roam": movement.roam,
}
NEED_THE_HERO = ("attack_hero", "follow")


def _tried(names: tuple[BehaviourName, ...]) -> tuple[list[Behaviour], list[Behaviour]]:
    """List what a creature tries while it has nothing to do with the hero, and while it has."""
    alone = [BEHAVIOURS[name] for name in names if name not in NEED_THE_HERO]
    if alone[-2:] == [attack_rival, wander]:  # Nearly every action in Classic is this one.
        alone[-2:] = [_attack_rival_or_wander]
    return alone, [BEHAVIOURS[name] for name in names]


TRIED = Memo(_tried)


def _attack(turn: Turn, creature: Creature, target: Actor) -> bool:
    """Strike a neighbour, or now and then all of them if the weapon has such a skill (rule C3)."""
    rules = turn.world.rules
    weapon = rules.weapon_of(turn.world.species(creature))
    if weapon is None:
        return False
    skill = rules.skill_of(weapon)
    if skill and skill.area and turn.dice.chance(rules.tuning.area_attack_chance):
        strike_area(turn, creature, blow_with(weapon, skill))
    else:
        strike(turn, creature, target, blow_with(weapon))
    return True
