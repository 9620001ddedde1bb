"""A catacomb player that reads each enemy's intention from its bars (D2) or its tell (J7).

`Bot().choose` plays a catacomb of the Journey too: all of it, the keeper last, and then it leaves.
"""

from game.engine.catacomb.commands import Attack, Choice, Command, Defend, Drink, Leave, Move, Rest
from game.engine.catacomb.duel import dealt, force, potion_gain, stamina_gain, taken
from game.engine.catacomb.enemy_ai import intentions, spent_under
from game.engine.catacomb.enemy_movement import havens, ways_from
from game.engine.catacomb.game import PAUSES, Catacomb
from game.engine.catacomb.odds import odds_of
from game.engine.catacomb.rules import part_of
from game.engine.catacomb.state import Enemy
from game.engine.grid import cheapest_path, direction_to
from game.engine.records import Cell, Continue

DETOUR = 10  # steps worth walking to leave a chest shut, or a keeper waiting
# What a point is worth, beside a point of the enemy's health.
HEALTH, RESERVE, SPARE_STAMINA, KILL, DEATH = 3.0, 1.2, 0.6, 150, 5000


class Bot:
    turn_limit = 10_000

    def choose(self, game: Catacomb) -> Command | Continue:
        if game.scene in PAUSES:
            return Continue()
        foe = game.state.opponent()
        if foe is None:
            return _on_board(game)
        return _against_tell(game, foe) if foe.tell else _in_duel(game, foe)

    def won(self, game: Catacomb) -> bool:
        return game.scene == "victory"

    def deaths(self, game: Catacomb) -> int:
        return int(game.scene == "defeat")


def _on_board(game: Catacomb) -> Command:
    if _needs_potion(game):
        return Drink()
    state, board = game.state, game.tuning.board
    goals, shunned = _errand(game)
    if state.hero.cell in goals:
        return Leave()

    def exits(room: Cell) -> list[tuple[Cell, int]]:
        return [(way, DETOUR if way in shunned else 1) for way in ways_from(board, state, room)]

    def estimate(room: Cell) -> int:
        return min(abs(room[0] - x) + abs(room[1] - y) for x, y in goals)

    path = cheapest_path(state.hero.cell, exits, estimate, board.size)
    assert path, "every room can be reached, and no goal is in the hero's"
    sheltered = havens(game.tuning, state, state.hero.moves - 1)
    safe = [way for way in ways_from(board, state, state.hero.cell) if way in sheltered]
    step = path[0] if path[0] in safe else min(safe, key=estimate, default=path[0])
    return Move(direction_to(state.hero.cell, step))


def _errand(game: Catacomb) -> tuple[list[Cell], list[Cell]]:
    """The rooms to make for, and those to go round."""
    state, board = game.state, game.tuning.board
    chests = [chest.cell for chest in state.unopened_chests() if not state.guard_of(chest.cell)]
    lair = [game.keeper.cell] if game.keeper else []
    enemies = [enemy.cell for enemy in state.enemies.values() if enemy.cell not in lair]
    if board.door:
        return chests + enemies or lair or [board.start], lair
    # Chests come last: cursed gear can lose a duel, but does no harm once all are won.
    return enemies or chests, chests


def _against_tell(game: Catacomb, foe: Enemy) -> Choice:
    """The choice that is worth most over all that the tell allows, looking one round ahead."""
    tuning, hero, answers = game.tuning, game.state.hero, intentions(game.tuning, foe)
    # Enough to outspend a crushing blow, but a keeper's few openings are worth more.
    wanted = 0 if tuning.is_keeper(foe.kind) else foe.max_stamina // 2

    def worth(choice: Choice) -> float:
        stamina = hero.stamina - force(choice) + stamina_gain(tuning, hero, choice)
        reserve = min(stamina, wanted)
        kept = RESERVE * reserve + SPARE_STAMINA * (stamina - reserve)
        if stamina < spent_under(tuning, hero, foe):
            kept -= HEALTH * foe.max_stamina / 4  # about what its answer will cost
        healed = potion_gain(tuning, hero) if isinstance(choice, Drink) else 0
        total = HEALTH * healed * len(answers) if hero.hp * 2 < hero.max_hp else 0
        for answer in answers:
            damage, harm = dealt(tuning, choice, answer), taken(tuning, foe, choice, answer)
            total += foe.hp + KILL if damage >= foe.hp else damage
            total -= DEATH if harm >= hero.hp + healed else HEALTH * harm
        return kept + total / len(answers)

    choices = [choice for choice in game.commands() if isinstance(choice, Choice)]
    return max(choices, key=worth)


def _in_duel(game: Catacomb, foe: Enemy) -> Choice:
    hero = game.state.hero
    strongest = force(intentions(game.tuning, foe)[-1])
    # The cheapest blow that is sure to land and would kill if nothing softened it.
    finisher = Attack(max(foe.hp, strongest + 1))
    if finisher.stamina <= hero.stamina and odds_of(game.tuning, hero, foe, finisher).kill == 1:
        return finisher
    if not strongest:
        return _unopposed(game)
    if hero.stamina > strongest:
        return Attack(strongest + 1)
    if not odds_of(game.tuning, hero, foe, Defend()).death:
        return Defend()
    return _safest(game, foe)


def _unopposed(game: Catacomb) -> Choice:
    """The enemy defends or rests, so the round is free."""
    hero = game.state.hero
    if hero.stamina < hero.max_stamina:
        return Rest()
    return Drink() if _needs_potion(game) else Attack(hero.stamina)


def _safest(game: Catacomb, foe: Enemy) -> Choice:
    def rank(choice: Choice) -> tuple[float, float]:
        odds = odds_of(game.tuning, game.state.hero, foe, choice)
        return float(odds.death), float(-odds.kill)

    return min((choice for choice in game.commands() if isinstance(choice, Choice)), key=rank)


def _needs_potion(game: Catacomb) -> bool:
    """Only when none of it would be wasted."""
    hero = game.state.hero
    whole = part_of(hero.max_hp, game.tuning.hero.potion_heals)
    return hero.potions > 0 and potion_gain(game.tuning, hero) == whole
