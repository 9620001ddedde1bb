"""Chooses a campaign's view and presenter, by whether the hero is outdoors or indoors."""

from collections.abc import Sequence

from arcade import View

from game.engine.achievements.score import bosses_beaten, score_of
from game.engine.campaign.events import Arrived
from game.engine.campaign.game import CampaignGame
from game.engine.campaign.state import ExpeditionSetup
from game.engine.catacomb.game import Catacomb
from game.engine.session import ENDINGS, Event, Session
from game.engine.tower.game import Tower
from game.ui.campaign.adventure_story import AdventureEndingView, opening_over
from game.ui.campaign.reward import paint_offers
from game.ui.campaign.route_opening import RouteOpeningView
from game.ui.campaign.run_results import ResultsView
from game.ui.campaign.story import EndingView, OpeningView
from game.ui.campaign.talk import TalkPanel
from game.ui.campaign_mode import codex
from game.ui.campaign_mode.sounds import CampaignSounds
from game.ui.catacomb.mode import CATACOMB
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.pixel_layer import DIMMED, Tint
from game.ui.overworld import mode as overworld
from game.ui.overworld.presenter import OverworldPresenter
from game.ui.play.run import Run
from game.ui.services import Mode, Presenter, Services
from game.ui.tower.mode import TOWER


def _stats_of(game: CampaignGame) -> dict[str, int]:
    if isinstance(game.setup, ExpeditionSetup):
        return {
            "score": score_of(game),
            "bosses": bosses_beaten(game),
            "level": game.progress.level,
            "kills": game.state.world.kills,
            "deaths": game.state.world.deaths,
        }
    return {
        "level": game.progress.level,
        "seals": len(game.seals),
        "kills": game.state.world.kills,
        "deaths": game.state.world.deaths,
        "runes": game.hero.runes,
    }


def _view_for(services: Services, run: Run) -> View:
    if run.session.scene in ENDINGS and isinstance(run.session.opening.setup, ExpeditionSetup):
        return ResultsView(services, run.recorder.replay(), run.recorder.play_time)
    game = run.session.game
    assert isinstance(game, CampaignGame)
    if run.session.scene == "victory":
        return (AdventureEndingView if game.campaign.story else EndingView)(services, run)
    match run.session.part:
        case Catacomb():
            return CATACOMB.view_for(services, run)
        case Tower():
            return TOWER.view_for(services, run)
    view = overworld.view_for(services, run)
    if run.session.turn:
        return view
    if game.campaign.story:
        return opening_over(view, run, game)
    return (RouteOpeningView if game.tuning.won_by else OpeningView)(view, run)


class CampaignPresenter:
    """Hands over to another presenter whenever the hero goes in, out, or into another region."""

    def __init__(self, services: Services, session: Session) -> None:
        self._services = services
        self._session = session
        self._part = session.part
        self._shown = self._presenter()

    def _presenter(self) -> Presenter:
        match self._part:
            case Catacomb():
                return CATACOMB.presenter_for(self._services, self._session)
            case Tower():
                return TOWER.presenter_for(self._services, self._session)
        return OverworldPresenter(self._services, self._session)

    def settle(self) -> None:
        self._shown.settle()

    def show(self, events: Sequence[Event]) -> None:
        if self._session.part is self._part and not any(isinstance(e, Arrived) for e in events):
            self._shown.show(events)
            return
        before = self._shown if isinstance(self._shown, OverworldPresenter) else None
        self._part = self._session.part
        self._shown = self._presenter()
        if isinstance(self._shown, OverworldPresenter):
            self._shown.arrive(events, before)

    def update(self, seconds: float) -> None:
        self._shown.update(seconds)

    def draw_scene(self, tint: Tint) -> None:
        self._shown.draw_scene(DIMMED if self._session.scene in ("reward", "talk") else tint)

    def paint(self, canvas: Canvas) -> None:
        game = self._session.game
        if isinstance(game, CampaignGame) and game.state.offers:
            paint_offers(canvas, self._services.content, game)
        elif isinstance(game, CampaignGame) and game.state.talk:
            with canvas.page():
                TalkPanel(game, game.state.talk).paint(canvas, 0)
        else:
            self._shown.paint(canvas)


JOURNEY = Mode[CampaignGame](
    turns_a_second=3.0,
    rewind_turns=5,
    view_for=_view_for,
    presenter_for=CampaignPresenter,
    sounds_for=CampaignSounds,
    stats_of=_stats_of,
    codex_pages=codex.pages,
    met_in=codex.met_in,
)
