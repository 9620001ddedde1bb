"""Makes creatures and their attacks stronger or weaker, to suit a region or a cycle."""

from typing import TypeVar

from msgspec.structs import replace

from game.engine.campaign.rules import Strength
from game.engine.campaign.sites import Region
from game.engine.effects.triggers import Damage, Trigger
from game.engine.overworld.attacks import TelegraphedAttack, Weapon
from game.engine.overworld.rules import Species

Attack = TypeVar("Attack", Weapon, TelegraphedAttack)


def strength_in(region: Region, kind: str, percent: int) -> Strength:
    """Return a kind's strength in a region where all foes have that percentage of their own."""
    own = region.veterans.get(kind, 100)
    own = own if isinstance(own, Strength) else Strength(own, own, own)
    health, damage, reward = (
        part * percent // 100 for part in (own.health, own.damage, own.reward)
    )
    return Strength(health, damage, reward, own.powers)


def stronger(kind: Species, strength: Strength) -> Species:
    if strength == Strength() or kind.harmless or kind.remains:
        return kind
    least, most = kind.runes
    return replace(
        kind,
        hp=max(kind.hp * strength.health // 100, 1),
        body=kind.body and harder(kind.body, strength),
        runes=(least * strength.reward // 100, most * strength.reward // 100),
        exp=kind.exp * strength.reward // 100,
        heals=kind.heals * strength.powers // 100,
        regenerates=kind.regenerates * strength.powers // 100,
        triggers=_scaled(kind.triggers, strength.powers),
    )


def harder(attack: Attack, strength: Strength) -> Attack:
    effects = attack.effects
    if effects.triggers and strength.powers != 100:
        effects = replace(effects, triggers=_scaled(effects.triggers, strength.powers))
    return replace(attack, damage=attack.damage * strength.damage // 100, effects=effects)


def _scaled(triggers: tuple[Trigger, ...], percent: int) -> tuple[Trigger, ...]:
    return tuple(
        replace(
            trigger,
            do=tuple(
                replace(one, amount=one.amount * percent // 100) if isinstance(one, Damage) else one
                for one in trigger.do
            ),
        )
        for trigger in triggers
    )
