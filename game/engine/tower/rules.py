"""The tower's figures, as read from resources/data/tower.

Times are in ticks, lengths in ten-thousandths of a cell, and speeds in those lengths a tick.
"""

from typing import Annotated, Literal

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

Item = Literal["haste", "dexterity", "revert", "stop"]
Trait = Literal["health", "speed", "strength", "defence"]
ITEMS: tuple[Item, ...] = ("haste", "dexterity", "revert", "stop")  # in the order of their keys
TRAITS: tuple[Trait, ...] = ("health", "speed", "strength", "defence")


def exp_for(level: int, first: int, more: int) -> int:
    """The EXP, in all, for a level: `first` for the second, and `more` for each than the last."""
    gained = level - 1
    return first * gained + more * gained * (gained - 1) // 2


class Traits(Record, frozen=True):
    """F1."""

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
    reach: Length  # from the attacker's middle to the target's edge
    arc: Annotated[int, Meta(ge=0, le=180)]  # degrees to either side
    begins_within: Length = 0  # how near a monster comes before it winds up
    damage_percent: Factor = 100
    knock: Speed = 0  # the speed at which the target is thrown back
    drain: Amount = 0  # what blocking it costs the meter
    heavy: bool = False  # it cannot be parried
    lunge: Speed = 0  # the attacker's speed during the strike
    stones_every: Amount = 0  # during the strike, stones fall where the hero stands
    then: MoveId | None = None  # a move that follows in place of the recovery

    def damage_at(self, strength: int) -> int:
        return max(1, strength * self.damage_percent // 100)


class Species(Record, frozen=True):
    id: Id
    code: Positive  # its `i` in a .maze file
    traits: Traits
    radius: Radius
    exp: Amount
    sight: Length
    pattern: OneOrMore[MoveId]  # its moves, over and over
    rest: tuple[Amount, Amount]  # between moves: least and most
    guard_chance: Percent  # that it spends a rest behind its guard
    keeps_away: Length = 0  # it backs off to this distance while it rests
    flinches: bool = False  # a blow breaks off its wind-up
    second_pattern: Few[MoveId] = ()  # from half health on
    boss: bool = False
    shuffles: bool = False  # it goes from one place in its pattern to any other, by the dice


class WeaponEffects(Record, frozen=True):
    """What the hero's weapon does besides its damage. Percentages are of that damage."""

    sweeps: bool = False  # it strikes all in its arc, and not just the nearest
    pierces: bool = False  # no guard stops it
    staggers: bool = False  # it breaks off the wind-up of any monster but a boss
    heals_percent: Factor = 0
    opening_percent: PositiveFactor = 100  # against a monster that is recovering or reeling
    wounded_percent: PositiveFactor = 100  # against one at half health or less
    bane_percent: PositiveFactor = 100
    bane_of: Few[Id] = ()


class Flask(Record, frozen=True):
    heals: Positive
    drinking: Positive  # how long the hero can then neither strike nor block


class Champion(Record, frozen=True):
    """The hero who enters the tower."""

    traits: Traits
    swing: AttackMove
    radius: Radius
    gains: Traits  # what raising each trait adds
    first_level_exp: Positive
    more_exp_a_level: Amount
    busy_speed_percent: Percent  # while swinging or blocking
    effects: WeaponEffects | None = None
    flask: Flask | None = None


class Guard(Record, frozen=True):
    halving_defence: Positive  # the defence at which a block halves a blow
    meter: Positive
    meter_a_level: Amount
    meter_a_defence: Amount
    refill: Positive
    broken_for: Positive
    shortest: Amount  # a raised guard stays up this long
    parry_within: Amount
    parry_stagger: Positive
    rebound: Positive  # the hero's stagger after striking a guard

    def stopped_percent(self, defence: int) -> int:
        """The share of a blow that a block takes off."""
        return 100 * defence // (self.halving_defence + defence)

    def full_meter(self, level: int, defence: int) -> int:
        """F4."""
        return self.meter + self.meter_a_level * level + self.meter_a_defence * defence


class Stakes(Record, frozen=True):
    """What makes the right answer to a blow better than a plain block."""

    parried_percent: Percent  # of a blocked blow's damage, which a parry still lets through
    parry_stagger: Positive
    heavy_percent: Percent  # of a heavy blow, which comes through any block
    heavy_commits: Amount  # as `Hunt.commits`, but sooner, to leave time to get clear
    dodged_percent: (
        PositiveFactor  # of the recovery, after a heavy blow that missed or a fall of stones
    )
    landed_percent: PositiveFactor  # and after one that met the hero
    parried_knock_percent: Percent = 100  # of the push of a blocked blow
    reeling_percent: PositiveFactor = 100  # of the hero's blow, after a parry or a broken guard


class Impact(Record, frozen=True):
    pause: Amount
    flash: Amount
    stagger: Positive
    knock_keeps_percent: Annotated[int, Meta(ge=0, le=95)]
    dying: Positive


class Hunt(Record, frozen=True):
    gives_up_at: PositiveSmall  # steps through the maze
    patience: Positive  # out of sight of the hero
    commits: Amount  # the end of a wind-up, in which a monster no longer turns
    guards_within: Length
    roar: Positive
    rank_percent: Factor  # more health, strength and EXP for each rank
    veteran_ranks: Small
    boss_keeps_exit: bool = False  # it wakes when the hero has crept round it to the exit
    boss_ends_peril: bool = False  # slain, it calls off its stones, and the collapse is over


class Spikes(Record, frozen=True):
    period: Positive
    up: Positive
    lag: Amount  # behind the spikes one step nearer the start
    damage: Positive


class Darts(Record, frozen=True):
    plate: Positive  # half the width of a panel's plate
    delay: Positive
    volley: PositiveSmall
    apart: Positive
    rearm: Positive
    speed: Annotated[int, Meta(ge=1, le=3000)]
    damage: Positive


class Bruiser(Record, frozen=True):
    """Something heavy that hurts whoever it touches."""

    radius: Radius
    damage: Positive
    knock: Speed


class Traps(Record, frozen=True):
    rubble_percent: Annotated[int, Meta(ge=1, le=100)]
    mercy: Amount  # after a trap's damage, traps do no more
    swing_span: Annotated[int, Meta(ge=1, le=5000)]  # from the middle of the cell
    stone_warning: Positive
    spikes: Spikes
    darts: Darts
    swing: Bruiser
    roll: Bruiser
    stone: Bruiser


class Pace(Record, frozen=True):
    """X4: when the start cracks, and how long the collapse takes over each step from it."""

    head_start: Count
    step: PositiveCount
    changes: tuple[tuple[PositiveCount, PositiveCount], ...] = ()  # from this step on, this long


class Tuning(Record, frozen=True):
    hero: Champion
    guard: Guard
    impact: Impact
    hunt: Hunt
    traps: Traps
    pace: Pace  # of a floor that names no other
    cracking: Positive
    lasts: dict[Item, Positive]
    haste_percent: PositiveFactor
    pick_up_within: Positive
    view: Annotated[int, Meta(ge=1, le=20)]  # in cells, for the minimap
    stakes: Stakes | None = None


class Rules(Record, frozen=True):
    tuning: Tuning
    moves: Table[AttackMove]
    monsters: Table[Species]
