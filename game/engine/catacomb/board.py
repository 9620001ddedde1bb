"""B4, B5: steps on the board, the hero's and the enemies'."""

from game.engine.catacomb.chests import open_chest
from game.engine.catacomb.events import DuelBegan, Event, Moved
from game.engine.catacomb.rules import Rules, Tuning
from game.engine.catacomb.state import HERO_ID, CatacombState
from game.engine.dice import Dice
from game.engine.grid import beside
from game.engine.records import Cell


def enter(rules: Rules, state: CatacombState, room: Cell) -> list[Event]:
    state.hero.cell = room
    events: list[Event] = [Moved(HERO_ID, *room), *meet(state)]
    for chest in state.unopened_chests():
        if chest.cell == room:
            state.find = open_chest(rules, state.hero, chest)
            events.append(state.find)
    return events


def meet(state: CatacombState) -> list[Event]:
    """Begin a duel, if an enemy is in the hero's room."""
    enemy = state.enemy_at(state.hero.cell)
    if enemy is None:
        return []
    state.foe = enemy.id
    return [DuelBegan(enemy.id, enemy.kind)]


def move_enemies(tuning: Tuning, state: CatacombState, dice: Dice) -> list[Event]:
    events: list[Event] = []
    barred = {state.hero.cell, *(chest.cell for chest in state.unopened_chests())}
    board = tuning.board
    for enemy in state.enemies.values():
        free = [
            room
            for room in beside(enemy.cell)
            if board.holds(room) and room not in barred and not state.enemy_at(room)
        ]
        if free:
            enemy.cell = dice.pick(free)
            events.append(Moved(enemy.id, *enemy.cell))
    return events
