"""J3: orders that would cost the hero dearly, and must be given twice."""

from collections.abc import Hashable

from game.content.wording import say
from game.engine.grid import OFFSETS, direction_to, shifted
from game.engine.overworld.commands import Command, Move
from game.engine.overworld.legal_commands import why_illegal
from game.engine.overworld.routes import Trip
from game.engine.overworld.threats import aiming_at, wounds_at
from game.engine.records import Cell, Continue
from game.ui.overworld.orders import death_chance
from game.ui.overworld.play import Play
from game.ui.widgets.text import percent

PAUSE = 0.8  # seconds without asking, before asking again confirms a warning


class DangerConfirm:
    """Each question is true if it has warned, and the order is to be held back."""

    def __init__(self, play: Play) -> None:
        self._play, self._world = play, play.world
        self._warned_of: Hashable = None
        self._since_asked = 0.0

    def update(self, seconds: float) -> None:
        self._since_asked += seconds

    def strays_into_harm(self, trip: Trip, step: Cell) -> bool:
        """A first step onto harmful ground that was not itself clicked."""
        world, resumed = self._world, trip == self._play.interrupted
        wades_in = wounds_at(world, step) and not (resumed or wounds_at(world, world.hero.cell))
        if step == trip.cell or not wades_in or step in self._play.deadly_steps:
            return False
        return self._warns(Move(direction_to(world.hero.cell, step)), "log.harmful_way")

    def stays_to_die(self, command: Command | Continue | None) -> bool:
        """Staying on an announced cell, if that may kill and a step would not."""
        world = self._world
        if command is None or isinstance(command, Move | Continue):
            return False
        chance = death_chance(world, command) if aiming_at(world, world.hero.cell) else 0
        steps = [move for move in map(Move, OFFSETS) if why_illegal(world, move) is None]
        if not any(death_chance(world, move) < chance for move in steps):
            return False
        return self._warns(command, "log.deadly_stay", chance=percent(chance))

    def steps_to_die(self, command: Command | Continue | None) -> bool:
        if not isinstance(command, Move):
            return False
        chance = self._play.deadly_steps.get(shifted(self._world.hero.cell, command.direction))
        return chance is not None and self._warns(
            command, "log.deadly_step", chance=percent(chance)
        )

    def call_out(self, key: str, cell: Cell) -> None:
        animator, words = self._play.scene.animator, say(f"wilds.float.{key}")
        animator.words = [word for word in animator.words if word.words != words]
        animator.say(words, "white", cell)

    def _warns(self, command: Command, key: str, **values: object) -> bool:
        """Tapping or holding a key never confirms: each hasty repeat begins the pause anew."""
        asked, cell = (command, self._play.run.recorder.length), self._world.hero.cell
        if asked == self._warned_of and self._since_asked >= PAUSE:
            return False
        if asked != self._warned_of:
            self._play.narrator.tell(key, **values)
        self._warned_of, self._since_asked = asked, 0
        at = shifted(cell, command.direction) if isinstance(command, Move) else cell
        self.call_out("sure", at)
        return True
