"""Shows every screen in play, one after another, for the benchmark and for tests."""

from collections.abc import Callable, Iterator
from copy import copy
from functools import partial
from itertools import cycle, repeat
from pathlib import Path

from game.bots.player import PLAYERS
from game.content.content import Content
from game.content.new_game import Choices
from game.engine.catacomb.commands import Command as CatacombCommand
from game.engine.grid import steps_between
from game.engine.overworld.routes import Trip
from game.engine.records import Continue
from game.engine.session import Command, Session
from game.engine.tower.commands import Command as TowerCommand
from game.engine.tower.commands import Hold
from game.engine.tower.geometry import DEGREE
from game.ui.bench.campaign_tour import journey
from game.ui.bench.frames import SEED, Stop, let_pass, point_and_click
from game.ui.catacomb.play import CatacombView
from game.ui.menus.class_select import ClassSelectView
from game.ui.menus.codex import CodexView
from game.ui.menus.custom_maps import CustomMapsView
from game.ui.menus.history import HistoryView
from game.ui.menus.key_bindings import KeysView
from game.ui.menus.saves import SavesView
from game.ui.menus.settings import SettingsView
from game.ui.overworld.view import OverworldView
from game.ui.play.run import Run, new_run
from game.ui.screen import Screen
from game.ui.tower.level_up import LevelUpView
from game.ui.tower.view import ClimbView
from game.ui.window import GameWindow

CROWDED_AFTER = 40  # After this many turns the map is full of creatures.
TOWER_FLOOR = 3
FRAMES_A_MOVE = 45
HOLD_FIELDS = {
    "forward": "forward",
    "backward": "back",
    "step_left": "left",
    "step_right": "right",
    "strike": "attack",
    "guard": "block",
}


def tour(window: GameWindow, map_path: Path | None = None) -> Iterator[Stop]:
    """Yield the stops. Each one's screen is shown until the next is asked for."""
    yield from _classic(window, map_path)
    if map_path is None:
        yield from _catacomb(window)
        yield from _tower(window)
        yield from journey(window)
        yield from _menus(window)


def _menus(window: GameWindow) -> Iterator[Stop]:
    window.games.show_title()
    title = window.screen_shown
    yield Stop("title")
    views: dict[str, Callable[[Screen], Screen]] = {
        "class_select": lambda previous: ClassSelectView(previous, Choices(seed=SEED)),
        "saves": SavesView,
        "history": HistoryView,
        "custom_maps": CustomMapsView,
        "bestiary": CodexView,
        "settings": SettingsView,
        "keys": KeysView,
    }
    for name, view in views.items():
        window.show_view(view(title))
        yield Stop(name)


def _classic(window: GameWindow, map_path: Path | None) -> Iterator[Stop]:
    choices = Choices("classic", seed=SEED, map_path=map_path, runes=1240)
    run = new_run(choices, window.content)
    for _ in range(CROWDED_AFTER):
        run.send(run.session.commands()[0])
    window.games.enter(run, choices)
    view = window.screen_shown
    if not isinstance(view, OverworldView):
        return
    if map_path:
        yield Stop("overworld", _Walker(view), busy=True)
        return
    view.handle("go_merchant")
    let_pass(window, 2)
    yield Stop("trader")
    yield from _overlays(
        window, view, pack="pack", map="full_map", help="classic_help", back="pause"
    )
    window.games.watch(run.recorder.replay())
    yield Stop("replay")
    window.show_view(view)
    yield Stop("overworld", _Walker(view), busy=True)
    yield from _overlays(window, view, log="log", options="options")
    dead = _played_until(window.content, Choices(seed=SEED, runes=500), _in_scene("death"))
    window.games.enter(dead)
    let_pass(window, 2)
    yield Stop("death")


