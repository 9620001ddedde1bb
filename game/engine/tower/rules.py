"""The tower's rules as data. Tower mode reads them from resources/data/tower.

Times are in ticks, and lengths in ten-thousandths of a cell. A speed is a length for each tick.
"""

from typing import Annotated, Literal, get_args

from msgspec import Meta

from game.engine.records import (
    Amount,
    Count,
    Factor,
    Few,
    Id,
    OneOrMore,
    Percent,
    Positive,
    PositiveCount,
    PositiveFactor,
    PositiveSmall,
    Record,
    Small,
    Table,
    refers_to,
)

Length = Annotated[int, Meta(ge=0, le=200_000)]
Speed = Annotated[int, Meta(ge=0, le=50_000)]
PositiveSpeed = Annotated[int, Meta(ge=1, le=50_000)]
MoveId = Annotated[str, refers_to("moves")]
MonsterId = Annotated[str, refers_to("monsters")]
Radius = Annotated[int, Meta(ge=500, le=4000)]

Item = Literal["haste", "dexterity", "revert", "stop"]  # They are in the order of their keys.
Trait = Literal["health", "speed", "strength", "defence"]
ITEMS: tuple[Item, ...] = get_args(Item)
TRAITS: tuple[Trait, ...] = get_args(Trait)


def exp_for(level: int, first: int, more: int) -> int:
    """Return the total EXP for a level. Level 2 costs `first`, and each next one `more` extra."""
    gained = level - 1
    return first * gained + more * gained * (gained - 1) // 2


class Traits(Record, frozen=True):
    """The four numbers that the hero and every monster have (rule F1)."""

    health: PositiveCount
    speed: PositiveSpeed
    strength: PositiveCount
    defence: PositiveCount


