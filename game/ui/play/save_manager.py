"""Saves the game in play, moves it to the history when it ends, and reports any failure."""

from collections.abc import Callable
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageOps

from game.content.content import Content
from game.content.new_game import next_cycle
from game.engine.campaign.game import CampaignGame
from game.engine.campaign.state import ExpeditionSetup
from game.engine.session import ENDINGS, Game, Session
from game.engine.tower.game import Tower
from game.files import BadFileError
from game.storage.autosave import SaveResult
from game.storage.player_folder import unique_path
from game.storage.recorder import Recorder
from game.storage.saves import SAVE_SUFFIX, capture, write_save
from game.storage.summary import ExpeditionProgress, GameProgress, JourneyProgress
from game.ui.graphics.pixel_layer import PixelLayer
from game.ui.play.run import Run
from game.ui.widgets.notices import Notices

PICTURE_SIZE = (320, 180)


class SaveManager:
    """Decides when a run is saved. `layer` holds the scene, from which a save takes its picture."""

    def __init__(
        self,
        run: Run,
        content: Content,
        stats_of: Callable[[Game], dict[str, int]],
        notices: Notices,
        layer: PixelLayer,
    ) -> None:
        self.run = run
        self._content = content
        self._stats_of = stats_of
        self._notices = notices
        self._layer = layer
        self.next_cycle: Run | None = None  # It is made when a campaign is won.
        self.problem = ""  # This says why the last save failed.
        self._finish_failed = False
        self._picture: Callable[[], bytes] | None = None

    def update(self, seconds: float, playing: bool) -> None:
        run = self.run
        if playing and not run.closed:
            run.recorder.play_time += seconds
            self._picture = None
        if run.session.scene in ENDINGS and not (run.closed or self._finish_failed):
            self._finish_failed = not self.finish(run.session.scene)
        elif run.save_is_due:
            self.save()
        self._report(run.saver.poll())

    def save(self) -> None:
        self._note_progress(self.run)
        self.run.save(self._picture or self._photograph())

    def hold_picture(self) -> None:
        """Keep this scene as the picture for saves, because another is about to be drawn."""
        self._picture = self._picture or self._photograph()

    def finish(self, outcome: str) -> bool:
        """Move the run to the history, and tell whether that worked."""
        run = self.run
        self._note_progress(run)
        if not self._save_next_cycle():
            return False
        try:
            run.finish(outcome, self._stats_of(run.session.game))
        except BadFileError as error:
            self._notices.warn("save", str(error))
        return run.closed

    def _save_next_cycle(self) -> bool:
        """Give the next cycle a slot before the won one loses its own. Tell whether it worked."""
        game, recorder = self.run.session.game, self.run.recorder
        if not (isinstance(game, CampaignGame) and game.state.won):
            return True
        if isinstance(game.setup, ExpeditionSetup) or game.campaign.story:  # They have no cycles.
            return True
        if self.next_cycle is None:
            opening = next_cycle(self.run.session.opening, game, self._content)
            self.next_cycle = Run(Recorder(Session(opening)))
            self.next_cycle.recorder.assisted = recorder.assisted
        self.run.saver.flush()  # The next cycle must be the later save, for Continue to offer it.
        self._note_progress(self.next_cycle)
        self.next_cycle.save(bytes)
        outcomes = self.next_cycle.saver.flush()
        self._report(outcomes)
        return outcomes[-1].saved

    def release(self) -> bool:
        """Save before leaving, and wait. If that fails, return False and set `problem`."""
        self._finish_failed = False
        self.update(0, playing=False)
        self.save()
        outcomes = self.run.saver.flush()
        self._report(outcomes)
        return self.run.closed or outcomes[-1].saved

    def save_to(self, folder: Path) -> Path:
        """Write a save outside the player's own folder, or raise WriteError."""
        path = unique_path(folder, SAVE_SUFFIX)
        path = path.with_name(f"lost-grace-{path.name}")
        write_save(path, capture(self.run.recorder))
        return path

    def _note_progress(self, run: Run) -> None:
        game = run.session.game
        expedition = _expedition_progress(game)
        journey = None if expedition else _journey_progress(run.session)
        time_waits = isinstance(game, Tower) and game.setup.time_waits
        run.recorder.progress = GameProgress(self._stats_of(game), journey, expedition, time_waits)

    def _report(self, outcomes: list[SaveResult]) -> None:
        notices = self._notices
        for outcome in outcomes:
            if outcome.message:
                notices.warn("fork" if outcome.saved else "save", outcome.message)
            if outcome.saved:
                notices.dismiss("save")
                notices.show_saved()
            else:
                self.problem = outcome.message

    def _photograph(self) -> Callable[[], bytes]:
        """Copy the scene's pixels now, and leave the slow part for the saving thread."""
        target = self._layer.target
        size, pixels = target.size, target.read(components=4)

        def encode() -> bytes:
            scene = Image.frombytes("RGB", size, pixels, "raw", "RGBX", 0, -1)
            file = BytesIO()
            small = ImageOps.fit(scene, PICTURE_SIZE, Image.Resampling.BOX)
            small.save(file, "PNG", compress_level=3)
            return file.getvalue()

        return encode


def _expedition_progress(game: Game) -> ExpeditionProgress | None:
    if not (isinstance(game, CampaignGame) and isinstance(game.setup, ExpeditionSetup)):
        return None
    state, lands = game.state, list(game.campaign.regions)
    land = lands.index(state.region) + 1
    return ExpeditionProgress(state.region, land, len(lands), game.setup.rank, state.embers)


def _journey_progress(session: Session) -> JourneyProgress | None:
    """Sum up a campaign, so that lists of games can show it without loading it."""
    if not isinstance(game := session.game, CampaignGame):
        return None
    state = game.state
    return JourneyProgress(
        region=state.region,
        level=game.progress.level,
        seals=len(game.seals),
        cycle=game.setup.cycle,
        difficulty=state.difficulty,
        floor=state.tower_visit.state.floor if state.tower_visit else None,
        won=state.won,
    )
