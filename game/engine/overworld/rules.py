"""The overworld's figures, as read from resources/data/overworld."""

from typing import Annotated, Literal

from msgspec import Meta

from game.engine.records import Amount, Percent, Positive, Record

Glyph = Annotated[str, Meta(min_length=1, max_length=1)]
BehaviourName = Literal["vanish", "attack_hero", "attack_rival", "follow", "wander", "rise"]


class Spawn(Record, frozen=True):
    kind: str
    chance: Percent


class Ground(Record, frozen=True):
    id: str
    glyph: Glyph
    open_to: Literal["anyone", "hero", "nobody"] = "anyone"
    grace: bool = False
    west: Spawn | None = None
    east: Spawn | None = None


class Skill(Record, frozen=True):
    id: str
    damage_percent: Amount = 100
    accuracy: Percent | None = None  # None keeps the weapon's
    area: bool = False
    steps_away: bool = False


class Weapon(Record, frozen=True):
    """Anything that strikes. One with no glyph is part of a body and never lies on the ground."""

    id: str
    damage: Amount
    accuracy: Percent
    skill: str | None = None
    glyph: Glyph | None = None
    price: Amount | None = None  # None: the merchant does not sell it
    resale: Amount = 0


class Remains(Record, frozen=True):
    """What makes a kind of creature a pile that rises again (C5)."""

    turns: Positive
    placed_as: str  # whose remains it is when a map places it


class Species(Record, frozen=True):
    id: str
    glyph: Glyph
    family: str
    hp: Positive
    behaviours: tuple[BehaviourName, ...] = ()
    weapons: tuple[str, ...] = ()
    body: Weapon | None = None
    runes: tuple[Amount, Amount] = (0, 0)
    falls_to: str | None = None
    remains: Remains | None = None
    merchant: bool = False
    leaves_on_reset: bool = True


class HeroClass(Record, frozen=True):
    id: str
    hp: Positive
    weapon: str


class Figures(Record, frozen=True):
    flask_uses: Amount
    flask_heals: Amount
    vanish_chance: Percent
    area_attack_chance: Percent
    unarmed: str


class Blow(Record, frozen=True):
    """One way to strike: a weapon, with or without its skill."""

    weapon: str
    damage: int
    accuracy: int
    skill: Skill | None = None


class Rules(Record, frozen=True):
    figures: Figures
    grounds: dict[str, Ground]
    skills: dict[str, Skill]
    weapons: dict[str, Weapon]
    creatures: dict[str, Species]
    classes: dict[str, HeroClass]

    def arm_of(self, species: Species) -> Weapon | None:
        """C3: a creature fights with its first weapon, or with its body if it has none."""
        return self.weapons[species.weapons[0]] if species.weapons else species.body

    def skill_of(self, weapon: Weapon) -> Skill | None:
        return self.skills[weapon.skill] if weapon.skill else None

    def stock(self) -> list[Weapon]:
        return [weapon for weapon in self.weapons.values() if weapon.price is not None]


def blow_with(weapon: Weapon, skill: Skill | None = None) -> Blow:
    if skill is None:
        return Blow(weapon.id, weapon.damage, weapon.accuracy)
    accuracy = weapon.accuracy if skill.accuracy is None else skill.accuracy
    return Blow(weapon.id, weapon.damage * skill.damage_percent // 100, accuracy, skill)
