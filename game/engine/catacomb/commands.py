"""The hero's commands in a catacomb, and when each of them is legal."""

from game.engine.catacomb.rules import Board
from game.engine.catacomb.state import CatacombState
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


class Leave(Record, frozen=True, tag="catacomb.leave"):
    pass


Choice = Attack | Defend | Rest | Drink  # Each fighter makes one choice in a round of a duel.
Command = Move | Leave | Choice


def legal_commands(board: Board, state: CatacombState) -> list[Command]:
    candidates: list[Command]
    if state.foe is None:
        candidates = [*map(Move, STEP_DIRECTIONS), Drink(), Leave()]
    else:
        candidates = [*map(Attack, range(1, state.hero.stamina + 1)), Defend(), Rest(), Drink()]
    return [command for command in candidates if why_illegal(board, state, command) is None]


def why_illegal(board: Board, state: CatacombState, command: Command) -> str | None:
    """Return the reason for refusing a command, or None if it is legal (rules B3 and D4)."""
    hero, in_duel = state.hero, state.foe is not None
    match command:
        case Drink() if not hero.potions:
            return "catacomb.no_potions"
        case Move() | Leave() if in_duel:
            return "catacomb.no_fleeing"
        case Leave() if not board.door or hero.cell != board.start:
            return "catacomb.no_door"
        case Move(direction) if direction not in STEP_DIRECTIONS:
            return "catacomb.diagonal"
        case Move(direction) if not board.contains(shifted(hero.cell, direction)):
            return "catacomb.edge"
        case Move(direction) if state.guard_of(shifted(hero.cell, direction)):
            return "catacomb.guarded"
        case Attack() | Defend() | Rest() if not in_duel:
            return "catacomb.no_duel"
        case Attack() if not hero.stamina:
            return "catacomb.exhausted"
        case Attack(stamina) if not 1 <= stamina <= hero.stamina:
            return "catacomb.bad_amount"
    return None
