"""A campaign's catacombs as data, and the rules of one visit, which depend on the hero.

The catacomb engine knows nothing of campaigns. `rules_for` gives it ordinary rules, in which the
hero's traits, the seals held, the difficulty and the cycle are already counted.
"""

from functools import reduce
from typing import Annotated, NamedTuple

from msgspec import Meta, field
from msgspec.structs import replace

from game.engine.campaign import schools
from game.engine.campaign.rules import DIFFICULTIES, Difficulty
from game.engine.catacomb import rules as catacomb
from game.engine.catacomb.rules import PositiveSpan, percent_of
from game.engine.records import (
    Amount,
    Few,
    Id,
    OneOrMore,
    Percent,
    Positive,
    PositiveFactor,
    Record,
    Small,
    Table,
)


class Formula(Record, frozen=True):
    """A number that is `base`, plus `gain` for `every` so many points of a trait, up to `limit`."""

    base: Small
    gain: Annotated[int, Meta(ge=-100, le=100)]
    every: Positive = 1
    limit: Small | None = None

    def at(self, points: int) -> int:
        value = self.base + self.gain * (points // self.every)
        if self.limit is None:
            return value
        return min(value, self.limit) if self.gain > 0 else max(value, self.limit)


class HeroGrowth(Record, frozen=True):
    """How the hero's traits and weapon become the numbers of a duel."""

    health: Formula
    stamina: Formula
    defend_takes: Formula
    defend_regains: Formula
    agility: Formula
    weapon_bonus: Percent  # This share of the weapon's damage is added to each attack.
    stamina_after_win: Percent


class Tier(Record, frozen=True):
    """How large and how hard every catacomb is, for one number of seals held."""

    board: catacomb.Board
    hunters: Annotated[int, Meta(ge=0, le=4)]
    health: PositiveSpan
    stamina: catacomb.StaminaSpan
    runes: PositiveSpan
    exp: Amount
    weakens: catacomb.PartialPercent


class Place(Record, frozen=True):
    """What lives and lies in one catacomb. Each piece of gear has a chest of its own."""

    kinds: OneOrMore[Id]
    keeper: Id
    gear: Annotated[tuple[Id, ...], Meta(max_length=3)]
    borrowed_kinds: Few[Id] = ()  # They come from other catacombs, so that no kind appears twice.
    tier: Small | None = None  # Without one, the number of seals held picks the tier.
    feature: catacomb.Feature | None = None

    @property
    def all_kinds(self) -> tuple[str, ...]:
        return *self.kinds, *self.borrowed_kinds


class EnemyScale(Record, frozen=True):
    """The percentages of their health and stamina that enemies have on one difficulty."""

    health: PositiveFactor
    stamina: PositiveFactor


class Enemies(Record, frozen=True):
    tells: Table[catacomb.Tell]
    species: Table[catacomb.Species]

    def __post_init__(self) -> None:
        for kind, species in self.species.items():
            if unknown := {catacomb.WINDED, *species.tells()} - set(self.tells):
                raise ValueError(f"{kind} has the unknown tell {min(unknown)}")


class CatacombTuning(Record, frozen=True):
    """All the data of a campaign's catacombs. The file catacombs.toml explains each field."""

    hero: HeroGrowth
    defend: catacomb.DefendTuning
    winded_under: catacomb.PositivePercent
    potion_chance: Percent
    difficulties: dict[Difficulty, EnemyScale]
    cycle_stamina: Percent
    tiers: OneOrMore[Tier]
    places: Table[Place]
    enemies: Enemies
    gear: Table[catacomb.Gear]
    shows_two_tells: bool = False
    face_down: bool = False
    wall_percent: Percent = 0
    shrine_count: Small = 0
    shrines: Table[catacomb.Shrine] = field(default_factory=dict)
    moves: Table[catacomb.DuelMove] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if missing := set(DIFFICULTIES) - set(self.difficulties):
            raise ValueError(f"the difficulty {min(missing)} is missing")
        for name, place in self.places.items():
            unknown = {*place.all_kinds, place.keeper} - set(self.enemies.species)
            unknown |= set(place.gear) - set(self.gear)
            if unknown:
                raise ValueError(f"{name} has {min(unknown)}, which is no enemy and no gear")
            paces = [self.enemies.species[kind].pace for kind in place.kinds]
            if all(paces) or not any(paces):
                raise ValueError(f"{name} needs a kind with a pace to hunt, and one without")

    def tier(self, place: str, seals: int) -> Tier:
        own = self.places[place].tier
        return self.tiers[min(seals if own is None else own, len(self.tiers) - 1)]


class Visitor(NamedTuple):
    """All that a catacomb needs to know of the campaign's hero. The first four are trait points."""

    health: int = 0
    strength: int = 0
    defence: int = 0
    speed: int = 0
    weapon_damage: int = 100
    flask_uses: int = 3
    flask_heals: int = 40  # This is a percentage of maximum health.
    gear: tuple[str, ...] = ()
    seals: tuple[str, ...] = ()
    difficulty: Difficulty = "standard"
    cycle_percent: int = 100
    perks: tuple[schools.CatacombPerk, ...] = ()
    weapon: str = ""


def hero_tuning(data: CatacombTuning, visitor: Visitor) -> catacomb.HeroTuning:
    """Work out the hero's numbers in a catacomb, with all the gear counted."""
    growth, worn = data.hero, [data.gear[piece] for piece in visitor.gear]
    health = max(growth.health.at(visitor.health) + sum(gear.health for gear in worn), 1)
    stamina = max(growth.stamina.at(visitor.strength) + sum(gear.stamina for gear in worn), 1)
    hero = catacomb.HeroTuning(
        health=(health, health),
        stamina=(stamina, stamina),
        agility=max(growth.agility.at(visitor.speed) + sum(gear.agility for gear in worn), 1),
        potions=visitor.flask_uses,
        potion_heals=visitor.flask_heals,
        weapon_bonus=percent_of(visitor.weapon_damage, growth.weapon_bonus),
        defend=catacomb.DefendTuning(
            growth.defend_regains.at(visitor.defence), growth.defend_takes.at(visitor.defence)
        ),
        stamina_after_win=growth.stamina_after_win,
        move=data.moves.get(visitor.weapon),
    )
    return reduce(schools.in_catacomb, visitor.perks, hero)


def rules_for(
    data: CatacombTuning,
    name: str,
    seal: str,
    visitor: Visitor,
    walls: tuple[catacomb.Wall, ...] = (),
) -> catacomb.Rules:
    """Leave out each chest whose gear is worn, and a keeper whose seal is held (rule J2)."""
    place, tier = data.places[name], data.tier(name, len(visitor.seals))
    new_gear = [piece for piece in place.gear if piece not in visitor.gear]
    keeper = None if seal in visitor.seals else catacomb.Keeper(place.keeper, seal, tier.weakens)
    guards = len(new_gear) + (1 if keeper else 0)
    scale, cycle = data.difficulties[visitor.difficulty], visitor.cycle_percent
    cycle_stamina = 100 + percent_of(cycle - 100, data.cycle_stamina)
    tuning = catacomb.Tuning(
        board=replace(tier.board, walls=walls),
        hero=hero_tuning(data, visitor),
        enemies=catacomb.EnemyTuning(
            count=(guards + tier.hunters, guards + tier.hunters),
            health=_scaled(tier.health, percent_of(scale.health, cycle)),
            stamina=_scaled(tier.stamina, percent_of(scale.stamina, cycle_stamina)),
            kinds=place.all_kinds,
            guard_and_hunt=True,
        ),
        thresholds=catacomb.Thresholds(0, rests_under=data.winded_under, least_attack=1),
        defend=data.defend,
        chests=catacomb.ChestTuning(len(new_gear), _scaled(tier.runes, cycle), data.potion_chance),
        species={kind: data.enemies.species[kind] for kind in (*place.all_kinds, place.keeper)},
        tells=data.enemies.tells,
        keeper=keeper,
        shows_two_tells=data.shows_two_tells,
        face_down=data.face_down,
        shrines=data.shrines,
        shrine_count=data.shrine_count,
        feature=place.feature,
    )
    return catacomb.Rules(tuning, {piece: data.gear[piece] for piece in (*visitor.gear, *new_gear)})


def _scaled(span: PositiveSpan, percent: int) -> PositiveSpan:
    return max(percent_of(span[0], percent), 1), max(percent_of(span[1], percent), 1)
