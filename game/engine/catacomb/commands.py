"""The hero's commands in a catacomb, and when each of them is legal."""

from game.engine.catacomb.rules import Board, Tuning, percent_of
from game.engine.catacomb.state import CatacombState, Hero
from game.engine.grid import Direction, shifted
from game.engine.records import Record

STEP_DIRECTIONS: tuple[Direction, ...] = ("n", "e", "s", "w")


class Move(Record, frozen=True, tag="catacomb.move"):
    direction: Direction


class Drink(Record, frozen=True, tag="catacomb.potion"):
    pass


class Attack(Record, frozen=True, tag="catacomb.attack"):
    stamina: int


class Defend(Record, frozen=True, tag="catacomb.defend"):
    pass


class Rest(Record, frozen=True, tag="catacomb.rest"):
    pass


class WeaponMove(Record, frozen=True, tag="catacomb.art"):
    """Make the weapon's own move in a duel (rule J17)."""


class Pray(Record, frozen=True, tag="catacomb.pray"):
    """Make the bargain of the shrine in the hero's room. It takes no move."""


class Leave(Record, frozen=True, tag="catacomb.leave"):
    pass


# Each fighter makes one choice in a round of a duel.
Choice = Attack | Defend | Rest | Drink | WeaponMove
Command = Move | Leave | Pray | Choice


def legal_commands(tuning: Tuning, state: CatacombState) -> list[Command]:
    candidates: list[Command]
    if state.foe is None:
        candidates = [*map(Move, STEP_DIRECTIONS), Drink(), Leave(), Pray()]
    else:
        candidates = [*map(Attack, range(1, state.hero.stamina + 1)), Defend(), Rest(), Drink()]
        candidates.append(WeaponMove())
    return [command for command in candidates if why_illegal(tuning, state, command) is None]


def why_illegal(tuning: Tuning, state: CatacombState, command: Command) -> str | None:
    """Return the reason for refusing a command, or None if it is legal (rules B3 and D4)."""
    hero, board, in_duel = state.hero, tuning.board, state.foe is not None
    match command:
        case Drink() if not hero.potions:
            return "catacomb.no_potions"
        case Move() | Leave() if in_duel:
            return "catacomb.no_fleeing"
        case Leave() if not board.door or hero.cell != board.start:
            return "catacomb.no_door"
        case Move(direction):
            return _against_step(board, state, direction)
        case Pray():
            return _against_prayer(tuning, state)
        case WeaponMove() if in_duel:
            return why_no_move(tuning, hero)
        case Attack() | Defend() | Rest() | WeaponMove() if not in_duel:
            return "catacomb.no_duel"
        case Attack() if not hero.stamina:
            return "catacomb.exhausted"
        case Attack(stamina) if not 1 <= stamina <= hero.stamina:
            return "catacomb.bad_amount"
    return None


def _against_step(board: Board, state: CatacombState, direction: Direction) -> str | None:
    room = shifted(state.hero.cell, direction)
    if direction not in STEP_DIRECTIONS:
        return "catacomb.diagonal"
    if not board.contains(room):
        return "catacomb.edge"
    if room not in board.neighbours(state.hero.cell):
        return "catacomb.wall"
    return "catacomb.guarded" if state.guard_of(room) else None


def _against_prayer(tuning: Tuning, state: CatacombState) -> str | None:
    hero, placed = state.hero, state.shrine_at(state.hero.cell)
    if placed is None or state.foe is not None:
        return "catacomb.no_shrine"
    shrine = tuning.shrines[placed.kind]
    has_keeper = any(tuning.is_keeper(one.kind) for one in state.enemies.values())
    if shrine.keeper_percent != 100 and not has_keeper:
        return "catacomb.no_keeper"
    can_pay = shrine.potions <= hero.potions and percent_of(hero.max_hp, shrine.wounds) < hero.hp
    return None if can_pay else "catacomb.cannot_pay"


def why_no_move(tuning: Tuning, hero: Hero) -> str | None:
    if (move := tuning.hero.move) is None:
        return "not_now"
    if hero.move_ready_in:
        return "catacomb.move_not_ready"
    is_tired = hero.stamina < percent_of(hero.max_stamina, move.spends)
    return "catacomb.too_tired" if is_tired else None
