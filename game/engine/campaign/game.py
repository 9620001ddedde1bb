"""Hands each command of a campaign to the engine that is in play, and begins the next cycle."""

from collections.abc import Sequence
from copy import copy

from msgspec.structs import replace

from game.engine.campaign import (
    builds,
    catacomb_visit,
    discovery,
    embers,
    overworld_turns,
    regions,
    talking,
    tower_visit,
)
from game.engine.campaign.parts import PartCommand, PartEvent
from game.engine.campaign.playthrough import Playthrough
from game.engine.campaign.state import CampaignSetup, CampaignState, Legacy
from game.engine.catacomb.game import Catacomb
from game.engine.dice import Dice
from game.engine.records import Continue, Refusal, copied
from game.engine.tower.game import Tower


class CampaignGame(Playthrough):
    """A campaign game. It takes one command at a time, and returns what happened."""

    def __init__(
        self, setup: CampaignSetup, dice: Dice, state: CampaignState | None = None
    ) -> None:
        super().__init__(setup, state)
        if state is None:
            self.update_stats()
            regions.refresh(self, dice)
            regions.populate(self, dice)
            builds.tidy_weapons(self)
            discovery.look_around(self)
        self._resume_visit(dice)

    def _resume_visit(self, dice: Dice) -> None:
        if self.state.catacomb_visit:
            catacomb_visit.resume(self, self.state.catacomb_visit, dice)
        elif self.state.tower_visit:
            tower_visit.resume(self, self.state.tower_visit)

    def fork(self, dice: Dice) -> "CampaignGame":
        game = copy(self)
        game.state, game.overworld = copied(self.state), self.overworld.fork(dice)
        game.state.world = game.overworld.state
        game._resume_visit(dice)
        return game

    @property
    def scene(self) -> str:
        if self.state.won:
            return "victory"
        if self.state.lost:
            return "defeat"
        if self.state.talk:
            return "talk"
        return "reward" if self.state.offers else self.part.scene

    def commands(self) -> Sequence[PartCommand]:
        match self.indoors:
            case _ if self.state.won or self.state.lost:
                return []
            case _ if self.state.talk:
                return talking.legal_replies(self, self.state.talk)
            case Catacomb():
                return catacomb_visit.commands(self, self.indoors)
            case Tower():
                return tower_visit.commands(self, self.indoors)
        return overworld_turns.commands(self)

    def apply(self, command: object, dice: Dice) -> list[PartEvent] | Refusal:
        if self.state.won or self.state.lost:
            return Refusal("journey.over")
        deaths = self.state.world.deaths
        outcome = self._apply_in_part(command, dice)
        if isinstance(outcome, Refusal):
            return outcome
        if (wanted := self.tuning.won_by) and not self.indoors and all(map(self.has, wanted)):
            self.state.won, self.state.talk, self.state.offers = True, None, ()
        if self.tuning.embers is not None and self.state.world.deaths > deaths:
            outcome += embers.pay_for_death(self, dice)
        if not self.indoors:
            outcome += builds.offer_reward(self, dice.seed)
        return outcome

    def _apply_in_part(self, command: object, dice: Dice) -> list[PartEvent] | Refusal:
        """A turn is a tick in the tower, and elsewhere it is any command but Continue."""
        indoors = self.indoors
        if self.state.talk:
            outcome = talking.apply(self, self.state.talk, command, dice)
        elif isinstance(indoors, Tower):
            before = indoors.state.turn
            outcome = tower_visit.apply(self, indoors, command, dice)
            self.state.turn += indoors.state.turn - before
            return outcome
        elif indoors:
            outcome = catacomb_visit.apply(self, indoors, command, dice)
        else:
            outcome = overworld_turns.apply(self, command, dice)
        if not (isinstance(outcome, Refusal) or isinstance(command, Continue)):
            self.state.turn += 1
        return outcome

    def next_cycle(self) -> CampaignSetup:
        """Set up a new game with the same hero at the first grace, among stronger foes."""
        hero, progress = self.hero, replace(self.progress)
        legacy = Legacy(
            progress,
            tuple(hero.weapons),
            dict(hero.supplies),
            self.state.difficulty,
            hero.pieces,
            hero.arts,
        )
        return replace(self.setup, runes=hero.runes, cycle=self.setup.cycle + 1, legacy=legacy)
