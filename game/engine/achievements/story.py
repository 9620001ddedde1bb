"""Notes the course of an Expedition as it is played, for its end screen (rule N11).

The notes are stored with the recording, so telling the story never needs the run played again.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated, Literal

from msgspec import Meta

from game.engine.campaign.events import Arrived, CampCleared
from game.engine.campaign.game import CampaignGame
from game.engine.campaign.sites import Camp
from game.engine.grid import steps_between
from game.engine.overworld.events import Attacked, Suffered
from game.engine.overworld.state import HERO_ID, Death
from game.engine.records import Count, Id, Record, Small
from game.engine.session import Event
from game.engine.tower.state import Death as TowerDeath

# "arrive" and "step" trace the hero's way, and "turn" is a turn that was the best so far.
Kind = Literal["arrive", "step", "site", "turn", "death"]
STRIDE = 2  # The way is noted whenever the hero is this far from its last point.
MOST_MOMENTS, MOST_WITH_STEPS = 10_000, 9_000


class Moment(Record, frozen=True, array_like=True):
    """One note of a story: what happened, where, and after which command."""

    kind: Kind
    index: Count  # This many commands had been given, with the one that led to it.
    region: Id
    cell: tuple[Small, Small]
    name: Id = ""  # This is the landmark, or the hero's killer.
    kills: Count = 0
    damage: Count = 0


class Story(Record, frozen=True):
    """The moments of one run, in order. `after` makes the story that is one command longer."""

    moments: Annotated[tuple[Moment, ...], Meta(max_length=MOST_MOMENTS)] = ()

    def all(self, *kinds: Kind) -> list[Moment]:
        return [moment for moment in self.moments if moment.kind in kinds]

    def last(self, *kinds: Kind) -> Moment | None:
        return next((moment for moment in reversed(self.moments) if moment.kind in kinds), None)

    def until(self, index: int) -> "Story":
        """Return the story as it stood after so many commands."""
        return Story(tuple(moment for moment in self.moments if moment.index <= index))

    def after(
        self, game: CampaignGame, index: int, events: Sequence[Event], deeds: Mapping[str, int]
    ) -> "Story":
        """Return the story with whatever is worth telling of the last command."""
        new = [*_deaths(game, index, events), *self._sites(game, index, events)]
        if game.indoors is None and "death" not in deeds:
            new += [*self._way(game, index, events), *self._best(game, index, events, deeds)]
        return Story((*self.moments, *new)[:MOST_MOMENTS]) if new else self

    def _way(self, game: CampaignGame, index: int, events: Sequence[Event]) -> Iterator[Moment]:
        last, cell = self.last("arrive", "step"), game.hero.cell
        if last is None or any(isinstance(event, Arrived) for event in events):
            yield Moment("arrive", index, game.state.region, cell)
        elif steps_between(last.cell, cell) >= STRIDE and len(self.moments) < MOST_WITH_STEPS:
            yield Moment("step", index, game.state.region, cell)

    def _sites(self, game: CampaignGame, index: int, events: Sequence[Event]) -> Iterator[Moment]:
        """A fight counts once it is won, and any other site once the hero stands beside it."""
        done = {one.site for one in events if isinstance(one, CampCleared) and one.saved}
        for landmark in game.region.landmarks.values():
            site = game.region.sites[landmark.site]
            is_beside = not isinstance(site, Camp) and steps_between(site.cell, game.hero.cell) <= 1
            if (is_beside or site.id in done) and not self.tells_of(landmark.id):
                yield Moment("site", index, game.state.region, site.cell, landmark.id)

    def tells_of(self, landmark: str) -> bool:
        return any(moment.name == landmark for moment in self.all("site"))

    def _best(
        self, game: CampaignGame, index: int, events: Sequence[Event], deeds: Mapping[str, int]
    ) -> Iterator[Moment]:
        """The best turn has the most kills. Among equals, it did the most damage."""
        kills, damage = deeds.get("kill", 0), sum(map(_damage_to_others, events))
        best = self.last("turn") if kills or damage else None
        if (kills, damage) > ((best.kills, best.damage) if best else (0, 0)):
            yield Moment("turn", index, game.state.region, game.hero.cell, "", kills, damage)


def _deaths(game: CampaignGame, index: int, events: Sequence[Event]) -> Iterator[Moment]:
    """A death indoors is placed at the door."""
    for event in events:
        if isinstance(event, Death | TowerDeath):
            cell = event.cell if isinstance(event, Death) else game.hero.cell
            yield Moment("death", index, game.state.region, cell, event.killer, 0, event.damage)


def _damage_to_others(event: Event) -> int:
    match event:
        case Attacked(target=victim, damage=damage) | Suffered(victim, _, damage):
            return 0 if victim == HERO_ID else damage
    return 0
