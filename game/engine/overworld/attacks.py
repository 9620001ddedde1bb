"""Everything that strikes: weapons, their skills, and the attacks that creatures announce."""

from typing import Annotated, Literal, NamedTuple

from msgspec import Meta

from game.engine.effects.areas import MOST_STEPS, Reach, Shape, Steps
from game.engine.effects.triggers import CreatureId, Powers
from game.engine.records import Amount, Factor, Few, Id, Percent, Record, Small, refers_to

# This counts turns. It is kept small, because the window works out every step in them.
Pause = Annotated[int, Meta(ge=0, le=MOST_STEPS)]
PositivePause = Annotated[int, Meta(ge=1, le=MOST_STEPS)]
TelegraphedId = Annotated[str, refers_to("announced attacks")]
SkillId = Annotated[str, refers_to("skills")]
WeaponId = Annotated[str, refers_to("weapons")]
CarriedId = Annotated[str, refers_to("weapons that can be carried")]
SupplyId = Annotated[str, refers_to("supplies")]
Glyph = Annotated[str, Meta(min_length=1, max_length=1)]


class AttackEffects(Powers, frozen=True):
    """Where a blow falls, and what it does besides its damage."""

    reach: tuple[Reach, Reach] = (1, 1)  # These are the least and the most steps to the target.
    shape: Shape = "one"
    size: Reach = 1
    pierces: bool = False  # Shields and banners do not lessen it.
    crushes: bool = False  # What it kills leaves no pile of bones.


PLAIN = AttackEffects()


class Skill(Record, frozen=True):
    """A second way to strike with a weapon. What it leaves out stays as the weapon has it."""

    id: Id
    damage_percent: Factor = 100
    accuracy: Percent | None = None
    effects: AttackEffects | None = None
    focus: Small = 0  # This is its cost.
    area: bool = False  # It strikes all eight neighbours, and so needs no target.
    steps_away: bool = False  # The hero then steps to the safest neighbouring cell.
    springs_back: bool = False  # The hero then steps straight away from the target.
    closes_in: bool = False  # The hero then stands next to the target.


class Weapon(Record, frozen=True):
    """Something to strike with. One with no glyph is part of a body, and is never dropped."""

    id: Id
    damage: Amount
    accuracy: Percent = 100
    skill: SkillId | None = None
    glyph: Glyph | None = None
    price: Amount | None = None  # Without one, the merchant does not sell it.
    resale: Amount = 0
    effects: AttackEffects = PLAIN
    warning: Pause = 0  # Its plain attack is announced, and falls after this many more actions.
    lends: Percent = 100  # Pieces strike with this share of its damage, since they do not wait.
    thrown: bool = False  # It is a supply, and each attack spends one.


class Daze(Record, frozen=True):
    """How long a creature lies with its armour open after a crash."""

    turns: PositivePause
    bears: Percent  # It gets up early once it has lost this share of its full health.


class Crash(Record, frozen=True):
    """What happens when a charge ends at an obstacle, which it breaks."""

    short: Daze
    long: Daze
    long_run: Reach  # A run of this many steps or more is long.
    launches: Few[TelegraphedId] = ()  # These start from where the obstacle stood.


class TelegraphedAttack(Record, frozen=True):
    """An attack that is announced on the cells that it will strike (rule J3).

    A creature winds one up and does nothing else until it falls. One that is *launched* is
    different: it falls in its own time, while its maker fights on.
    """

    id: Id
    damage: Amount
    effects: AttackEffects = PLAIN
    accuracy: Percent = 100
    warning: PositivePause = 1  # The hero has this many actions before it falls.
    recover: Pause = 1  # Its maker is then dazed for this many turns.
    then: TelegraphedId | None = None  # This is announced next, in place of the recovery.
    ends: Literal["in_place", "at_far_end", "at_target", "spent"] = "in_place"
    retreats: Steps = 0  # Its maker then takes up to this many steps away from the hero.
    advances: Steps = 0  # Its maker then takes up to this many steps towards the hero.
    summons: Few[CreatureId] = ()
    scatters: tuple[Reach, Reach] | None = None  # The summoned appear this far from the hero.
    launches: Few[TelegraphedId] = ()  # These are launched when it is announced.
    bares: bool = False  # Its maker's armour stands open until it falls.
    crash: Crash | None = None
    topples: Few[TelegraphedId] = ()  # Each obstacle that its summons replace launches these.
    # The last three matter only when the attack is launched.
    rolls: Literal["out", "in"] | None = None  # It falls one ring at a time.
    delay: Pause = 0  # This many turns pass before it is announced.
    recoil: Amount = 0  # Its own maker takes this damage if it stands under it.

    @property
    def all_launched(self) -> tuple[str, ...]:
        return (*self.launches, *self.topples, *(self.crash.launches if self.crash else ()))

    @property
    def sequels(self) -> tuple[str, ...]:
        """List the attacks that this one can lead to."""
        return (*self.all_launched, self.then) if self.then else self.all_launched


class Blow(NamedTuple):
    """One way to strike: a weapon with or without its skill, or an announced attack."""

    weapon: str
    damage: int
    accuracy: int
    skill: Skill | None = None
    effects: AttackEffects = PLAIN

    @property
    def name(self) -> str:
        return self.skill.id if self.skill else self.weapon


def blow_with(weapon: Weapon | TelegraphedAttack, skill: Skill | None = None) -> Blow:
    if skill is None:
        return Blow(weapon.id, weapon.damage, weapon.accuracy, None, weapon.effects)
    accuracy = weapon.accuracy if skill.accuracy is None else skill.accuracy
    damage = weapon.damage * skill.damage_percent // 100
    return Blow(weapon.id, damage, accuracy, skill, skill.effects or weapon.effects)
