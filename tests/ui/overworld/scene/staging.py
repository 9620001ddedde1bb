"""Stages a small fight of today's rules in the real window, and photographs its cells."""

from PIL import ImageChops, ImageStat

from game.engine.overworld.state import Windup
from game.storage.recorder import Recorder
from game.ui.play.run import Run
from tests.engine.overworld.fight_arena import duel


def announce(game, glyph, *cells, turns=1):
    """Make a creature announce its first attack on these cells."""
    maker = game.the(glyph)
    attack = next(one for one in game.world.species(maker).pattern if one != "strike")
    maker.windup = Windup(attack, cells, cells[0], turns, altered=True)
    return maker


def stage(player, picture, *pieces, prepare=None, **options):
    game = duel(picture, *pieces, **options)
    game.hero.hp = game.hero.max_hp = 9000
    if prepare:
        prepare(game)
    player.window.settings.hints, player.window.settings.reduced_motion = False, True
    player.window.games.enter(Run(Recorder(game.session)))
    settle(player)
    return game


def settle(player):
    """Draw a frame, so that the camera knows the panels, and let everything come to rest."""
    for _ in range(2):
        player.view.on_draw()
        player.wait(1.5, 0.25)


def send(player, command):
    player.window.games.run.send(command)
    settle(player)


def photograph(player, cell, inset=8):
    player.texts()
    box = player.view.scene.camera.box_of(cell).inset(inset)
    return player.window.photograph().convert("RGB").crop((box.x, box.y, box.right, box.bottom))


def difference(one, other):
    return sum(ImageStat.Stat(ImageChops.difference(one, other)).mean)
