"""Films the Journey's bot in the real window, for the README: `python -m tools.film GIF`."""

import os
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from game.bots.campaign.player import Bot
from game.content.content import Content
from game.content.new_game import Choices
from game.engine.campaign.game import CampaignGame
from game.engine.session import Command
from game.engine.tower.game import Tower
from game.engine.tower.geometry import SECOND
from game.ui.app import new_window
from game.ui.graphics.hotspots import Hotspots
from game.ui.graphics.pixel_layer import NO_TINT
from game.ui.play.run import Run, new_run
from game.ui.window import GameWindow

SEED, SIZE, FRAME_SECONDS = "3", (640, 360), 0.08
TURN_SECONDS = {"overworld": 0.72, "duel": 1.6}


def _boss_is_hurt(kind: str) -> Callable[[CampaignGame], bool]:
    def reached(game: CampaignGame) -> bool:
        boss = game.boss
        return (
            boss is not None and boss.kind == kind and boss.hp * 3 < game.world.species(boss).hp * 2
        )

    return reached


# Each scene begins when its test first holds, and lasts so many seconds.
SCENES: list[tuple[Callable[[CampaignGame], bool], float]] = [
    (_boss_is_hurt("mire_mother"), 5),
    (lambda game: game.scene == "duel" and len(game.seals) == 1, 1.9),
    (_boss_is_hurt("winter_hart"), 3.6),
    (lambda game: isinstance(game.part, Tower) and game.part.world.boss is not None, 2.4),
]


def film(path: Path) -> None:
    window = new_window(Content())
    if window is None:
        return
    window.settings.hints = False
    window.settings.reduced_motion = True  # Still weather and water keep the file small.
    run, bot = new_run(Choices("journey", seed=SEED), window.content), Bot()
    game, frames = run.session.game, []
    assert isinstance(game, CampaignGame)
    for reached, seconds in SCENES:
        while not reached(game):
            run.send(bot.choose(game))
        shots = list(_scene(window, run, lambda: bot.choose(game), seconds))
        strip = Image.new("RGB", (SIZE[0], SIZE[1] * 3))
        for place, shot in enumerate(shots[:: len(shots) // 2 - 1][:3]):
            strip.paste(shot, (0, SIZE[1] * place))
        palette = strip.quantize(160, Image.Quantize.MAXCOVERAGE)
        frames += [shot.quantize(palette=palette, dither=Image.Dither.NONE) for shot in shots]
    window.close()
    frames[0].save(
        path, save_all=True, append_images=frames[1:], duration=FRAME_SECONDS * 1000, loop=0
    )


def _scene(
    window: GameWindow, run: Run, choose: Callable[[], Command], seconds: float
) -> Iterator[Image.Image]:
    session = run.session
    presenter, due = window.services.mode_of(session).presenter_for(window.services, session), 0.4
    window.forget_pictures()  # This makes room in the atlas for the scene.
    presenter.update(8)  # This lets any banner fade.
    for frame in range(round(seconds / FRAME_SECONDS)):
        while due <= frame * FRAME_SECONDS:
            presenter.settle()
            before, events = session.turn, run.send(choose())
            assert isinstance(events, list)
            presenter.show(events)
            due += TURN_SECONDS.get(session.scene, (session.turn - before) / SECOND)
        presenter.update(FRAME_SECONDS)
        presenter.draw_scene(NO_TINT)
        presenter.paint(canvas := window.begin_interface(Hotspots()))
        window.compositor.draw(canvas)
        yield window.read_frame().resize(SIZE, Image.Resampling.BOX)
        window.flip()


if __name__ == "__main__":
    with TemporaryDirectory() as home:
        os.environ["LOST_GRACE_HOME"] = home
        film(Path(sys.argv[1]))
