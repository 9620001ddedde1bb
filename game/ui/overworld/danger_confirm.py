"""Holds back an order that would cost the hero dearly, until it is given a second time."""

from collections.abc import Hashable
from fractions import Fraction

from game.content.wording import say
from game.engine.grid import OFFSETS, shifted
from game.engine.overworld.collapse import announced_bands
from game.engine.overworld.commands import Command, Move
from game.engine.overworld.legal_commands import why_illegal
from game.engine.overworld.threats import aiming_at, opponent, wounds_at
from game.engine.records import Cell
from game.ui.overworld.collapse_facts import can_get_clear
from game.ui.overworld.log import Log
from game.ui.overworld.previews import Outlook
from game.ui.overworld.scene.board import Board
from game.ui.widgets.text import percent

PAUSE = 0.8  # In a campaign, the second time counts only after this many quiet seconds.


class DangerConfirm:
    """Warns of a deadly step, of staying under a deadly blow, and of straying into harm."""

    def __init__(self, board: Board, log: Log) -> None:
        self._board, self._log, self._world = board, log, board.world
        self._pause = PAUSE if board.known.campaign else 0
        self._warned_of: Hashable = None
        self._since_asked = 0.0

    def update(self, seconds: float) -> None:
        self._since_asked += seconds

    def forget(self) -> None:
        """A command has been carried out, so an earlier warning no longer counts."""
        self._warned_of = None

    def holds_back(self, command: Command, outlook: Outlook, is_stray: bool) -> bool:
        """A step `is_stray` if it only begins a walk, and was not itself chosen."""
        world, hero = self._world, self._world.hero.cell
        cell = shifted(hero, command.direction) if isinstance(command, Move) else hero
        if not world.has_misses and outlook.death_chance(command):
            return self._warns(command, cell, "log.fatal")
        after = outlook.result(command) if announced_bands(world) else None
        if after and not can_get_clear(after.world) and can_get_clear(world):
            return self._warns(command, cell, "log.too_late")
        if isinstance(command, Move):
            if chance := outlook.deadly_steps().get(cell):
                return self._warns(command, cell, "log.deadly_step", chance)
            wades_in = is_stray and wounds_at(world, cell) and not wounds_at(world, hero)
            is_previewed = not world.has_misses and opponent(world) is not None
            return wades_in and not is_previewed and self._warns(command, cell, "log.harmful_way")
        if aiming_at(world, hero) and (chance := outlook.death_chance(command)):
            steps = [move for move in map(Move, OFFSETS) if why_illegal(world, move) is None]
            is_avoidable = any(outlook.death_chance(move) < chance for move in steps)
            return is_avoidable and self._warns(command, hero, "log.deadly_stay", chance)
        return False

    def call_out(self, text: str, cell: Cell) -> None:
        self._board.words = [word for word in self._board.words if word.text != text]
        self._board.say(text, "white", cell)

    def _warns(self, command: Command, cell: Cell, key: str, chance: Fraction | int = 0) -> bool:
        """Each hasty repeat begins the pause anew, so that tapping a key confirms nothing."""
        if command != self._warned_of:
            self._log.tell(key, chance=percent(chance))
        elif self._since_asked >= self._pause:
            return False
        self._warned_of, self._since_asked = command, 0
        self.call_out(say("wilds.float.sure"), cell)
        return True
