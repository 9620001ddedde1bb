"""Which commands the hero may give on the board or in a duel, and why not the others."""

from game.engine.catacomb.commands import Attack, Command, Defend, Drink, Leave, Move, Rest
from game.engine.catacomb.rules import Board
from game.engine.catacomb.state import CatacombState
from game.engine.grid import Direction, shifted

WAYS: tuple[Direction, ...] = ("n", "e", "s", "w")


def legal_commands(board: Board, state: CatacombState) -> list[Command]:
    attacks = map(Attack, range(1, state.hero.stamina + 1))
    candidates: list[Command] = (
        [*map(Move, WAYS), Drink(), Leave()]
        if state.foe is None
        else [*attacks, Defend(), Rest(), Drink()]
    )
    return [command for command in candidates if why_illegal(board, state, command) is None]


def why_illegal(board: Board, state: CatacombState, command: Command) -> str | None:
    """B3, D4: the reason for refusing a command, if there is one."""
    hero, duelling = state.hero, state.foe is not None
    match command:
        case Drink() if not hero.potions:
            return "catacomb.no_potions"
        case Move() | Leave() if duelling:
            return "catacomb.no_fleeing"
        case Leave() if not board.door or hero.cell != board.start:
            return "catacomb.no_door"
        case Move(direction) if direction not in WAYS:
            return "catacomb.diagonal"
        case Move(direction) if not board.holds(shifted(hero.cell, direction)):
            return "catacomb.edge"
        case Move(direction) if state.guard_of(shifted(hero.cell, direction)):
            return "catacomb.guarded"
        case Attack() | Defend() | Rest() if not duelling:
            return "catacomb.no_duel"
        case Attack() if not hero.stamina:
            return "catacomb.exhausted"
        case Attack(stamina) if not 1 <= stamina <= hero.stamina:
            return "catacomb.bad_amount"
    return None
