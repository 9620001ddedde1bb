"""B4, B5: steps on the board, the hero's and the enemies'."""

from game.engine.catacomb.chests import open_chest
from game.engine.catacomb.events import DuelBegan, Event, Moved
from game.engine.catacomb.rules import Figures, Rules
from game.engine.catacomb.state import HERO_ID, CatacombState
from game.engine.dice import Dice
from game.engine.grid import beside
from game.engine.records import Cell


def enter(rules: Rules, state: CatacombState, room: Cell) -> list[Event]:
    state.hero.cell = room
    events: list[Event] = [Moved(HERO_ID, *room)]
    if enemy := state.enemy_at(room):
        state.foe = enemy.id
        events.append(DuelBegan(enemy.id, enemy.kind))
    for chest in state.unopened_chests():
        if chest.cell == room:
            state.find = open_chest(rules, state.hero, chest)
            events.append(state.find)
    return events


def move_enemies(figures: Figures, state: CatacombState, dice: Dice) -> list[Event]:
    events: list[Event] = []
    barred = {state.hero.cell, *(chest.cell for chest in state.unopened_chests())}
    board = figures.board
    if board.door:
        barred.add(board.start)  # J9
    for enemy in state.enemies.values():
        free = [
            room
            for room in beside(enemy.cell)
            if board.holds(room) and room not in barred and not state.enemy_at(room)
        ]
        if free and not figures.is_keeper(enemy.kind):
            enemy.cell = dice.pick(free)
            events.append(Moved(enemy.id, *enemy.cell))
    return events
