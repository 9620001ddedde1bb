"""Opens the screens that play leads to, each when there has been time to see why."""

from collections.abc import Sequence

from game.engine.campaign.commands import Use
from game.engine.campaign.events import BossBeaten, CampCleared, Found
from game.engine.overworld.events import WorldReset
from game.engine.overworld.routes import Trip
from game.engine.session import Event
from game.ui.campaign.dialogue import SpoilsView, show_find
from game.ui.campaign.grace import GraceView
from game.ui.campaign.land_map.view import LandMapView
from game.ui.campaign.reward import RewardView
from game.ui.campaign.shop import ShopView
from game.ui.campaign.talk import TalkView
from game.ui.overworld.hero_control import HeroControl
from game.ui.overworld.presenter import FALL_SECONDS, OverworldPresenter
from game.ui.overworld.screens.death import DeathView
from game.ui.overworld.screens.trader import TraderView
from game.ui.screen import Screen

SPOILS_SECONDS = FALL_SECONDS + 2.4  # This leaves time to read that the boss has fallen.
CAMP_SECONDS = 1.6  # This leaves time to read that a camp is won, before its reward.
MAP_SECONDS = 1.8  # This leaves time to read a new land's name, before its map.


class NextScreens:
    """Watches the game under a `view`. With `shows_map`, the land's map is the first to open."""

    def __init__(
        self, view: Screen, presenter: OverworldPresenter, control: HeroControl, shows_map: bool
    ) -> None:
        self._view, self._presenter, self._control = view, presenter, control
        self._run, self._world, self._campaign = control.run, presenter.world, presenter.campaign
        self._shows_map = shows_map
        self._spoils: Sequence[Event] = ()
        self._waits = 0.0  # No spoils, reward or ending is shown for this many seconds.

    def has_left(self) -> bool:
        """Give way to another view if the hero has gone elsewhere, by whichever screen."""
        if self._presenter.left and self._is_in_front:
            self._view.services.games.show_scene()
            self._view.services.games.save()
        return self._presenter.left

    @property
    def _is_in_front(self) -> bool:
        return self._view.window.current_view is self._view

    def _show(self, screen: Screen) -> None:
        self._view.window.show_view(screen)

    def update(self, seconds: float) -> None:
        view, run, game = self._view, self._run, self._campaign
        self._waits -= seconds
        if self._world.state.death:
            self._show(DeathView(view, self._presenter))
        elif game is None or not self._is_in_front:
            return
        elif run.session.scene == "victory":
            if self._waits <= 0:
                view.services.games.show_scene()
        elif self._spoils and self._waits <= 0:
            spoils, self._spoils = self._spoils, ()
            self._show(SpoilsView(view, run, spoils))
        elif game.state.talk:
            self._show(TalkView(view, run))
        elif game.state.offers and self._waits <= 0 and not self._presenter.scene.animator.busy:
            self._show(RewardView(view, run))
        elif self._shows_map and view.age > MAP_SECONDS:
            self._shows_map = False
            self._show(LandMapView(view, run))

    def follow(self, events: Sequence[Event]) -> None:
        """Answer what a command of the player's has just done."""
        self._shows_map = False
        if self._campaign is None or self.has_left() or self._world.state.death:
            return
        for event in events:
            if isinstance(event, Found) and BossBeaten(event.kind) in events:
                self._spoils, self._waits = events, SPOILS_SECONDS
            elif isinstance(event, Found):
                show_find(self._view, self._run, event)
            elif isinstance(event, CampCleared):
                self._waits = CAMP_SECONDS
            elif isinstance(event, WorldReset):
                self._show(GraceView(self._view, self._run))

    def arrive(self, trip: Trip) -> None:
        """Use the fixture, or trade with the merchant, to whom the hero has just walked."""
        host = self._world.creatures.get(trip.creature or -1)
        if host is None or trip.then is not None:
            return
        species = self._world.species(host)
        if species.fixture:
            self._control.send(Use(host.id))
        elif species.merchant and self._campaign:
            self._show(ShopView(self._view, self._run, host))
        elif species.merchant:
            self._show(TraderView(self._view, self._presenter, self._control, host))
