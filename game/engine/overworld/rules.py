"""The overworld's figures, as read from resources/data. Classic leaves most options unused."""

from typing import Annotated, Literal

from msgspec import field

from game.engine.overworld.attacks import (
    ArmId,
    CreatureId,
    Glyph,
    GroundId,
    Reach,
    Skill,
    Steps,
    TelegraphedAttack,
    Weapon,
    WeaponId,
)
from game.engine.records import (
    Amount,
    Few,
    Id,
    Percent,
    Positive,
    PositiveFactor,
    PositiveSmall,
    Record,
    Small,
    Table,
    refers_to,
)

BehaviourName = Literal[
    "vanish", "attack_hero", "attack_rival", "follow", "wander", "rise",
    "fight", "feud", "flee", "hunt", "roam",
]  # fmt: skip
AttackId = Annotated[str, refers_to("attacks")]
STRIKE = "strike"  # in a pattern: the plain attack, which is not announced


class Spawn(Record, frozen=True):
    kind: CreatureId
    chance: Percent
    most: Reach | None = None  # J5: with a cap, it is the patch that rolls, not each cell


class Ground(Record, frozen=True):
    id: Id
    glyph: Glyph
    open_to: Literal["anyone", "hero", "nobody"] = "anyone"
    grace: bool = False
    west: Spawn | None = None
    east: Spawn | None = None
    drop: bool = False  # sight and flyers cross it, and a creature shoved in is gone
    hides: bool = False
    burns: Amount = 0  # damage a turn
    poisons: Small = 0  # for this many turns
    saps: Small = 0  # focus a turn


class Remains(Record, frozen=True):
    """What makes a kind of creature a pile that rises again (C5)."""

    turns: PositiveSmall
    placed_as: CreatureId  # whose remains it is when a map places it


class Growth(Record, frozen=True):
    into: CreatureId
    turns: PositiveSmall


class Species(Record, frozen=True):
    id: Id
    glyph: Glyph
    family: Id
    hp: Positive
    behaviours: Few[BehaviourName] = ()
    weapons: Few[ArmId] = ()
    body: Weapon | None = None
    runes: tuple[Amount, Amount] = (0, 0)
    falls_to: CreatureId | None = None
    remains: Remains | None = None
    merchant: bool = False
    leaves_on_reset: bool = True
    fixture: bool = False  # a chest, a door or a person: it stays put, and nobody can harm it
    exp: Amount = 0
    sight: Steps = 0
    pattern: Few[AttackId] = ()  # heavy attacks and STRIKE, over and over
    second_pattern: Few[AttackId] = ()  # from half health on
    boss: bool = False  # it is never dazed or shoved, and never gives up
    gait: Literal["walks", "flies", "drifts"] = "walks"  # one that drifts passes through walls
    pace: Literal["slow", "even", "fast"] = "even"
    unharmed_by: Few[GroundId] = ()  # grounds
    lurks: bool = False
    calls: Steps = 0  # its family joins the chase from this far
    shield: Percent = 0  # of the hero's blows, turned unless it is open
    banner: Percent = 0  # of the hero's blows, turned from others near it
    mends: Amount = 0  # health a turn, for the most wounded one near it
    regenerates: Amount = 0  # health a turn, unless it is poisoned or burning
    splits_into: Few[CreatureId] = ()
    grows: Growth | None = None
    draws: bool = False  # at its pattern's last attack, the dice put the others in a new order
    armour: Percent = 0  # of any blow or poison, turned unless it is bared
    conjured: bool = False  # a boss's thing: it never gives up, pays nothing, and mends only bosses
    backlash: Amount = 0  # damage to that boss when it is felled
    obstacle: bool = False  # a charge can crash into it

    @property
    def harmless(self) -> bool:
        """It never moves or fights, and cannot be harmed (M1)."""
        return self.merchant or self.fixture


class HeroClass(Record, frozen=True):
    id: Id
    hp: Positive
    weapon: ArmId


class Tonic(Record, frozen=True):
    """A supply that the hero uses up."""

    id: Id
    price: Amount | None = None
    focus: Small = 0
    wards: Small = 0  # it cures poison, and keeps it off for this many turns
    keen: Small = 0  # turns of harder blows


class Wilds(Record, frozen=True):
    """The figures of a land where creatures keep watch and the ground can hurt."""

    leash: Reach  # steps from home, beyond which a follower loses interest
    patience: PositiveSmall  # turns of that, or of not seeing the hero, until it gives up
    roam: Steps  # steps from home
    grass_sight: Reach  # how near a follower must be to see the hero in tall grass
    ambush: Reach  # how near the hero comes before a lurker springs
    aid: Reach  # how far a banner or a healer reaches
    spawn_gap: Steps  # no patch breeds nearer to the hero than this
    retreat_to: Reach  # steps from the hero, beyond which none backs off after an attack
    spill_turns: PositiveSmall
    poison: Amount  # damage a turn to the hero, who is never killed by it
    venom: Amount  # and to a creature
    exposed_percent: PositiveFactor
    keen_percent: PositiveFactor
    focus_a_hit: Small
    most_supplies: PositiveSmall  # of each kind
    most_summoned: PositiveSmall


class Tuning(Record, frozen=True):
    flask_uses: Small
    flask_heals: Amount
    vanish_chance: Percent
    area_attack_chance: Percent
    unarmed: WeaponId
    wilds: Wilds | None = None


class Rules(Record, frozen=True):
    tuning: Tuning
    grounds: Table[Ground]
    skills: Table[Skill]
    weapons: Table[Weapon]
    creatures: Table[Species]
    classes: Table[HeroClass]
    attacks: Table[TelegraphedAttack] = field(default_factory=dict)
    tonics: Table[Tonic] = field(default_factory=dict)

    def arm_of(self, species: Species) -> Weapon | None:
        """C3: a creature fights with its first weapon, or with its body if it has none."""
        return self.weapons[species.weapons[0]] if species.weapons else species.body

    def skill_of(self, weapon: Weapon) -> Skill | None:
        return self.skills[weapon.skill] if weapon.skill else None

    def chain_of(self, *names: str) -> list[TelegraphedAttack]:
        """The heavy attacks among these, each followed by all that it can lead to."""
        found: dict[str, TelegraphedAttack] = {}
        waiting = list(names)
        while waiting:
            name = waiting.pop(0)
            if name in self.attacks and name not in found:
                found[name] = self.attacks[name]
                waiting[:0] = found[name].sequels
        return list(found.values())

    def stock(self) -> list[Weapon]:
        return [weapon for weapon in self.weapons.values() if weapon.price is not None]

    def prices(self) -> dict[str, int]:
        """Of all that the merchant sells."""
        wares: list[Weapon | Tonic] = [*self.weapons.values(), *self.tonics.values()]
        return {ware.id: ware.price for ware in wares if ware.price is not None}

    def is_supply(self, ware: str) -> bool:
        return ware in self.tonics or (ware in self.weapons and self.weapons[ware].thrown)
