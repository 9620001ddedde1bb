"""Whatever strikes: weapons, their skills, and the heavy attacks that creatures announce."""

from typing import Annotated, Literal

from msgspec import Meta

from game.engine.records import (
    Amount,
    Factor,
    Few,
    Id,
    Percent,
    PositiveSmall,
    Record,
    Small,
    refers_to,
)

MOST_STEPS = 20  # the cost of an attack grows with the cube of its size

Steps = Annotated[int, Meta(ge=0, le=MOST_STEPS)]
Reach = Annotated[int, Meta(ge=1, le=MOST_STEPS)]
# Turns in which a creature does nothing. The window works out every step that fits in them.
Pause = Annotated[int, Meta(ge=0, le=MOST_STEPS)]
PositivePause = Annotated[int, Meta(ge=1, le=MOST_STEPS)]
Shove = Annotated[int, Meta(ge=-MOST_STEPS, le=MOST_STEPS)]
CreatureId = Annotated[str, refers_to("creatures")]
GroundId = Annotated[str, refers_to("grounds")]
TelegraphedId = Annotated[str, refers_to("heavy attacks")]
SkillId = Annotated[str, refers_to("skills")]
WeaponId = Annotated[str, refers_to("weapons")]
ArmId = Annotated[str, refers_to("weapons that can be carried")]
SupplyId = Annotated[str, refers_to("supplies")]
Glyph = Annotated[str, Meta(min_length=1, max_length=1)]
# The first seven lie around whoever strikes, the next three point at the target, and the rest
# are centred on it. shapes.py draws them.
Shape = Literal[
    "around", "ring", "cross", "diagonals", "star", "rows", "chequer",
    "arc", "line", "cone",
    "one", "burst", "plus", "bar", "flurry",
]  # fmt: skip


class AttackEffects(Record, frozen=True):
    """Where a blow falls, and what it does besides its damage."""

    reach: tuple[Reach, Reach] = (1, 1)  # least and most steps to the target
    shape: Shape = "one"
    size: Reach = 1
    sneak: Factor = 100  # percentages of the damage: against one that has not noticed the hero,
    opening: Factor = 100  # one that is winding up or recovering,
    finish: Factor = 100  # one under half its health,
    bane: Factor = 100  # and one of these families
    bane_of: Few[Id] = ()
    pierces: bool = False  # shields and banners do not lessen it
    crushes: bool = False  # it leaves no pile of bones
    dazes: Pause = 0  # turns, as are the next two
    poisons: Small = 0
    exposes: Small = 0
    shoves: Shove = 0  # cells; a negative number pulls
    drains: Percent = 0  # of the damage, as health for whoever struck
    gathers: Small = 0  # more focus for the hero
    saps: Small = 0  # focus from the hero
    steals: Amount = 0  # runes from the hero
    leaves: GroundId | None = None  # a ground spilled on its cells


PLAIN = AttackEffects()


class Skill(Record, frozen=True):
    id: Id
    damage_percent: Factor = 100
    accuracy: Percent | None = None  # None keeps the weapon's
    area: bool = False
    steps_away: bool = False
    closes_in: bool = False
    focus: Small = 0
    effects: AttackEffects | None = None  # None keeps the weapon's
    springs_back: bool = False  # one step straight away from the target, whatever lies there


class Weapon(Record, frozen=True):
    """Anything that strikes. One with no glyph is part of a body and never lies on the ground."""

    id: Id
    damage: Amount
    accuracy: Percent
    skill: SkillId | None = None
    glyph: Glyph | None = None
    price: Amount | None = None  # None: the merchant does not sell it
    resale: Amount = 0
    effects: AttackEffects = PLAIN
    thrown: bool = False  # it is a supply, and each attack spends one


class Daze(Record, frozen=True):
    """For how long a charger lies with its armour open."""

    turns: PositivePause
    bears: Percent  # of its full health: once it has lost that much, it is up again


class Crash(Record, frozen=True):
    """What comes of a charge that ends at an obstacle, which it breaks."""

    short: Daze
    long: Daze
    long_run: Reach  # steps to the obstacle
    launches: Few[TelegraphedId] = ()  # from where the obstacle stood


class TelegraphedAttack(Record, frozen=True):
    """J3: an attack that is announced on the cells that it will strike."""

    id: Id
    damage: Amount
    effects: AttackEffects = PLAIN
    accuracy: Percent = 100
    warning: PositivePause = 1  # the hero's actions between the announcement and the blow
    recover: Pause = 1  # turns that its user then loses
    then: TelegraphedId | None = None  # announced as this one falls, in place of the recovery
    ends: Literal["in_place", "at_far_end", "at_target", "spent"] = "in_place"
    retreats: Steps = 0  # steps away from the hero afterwards, at most
    advances: Steps = 0  # or towards
    summons: Few[CreatureId] = ()
    scatters: tuple[Reach, Reach] | None = None  # them, this many steps from the hero
    lingers: PositiveSmall | None = None  # turns for which its spill lasts, if not the usual
    launches: Few[TelegraphedId] = ()  # announced with it, to fall while its user does other things
    rolls: Literal["out", "in"] | None = None  # once loosed, it falls a ring at a time
    delay: Pause = 0  # turns before a loosed one is announced
    bares: bool = False  # its user's armour stands open until it falls
    crash: Crash | None = None
    topples: Few[TelegraphedId] = ()  # loosed from each obstacle that its summons replace
    recoil: Amount = 0  # damage to its own maker, if that stands under it as it falls loosed

    @property
    def all_loosed(self) -> tuple[str, ...]:
        return (*self.launches, *self.topples, *(self.crash.launches if self.crash else ()))

    @property
    def sequels(self) -> tuple[str, ...]:
        """The attacks that it can lead to."""
        return (*self.all_loosed, self.then) if self.then else self.all_loosed


class Blow(Record, frozen=True):
    """One way to strike: a weapon, with or without its skill."""

    weapon: str
    damage: int
    accuracy: int
    skill: Skill | None = None
    effects: AttackEffects = PLAIN


def blow_with(weapon: Weapon | TelegraphedAttack, skill: Skill | None = None) -> Blow:
    if skill is None:
        return Blow(weapon.id, weapon.damage, weapon.accuracy, None, weapon.effects)
    accuracy = weapon.accuracy if skill.accuracy is None else skill.accuracy
    damage = weapon.damage * skill.damage_percent // 100
    return Blow(weapon.id, damage, accuracy, skill, skill.effects or weapon.effects)
