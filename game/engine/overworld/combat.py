"""Blows, and what comes of them."""

from collections.abc import Iterable

from game.engine.grid import around
from game.engine.overworld import events
from game.engine.overworld.attacks import PLAIN, Blow
from game.engine.overworld.damage import accuracy_on, after_blow, drained, force_on, harm_to
from game.engine.overworld.map import Placed
from game.engine.overworld.state import HERO_ID, Creature, Death, Hero, LostRunes, Spill
from game.engine.overworld.turn import Birth, Turn
from game.engine.records import Cell

Fighter = Hero | Creature


def strike_for_hero(turn: Turn, targets: list[Creature], blow: Blow) -> bool:
    """Roll the hero's blow against each target. True if it fells the first."""
    world = turn.world
    # Settled before any falls, so that one roll never changes what another does (O1).
    prospects = [
        (
            target,
            force_on(world, target, blow),
            drained(world, target, blow),
            {hit: after_blow(world, target, blow, hit) for hit in (False, True)},
        )
        for target in targets
    ]
    felled = []
    for target, force, gain, afters in prospects:
        hit = turn.dice.chance(accuracy_on(world, target, blow))  # C7
        turn.events.append(_attacked(HERO_ID, target.id, blow, hit, force * hit))
        if hit and target is targets[0]:
            _reward_hit(turn, target, blow, gain)
        felled.append(not afters[hit].hp)
        _become(turn, target, afters[hit], blow)
    return felled[0]


def strike(turn: Turn, attacker: Creature, target: Fighter, blow: Blow) -> None:
    """Roll a creature's blow."""
    hit = turn.dice.chance(blow.accuracy)  # C7
    damage = blow.damage if hit else 0
    if isinstance(target, Creature):
        turn.events.append(_attacked(attacker.id, target.id, blow, hit, damage))
        target.hp = max(target.hp - damage, 0)
        if not target.hp:
            fell(turn, target, attacker.id, paid=_was_lured(turn, attacker, target))
        return
    damage = harm_to(target, damage)
    turn.events.append(_attacked(attacker.id, HERO_ID, blow, hit, damage))
    wound_hero(turn, attacker.kind, blow, damage)
    if hit and target.hp and blow.effects is not PLAIN:
        _afflict_hero(turn, attacker, blow, damage)


def strike_area(turn: Turn, attacker: Creature, blow: Blow) -> None:
    """C4: a separate roll against every actor around, whatever its family."""
    world = turn.world
    for cell in around(attacker.cell):
        if cell == world.hero.cell:
            strike(turn, attacker, world.hero, blow)
        elif (other := world.creature_at(cell)) and world.can_be_hit(other, turn.number):
            strike(turn, attacker, other, blow)


def strike_cells(turn: Turn, creature: Creature, blow: Blow, cells: tuple[Cell, ...]) -> None:
    """J3: it spares its own family. Any other that it strikes bears it a grudge."""
    world = turn.world
    for other in filter(None, map(world.creature_at, cells)):
        if world.are_rivals(creature, other) and world.can_be_hit(other, turn.number):
            other.grudge = creature.id
            strike(turn, creature, other, blow)
    # Last, so that a death drops the runes just won as well.
    if world.hero.cell in cells and world.hero.hp:
        strike(turn, creature, world.hero, blow)


def wound_hero(turn: Turn, killer: str, blow: Blow, damage: int) -> None:
    state, hero = turn.world.state, turn.world.hero
    hp_before, hero.hp = hero.hp, max(hero.hp - damage, 0)
    if not hero.hp:
        left = LostRunes(turn.began_at, hero.runes)
        forfeited = state.lost_runes.value if state.lost_runes else 0
        skill = blow.skill.id if blow.skill else None
        state.death = Death(
            killer, blow.weapon, skill, damage, hp_before, hero.cell, left, forfeited
        )


def spill(turn: Turn, ground: str | None, cells: Iterable[Cell], turns: int | None = None) -> None:
    """Cover the open cells among these with a ground, for some turns."""
    world = turn.world
    if ground:
        until = turn.number + (turns or world.wilds.spill_turns)
        fresh = [cell for cell in cells if world.hero_may_enter(cell)]
        kept = [old for old in world.state.spills if old.cell not in fresh]
        world.state.spills = [*kept, *(Spill(cell, ground, until) for cell in fresh)]


