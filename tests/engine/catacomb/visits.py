"""A Journey whose hero has just gone into a catacomb."""

from game.bots.catacomb import Bot
from game.content.new_game import Choices, opening_for
from game.engine.campaign import catacomb_visit
from game.engine.catacomb.commands import Attack, Move
from game.engine.session import Session
from tests.engine.catacomb.staging import do
from tests.shipped import CONTENT

SEALS = {
    "mourners_rest": "seal_of_dusk",
    "drowned_vault": "seal_of_reeds",
    "kiln_ossuary": "seal_of_embers",
}


def outside(seed=1, seals=(), **traits):
    session = Session(opening_for(Choices("journey", seed=str(seed)), CONTENT))
    journey = session.game
    journey.state.marks += seals
    journey.progress.traits |= traits
    journey.refit()
    return session


def enter(session, place="mourners_rest"):
    catacomb_visit.begin(session.game, place, session.dice)
    return session


def visit(place="mourners_rest", **hero):
    return enter(outside(**hero), place)


def hunted(rat, hero, moves):
    """An empty board but for the hero and a rat, whose pace is 2."""
    session = visit()
    state = session.part.state
    hunter = next(enemy for enemy in state.enemies.values() if enemy.kind == "tomb_rat")
    state.enemies, state.chests = {hunter.id: hunter}, []
    hunter.cell, state.hero.cell, state.hero.moves = rat, hero, moves
    return session, hunter


def step_to(session, room):
    """Put the hero next to a room with all its moves, and give the step into it."""
    (x, y), hero = room, session.part.state.hero
    hero.cell, hero.moves = (x - 1, y) if x else (1, y), hero.agility
    return Move("e" if x else "w")


def approach(session, room):
    """The same, with any guard of the room off duty."""
    if guard := session.part.state.guard_of(room):
        guard.guards = None
    return step_to(session, room)


def challenge(session, kind):
    """Begin a duel with an enemy of this kind."""
    foe = next(enemy for enemy in session.part.state.enemies.values() if enemy.kind == kind)
    do(session, approach(session, foe.cell))
    return foe


def fell(session, kind):
    return slay(session, next(e for e in session.part.state.enemies.values() if e.kind == kind))


def slay(session, foe):
    """The events of a killing blow that costs one stamina and no health."""
    do(session, approach(session, foe.cell))
    foe.hp, foe.tell = 1, "winded"
    return do(session, Attack(1))


def play_out(session, choose=None):
    """The events up to the hero's coming out, dead or alive."""
    game, events = session.part, []
    while session.part is game:
        assert game.state.turn < 1000
        events += do(session, (choose or Bot().choose)(game))
    return events
