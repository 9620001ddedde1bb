"""Build Journeys whose hero has just gone into a catacomb."""

from game.bots.catacomb import Bot
from game.content.new_game import Choices, opening_for
from game.engine.campaign import catacomb_visit
from game.engine.catacomb.commands import Attack, Move
from game.engine.grid import direction_to
from game.engine.session import Session
from tests.engine.catacomb.helpers import do
from tests.shipped import CONTENT

SEALS = {
    "mourners_rest": "seal_of_dusk",
    "drowned_vault": "seal_of_reeds",
    "kiln_ossuary": "seal_of_embers",
}


def new_journey(seed=1, seals=(), **traits):
    session = Session(opening_for(Choices("journey", seed=str(seed)), CONTENT))
    journey = session.game
    journey.state.marks += seals
    journey.progress.traits |= traits
    journey.update_stats()
    return session


def enter(session, place="mourners_rest"):
    catacomb_visit.begin(session.game, place, session.dice)
    return session


def visit(place="mourners_rest", **hero):
    return enter(new_journey(**hero), place)


def bare(session):
    """Take the walls, shrines and feature out of a catacomb, and turn its rooms face up."""
    inside, state = session.game.state.catacomb_visit, session.part.state
    inside.walls, state.face_down, state.shrines, state.marked, state.marked_next = (
        (),
        [],
        [],
        [],
        [],
    )
    catacomb_visit.resume(session.game, inside, session.dice)
    return session


def with_one_hunter(rat, hero, moves):
    """Empty the board of everything but the hero and a rat, whose pace is 2."""
    session = bare(visit())
    state = session.part.state
    hunter = next(enemy for enemy in state.enemies.values() if enemy.kind == "tomb_rat")
    state.enemies, state.chests = {hunter.id: hunter}, []
    hunter.cell, state.hero.cell, state.hero.moves = rat, hero, moves
    return session, hunter


def step_to(session, room):
    """Put the hero next to a room with all its moves, and return the step into it."""
    game, hero = session.part, session.part.state.hero
    ways = game.tuning.board.neighbours(room)
    hero.cell, hero.moves = min(ways, key=lambda way: (way[1] != room[1], way)), hero.agility
    return Move(direction_to(hero.cell, room))


def step_past_guard(session, room):
    """Do the same as `step_to`, after making any guard of the room stop guarding it."""
    if guard := session.part.state.guard_of(room):
        guard.guards = None
    return step_to(session, room)


def begin_duel(session, kind):
    """Begin a duel with an enemy of this kind."""
    foe = next(enemy for enemy in session.part.state.enemies.values() if enemy.kind == kind)
    do(session, step_past_guard(session, foe.cell))
    return foe


def fell_kind(session, kind):
    return fell(session, next(e for e in session.part.state.enemies.values() if e.kind == kind))


def fell(session, foe):
    """Kill an enemy for one stamina and no health, and return the events."""
    do(session, step_past_guard(session, foe.cell))
    foe.hp, foe.tell = 1, "winded"
    return do(session, Attack(1))


def play_out(session, choose=None):
    """Play until the hero comes out, dead or alive, and return all the events."""
    game, events = session.part, []
    while session.part is game:
        assert game.state.turn < 1000
        events += do(session, (choose or Bot().choose)(game))
    return events
