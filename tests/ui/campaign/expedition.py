"""Stages scenes of an Expedition in the real window."""

import re
from functools import cache

from game.content.expedition.generate import deal_lands
from game.content.new_game import Choices, opening_for
from game.engine.campaign import regions
from game.engine.grid import around, square, steps_between
from game.engine.overworld.commands import Wait
from game.engine.session import Session
from game.storage.recorder import Recorder
from tests.shipped import CONTENT

JOURNEYS_STORY = re.compile(r"\b(seals?|warden|beacon|cycle|travel|tenth|ten floors)\b", re.I)


@cache
def seed_with(wanted):
    """Find a seed that deals a site with this id or purpose, and name that site."""
    for seed in map(str, range(1, 500)):
        for site in deal_lands(seed, CONTENT.expedition)[0].sites:
            if wanted in (site.id, site.purpose):
                return seed, site.id
    raise LookupError(wanted)


@cache
def opening(seed, haunt=None):
    return opening_for(Choices("expedition", seed=seed, haunt=haunt), CONTENT)


def play(player, session):
    from game.ui.play.run import Run

    session.game.state.turn += 1
    player.window.games.enter(Run(Recorder(session)))
    player.wait(0.1)
    player.hesitate()
    return session.game


def at_site(player, wanted, more=lambda game, site: None, *, foes=False, steps=1, haunt=None):
    """Play a hero who stands so many steps from a site of the first land, and return both."""
    seed, name = seed_with(wanted)
    session = Session(opening(seed, haunt))
    game, world = session.game, session.game.world
    site = game.sites[game.region.landmarks[name].site][1]
    regions.populate(game, session.dice)
    for foe in [] if foes else list(filter(world.is_threat, world.creatures.values())):
        world.remove(foe)
    game.mark("first_coffer")
    game.hero.cell = open_cell(game, site.cell, steps)
    more(game, site)
    return play(player, session), site


def open_cell(game, centre, steps):
    world = game.world
    ring = (cell for cell in square(centre, steps) if steps_between(cell, centre) == steps)
    free = [cell for cell in ring if world.hero_may_enter(cell) and world.is_empty(cell)]
    safe = [cell for cell in free if not world.hazard_at(cell)]
    return max(safe, key=lambda cell: (sum(map(world.hero_may_enter, around(cell))), cell[1]))


def use(player):
    """Press the key that uses what is beside the hero, and wait until a new screen takes keys."""
    player.press("F")
    player.wait(1, 0.1)


def tip_of(player, foe):
    """Return the labels and values of a foe's tooltip."""
    from game.ui.overworld.tooltips.creatures import foe_tip

    return {row[:2] for row in foe_tip(player.view.control.known, foe, [], []).rows}


def die(player, game, killer=None):
    """Let a foe, or else the collapse, kill the hero."""
    world = game.world
    game.hero.hp = 1
    if killer:
        world.add_at_home(
            killer, next(filter(world.is_empty, around(game.hero.cell)))
        ).following = True
    else:
        falls = world.map.collapse
        world.state.clock = falls.falls_on[falls.band_at(game.hero.cell)] - 1
    for _ in range(8):
        if not world.state.death:
            player.view.control.send(Wait())
    player.wait(2, 0.1)
