"""What time does: the ground and statuses act, wounds heal, and creatures grow or change.

The hero's upkeep comes before the creatures act. Theirs comes at the end of the turn, when every
blow has fallen, so that it cannot change what the player was shown (rule O1).
"""

from game.engine.effects.statuses import BARED, DAZED
from game.engine.overworld import awareness, events, shoving, spawning, statuses
from game.engine.overworld.health import heal, kill, suffer
from game.engine.overworld.rules import Ground, Species
from game.engine.overworld.state import HERO_ID, Actor, Creature
from game.engine.overworld.triggers import Occasion, fire, fire_all
from game.engine.overworld.turn import Turn
from game.engine.overworld.world import World

BACKLASH = "backlash"


def after_hero(turn: Turn) -> None:
    hero = turn.world.hero
    _dismiss_summons(turn)
    _pass_time(turn, hero, turn.world.hazard_at(hero.cell))
    statuses.count_down(hero)


def end_turn(turn: Turn) -> None:
    world = turn.world
    if turn.shove:
        shoving.shove_hero(turn, *turn.shove)
    for creature in list(world.creatures.values()):
        if world.is_threat(creature) and _survives_upkeep(turn, creature):
            _change(turn, creature)
            awareness.keep_watch(turn, creature)
    _dismiss_summons(turn)
    for birth in turn.births:
        spawning.bring_in(turn, birth)
    world.state.spills = [spill for spill in world.state.spills if spill.until > turn.number]


def _dismiss_summons(turn: Turn) -> None:
    """What a boss has summoned goes as soon as the boss is killed."""
    world = turn.world
    if any(kind.boss for kind in _killed_so_far(turn)):
        turn.births.clear()
        for creature in [one for one in world.creatures.values() if one.is_summoned]:
            world.remove(creature)
            turn.events.append(events.Vanished(creature.id))


def _killed_so_far(turn: Turn) -> list[Species]:
    kinds = turn.world.rules.creatures
    return [kinds[event.kind] for event in turn.events if isinstance(event, events.Killed)]


def _pass_time(turn: Turn, actor: Actor, ground: Ground | None) -> None:
    occasion = Occasion("turn", actor, actor)
    if ground:
        fire(turn, occasion, ground.id, ground.triggers)
    fire_all(turn, occasion)


def _survives_upkeep(turn: Turn, creature: Creature) -> bool:
    world, species, hp_before = turn.world, turn.world.species(creature), creature.hp
    _pass_time(turn, creature, world.hazard_to(species, creature.cell))
    if species.boss:
        suffer(turn, creature, sum(kind.backlash for kind in _killed_so_far(turn)), BACKLASH)
    for attack, recoil in turn.recoils.get(creature.id, {}).items():
        suffer(turn, creature, recoil, attack)
    if not creature.hp:
        kill(turn, creature, HERO_ID, pays=creature.following)
        return False
    if species.regenerates and creature.hp >= hp_before:
        heal(turn, creature, creature, species.regenerates)
    return True


def _change(turn: Turn, creature: Creature) -> None:
    world, species = turn.world, turn.world.species(creature)
    statuses.count_down(creature)
    if BARED in creature.statuses and creature.hp <= creature.rallies_at:
        statuses.set_turns(creature, BARED, 0)
        statuses.set_turns(creature, DAZED, 0)
    can_heal = species.heals and creature.following and (species.conjured or not creature.dazed_for)
    if can_heal and (patient := _most_wounded(world, creature)):
        heal(turn, creature, patient, species.heals)
    # Open armour lasts as long as the player was told, so the second pattern waits for it.
    is_halved = creature.hp * 2 <= species.hp and BARED not in creature.statuses
    if species.second_pattern and is_halved and not creature.enraged:
        _enrage(turn, creature)
    if species.grows and creature.following:
        creature.age += 1
        if creature.age >= species.grows.turns:
            creature.kind, creature.age, creature.pattern_index = species.grows.into, 0, 0
            creature.hp, creature.windup = world.species(creature).hp // 2, None
            turn.events.append(events.Revived(creature.id, creature.kind))


def _most_wounded(world: World, healer: Creature) -> Creature | None:
    if world.species(healer).conjured:
        patients = [one for one in world.creatures.values() if world.species(one).boss]
    else:
        patients = world.allies_near(healer)
    return min(patients, key=lambda one: one.hp - world.max_hp(one), default=None)


def _enrage(turn: Turn, creature: Creature) -> None:
    """It breaks off all that it had begun. One that shuffles begins with its last attack."""
    species = turn.world.species(creature)
    creature.enraged, creature.windup, creature.delayed = True, None, ()
    statuses.set_turns(creature, DAZED, 0)
    creature.pattern_order = ()
    creature.pattern_index = len(species.second_pattern) - 1 if species.shuffles else 0
    turn.events.append(events.Enraged(creature.id))
