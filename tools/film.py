"""Films the Journey's bot in the real window, for the manual: `python -m tools.film FOLDER`.

It writes journey.gif there, and a still picture from each of the film's scenes.
"""

import os
import sys
from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain, count, islice, repeat
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple, cast

from PIL import Image

from game.bots.campaign.player import Bot
from game.content.content import Content
from game.content.new_game import Choices
from game.engine.campaign.game import CampaignGame
from game.engine.catacomb.commands import Command as CatacombCommand
from game.engine.catacomb.game import Catacomb
from game.engine.grid import shifted
from game.engine.overworld import events
from game.engine.overworld.commands import Act, Attack, Move, UseSkill
from game.engine.overworld.preview import preview
from game.engine.session import Command
from game.engine.tower.game import Tower
from game.engine.tower.geometry import SECOND
from game.ui.app import new_window
from game.ui.campaign.reward import RewardView
from game.ui.catacomb.play import CatacombView
from game.ui.graphics.hotspots import Hotspots
from game.ui.graphics.pixel_layer import NO_TINT
from game.ui.overworld.aiming import SKILL
from game.ui.overworld.view import OverworldView
from game.ui.play.run import Run, new_run
from game.ui.window import GameWindow

CHOICES = Choices("journey", hero_class="wretch", seed="3")
SIZE, FRAME_SECONDS = (640, 360), 0.08
POINTING_SECONDS, TURN_SECONDS, ROUND_BEGINS = 1.1, 1.0, 0.6

# It is given the game and the bot's next command, and says whether a scene begins here.
Cue = Callable[[CampaignGame, Command], bool]


def _shove_leads_to(*kinds: type) -> Cue:
    def cue(game: CampaignGame, command: Command) -> bool:
        if not (isinstance(command, Act) and command.piece in ("shove", "throw")):
            return False
        world = game.world
        if len(game.hunters) < 3 or len(world.warnings()) < 2 or world.hides(world.hero.cell):
            return False
        return set(map(type, preview(world, command).events)) >= set(kinds)

    return cue


def _breaks_poise(game: CampaignGame, command: Command) -> bool:
    boss = game.boss
    if not (boss and boss.windup and isinstance(command, Act)):
        return False
    return events.Staggered(boss.id, 0) in preview(game.world, command).events


def _is_offered_more(game: CampaignGame, _command: Command) -> bool:
    return game.scene == "reward" and len(game.hero.pieces) >= 2


def _duels_keeper(game: CampaignGame, _command: Command) -> bool:
    part = game.part
    return (
        isinstance(part, Catacomb)
        and game.scene == "duel"
        and part.keeper is part.state.current_foe()
    )


def _meets_warden(game: CampaignGame, _command: Command) -> bool:
    return isinstance(game.part, Tower) and game.part.world.boss is not None


class Scene(NamedTuple):
    cue: Cue
    seconds: float
    still: str  # A picture of this name is taken, `still_at` seconds into the scene.
    still_at: float = 0.9


SCENES = [
    Scene(_breaks_poise, 4.2, "boss"),
    Scene(_is_offered_more, 1.6, "reward"),
    Scene(_shove_leads_to(events.AnnouncementChanged, events.Killed), 6.3, "fight"),
    Scene(_duels_keeper, 2.2, "journey-catacomb", 0.2),
    Scene(_meets_warden, 2.4, "journey-tower", 2),
]


def film(folder: Path) -> None:
    window = new_window(Content())
    if window is None:
        return
    window.settings.hints = False
    window.settings.reduced_motion = True  # Still weather and water keep the file small.
    run, bot = new_run(CHOICES, window.content), Bot()
    game, frames = run.session.game, []
    assert isinstance(game, CampaignGame)
    for cue, seconds, still, still_at in SCENES:
        run.watcher = None
        while not cue(game, command := bot.choose(game)):
            run.send(command)
            if game.state.won:
                raise SystemExit(f"The Journey ended before the scene {still!r}. Try another seed.")
        commands = chain([command], iter(partial(bot.choose, game), None))
        window.forget_pictures()  # This makes room in the atlas for the scene.
        play = {"reward": _reward, "duel": _duel}.get(
            game.scene, _tower if game.indoors else _outdoors
        )
        shots = list(islice(play(window, run, commands), round(seconds / FRAME_SECONDS)))
        shots[round(still_at / FRAME_SECONDS)].save(folder / f"{still}.png", optimize=True)
        frames += _with_one_palette([one.resize(SIZE, Image.Resampling.BOX) for one in shots])
    window.close()
    frames[0].save(
        folder / "journey.gif",
        save_all=True,
        append_images=frames[1:],
        duration=FRAME_SECONDS * 1000,
        loop=0,
    )


