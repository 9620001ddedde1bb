"""Everything about a catacomb run that changes, and what it begins from."""

from typing import Annotated, Literal

from msgspec import field

from game.engine.catacomb.enemy_kinds import Action, Manner
from game.engine.catacomb.rules import Rules
from game.engine.records import (
    Cell,
    Count,
    Id,
    Mutable,
    PositiveCount,
    PositiveSmall,
    Record,
    Small,
    refers_to,
)

GearId = Annotated[str, refers_to("pieces of gear")]
EnemyId = Annotated[str, refers_to("kinds of enemy")]
TellId = Annotated[str, refers_to("tells")]
LivingId = Annotated[int, refers_to("living enemies")]

HERO_ID = 0


class CatacombSetup(Record, frozen=True, tag="catacomb"):
    rules: Rules
    hero_class: Id  # only the hero's look


class Bars(Record, frozen=True):
    """A fighter's health and stamina at one moment."""

    hp: Count
    max_hp: PositiveCount
    stamina: Count
    max_stamina: PositiveCount


class Fighter(Mutable):
    cell: Cell
    hp: Count
    max_hp: PositiveCount
    stamina: Count
    max_stamina: PositiveCount

    def bars(self) -> Bars:
        return Bars(self.hp, self.max_hp, self.stamina, self.max_stamina)


class Hero(Fighter):
    agility: PositiveSmall
    moves: Small
    potions: Small
    gold: Count = 0
    gear: list[GearId] = field(default_factory=list)


class Enemy(Fighter):
    id: PositiveCount
    kind: EnemyId
    tell: TellId = ""  # J7: what it shows for the next round, if its kind has a nature
    step: Count = 0  # how far it is through its pattern
    echo: Count = 0  # the force of the hero's last attack on it
    guards: Cell | None = None  # a room that is barred while it lives


class Loot(Record, frozen=True):
    gold: Count
    gear: GearId
    potion: bool


class Chest(Mutable):
    cell: Cell
    loot: Loot  # a secret until it is opened
    opened: bool = False


class Round(Record, frozen=True, tag="round"):
    """A round of a duel. It is an event, and stays in the state until the player acts again."""

    foe: Count
    foe_kind: EnemyId
    hero_action: Action
    foe_action: Action
    hero_spent: Count  # the force of an attack, landed or not; otherwise 0
    foe_spent: Count
    hero_took: Count  # after any guard, and even if less health was left
    foe_took: Count
    hero_healed: Count  # by a potion, before the blow
    hero_regained: Count  # stamina
    foe_regained: Count
    hero_before: Bars
    foe_before: Bars
    hero_after: Bars
    foe_after: Bars
    foe_manner: Manner = "plain"


class Find(Record, frozen=True, tag="chest"):
    """What a chest held. It is an event, and stays in the state until the player goes on."""

    gold: Count
    gear: GearId
    potion: Literal["none", "taken", "lost"]
    hero_before: Bars
    agility_before: PositiveSmall


class CatacombState(Mutable, tag="catacomb"):
    hero: Hero
    enemies: dict[int, Enemy]  # the living, in the order in which they move
    chests: list[Chest]
    turn: Count = 0
    foe: LivingId | None = None
    last_round: Round | None = None
    find: Find | None = None
    slain: list[Enemy] = field(default_factory=list)  # each where it fell
    seal: Id = ""  # just won, and shown until the player goes on
    left: bool = False  # by the door
    ambusher: LivingId | None = None  # it has just pounced, and is shown until the player goes on

    def enemy_at(self, cell: Cell) -> Enemy | None:
        return next((enemy for enemy in self.enemies.values() if enemy.cell == cell), None)

    def guard_of(self, room: Cell) -> Enemy | None:
        return next((enemy for enemy in self.enemies.values() if enemy.guards == room), None)

    def unopened_chests(self) -> list[Chest]:
        return [chest for chest in self.chests if not chest.opened]

    def filled_rooms(self) -> set[Cell]:
        """Where a step would begin a duel or open a chest."""
        enemies = {enemy.cell for enemy in self.enemies.values()}
        return enemies | {chest.cell for chest in self.unopened_chests()}

    def opponent(self) -> Enemy | None:
        """The enemy of the duel in progress."""
        return None if self.foe is None else self.enemies[self.foe]
