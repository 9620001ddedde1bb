"""The Journey: hands each command to the part in play, and begins the next cycle."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.engine.campaign import catacomb_visit, overworld_turns, regions, tower_visit
from game.engine.campaign.parts import PartCommand, PartEvent
from game.engine.campaign.playthrough import Playthrough
from game.engine.campaign.state import CampaignSetup, CampaignState, Legacy
from game.engine.catacomb.game import Catacomb
from game.engine.dice import Dice
from game.engine.records import Continue, Refusal
from game.engine.tower.game import Tower


class CampaignGame(Playthrough):
    def __init__(
        self, setup: CampaignSetup, dice: Dice, state: CampaignState | None = None
    ) -> None:
        super().__init__(setup, state)
        if state is None:
            self.refit()
            regions.refresh(self, dice)
            regions.populate(self, dice)
        elif state.catacomb_visit:
            catacomb_visit.resume(self, state.catacomb_visit, dice)
        elif state.tower_visit:
            tower_visit.resume(self, state.tower_visit)

    @property
    def scene(self) -> str:
        return "victory" if self.state.won else self.part.scene

    def commands(self) -> Sequence[PartCommand]:
        match self.indoors:
            case _ if self.state.won:
                return []
            case Catacomb():
                return catacomb_visit.commands(self, self.indoors)
            case Tower():
                return tower_visit.commands(self, self.indoors)
        return overworld_turns.commands(self)

    def apply(self, command: object, dice: Dice) -> list[PartEvent] | Refusal:
        """The Journey's turn counts the tower's ticks, and elsewhere all commands but Continue."""
        indoors = self.indoors
        if self.state.won:
            return Refusal("journey.over")
        if isinstance(indoors, Tower):
            before = indoors.state.turn
            outcome = tower_visit.apply(self, indoors, command, dice)
            self.state.turn += indoors.state.turn - before
            return outcome
        if indoors:
            outcome = catacomb_visit.apply(self, indoors, command, dice)
        else:
            outcome = overworld_turns.apply(self, command, dice)
        self.state.turn += not (isinstance(outcome, Refusal) or isinstance(command, Continue))
        return outcome

    def next_cycle(self) -> CampaignSetup:
        """The same hero at The First Step again, among stronger foes."""
        hero, progress = self.hero, replace(self.progress)
        legacy = Legacy(progress, tuple(hero.weapons), dict(hero.supplies), self.state.difficulty)
        return replace(self.setup, runes=hero.runes, cycle=self.setup.cycle + 1, legacy=legacy)
