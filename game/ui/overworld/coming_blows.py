"""Lists the announced attacks in the order in which they fall, with whom each will hit."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from game.engine.overworld import events as ev
from game.engine.overworld.attacks import blow_with
from game.engine.overworld.collapse import COLLAPSE, announced_bands
from game.engine.overworld.combat import victims_of
from game.engine.overworld.ground import cells_hurt_by
from game.engine.overworld.state import HERO_ID, Creature, Windup
from game.engine.overworld.stats import damage_of
from game.engine.overworld.threats import damage_when_due
from game.engine.overworld.turn import Turn
from game.engine.overworld.world import World
from game.engine.records import Cell

Fate = Literal["falls", "moved", "dies_first", "broken_off"]
THE_LAND = -1  # This stands for the maker of the collapse, and of what the ground does.


class ComingBlow(NamedTuple):
    """One row of the column of intents."""

    maker: int
    kind: str
    attack: str
    left: int  # The hero has this many actions until it falls.
    damage: int  # The victim takes this much. With no victim, it is what the hero would take.
    hits_hero: bool = False
    victim: str = ""  # This is the kind of another creature that it hits.
    fate: Fate = "falls"
    to_ward: int = 0  # If it hits the hero, a creature that the hero must protect takes this.


def coming_blows(world: World, preview: Turn | None = None) -> list[ComingBlow]:
    """With a preview, each row says what becomes of its attack after that action."""
    blows: dict[tuple[int, str], ComingBlow] = {}
    falling: list[ComingBlow] = []
    for maker, windup in sorted(world.warnings(), key=_order_of_falling):
        blow = (
            _after(preview, world, maker, windup) if preview else _as_it_lies(world, maker, windup)
        )
        earlier = blows.get((maker.id, windup.attack))
        # Of an attack's stages, one that meets the hero is listed, and one that falls next.
        if earlier is None or (blow.hits_hero and not earlier.hits_hero):
            blows[maker.id, windup.attack] = blow
            falling += [earlier] if earlier and earlier.left == 1 < blow.left else []
    of_the_land = *_bursting_ground(world, preview), *_falling_bands(world, preview)
    of_creatures = sorted([*falling, *blows.values()], key=lambda one: one.maker)
    return sorted([*of_creatures, *of_the_land], key=lambda one: one.left)


def _bursting_ground(world: World, preview: Turn | None) -> Iterator[ComingBlow]:
    """A reaction of the ground is listed if it will hurt the hero."""
    cell = _hero_cell(preview.world if preview else world)
    hurting = (one for one in world.state.reactions if cell in cells_hurt_by(world, one))
    for name, count in Counter(one.reaction for one in hurting).items():
        damage = count * world.rules.reactions[name].damage * world.hero.damage_taken // 100
        yield ComingBlow(THE_LAND, "icon_warning", name, 1, damage, hits_hero=True)


def _hero_cell(world: World) -> Cell:
    return world.state.death.cell if world.state.death else world.hero.cell


def _falling_bands(world: World, preview: Turn | None) -> Iterator[ComingBlow]:
    """An announced band is listed while the hero is on it, or would be after the preview."""
    collapse, hero = world.map.collapse, world.hero
    cell = _hero_cell(preview.world if preview else world)
    for band in announced_bands(world):
        if collapse and band in (collapse.band_at(hero.cell), collapse.band_at(cell)):
            left = collapse.falls_on[band] - world.state.clock
            is_on_it = collapse.band_at(cell) == band
            yield ComingBlow(THE_LAND, "icon_collapse", COLLAPSE, left, hero.hp, is_on_it)


def _order_of_falling(warning: tuple[Creature, Windup]) -> tuple[int, int, bool]:
    """Creatures act in order of arrival, and what one has launched falls before its own blow."""
    maker, windup = warning
    return windup.left, maker.id, windup is maker.windup


def _as_it_lies(world: World, maker: Creature, windup: Windup) -> ComingBlow:
    others = victims_of(world, maker, windup.cells)
    other = min(others, key=lambda one: world.species(one).role != "ward", default=None)
    hits_hero = world.hero.cell in windup.cells
    damage = damage_when_due(world, maker, windup)
    blow = ComingBlow(maker.id, maker.kind, windup.attack, windup.left, damage, hits_hero)
    if other is None or other.lurking:
        return blow
    to_other = damage_of(world, maker, other, blow_with(world.rules.attacks[windup.attack])).value
    return _hitting(world, blow, other, to_other)


def _hitting(world: World, blow: ComingBlow, victim: Creature, damage: int) -> ComingBlow:
    """The row gives the hero's wound. If the hero is spared, it gives the victim's."""
    is_ward = world.species(victim).role == "ward"
    blow = blow._replace(victim=victim.kind, to_ward=damage if is_ward else 0)
    if blow.hits_hero and (blow.damage or not is_ward):
        return blow
    return blow._replace(damage=damage, hits_hero=False)


def _after(preview: Turn, world: World, maker: Creature, windup: Windup) -> ComingBlow:
    now = _as_it_lies(world, maker, windup)
    changes = (one for one in preview.events if isinstance(one, ev.AnnouncementChanged))
    is_moved = any((one.actor, one.attack) == (maker.id, windup.attack) for one in changes)
    fate: Fate = "moved" if is_moved else "falls"
    falls = (one for one in preview.events if isinstance(one, ev.AttackFell))
    has_fallen = any((one.actor, one.attack) == (maker.id, windup.attack) for one in falls)
    if has_fallen and (windup.left == 1 or windup is maker.windup):
        return _as_it_fell(world, now, preview.events)._replace(fate=fate)
    if stages := list(_stages_left(preview.world, now)):
        if preview.world.state.death:  # The turn ended there, so not every count has gone down.
            return now._replace(hits_hero=preview.world.state.death.cell in windup.cells)
        passed = 0 if preview.is_free_step else 1
        later, stage = min(stages, key=lambda one: abs(one[1].left + passed - windup.left))
        return _as_it_lies(preview.world, later, stage)._replace(
            left=stage.left + passed, fate=fate
        )
    if any(isinstance(one, ev.Killed) and one.actor == maker.id for one in preview.events):
        return now._replace(hits_hero=False, fate="dies_first")
    if preview.world.state.death and ev.Staggered(maker.id, 0) not in preview.events:
        return now
    return now._replace(hits_hero=False, fate="broken_off")


def _as_it_fell(world: World, blow: ComingBlow, events: Sequence[ev.Event]) -> ComingBlow:
    hits = {
        one.target: one.damage
        for one in events
        if isinstance(one, ev.Attacked) and (one.actor, one.weapon) == (blow.maker, blow.attack)
    }
    blow = blow._replace(left=1, hits_hero=HERO_ID in hits, victim="", to_ward=0)
    blow = blow._replace(damage=hits.get(HERO_ID, blow.damage))
    others = [world.creatures[target] for target in hits if target in world.creatures]
    if other := min(others, key=lambda one: world.species(one).role != "ward", default=None):
        return _hitting(world, blow, other, hits[other.id])
    return blow


def _stages_left(world: World, blow: ComingBlow) -> Iterator[tuple[Creature, Windup]]:
    for maker, windup in world.warnings():
        if (maker.id, windup.attack) == (blow.maker, blow.attack):
            yield maker, windup
