"""Sets up overworld scenes in the real window."""

from game.storage.recorder import Recorder
from game.ui.play.run import Run
from tests.arena import always_hit, arena


def stage(player, picture, dice=always_hit, **options):
    game = arena(picture, dice=dice, **options)
    player.window.games.enter(Run(Recorder(game.session)))
    player.wait(0.1)
    return game


def on_screen(player, cell):
    return player.view.scene.camera.box_of(cell).centre


def click_cell(player, cell):
    """Click, and wait for the walk that it starts to end."""
    player.click(on_screen(player, cell))
    while player.screen == "World" and player.view.play.travel:
        player.wait(0.15)
    player.wait(0.5)
