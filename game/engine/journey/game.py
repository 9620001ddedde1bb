"""The Journey: hands each command to the part in play, and begins the next cycle."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.engine.catacomb.game import Catacomb
from game.engine.dice import Dice
from game.engine.journey import ascent, delve, lands, outdoors
from game.engine.journey.parts import PartCommand, PartEvent
from game.engine.journey.state import JourneySetup, JourneyState, Legacy
from game.engine.journey.tale import Tale
from game.engine.records import Continue, Refusal
from game.engine.tower.game import Tower


class Journey(Tale):
    def __init__(self, setup: JourneySetup, dice: Dice, state: JourneyState | None = None) -> None:
        super().__init__(setup, state)
        if state is None:
            self.refit()
            lands.refresh(self, dice)
            lands.populate(self, dice)
        elif state.delve:
            delve.resume(self, state.delve, dice)
        elif state.ascent:
            ascent.resume(self, state.ascent)

    @property
    def scene(self) -> str:
        return "victory" if self.state.won else self.part.scene

    def commands(self) -> Sequence[PartCommand]:
        match self.indoors:
            case _ if self.state.won:
                return []
            case Catacomb():
                return delve.commands(self, self.indoors)
            case Tower():
                return ascent.commands(self, self.indoors)
        return outdoors.commands(self)

    def apply(self, command: object, dice: Dice) -> list[PartEvent] | Refusal:
        """The Journey's turn counts the tower's ticks, and elsewhere all commands but Continue."""
        indoors = self.indoors
        if self.state.won:
            return Refusal("journey.over")
        if isinstance(indoors, Tower):
            before = indoors.state.turn
            outcome = ascent.apply(self, indoors, command, dice)
            self.state.turn += indoors.state.turn - before
            return outcome
        if indoors:
            outcome = delve.apply(self, indoors, command, dice)
        else:
            outcome = outdoors.apply(self, command, dice)
        self.state.turn += not (isinstance(outcome, Refusal) or isinstance(command, Continue))
        return outcome

    def next_cycle(self) -> JourneySetup:
        """The same hero at The First Step again, among stronger foes."""
        hero, pilgrim = self.hero, replace(self.pilgrim)
        legacy = Legacy(pilgrim, tuple(hero.weapons), dict(hero.supplies), self.state.difficulty)
        return replace(self.setup, runes=hero.runes, cycle=self.setup.cycle + 1, legacy=legacy)
