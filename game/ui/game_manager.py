"""Begins, loads, rewinds, watches, ends and leaves games."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.content.new_game import Choices, opening_for, story_of, story_words
from game.content.pack_list import PackList
from game.content.packs.files import may_be_pack
from game.content.wording import say, use_story
from game.engine.campaign.state import ExpeditionSetup
from game.engine.records import Refusal
from game.engine.session import Event, Session
from game.engine.tower.game import Tower
from game.files import BadFileError
from game.maps.maze.reader import is_maze
from game.storage.crash import report_crash
from game.storage.history import RETIRED
from game.storage.map_index import remember_map
from game.storage.recorder import Recorder
from game.storage.replay import REPLAY_SUFFIX, Replay, read_replay
from game.storage.saves import SAVE_SUFFIX, backup_summary
from game.storage.slots import list_slots, load_slot
from game.storage.summary import Origin
from game.storage.timeline import Timeline
from game.ui.graphics.sprites import load_every_sheet
from game.ui.menus.class_select import ClassSelectView
from game.ui.menus.error_screens import SaveFailedView
from game.ui.menus.history import HistoryView
from game.ui.menus.replay import ReplayView
from game.ui.menus.saves import SavesView
from game.ui.menus.title import TitleView
from game.ui.platform.garbage_collection import collect_all
from game.ui.play.map_watcher import MapWatcher, files_of
from game.ui.play.preparer import Preparer
from game.ui.play.run import Run, new_run
from game.ui.play.save_manager import SaveManager
from game.ui.screen import screen_shown
from game.ui.services import Services

MOST_PROBLEMS = 3
TIDIES_IN_FRAME = 2  # Memory is freed in this frame after arriving, since the first is busy.
LOADS_AHEAD_IN_FRAME = 30  # By this frame the first picture of a place is whole.
LAST_MOMENTS = 2  # The last moments are this many times as long as a rewind.
WORTH_KEEPING = 10  # A trial of a map with fewer commands gives its slot to the next version.


class GameManager:
    """Holds the game in play, and shows the right screen as games begin and end.

    Screens know it only as the `Games` protocol, so that they need not import one another.
    """

    def __init__(self, services: Services) -> None:
        self.services = services
        self.window, self.notices = services.window, services.notices
        self.preset = Choices()
        self.map_watcher = MapWatcher(self.notices)
        self.preparer = Preparer(lambda: services.content)
        self.save_manager: SaveManager | None = None
        self._place: object = None
        self._frames_here = TIDIES_IN_FRAME

    @property
    def run(self) -> Run | None:
        return self.save_manager.run if self.save_manager else None

    def update(self, seconds: float, playing: bool) -> None:
        self._frames_here += 1
        if self._frames_here == TIDIES_IN_FRAME:  # The view is still dark, so nobody sees a pause.
            collect_all()
            self.window.make_room_for_pictures()
        if self._frames_here == LOADS_AHEAD_IN_FRAME:
            self.preparer.warm_up(load_every_sheet)
        if self.save_manager:
            self.save_manager.update(seconds, playing)
        if self.map_watcher.has_changed(seconds):
            self.window.throttle.wake()
            self._reload_map()

    def enter(self, run: Run, choices: Choices | None = None) -> bool:
        """Play a game, in the view for its scene. `choices` are what a new one began from.

        Return False if the game before it could not be saved, and so stays in play.
        """
        if not self.leave(then=partial(self.enter, run, choices)):
            return False
        stats_of = self.services.mode_of(run.session).stats_of
        self.save_manager = SaveManager(
            run, self.services.content, stats_of, self.notices, self.window.layer
        )
        run.play_sounds = partial(self._play_sounds, run.session)
        run.after_command = self.services.earnings.note_command
        if choices and choices.haunt:
            self.services.earnings.forget_haunt(choices.haunt)
        if choices and choices.generated:
            run.recorder.origin = Origin(generated=True)
        if choices and choices.map_path:
            run.map_path = choices.map_path.absolute()
            run.recorder.origin = remember_map(run.map_path)
        elif choices and choices.adventure:
            run.recorder.origin = Origin(custom_map=True)
        use_story(story_words(run.session.opening))
        self._open_files(run, choices)
        self.show_scene()
        return True

    def _open_files(self, run: Run, choices: Choices | None) -> None:
        """Load the art of a player's own maps. A new game also watches their files."""
        opening, content = run.session.opening, self.services.content
        story = None if run.map_path else story_of(opening)
        continued = Choices(
            run.session.mode, map_path=run.map_path, adventure=story.id if story else None
        )
        files = files_of(choices or continued, content)
        self.services.lands.arts = files.arts
        names = {pack.id for pack in opening.packs}
        packs = [pack for pack in content.packs if pack.id in names]
        if choices and (files.sources or packs):
            self.map_watcher.watch(replace(choices, seed=opening.seed), files, packs)
        if gone := [one.name for one in opening.packs if all(one.id != pack.id for pack in packs)]:
            self.notices.tell("packs", say("packs.gone", names=", ".join(gone)), over_play=True)

    def show_scene(self) -> None:
        """Show the game afresh, in the view for its scene."""
        if run := self.run:
            session = run.session
            self.window.show_view(self.services.mode_of(session).view_for(self.services, run))
            region = getattr(session.game.state, "region", None)
            place = (session.opening.seed, session.part_mode, region)
            if place != self._place:
                self._place, self._frames_here = place, 0

    def leave(self, then: Callable[[], object] | None = None) -> bool:
        """Save the game and drop it. If it cannot be saved, ask the player, and return False.

        If the player then leaves after all, `then` is called, or else the title screen is shown.
        """
        save_manager = self.save_manager
        if save_manager is None or save_manager.release():
            self.abandon()
            return True

        def go() -> None:
            self.abandon()
            (then or self.show_title)()

        under = screen_shown(self.window)
        if isinstance(under, SaveFailedView):
            under = under.under
        self.window.show_view(SaveFailedView(under, save_manager, go))
        return False

    def report_crash(self, error: BaseException) -> str:
        """Save the game, write a report, and return what to tell the player. Never raise."""
        run = self.run
        if run is None:
            return report_crash(error, None).message
        with suppress(Exception):
            run.saver.flush()
        in_play = not isinstance(self.window.current_view, ReplayView)
        return report_crash(error, run.recorder, run.saver.slot, in_play).message

    def abandon(self) -> None:
        """Drop the game without saving it."""
        self.save_manager = self.map_watcher.watched = None
        self.services.lands.free_sheet()

    def prepare(self, choices: Choices) -> None:
        """Get ready for a game that is likely to begin soon."""
        self.preparer.prepare(choices)
        self.preparer.warm_up(self.services.modes[choices.mode])

    def begin(self, choices: Choices) -> None:
        try:
            self.enter(Run(Recorder(Session(self.preparer.opening_for(choices)))), choices)
        except BadFileError as error:
            self.notices.warn("map", str(error))

    def load(self, path: Path) -> bool:
        """Continue a save. If the file is refused, say why and return False."""
        if self.run and not self.run.closed and self.run.saver.slot.is_at(path):
            self.show_scene()  # The game in play is later than its own save.
            return True
        try:
            run = Run(*load_slot(path))
        except BadFileError as error:
            self.notices.warn("load", str(error))
            return False
        self.enter(run)
        return True

    def continue_latest(self) -> None:
        """Go on with the latest save that opens. A damaged one has its backup offered."""
        for listing in list_slots():
            if listing.status == "good" and self.load(listing.path):
                return
            if listing.status in ("good", "damaged") and backup_summary(listing.path):
                self.window.show_view(SavesView(screen_shown(self.window), listing.path))
                return
        self.show_title()

    def rewind(self) -> None:
        """Go back some turns, in the same slot, and mark the game as assisted."""
        if not (run := self.run):
            return
        timeline = Timeline(run.recorder.replay())
        wanted = timeline.index_at(self._earlier_turn(run, rewinds=1))
        timeline.seek_as_played(wanted)
        if timeline.index > wanted:
            self.notices.warn("assist", say("assist.cannot_rewind"))
            return
        words = say("assist.rewound" if timeline.index == wanted else "assist.rewound_further")
        recorder = timeline.branch(timeline.index)
        recorder.play_time = run.recorder.play_time
        self.enter(run.replaced_by(recorder), self.map_watcher.watched)
        self.notices.tell("assist", words, over_play=True)

    def begin_next_cycle(self) -> None:
        if save_manager := self.save_manager:
            save_manager.update(0, playing=False)
            if save_manager.next_cycle:
                self.enter(save_manager.next_cycle)

    def retire(self) -> None:
        run = self.run
        if run and self.save_manager and self.save_manager.finish(RETIRED):
            self.show_title()
            if run.finished and isinstance(run.session.opening.setup, ExpeditionSetup):
                self.show_results(run.finished.replay, run.recorder.play_time)
            else:
                self.window.show_view(HistoryView(screen_shown(self.window)))

    def show_title(self) -> None:
        if self.leave():
            self.window.show_view(TitleView(self.services))

    def save(self) -> None:
        if self.save_manager:
            self.save_manager.save()

    def show_results(self, path: Path, play_time: float) -> None:
        """Show the end screen of an Expedition in the history."""
        from game.ui.campaign.run_results import ResultsView  # The title must not wait for it.

        try:
            replay, previous = read_replay(path), screen_shown(self.window)
        except BadFileError as error:
            self.notices.warn("replay", str(error))
            return
        if isinstance(replay.opening.setup, ExpeditionSetup):
            self.window.show_view(ResultsView(self.services, replay, play_time, previous))
        else:
            self.watch(replay)

    def watch(self, replay: Replay, turn: int = 0, until: int = 0) -> None:
        if self.save_manager:
            self.save_manager.hold_picture()
        use_story(story_words(replay.opening))
        self.window.show_view(ReplayView(screen_shown(self.window), replay, turn, until))

    def watch_file(self, path: Path) -> None:
        try:
            self.watch(read_replay(path))
        except BadFileError as error:
            self.notices.warn("replay", str(error))

    def watch_turn(self, replay: Replay, index: int) -> None:
        """Play the few turns that led up to a command, and pause after it."""
        timeline = Timeline(replay)
        timeline.seek(index - 1)
        lead = self.services.part_mode_of(timeline.session).rewind_turns
        self.watch(replay, timeline.session.turn - lead, until=index)

    def watch_last_moments(self) -> None:
        if run := self.run:
            self.watch(run.recorder.replay(), self._earlier_turn(run, LAST_MOMENTS))

    def _earlier_turn(self, run: Run, rewinds: int) -> int:
        """Go no further back than the door of a campaign's tower, where turns stop being ticks."""
        session = run.session
        turn = session.turn - rewinds * self.services.part_mode_of(session).rewind_turns
        if session.part is session.game or not isinstance(session.part, Tower):
            return turn
        timeline = Timeline(run.recorder.replay())
        timeline.seek(timeline.index_at(turn))
        while not isinstance(timeline.session.part, Tower):
            timeline.step()
        return max(turn, timeline.session.turn)

    def open_file(self, path: Path) -> None:
        """Open a save, a replay or a pack. Any other file is taken for a map."""
        if path.suffix.lower() == REPLAY_SUFFIX:
            self.watch_file(path)
        elif SAVE_SUFFIX in path.suffixes:
            self.load(path)
        elif may_be_pack(path):
            self.services.packs.offer(path)
        else:
            is_adventure = not is_maze(path) and self.services.content.is_adventure(path)
            mode = "journey" if is_adventure else ""
            self.choose_class(Choices(mode, self.preset.hero_class, self.preset.seed, path))

    def choose_class(self, choices: Choices) -> None:
        """Go on to the last step before a game on a player's map, if that can be played."""
        try:
            opening_for(choices, self.services.content)
        except BadFileError as error:
            self.notices.warn("map", str(error))
        else:
            self.window.show_view(ClassSelectView(screen_shown(self.window), choices))

    def _play_sounds(self, session: Session, outcome: Sequence[Event] | Refusal) -> None:
        if isinstance(outcome, Refusal):
            self.services.sound.refuse(outcome.reason)
        else:
            self.services.sound.hear(session, outcome)

    def _packs_again(self, run: Run) -> PackList:
        """Read the packs again, or raise BadFileError if one that the game has is now broken."""
        names = {pack.id for pack in run.session.opening.packs}
        sources = [one.files.source for one in self.services.content.packs if one.id in names]
        found = self.services.packs.read()
        if problems := [text for source in sources for text in found.problems.get(source, ())]:
            raise BadFileError(*problems)
        return found

    def _reload_map(self) -> None:
        choices, old = self.map_watcher.watched, self.run
        if choices is None or old is None:
            return
        try:
            found = self._packs_again(old) if old.session.opening.packs else None
            run = new_run(choices, found.content if found else self.services.content)
        except BadFileError as error:
            self.map_watcher.warn([*error.problems[:MOST_PROBLEMS], say("maps.old_plays_on")])
            screen_shown(self.window).on_deactivate()  # A game in real time waits for the reader.
            return
        if found:
            self.services.packs.use(found)
        if run.session.opening == old.session.opening:
            run = old  # At most, its pictures have changed.
        elif old.recorder.length < WORTH_KEEPING:
            run = old.replaced_by(run.recorder)
        if self.enter(run, choices):
            words = say("maps.redrawn" if run is old else "maps.reloaded")
            self.notices.tell("reload", words)
