"""The Journey's screens: its own out of doors, and the catacomb's and the tower's within."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.engine.campaign.events import Arrived
from game.engine.campaign.game import CampaignGame
from game.engine.catacomb.game import Catacomb
from game.engine.session import Event, Session
from game.engine.tower.game import Tower
from game.ui.campaign.story import EndingView, OpeningView
from game.ui.catacomb import mode as catacomb
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.pixel_layer import Mood
from game.ui.modes import Presenter
from game.ui.overworld.field.presenter import FieldPresenter
from game.ui.overworld.field.view import FieldView
from game.ui.play.run import Run
from game.ui.screen import Screen
from game.ui.tower import mode as tower

if TYPE_CHECKING:
    from game.ui.window import GameWindow

TURNS_A_SECOND = 3.0
REWIND_TURNS = 5


def figures_of(session: Session) -> dict[str, int]:
    journey = session.game
    assert isinstance(journey, CampaignGame)
    return {
        "level": journey.progress.level,
        "seals": len(journey.seals),
        "kills": journey.state.world.kills,
        "deaths": journey.state.world.deaths,
        "runes": journey.hero.runes,
    }


def view_for(window: "GameWindow", run: Run) -> Screen:
    match run.session.part:
        case _ if run.session.scene == "victory":
            return EndingView(window, run)
        case Catacomb():
            return catacomb.view_for(window, run)
        case Tower():
            return tower.view_for(window, run)
    field = FieldView(window, run)
    if field.world.state.death:
        return field.DEATH(field, field.play)
    return field if run.session.turn else OpeningView(field, run)


class JourneyPresenter:
    """Hands over to another presenter whenever the hero goes in, out, or into another region."""

    def __init__(self, window: "GameWindow", session: Session) -> None:
        self._window = window
        self._session = session
        self._part = session.part
        self._shown = self._presenter()

    def _presenter(self) -> Presenter:
        match self._part:
            case Catacomb():
                return catacomb.presenter_for(self._window, self._session)
            case Tower():
                return tower.presenter_for(self._window, self._session)
        return FieldPresenter(self._window, self._session)

    def settle(self) -> None:
        self._shown.settle()

    def show(self, events: Sequence[Event]) -> None:
        if self._session.part is self._part and not any(isinstance(e, Arrived) for e in events):
            self._shown.show(events)
            return
        before = self._shown if isinstance(self._shown, FieldPresenter) else None
        self._part = self._session.part
        self._shown = self._presenter()
        if isinstance(self._shown, FieldPresenter):
            self._shown.arrive(events, before)

    def update(self, seconds: float) -> None:
        self._shown.update(seconds)

    def draw_scene(self, mood: Mood) -> None:
        self._shown.draw_scene(mood)

    def paint(self, canvas: Canvas) -> None:
        self._shown.paint(canvas)


def presenter_for(window: "GameWindow", session: Session) -> JourneyPresenter:
    return JourneyPresenter(window, session)