class _Walker:
    """Travels back and forth through the nearest crowd, and is healed so as to keep going."""

    def __init__(self, view: OverworldView) -> None:
        self.control = view.control
        world, (x, y) = view.world, view.world.hero.cell
        sources = list(world.spawn_points) or [(x, y)]
        x, y = min(sources, key=lambda cell: steps_between(cell, world.hero.cell))
        corners = ((x - 3, y - 3), (x + 8, y - 3), (x + 8, y + 5), (x - 3, y + 5))
        self._corners = cycle([cell for cell in corners if world.hero_may_enter(cell)] or [(x, y)])
        self._goal = next(self._corners)
        self._frames = 0

    def __call__(self) -> None:
        control, self._frames = self.control, self._frames + 1
        hero = control.world.hero
        hero.hp = hero.max_hp = 9999
        if hero.cell == self._goal:
            self._goal = next(self._corners)
        point_and_click(control, Trip(self._goal), self._frames)


def _overlays(window: GameWindow, view: Screen, **names: str) -> Iterator[Stop]:
    """`names` gives each stop's name, by the intent that opens it."""
    for intent, name in names.items():
        window.show_view(view)
        view.lay_out()
        view.handle(intent)
        yield Stop(name)
    window.show_view(view)


def _catacomb(window: GameWindow) -> Iterator[Stop]:
    for scene in ("catacomb", "duel", "chest", "victory"):
        run = _played_until(window.content, Choices("catacomb", seed=SEED), _in_scene(scene))
        window.games.enter(run)
        yield Stop(
            scene if scene != "victory" else "catacomb_end", _catacomb_player(window, run, scene)
        )
        if scene == "catacomb":
            yield from _overlays(window, window.screen_shown, help="catacomb_help")


def _catacomb_player(window: GameWindow, run: Run, scene: str) -> Callable[[], None]:
    """Play a move now and then, as long as it does not end the scene."""
    bot, frames = _bot_for(run.session), cycle(range(FRAMES_A_MOVE))

    def each_frame() -> None:
        view = window.screen_shown
        if next(frames) == 0 and scene in ("catacomb", "duel") and isinstance(view, CatacombView):
            command, trial = bot(), run.session.fork(copy(run.session.dice))
            trial.apply(command)
            if trial.scene == scene and isinstance(command, CatacombCommand):
                view.send(command)

    return each_frame


def _tower(window: GameWindow) -> Iterator[Stop]:
    def on_floor(session: Session) -> bool:
        return getattr(session.game.state, "floor", 0) == TOWER_FLOOR

    run = _played_until(window.content, Choices("tower", seed=SEED), on_floor)
    window.games.enter(run)
    view = window.screen_shown
    assert isinstance(view, ClimbView)
    play = view.play
    yield Stop("tower", partial(next, _tower_player(view)), busy=True)
    yield from _overlays(window, view, floor_map="floor_map", help="tower_help")
    window.show_view(LevelUpView(view, play))
    yield Stop("level_up")
    dying = new_run(Choices("tower", seed=SEED), window.content)
    dying.send(Hold(10_000))
    window.games.enter(dying)
    let_pass(window, 3)
    yield Stop("tower_death")
    one_floor = Choices(seed=SEED, map_path=window.content.maps / "tower" / "first-floor.maze")
    window.games.enter(_played_until(window.content, one_floor, _in_scene("victory")))
    let_pass(window, 3)
    yield Stop("tower_end")


def _tower_player(view: ClimbView) -> Iterator[None]:
    """Work the controls as the bot would, a frame at a time."""
    play, bot = view.play, _bot_for(view.run.session)
    while True:
        command, play.waiting = bot(), False
        if not isinstance(command, Hold):
            assert isinstance(command, TowerCommand | Continue)
            play.send(command)
            continue
        play.climb_input.let_go()
        for intent, flag in HOLD_FIELDS.items():
            if getattr(command, flag):
                play.climb_input.press(intent, intent)
        if command.face is not None:
            play.climb_input.yaw = command.face / DEGREE
        yield from repeat(None, command.ticks)


def _bot_for(session: Session) -> Callable[[], Command]:
    return partial(PLAYERS[session.mode]().choose, session.game)


def _played_until(content: Content, choices: Choices, reached: Callable[[Session], bool]) -> Run:
    run = new_run(choices, content)
    bot = _bot_for(run.session)
    while not reached(run.session):
        run.send(bot())
    return run


def _in_scene(scene: str) -> Callable[[Session], bool]:
    return lambda session: session.scene == scene
