"""Stages scenes of an Expedition's collapse in the real window."""

from game.content.new_game import Choices, opening_for
from game.engine.campaign.arenas import fog_of
from game.engine.grid import around, square
from game.engine.overworld.collapse import steps_to_safety
from game.engine.session import Session
from game.storage.recorder import Recorder
from game.ui.play.run import Run
from tests.shipped import CONTENT

BAND = 3


def staged(prepare=None, seed="1"):
    session = Session(opening_for(Choices("expedition", seed=seed), CONTENT))
    session.game.state.turn = session.game.state.world.turn = 1
    if prepare:
        prepare(session.game)
    return session


def start(player, prepare=None, seed="1"):
    session = staged(prepare, seed)
    player.window.settings.hints = False
    player.window.games.enter(Run(Recorder(session)))
    player.wait(0.1)
    player.texts()
    return session.game


def before_the_fall(turns, depth=0, band=BAND, alone=True):
    """Put the hero `depth` steps inside a band that has `turns` left. At 0 that is just off it."""

    def prepare(game):
        world, collapse = game.world, game.region.map.collapse
        world.set_fallen_bands(band)
        world.state.clock = collapse.falls_on[band] - 1
        for one in list(world.creatures.values()):
            if world.is_drop(one.cell) or (alone and not world.species(one).harmless):
                world.remove(one)
        cells = set(collapse.cells_of(band))
        if not depth:
            cells = {other for cell in cells for other in around(cell)} - cells
        free = [cell for cell in sorted(cells) if is_plain(world, cell)]
        free = [cell for cell in free if all(is_plain(world, other) for other in around(cell))]
        world.hero.cell = next(cell for cell in free if steps_to_safety(world, cell) == depth)
        world.state.clock = collapse.falls_on[band] - turns

    return prepare


def is_plain(world, cell):
    return world.hero_may_enter(cell) and world.is_empty(cell) and not world.hazard_at(cell)


def before_the_fog(turns):
    """Put the hero before a dazed boss, so many turns before the fog comes in."""

    def prepare(game):
        world = game.world
        boss = next(one for one in world.creatures.values() if world.species(one).boss)
        boss.following, boss.statuses = True, {"dazed": 99}
        boss.age = fog_of(game, boss.kind).choking.after - turns
        world.hero.cell = next(cell for cell in square(boss.cell, 2) if is_plain(world, cell))

    return prepare
