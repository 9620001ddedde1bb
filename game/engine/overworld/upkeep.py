"""What time does: the ground and statuses act, wounds heal, and creatures grow or change.

The hero's upkeep comes before the creatures act. Theirs comes at the end of the turn, when every
blow has fallen, so that it cannot change what the player was shown (rule O1).
"""

from game.engine.effects.statuses import BARED, DAZED
from game.engine.overworld import awareness, chains, collapse, events, ground, shoving, statuses
from game.engine.overworld.health import heal, kill, suffer
from game.engine.overworld.rules import Ground, Species
from game.engine.overworld.state import HERO_ID, Actor, Creature
from game.engine.overworld.triggers import fire
from game.engine.overworld.turn import Occasion, Turn
from game.engine.overworld.world import World

BACKLASH = "backlash"


def after_hero(turn: Turn) -> None:
    hero = turn.world.hero
    _dismiss_summons(turn)
    _pass_time(turn, hero, turn.world.hazard_to_hero(hero.cell))
    chains.resolve(turn)
    statuses.count_down(hero)


def end_turn(turn: Turn) -> None:
    world = turn.world
    if turn.shove:
        shoving.shove_hero(turn, *turn.shove)
    ground.react(turn)
    if world.map.collapse:
        collapse.pass_turns(turn, 1)
    chains.resolve(turn)
    for creature in list(world.creatures.values()):
        if creature.id not in world.creatures:
            continue
        if world.species(creature).role:
            _wear_out(turn, creature)
        elif world.is_threat(creature) and _survives_upkeep(turn, creature):
            _change(turn, creature)
            awareness.keep_watch(turn, creature)
    chains.resolve(turn)
    _dismiss_summons(turn)
    if any(spill.until <= turn.number for spill in world.state.spills):
        world.state.spills = tuple(one for one in world.state.spills if one.until > turn.number)


def _dismiss_summons(turn: Turn) -> None:
    """What a boss has summoned goes as soon as the boss is killed."""
    world = turn.world
    if turn.boss_killed:
        turn.births.clear()
        for creature in [one for one in world.creatures.values() if one.is_summoned]:
            world.remove(creature)
            turn.events.append(events.Vanished(creature.id))


def _killed_so_far(turn: Turn) -> list[Species]:
    kinds = turn.world.rules.creatures
    return [kinds[event.kind] for event in turn.events if isinstance(event, events.Killed)]


def _pass_time(turn: Turn, actor: Actor, hazard: Ground | None) -> None:
    if hazard:
        fire(turn, Occasion("turn", actor, actor), hazard.id, hazard.triggers)
    if turn.world.powers_of(actor):
        chains.fire_all(turn, Occasion("turn", actor, actor))


def _wear_out(turn: Turn, thing: Creature) -> None:
    lasts = turn.world.species(thing).lasts
    if _survives_upkeep(turn, thing):
        thing.age += 1 if lasts else 0
        if lasts and thing.age >= lasts:
            turn.world.remove(thing)
            turn.events.append(events.Vanished(thing.id))


def _survives_upkeep(turn: Turn, creature: Creature) -> bool:
    world, species, hp_before = turn.world, turn.world.species(creature), creature.hp
    hazard = None
    for cell in creature.cells:
        hazard = hazard or world.hazard_to(species, cell)
    _pass_time(turn, creature, hazard)
    blows = turn.recoils.get(creature.id, {})
    if species.boss and (backlash := sum(kind.backlash for kind in _killed_so_far(turn))):
        blows = {BACKLASH: backlash, **blows}
    for cause, damage in blows.items():
        suffer(turn, creature, damage, cause)
        statuses.wear_poise(turn, creature)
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
    if 0 < creature.hp <= world.enrages_at(creature) and BARED not in creature.statuses:
        _enrage(turn, creature)
    if species.grows and creature.following:
        creature.age += 1
        if creature.age >= species.grows.turns:
            world.change_kind(creature, species.grows.into)
            creature.age = creature.pattern_index = 0
            creature.hp, creature.windup = world.max_hp(creature) // 2, None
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
