"""Sets up the Journey's overworld in the real window."""

from game.content.new_game import Choices, opening_for
from game.engine.campaign import regions
from game.engine.session import Session
from game.storage.recorder import Recorder
from game.ui.play.run import Run
from tests.shipped import CONTENT
from tests.ui.overworld.helpers import on_screen

LAWN = (28, 13)  # the middle of the Toll Knight's yard, which is open and level


def set_out(player, *kinds_at, site=None, at=None, alone=True, prepare=None):
    """A Journey past its opening. Each of `kinds_at` is a kind and its offset from the hero."""
    session = Session(opening_for(Choices("journey", seed="1"), CONTENT))
    journey = session.game
    journey.state.turn = 1
    if site:
        regions.go_to(journey, site, session.dice)
    world = journey.world
    for creature in list(world.creatures.values()):
        if alone and not world.species(creature).harmless:
            world.remove(creature)
    x, y = world.hero.cell = at or (LAWN if kinds_at and not site else world.hero.cell)
    for kind, (dx, dy) in kinds_at:
        world.add_at_home(kind, (x + dx, y + dy))
    if prepare:
        prepare(journey)
    player.window.games.enter(Run(Recorder(session)))
    player.wait(0.1)
    return journey


def the(journey, kind):
    return next(one for one in journey.world.creatures.values() if one.kind == kind)


def click_cell(player, cell):
    """Click, and wait for the walk that it starts and for the camera."""
    player.click(on_screen(player, cell))
    rest(player)


def rest(player):
    while player.screen == "Field" and player.view.play.travel:
        player.wait(0.15)
    player.wait(0.8)
