"""The Journey's catacombs as data, and the rules of one visit, derived from who makes it."""

from typing import Annotated, NamedTuple

from msgspec import Meta

from game.engine.campaign.rules import DIFFICULTIES, Difficulty
from game.engine.catacomb import rules as catacomb
from game.engine.catacomb.enemy_kinds import WINDED, Keeper, Nature, Tell
from game.engine.catacomb.rules import Gear, Guard, PositiveSpan, StaminaSpan, part_of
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


class Growth(Record, frozen=True):
    """A figure that follows a trait."""

    base: Small
    gain: Annotated[int, Meta(ge=-100, le=100)]
    every: Positive = 1  # points of the trait, for each gain
    limit: Small | None = None

    def at(self, points: int) -> int:
        figure = self.base + self.gain * (points // self.every)
        if self.limit is None:
            return figure
        return min(figure, self.limit) if self.gain > 0 else max(figure, self.limit)


class HeroGrowth(Record, frozen=True):
    health: Growth
    stamina: Growth
    guard_takes: Growth
    guard_regains: Growth
    agility: Growth
    bonus: Percent  # of the weapon's damage
    second_wind: Percent


class Depth(Record, frozen=True):
    """How large and how hard a catacomb is."""

    board: catacomb.Board
    hunters: Annotated[int, Meta(ge=0, le=4)]  # beside the guards of the chests and the keeper
    health: PositiveSpan
    stamina: StaminaSpan
    runes: PositiveSpan
    exp: Amount  # of which each nature gives its share
    weakens: Annotated[int, Meta(ge=0, le=99)]


class Tomb(Record, frozen=True):
    kinds: OneOrMore[Id]
    keeper: Id
    gear: Annotated[tuple[Id, ...], Meta(max_length=3)]  # a chest for each
    strays: Few[Id] = ()  # kinds from other catacombs, so that none need stand twice

    @property
    def dwellers(self) -> tuple[str, ...]:
        return *self.kinds, *self.strays


class Might(Record, frozen=True):
    """Percentages of every enemy's figures."""

    health: PositiveFactor
    stamina: PositiveFactor


class Foes(Record, frozen=True):
    tells: Table[Tell]
    natures: Table[Nature]

    def __post_init__(self) -> None:
        for kind, nature in self.natures.items():
            if unknown := {WINDED, *nature.tells()} - set(self.tells):
                raise ValueError(f"{kind} has the unknown tell {min(unknown)}")


class Tombs(Record, frozen=True):
    hero: HeroGrowth
    defend: Guard  # an enemy's
    winded_under: catacomb.Share
    potion_chance: Percent
    difficulties: dict[Difficulty, Might]
    cycle_stamina: Percent  # of the gain in health that a new cycle brings
    depths: OneOrMore[Depth]  # by the number of seals held
    places: Table[Tomb]
    foes: Foes
    gear: Table[Gear]

    def __post_init__(self) -> None:
        if missing := set(DIFFICULTIES) - set(self.difficulties):
            raise ValueError(f"the difficulty {min(missing)} is missing")
        for name, tomb in self.places.items():
            unknown = {*tomb.dwellers, tomb.keeper} - set(self.foes.natures)
            if unknown := unknown | set(tomb.gear) - set(self.gear):
                raise ValueError(f"{name} has {min(unknown)}, which is no enemy and no gear")
            if len({bool(self.foes.natures[kind].pace) for kind in tomb.kinds}) < 2:
                raise ValueError(f"{name} needs a kind with a pace to hunt, and one without")

    def depth(self, seals: int) -> Depth:
        return self.depths[min(seals, len(self.depths) - 1)]


class Visitor(NamedTuple):
    """All that a catacomb is told of the one hero."""

    health: int = 0  # points in each trait
    strength: int = 0
    defence: int = 0
    speed: int = 0
    weapon_damage: int = 100  # with its upgrade
    flask_uses: int = 3  # when it is full
    flask_heals: int = 40  # a share of maximum health
    gear: tuple[str, ...] = ()
    seals: tuple[str, ...] = ()
    difficulty: Difficulty = "standard"
    cycle_percent: int = 100


def hero_figures(tombs: Tombs, visitor: Visitor) -> catacomb.HeroFigures:
    """With all the gear worn."""
    growth, worn = tombs.hero, [tombs.gear[piece] for piece in visitor.gear]
    health = max(growth.health.at(visitor.health) + sum(gear.health for gear in worn), 1)
    stamina = max(growth.stamina.at(visitor.strength) + sum(gear.stamina for gear in worn), 1)
    return catacomb.HeroFigures(
        health=(health, health),
        stamina=(stamina, stamina),
        agility=max(growth.agility.at(visitor.speed) + sum(gear.agility for gear in worn), 1),
        potions=visitor.flask_uses,
        potion_heals=visitor.flask_heals,
        bonus=part_of(visitor.weapon_damage, growth.bonus),
        guard=Guard(
            growth.guard_regains.at(visitor.defence), growth.guard_takes.at(visitor.defence)
        ),
        second_wind=growth.second_wind,
    )


def rules_for(tombs: Tombs, place: str, seal: str, visitor: Visitor) -> catacomb.Rules:
    """J2: a chest whose gear is worn is gone, and so is a keeper whose seal is held."""
    tomb, depth = tombs.places[place], tombs.depth(len(visitor.seals))
    untaken = [piece for piece in tomb.gear if piece not in visitor.gear]
    might, cycle = tombs.difficulties[visitor.difficulty], visitor.cycle_percent
    cycle_stamina = 100 + part_of(cycle - 100, tombs.cycle_stamina)
    kept = seal not in visitor.seals
    count = len(untaken) + kept + depth.hunters
    enemies = catacomb.EnemyFigures(
        count=(count, count),
        health=_scaled(depth.health, part_of(might.health, cycle)),
        stamina=_scaled(depth.stamina, part_of(might.stamina, cycle_stamina)),
        kinds=tomb.dwellers,
        posted=True,
    )
    keeper = Keeper(tomb.keeper, seal, depth.weakens)
    tuning = catacomb.Tuning(
        board=depth.board,
        hero=hero_figures(tombs, visitor),
        enemies=enemies,
        temperament=catacomb.Temperament(0, tombs.winded_under, 1),
        defend=tombs.defend,
        chests=catacomb.ChestFigures(
            len(untaken), _scaled(depth.runes, cycle), tombs.potion_chance
        ),
        natures={kind: tombs.foes.natures[kind] for kind in (*tomb.dwellers, tomb.keeper)},
        tells=tombs.foes.tells,
        keeper=keeper if kept else None,
    )
    return catacomb.Rules(tuning, {piece: tombs.gear[piece] for piece in (*visitor.gear, *untaken)})


def _scaled(span: PositiveSpan, percent: int) -> PositiveSpan:
    return max(part_of(span[0], percent), 1), max(part_of(span[1], percent), 1)
