"""Brings every creature to the strength of a stage, whichever land it comes from."""

from collections import Counter
from collections.abc import Collection, Iterator

from msgspec.structs import replace

from game.content.expedition.data import ROLES, Land
from game.content.expedition.library import Library
from game.engine.campaign.rules import Strength
from game.engine.campaign.tower_rules import TowerTuning
from game.engine.overworld.rules import Rules

WARD_STRENGTH = 2  # A ward must last until a hero who comes from any side has reached it.


def strengths_in(
    library: Library, land: Land, foes: Strength, bosses: Strength
) -> dict[str, int | Strength]:
    """Say how to scale each kind of creature, so that it is as strong as `foes` or `bosses`."""
    rules = library.rules
    strengths: dict[str, int | Strength] = {}
    for other in (*library.lands.values(), land):  # What two lands' bosses summon suits this one.
        for kind in (one for boss in other.bosses for one in with_offspring(rules, boss)):
            strengths[kind] = _ratio(bosses, other.boss)
    for foe, home in homes_of_foes(library).items():
        strengths |= dict.fromkeys(with_offspring(rules, foe), _ratio(foes, home.foes))
    for species in rules.creatures.values():
        if species.role == "ward":
            strengths[species.id] = foes.damage * WARD_STRENGTH
        elif species.role or not (species.fights or species.obstacle):
            strengths.pop(species.id, None)
    return strengths


def homes_of_foes(library: Library) -> dict[str, Land]:
    """A creature's home is the land in whose groups it is most often found."""
    counts = Counter(
        (kind, land)
        for land, groups in library.groups.items()
        for group in groups.values()
        for role in ROLES
        for kind in group.kinds(role)
    )
    return {kind: library.lands[land] for (kind, land), _ in reversed(counts.most_common())}


def with_offspring(rules: Rules, kind: str) -> Iterator[str]:
    species = rules.creatures[kind]
    attacks = rules.chain_of(*species.pattern, *species.second_pattern)
    yield from (kind, *species.splits_into, *(one for attack in attacks for one in attack.summons))


def weakened_tower(base: TowerTuning, strength: Strength, floors: Collection[str]) -> TowerTuning:
    """Bring the Journey's tower to a share of its strength, for a climb of only some floors."""
    monsters = {
        name: replace(
            one,
            health=one.health * strength.health // 100,
            strength=one.strength * strength.damage // 100,
            runes=one.runes * strength.reward // 100,
            exp=one.exp * strength.reward // 100,
        )
        for name, one in base.monsters.items()
    }
    return replace(
        base,
        monsters=monsters,
        trap_percent=base.trap_percent * strength.damage // 100,
        floor_changes={name: one for name, one in base.floor_changes.items() if name in floors},
    )


def _ratio(wanted: Strength, own: Strength) -> Strength:
    """A creature's healing and triggers were made to suit its land's health."""
    return Strength(
        health=wanted.health * 100 // own.health,
        damage=wanted.damage * 100 // own.damage,
        reward=wanted.reward * 100 // own.reward,
        powers=wanted.powers * 100 // own.health,
    )