def _with_one_palette(shots: list[Image.Image]) -> list[Image.Image]:
    strip = Image.new("RGB", (SIZE[0], SIZE[1] * 3))
    for place, shot in enumerate(shots[:: len(shots) // 2 - 1][:3]):
        strip.paste(shot, (0, SIZE[1] * place))
    palette = strip.quantize(160, Image.Quantize.MAXCOVERAGE)
    return [shot.quantize(palette=palette, dither=Image.Dither.NONE) for shot in shots]


def _outdoors(window: GameWindow, run: Run, commands: Iterator[Command]) -> Iterator[Image.Image]:
    """Point at each action first, as a player does, so that the film shows its preview."""
    run.latest_events = ()
    window.show_view(view := OverworldView(window.services, run))
    for _ in range(3):  # This lets any banner fade, and the camera come to rest.
        view.on_draw()
        view.update(3)

    def shots(seconds: float) -> Iterator[Image.Image]:
        for _ in range(round(seconds / FRAME_SECONDS)):
            view.on_update(FRAME_SECONDS)
            view.on_draw()
            yield _shot(window)

    for command in commands:
        _point_at(view, command)
        yield from shots(POINTING_SECONDS)
        view.looking = view.control.readied = None
        run.send(command)
        yield from shots(TURN_SECONDS)


def _reward(window: GameWindow, run: Run, _commands: Iterator[Command]) -> Iterator[Image.Image]:
    run.latest_events = ()
    window.show_view(view := RewardView(OverworldView(window.services, run), run))
    view.on_update(3)
    view.on_draw()
    return repeat(_shot(window))


def _point_at(view: OverworldView, command: Command) -> None:
    control, hero = view.control, view.world.hero.cell
    match command:
        case Move(direction):
            view.looking = shifted(hero, direction)
        case Act(piece, x, y):
            intents = {ability.id: intent for intent, ability in control.abilities.items()}
            if piece in intents:  # An art on the other weapon has no slot in the bar.
                control.readied, view.looking = intents[piece], (x, y)
        case Attack(target, weapon) | UseSkill(target, weapon) if weapon == control.held:
            control.readied = SKILL if isinstance(command, UseSkill) else None
            view.looking = view.world.creatures[target].face(hero)


def _duel(window: GameWindow, run: Run, commands: Iterator[Command]) -> Iterator[Image.Image]:
    run.latest_events = ()
    window.show_view(view := window.services.mode_of(run.session).view_for(window.services, run))
    assert isinstance(view, CatacombView)
    view.on_update(8)  # This lets any banner fade.
    for frame in count():
        if frame == round(ROUND_BEGINS / FRAME_SECONDS):
            view.send(cast(CatacombCommand, next(commands)))
        view.on_update(FRAME_SECONDS)
        view.on_draw()
        yield _shot(window)


def _tower(window: GameWindow, run: Run, commands: Iterator[Command]) -> Iterator[Image.Image]:
    session = run.session
    presenter, due = window.services.mode_of(session).presenter_for(window.services, session), 0.4
    presenter.update(8)  # This lets any banner fade.
    for frame in count():
        while due <= frame * FRAME_SECONDS:
            presenter.settle()
            before, outcome = session.turn, run.send(next(commands))
            assert isinstance(outcome, list)
            presenter.show(outcome)
            due += (session.turn - before) / SECOND
        presenter.update(FRAME_SECONDS)
        presenter.draw_scene(NO_TINT)
        presenter.paint(canvas := window.begin_interface(Hotspots()))
        window.compositor.draw(canvas)
        yield _shot(window)


def _shot(window: GameWindow) -> Image.Image:
    shot = window.read_frame()
    window.flip()
    return shot


if __name__ == "__main__":
    with TemporaryDirectory() as home:
        os.environ["LOST_GRACE_HOME"] = home
        film(Path(sys.argv[1]))
