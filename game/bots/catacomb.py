"""A bot for catacombs. It works out what each enemy may do from its bars or its tell.

In a campaign it clears the whole board, fights the keeper last, and then leaves.
"""

from game.bots import duellist
from game.engine.catacomb import duel
from game.engine.catacomb.commands import Attack, Choice, Command, Defend, Drink, Leave, Move, Rest
from game.engine.catacomb.enemy_ai import possible_choices
from game.engine.catacomb.enemy_movement import rooms_apart, safe_rooms, unguarded_neighbours
from game.engine.catacomb.game import PAUSES, Catacomb
from game.engine.catacomb.rules import percent_of
from game.engine.catacomb.state import Enemy
from game.engine.grid import cheapest_path, direction_to
from game.engine.records import Cell, Continue

DETOUR = 10  # The bot walks this many steps to go round a room that it wants to leave for later.


class Bot:
    """Plays Catacomb mode, and the catacombs of a campaign."""

    turn_limit = 10_000

    def choose(self, game: Catacomb) -> Command | Continue:
        if game.scene in PAUSES:
            return Continue()
        foe = game.state.current_foe()
        if foe is None:
            return _on_board(game)
        if foe.tell:
            return duellist.choose(game.tuning, game.state.hero, foe)
        return _against_bars(game, foe)

    def won(self, game: Catacomb) -> bool:
        return game.scene == "victory"

    def deaths(self, game: Catacomb) -> int:
        return 1 if game.scene == "defeat" else 0


def _on_board(game: Catacomb) -> Command:
    """Walk towards the nearest goal, but take a safe step if that one leads to an ambush."""
    if _wants_potion(game):
        return Drink()
    state, board, here = game.state, game.tuning.board, game.state.hero.cell
    goals, avoided = _goals_and_rooms_to_avoid(game)
    if here in goals:
        return Leave()

    def exits(room: Cell) -> list[tuple[Cell, int]]:
        neighbours = unguarded_neighbours(board, state, room)
        return [(other, DETOUR if other in avoided else 1) for other in neighbours]

    def estimate(room: Cell) -> int:
        return min(rooms_apart(room, goal) for goal in goals)

    path = cheapest_path(here, exits, estimate, board.size)
    assert path, "every room can be reached, and no goal is in the hero's"
    safe = safe_rooms(game.tuning, state, state.hero.moves - 1)
    safe_steps = [room for room in unguarded_neighbours(board, state, here) if room in safe]
    step = path[0] if path[0] in safe else min(safe_steps, key=estimate, default=path[0])
    return Move(direction_to(here, step))


def _goals_and_rooms_to_avoid(game: Catacomb) -> tuple[list[Cell], list[Cell]]:
    state, board = game.state, game.tuning.board
    chests = [chest.cell for chest in state.unopened_chests() if not state.guard_of(chest.cell)]
    keeper = [game.keeper.cell] if game.keeper else []
    enemies = [enemy.cell for enemy in state.enemies.values() if enemy.cell not in keeper]
    if board.door:
        known = [room for room in chests + enemies if room not in state.face_down]
        unknown = [room for room in state.face_down if not state.guard_of(room)]
        return known or unknown or keeper or [board.start], keeper
    # Chests come last. Cursed gear can lose a duel, but it does no harm once all are won.
    return enemies or chests, chests


def _against_bars(game: Catacomb, foe: Enemy) -> Choice:
    """Kill for sure, or else beat the foe's strongest attack, or else take the least risk."""
    hero = game.state.hero

    def odds(choice: Choice) -> duel.Odds:
        return duel.odds_of(game.tuning, hero, foe, choice)

    strongest = duel.stamina_spent(possible_choices(game.tuning, foe)[-1])
    finisher = Attack(max(foe.hp, strongest + 1))
    if finisher.stamina <= hero.stamina and odds(finisher).kill == 1:
        return finisher
    if not strongest:  # The foe will not attack, so this round is free.
        if hero.stamina < hero.max_stamina:
            return Rest()
        return Drink() if _wants_potion(game) else Attack(hero.stamina)
    if hero.stamina > strongest:
        return Attack(strongest + 1)
    if not odds(Defend()).death:
        return Defend()
    return min(_choices(game), key=lambda choice: (odds(choice).death, -odds(choice).kill))


def _choices(game: Catacomb) -> list[Choice]:
    return [command for command in game.commands() if isinstance(command, Choice)]


def _wants_potion(game: Catacomb) -> bool:
    """The bot drinks only when none of the potion would be wasted."""
    hero = game.state.hero
    full_gain = percent_of(hero.max_hp, game.tuning.hero.potion_heals)
    return hero.potions > 0 and duel.potion_gain(game.tuning, hero) == full_gain