class AttackMove(Record, frozen=True):
    """One attack: a wind-up, a strike that can land once, and a recovery."""

    id: Id
    windup: Positive
    strike: Positive
    recover: Positive
    reach: Length  # It is measured from the attacker's middle to the target's edge.
    arc: Annotated[int, Meta(ge=0, le=180)]  # It reaches this many degrees to either side.
    begins_within: Length = 0  # A monster comes this near before it winds up.
    damage_percent: Factor = 100
    knock: Speed = 0  # The target is thrown back at this speed.
    drain: Amount = 0  # Blocking it takes this much from the block meter.
    heavy: bool = False  # A heavy move cannot be parried.
    lunge: Speed = 0  # The attacker moves at this speed during the strike.
    stones_every: Amount = 0  # During the strike, a stone falls over the hero this often.
    then: MoveId | None = None  # This move follows in place of the recovery.

    def damage_at(self, strength: int) -> int:
        return max(1, strength * self.damage_percent // 100)


class Species(Record, frozen=True):
    """A kind of monster. It repeats the moves of its pattern, and rests between them."""

    id: Id
    code: Positive  # This number stands for it in a .maze file.
    traits: Traits
    radius: Radius
    exp: Amount
    sight: Length
    pattern: OneOrMore[MoveId]
    rest: tuple[Amount, Amount]  # These are its shortest and its longest rest.
    guard_chance: Percent  # This is the chance that it blocks during a rest.
    keeps_away: Length = 0  # It backs away to this distance while it rests.
    flinches: bool = False  # A blow breaks off its wind-up.
    second_pattern: Few[MoveId] = ()  # At half health it is enraged, and repeats these instead.
    boss: bool = False
    shuffles: bool = False  # After each move, the dice pick another place in its pattern.


class WeaponEffects(Record, frozen=True):
    """What the hero's weapon does besides its damage. The percentages are of that damage."""

    sweeps: bool = False  # It hits every monster in its arc, and not only the nearest.
    pierces: bool = False  # It cannot be blocked.
    staggers: bool = False  # It breaks off the wind-up of any monster except a boss.
    heals_percent: Factor = 0
    opening_percent: PositiveFactor = 100  # This applies to a recovering or staggered monster.
    wounded_percent: PositiveFactor = 100  # This applies to a monster at half health or less.
    bane_percent: PositiveFactor = 100  # This applies to the kinds in `bane_of`.
    bane_of: Few[Id] = ()


class Art(Record, frozen=True):
    """A second attack of the hero's, which must recharge after each use (rule J19)."""

    id: Id
    move: AttackMove
    effects: WeaponEffects
    recharge: Positive
    springs_back: bool = False  # Its lunge goes backward.
    shields: bool = False  # No monster's blow hurts the hero until it is over.


class Flask(Record, frozen=True):
    heals: Positive
    drinking: Positive  # For this long after a drink, the hero can neither attack nor block.


class HeroTuning(Record, frozen=True):
    """The hero who enters the tower. Only a campaign's hero has the last three."""

    traits: Traits
    swing: AttackMove
    radius: Radius
    gains: Traits  # Raising a trait adds this much to it.
    first_level_exp: Positive
    more_exp_per_level: Amount
    busy_speed_percent: Percent  # This applies whenever the hero is not in the phase "ready".
    weapon_effects: WeaponEffects | None = None
    flask: Flask | None = None
    art: Art | None = None

    def exp_for(self, level: int) -> int:
        return exp_for(level, self.first_level_exp, self.more_exp_per_level)


class GuardTuning(Record, frozen=True):
    """How blocking works, for the hero and for monsters (rules F3 and F4)."""

    halving_defence: Positive  # With this defence, a block halves a blow.
    meter: Positive
    meter_per_level: Amount
    meter_per_defence: Amount
    refill: Positive
    broken_for: Positive
    shortest: Amount  # The hero's guard stays up for at least this long.
    parry_within: Amount  # The hero parries if the guard went up at most this long ago.
    parry_stagger: Positive
    rebound: Positive  # The hero staggers for this long after hitting a guard.

    def stopped_percent(self, defence: int) -> int:
        return 100 * defence // (self.halving_defence + defence)

    def full_meter(self, level: int, defence: int) -> int:
        return self.meter + self.meter_per_level * level + self.meter_per_defence * defence


class ParryAndDodge(Record, frozen=True):
    """What makes a parry or a dodge better than a block. A campaign's tower.toml explains each."""

    parried_percent: Percent
    parry_stagger: Positive
    heavy_percent: Percent
    heavy_stops_turning: Amount
    dodged_percent: PositiveFactor
    landed_percent: PositiveFactor
    parried_knock_percent: Percent = 100
    reeling_percent: PositiveFactor = 100


class ImpactTuning(Record, frozen=True):
    """How long each effect of a blow lasts."""

    pause: Amount
    flash: Amount
    stagger: Positive
    knock_keeps_percent: Annotated[int, Meta(ge=0, le=95)]
    dying: Positive


class MonsterTuning(Record, frozen=True):
    """What all monsters have in common (rule F5). The file tuning.toml explains the numbers."""

    gives_up_beyond: PositiveSmall
    gives_up_after: Positive
    stops_turning: Amount
    guards_within: Length
    roar: Positive
    rank_percent: Factor
    veteran_ranks: Small
    boss_guards_exit: bool = False  # A sleeping boss wakes when the hero reaches the exit.
    boss_death_ends_collapse: bool = False  # Its stones then stop falling too.


class Spikes(Record, frozen=True):
    period: Positive
    up: Positive
    lag: Amount  # They rise this much later for each step from the start.
    damage: Positive


class Darts(Record, frozen=True):
    plate: Positive  # This is half the width of the plate that shoots them.
    delay: Positive
    volley: PositiveSmall
    apart: Positive
    rearm: Positive
    speed: Annotated[int, Meta(ge=1, le=3000)]
    damage: Positive


class HeavyTrap(Record, frozen=True):
    """A weight or a stone. It hurts whoever it touches, and throws them back."""

    radius: Radius
    damage: Positive
    knock: Speed


class TrapTuning(Record, frozen=True):
    rubble_percent: Annotated[int, Meta(ge=1, le=100)]
    immunity: Amount  # After spikes or a heavy trap, neither can hurt again for this long.
    swing_span: Annotated[int, Meta(ge=1, le=5000)]  # A weight swings this far to either side.
    stone_warning: Positive
    spikes: Spikes
    darts: Darts
    swing: HeavyTrap
    roll: HeavyTrap
    stone: HeavyTrap


class Pace(Record, frozen=True):
    """When the ceiling cracks over the start, and how long each further step takes (rule X4)."""

    head_start: Count
    step: PositiveCount
    changes: tuple[tuple[PositiveCount, PositiveCount], ...] = ()  # Each is (from step, new time).


class Tuning(Record, frozen=True):
    """Every number of the tower that belongs to no single monster or move."""

    hero: HeroTuning
    guard: GuardTuning
    impact: ImpactTuning
    monsters: MonsterTuning
    traps: TrapTuning
    pace: Pace
    crack_duration: Positive
    item_durations: dict[Item, Positive]
    haste_percent: PositiveFactor
    pick_up_within: Positive
    minimap_depth: Annotated[int, Meta(ge=1, le=20)]
    parry_and_dodge: ParryAndDodge | None = None

    def at_rank(self, amount: int, rank: int) -> int:
        """Raise a monster's health, strength or reward, or a trap's damage, by its rank."""
        return amount * (100 + self.monsters.rank_percent * rank) // 100


class Rules(Record, frozen=True):
    """All the data that a climb is played by, apart from its floors."""

    tuning: Tuning
    moves: Table[AttackMove]
    monsters: Table[Species]
