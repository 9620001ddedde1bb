"""What a catacomb begins from, and everything in it that changes during play."""

from typing import Annotated, Literal

from msgspec import field

from game.engine.catacomb.rules import Action, Rules, TellEffect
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
    """What one game of Catacomb mode, or one visit in a campaign, is played by."""

    rules: Rules
    hero_class: Id  # The class sets only the hero's look.


class Bars(Record, frozen=True):
    """A fighter's health and stamina at one moment."""

    hp: Count
    max_hp: PositiveCount
    stamina: Count
    max_stamina: PositiveCount

    @property
    def has_half_health_or_less(self) -> bool:
        return self.hp * 2 <= self.max_hp


class Fighter(Mutable):
    """What the hero and an enemy have in common: a room, health and stamina."""

    cell: Cell
    hp: Count
    max_hp: PositiveCount
    stamina: Count
    max_stamina: PositiveCount

    def bars(self) -> Bars:
        return Bars(self.hp, self.max_hp, self.stamina, self.max_stamina)


class Hero(Fighter):
    """The hero in a catacomb. A turn has as many moves as the hero has agility."""

    agility: PositiveSmall
    moves: Small
    potions: Small
    gold: Count = 0
    gear: list[GearId] = field(default_factory=list)
    move_ready_in: Small = 0  # The weapon's move must wait for this many rounds.


class Enemy(Fighter):
    """A creature on the board, with its place in its pattern of tells."""

    id: PositiveCount
    kind: EnemyId
    tell: TellId = ""  # An enemy with a species shows this for the next round.
    pattern_step: Count = 0
    hero_last_attack: Count = 0  # An echo repeats this amount.
    guards: Cell | None = None  # The hero cannot enter this room while the enemy lives.
    next_tell: TellId | None = None  # This comes after `tell`, whatever happens (rule J17).


class Loot(Record, frozen=True):
    gold: Count
    gear: GearId
    potion: bool


class Chest(Mutable):
    cell: Cell
    loot: Loot  # The player may not see it before the chest is opened.
    opened: bool = False


class PlacedShrine(Mutable):
    cell: Cell
    kind: Annotated[str, refers_to("shrines")]
    used: bool = False


class Round(Record, frozen=True, tag="round"):
    """A round of a duel. It is an event, and it stays until the hero acts again (rule D3)."""

    foe: Count
    foe_kind: EnemyId
    hero_action: Action
    foe_action: Action
    hero_spent: Count  # An attack spends stamina whether or not it lands.
    foe_spent: Count
    hero_took: Count  # This is the damage after Defend. It can be more than the health left.
    foe_took: Count
    hero_healed: Count  # A potion heals before the damage is dealt.
    hero_regained: Count  # This is stamina.
    foe_regained: Count
    hero_before: Bars
    foe_before: Bars
    hero_after: Bars
    foe_after: Bars
    foe_manner: TellEffect = "plain"
    hero_move: Id | None = None  # With the weapon's move, `hero_spent` is the force of that move.
    foe_healed: Count = 0  # The tide heals it after the damage is dealt.


class ChestOpened(Record, frozen=True, tag="chest"):
    """What a chest held. It is an event, and it stays in the state until Continue."""

    gold: Count
    gear: GearId
    potion: Literal["none", "taken", "lost"]
    hero_before: Bars
    agility_before: PositiveSmall


class CatacombState(Mutable, tag="catacomb"):
    """All that a save needs to know of a catacomb in play."""

    hero: Hero
    enemies: dict[int, Enemy]  # These are the living, by id, in the order in which they move.
    chests: list[Chest]
    turn: Count = 0
    foe: LivingId | None = None
    last_round: Round | None = None
    opened_chest: ChestOpened | None = None
    felled: list[Enemy] = field(default_factory=list)
    seal: Id = ""  # The hero has just won this seal, and it is shown until Continue.
    ambusher: LivingId | None = None  # This hunter has just struck, and is shown until Continue.
    hero_left: bool = False
    face_down: list[Cell] = field(default_factory=list)
    shrines: list[PlacedShrine] = field(default_factory=list)
    marked: list[Cell] = field(default_factory=list)  # The catacomb's feature is in these rooms.
    marked_next: list[Cell] = field(default_factory=list)  # After this turn, it is in these.

    def shrine_at(self, cell: Cell) -> PlacedShrine | None:
        return next((one for one in self.shrines if one.cell == cell and not one.used), None)

    def enemy_at(self, cell: Cell) -> Enemy | None:
        return next((enemy for enemy in self.enemies.values() if enemy.cell == cell), None)

    def guard_of(self, room: Cell) -> Enemy | None:
        return next((enemy for enemy in self.enemies.values() if enemy.guards == room), None)

    def unopened_chests(self) -> list[Chest]:
        return [chest for chest in self.chests if not chest.opened]

    def filled_rooms(self) -> set[Cell]:
        """Return the rooms in which a step would begin a duel or open a chest."""
        enemies = {enemy.cell for enemy in self.enemies.values()}
        return enemies | {chest.cell for chest in self.unopened_chests()}

    def current_foe(self) -> Enemy | None:
        return None if self.foe is None else self.enemies[self.foe]
