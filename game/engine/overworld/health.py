"""Losing and gaining health, dying, and the reward for a kill."""

from msgspec.structs import replace

from game.engine.overworld import events
from game.engine.overworld.attacks import Blow
from game.engine.overworld.map import Placed
from game.engine.overworld.state import Actor, Creature, Death, Hero, LostRunes
from game.engine.overworld.stats import healing_of
from game.engine.overworld.statuses import wear_poise
from game.engine.overworld.turn import Birth, Occasion, Turn


def wound(turn: Turn, actor: Actor, damage: int, killer: str, blow: Blow | None = None) -> None:
    """Take health. The hero's death is noted at once. A creature is killed a little later."""
    state = turn.world.state
    hp_before, actor.hp = actor.hp, max(actor.hp - damage, 0)
    if actor.hp or not hp_before:
        return
    if isinstance(actor, Creature):
        turn.dying.append(actor)
    else:
        state.death = Death(
            killer=killer,
            weapon=blow.weapon if blow else killer,
            skill=blow.skill.id if blow and blow.skill else None,
            damage=damage,
            hp_before=hp_before,
            cell=actor.cell,
            left=LostRunes(turn.began_at, actor.runes),
            forfeited=state.lost_runes.value if state.lost_runes else 0,
        )


def suffer(turn: Turn, actor: Actor, damage: int, cause: str) -> None:
    """Take health without a blow, as fire and poison do."""
    if damage and actor.hp:
        turn.events.append(events.Suffered(actor.id, cause, damage))
        wound(turn, actor, damage, cause)


def suffer_from_ground(turn: Turn, actor: Actor, damage: int, cause: str) -> None:
    if isinstance(actor, Hero):
        suffer(turn, actor, damage * actor.damage_taken // 100, cause)
    elif turn.world.can_be_hit(actor, turn.number):
        suffer(turn, actor, damage, cause)
        wear_poise(turn, actor)


def gain_focus(turn: Turn, amount: int, cause: str | None = None) -> None:
    """Give the hero focus. With a cause, that is an event."""
    hero = turn.world.hero
    gain = min(amount, hero.max_focus - hero.focus)
    hero.focus += gain
    if gain and cause:
        turn.events.append(events.FocusGained(gain, cause))


def heal(turn: Turn, healer: Actor, patient: Actor, amount: int) -> None:
    if patient.hp and (gain := healing_of(turn.world, patient, amount)):
        patient.hp += gain
        if isinstance(patient, Hero):
            turn.events.append(events.Healed(gain))
        else:
            turn.events.append(events.CreatureHealed(healer.id, patient.id, gain))


def kill(turn: Turn, creature: Creature, by: int, pays: bool, leaves_body: bool = True) -> None:
    """Take a creature out of the fight. Without a body, it leaves no pile and does not split."""
    world = turn.world
    species = world.species(creature)
    pile = species.falls_to if leaves_body else None
    turn.events.append(events.Killed(creature.id, creature.kind, by, pile))
    turn.boss_killed = turn.boss_killed or species.boss
    if world.is_threat(creature) and pays:
        turn.note(Occasion("kill", world.hero, creature, origin=creature.cell))
    if leaves_body and world.powers_of(creature):
        turn.note(Occasion("death", replace(creature), creature))
    if pile:  # It will rise again unless the pile is broken (rule C5).
        creature.remains_of, creature.fell_on = creature.kind, turn.number
        turn.world.change_kind(creature, pile)
        creature.hp, creature.windup, creature.statuses = world.species(creature).hp, None, {}
        creature.champion, creature.delayed, creature.poise_lost = None, (), 0
        return
    world.remove(creature)
    if leaves_body:
        turn.births += [Birth(kind, creature.cell) for kind in species.splits_into]
    is_unpaid = creature.is_summoned and not (world.rules.tuning.summons_pay or creature.loot)
    if pays and not (species.conjured or species.role or is_unpaid):
        _pay_for(turn, creature)


def _pay_for(turn: Turn, creature: Creature) -> None:
    """Give the hero a creature's runes and EXP, and drop its weapons (rule C6)."""
    world = turn.world
    species = world.rules.creatures[creature.remains_of or creature.kind]
    amount = turn.dice.between(*species.runes) + creature.loot
    world.hero.runes += amount
    world.state.kills += 1
    turn.events.append(events.RunesWon(amount))
    if species.exp:
        turn.events.append(events.ExpWon(species.exp))
    for weapon in species.weapons:
        world.state.loose_weapons += (Placed(weapon, creature.cell),)
        turn.events.append(events.WeaponDropped(creature.id, weapon))