def fell(turn: Turn, creature: Creature, by: int, paid: bool, whole: bool = True) -> None:
    """Unless it falls `whole`, it leaves neither a pile nor offspring."""
    world = turn.world
    species = world.species(creature)
    pile = species.falls_to if whole else None
    turn.events.append(events.Felled(creature.id, creature.kind, by, pile))
    if pile:  # C5
        creature.was, creature.kind, creature.fell_on = creature.kind, pile, turn.number
        creature.hp, creature.windup = world.species(creature).hp, None
        creature.rest = creature.poison = creature.exposed = 0
        return
    world.remove(creature)
    if whole:
        turn.births += [Birth(kind, creature.cell) for kind in species.splits_into]
    if paid and not species.conjured:
        _pay_for(turn, creature)


def _attacked(actor: int, target: int, blow: Blow, hit: bool, damage: int) -> events.Attacked:
    skill = blow.skill.id if blow.skill else None
    return events.Attacked(actor, target, blow.weapon, skill, hit, damage)


def _reward_hit(turn: Turn, target: Creature, blow: Blow, health: int) -> None:
    world, hero = turn.world, turn.world.hero
    if health:
        hero.hp += health
        turn.events.append(events.Healed(health))
    if hero.max_focus and blow.skill is None and world.is_threat(target):  # J4
        hero.focus = min(
            hero.focus + world.wilds.focus_a_hit + blow.effects.gathers, hero.max_focus
        )


def _become(turn: Turn, target: Creature, after: Creature, blow: Blow) -> None:
    world = turn.world
    if after.cell != target.cell:
        world.move(target, after.cell)
        turn.events.append(events.Shoved(target.id, *after.cell))
    gained: dict[events.Ailment, bool] = {
        "dazed": after.rest > target.rest,
        "poisoned": after.poison > target.poison,
        "exposed": after.exposed > target.exposed,
    }
    for name in Creature.__struct_fields__:
        setattr(target, name, getattr(after, name))
    if target.hp:
        turn.events += [events.Afflicted(target.id, name) for name in gained if gained[name]]
        return
    gone_over = world.is_drop(target.cell)
    crushed = blow.effects.crushes and world.species(target).falls_to is not None
    fell(turn, target, HERO_ID, paid=True, whole=not (gone_over or crushed))


def _afflict_hero(turn: Turn, attacker: Creature, blow: Blow, damage: int) -> None:
    world, hero, effects = turn.world, turn.world.hero, blow.effects
    if effects.poisons > hero.poison and not hero.ward:
        hero.poison = effects.poisons
        turn.events.append(events.Afflicted(HERO_ID, "poisoned"))
    if effects.saps and hero.focus:
        hero.focus = max(hero.focus - effects.saps, 0)
        turn.events.append(events.Afflicted(HERO_ID, "sapped"))
    if loot := min(effects.steals, hero.runes):
        hero.runes -= loot
        attacker.loot += loot
        turn.events.append(events.Robbed(attacker.id, loot))
    if gain := min(damage * effects.drains // 100, world.species(attacker).hp - attacker.hp):
        attacker.hp += gain
        turn.events.append(events.Mended(attacker.id, attacker.id, gain))
    if effects.shoves:
        turn.shove = attacker.cell, effects.shoves


def _was_lured(turn: Turn, attacker: Creature, target: Creature) -> bool:
    """J3: in the wilds, a death in the hero's own fight is the hero's doing."""
    return turn.world.rules.tuning.wilds is not None and (attacker.following or target.following)


def _pay_for(turn: Turn, creature: Creature) -> None:
    """C6: the runes and weapons of what the hero has slain."""
    world = turn.world
    species = world.rules.creatures[creature.was or creature.kind]
    amount = turn.dice.between(*species.runes) + creature.loot
    world.hero.runes += amount
    world.state.kills += 1
    turn.events.append(events.RunesWon(amount))
    if species.exp:
        turn.events.append(events.ExpWon(species.exp))
    for weapon in species.weapons:
        world.state.loose_weapons.append(Placed(weapon, creature.cell))
        turn.events.append(events.WeaponDropped(creature.id, weapon))
