"""J7: guards and hunters on the board of a Journey's catacomb."""

from itertools import product
from random import Random

import pytest

from game.engine.campaign.catacomb_rules import Visitor, rules_for
from game.engine.catacomb.commands import Leave, Move
from game.engine.catacomb.enemy_movement import danger_at, exposed_rooms, hunters
from game.engine.catacomb.events import Ambushed, DuelBegan
from game.engine.catacomb.game import Catacomb
from game.engine.catacomb.state import CatacombSetup
from game.engine.dice import Dice
from game.engine.grid import beside, shifted
from game.engine.records import Continue
from game.engine.session import Session
from tests.engine.catacomb.staging import do, refused
from tests.engine.catacomb.visits import hunted, slay, step_to, visit
from tests.shipped import CONTENT

TOMBS = CONTENT.campaign.catacomb
TOMBS_AND_DEPTHS = list(product(TOMBS.places, range(len(TOMBS.tiers))))


def dealt(place, depth, seed):
    rules = rules_for(TOMBS, place, "seal", Visitor(seals=("other",) * depth))
    return Catacomb(CatacombSetup(rules, "samurai"), Dice(str(seed)))


@pytest.mark.parametrize(("place", "depth"), TOMBS_AND_DEPTHS)
def test_j7_every_prize_has_a_guard_beside_it_and_j9_nothing_is_walled_off(place, depth):
    for seed in range(150):
        game = dealt(place, depth, seed)
        state, board = game.state, game.tuning.board
        prizes = {board.keeper_room, *(chest.cell for chest in state.chests)}
        assert all(state.guard_of(prize).cell in beside(prize) for prize in prizes)
        assert len(hunters(game.tuning, state)) == TOMBS.tiers[depth].hunters
        rooms = {thing.cell for thing in (state.hero, *state.enemies.values(), *state.chests)}
        assert len(rooms) == 1 + 2 * len(prizes) + TOMBS.tiers[depth].hunters
        assert len({enemy.kind for enemy in state.enemies.values()}) == len(state.enemies)
        reached, open_rooms = {board.start}, set(board.rooms()) - prizes
        for _ in open_rooms:
            reached |= {way for room in reached for way in beside(room)} & open_rooms
        assert reached == open_rooms


def test_j7_a_chest_and_the_keeper_are_barred_until_their_own_guards_fall():
    session = visit()
    state = session.part.state
    for room in (state.chests[0].cell, state.chests[1].cell, session.part.keeper.cell):
        assert refused(session, step_to(session, room)) == "catacomb.guarded"
        slay(session, state.guard_of(room))
        assert step_to(session, room) in session.commands()


def test_j7_a_hunter_runs_its_pace_when_the_moves_are_spent():
    session, rat = hunted(rat=(0, 0), hero=(4, 2), moves=2)
    do(session, Move("n"))
    assert rat.cell == (0, 0)
    do(session, Move("n"))
    assert (rat.cell, session.scene) == ((2, 0), "catacomb")


def test_j7_an_ambush_costs_all_stamina_and_striking_first_costs_none():
    session, rat = hunted(rat=(0, 0), hero=(3, 0), moves=1)
    assert Ambushed(rat.id, rat.kind) in do(session, Move("w"))
    assert refused(session, Move("e")) == "catacomb.at_ambush"
    session = Session.restore(session.snapshot())
    assert do(session, Continue()) == [DuelBegan(rat.id, rat.kind)]
    assert (session.scene, session.part.state.hero.stamina) == ("duel", 0)

    session, _ = hunted(rat=(0, 0), hero=(1, 0), moves=1)
    hero = session.part.state.hero
    do(session, Move("w"))
    assert (session.scene, hero.stamina) == ("duel", hero.max_stamina)


def test_j7_a_barred_room_is_marked_as_it_will_be_once_its_guard_has_fallen():
    game = visit().part
    state, chest = game.state, game.state.chests[0].cell
    guard, rat = state.guard_of(chest), next(iter(hunters(game.tuning, state)))
    state.enemies = {guard.id: guard, rat.id: rat}
    state.chests[0].cell = guard.guards = (0, 0)
    guard.cell, rat.cell = (1, 0), (2, 0)
    assert (0, 0) in exposed_rooms(game.tuning, state)


def test_j7_a_room_is_perilous_if_the_moves_left_can_neither_escape_nor_strike():
    session, rat = hunted(rat=(1, 1), hero=(2, 0), moves=3)
    tuning, state = session.part.tuning, session.part.state
    perils = [danger_at(tuning, state, (0, 0), moves) for moves in range(3)]
    assert perils == ["caught", "cornered", None]
    assert danger_at(tuning, state, rat.cell, 0) is None


def test_j9_no_hunter_enters_the_stair():
    session, rat = hunted(rat=(0, 4), hero=(3, 4), moves=1)
    do(session, Move("w"))
    assert rat.cell == (1, 4)
    assert Leave() in session.commands()


def test_j2_what_is_taken_is_no_longer_guarded():
    visitor = Visitor(gear=TOMBS.places["mourners_rest"].gear, seals=("seal",))
    rules = rules_for(TOMBS, "mourners_rest", "seal", visitor)
    game = Catacomb(CatacombSetup(rules, "samurai"), Dice("1"))
    assert hunters(game.tuning, game.state) == list(game.state.enemies.values())


@pytest.mark.parametrize(("place", "depth"), TOMBS_AND_DEPTHS)
def test_j7_a_turn_ends_in_an_ambush_in_the_marked_rooms_and_no_others(place, depth):
    rng, outcomes = Random(depth), set()
    for seed in range(12):
        game, dice = dealt(place, depth, seed), Dice(str(seed))
        state = game.state
        posts = {enemy.id: enemy.cell for enemy in state.enemies.values() if enemy.guards}
        while game.scene == "catacomb" and state.turn < 30:
            step = rng.choice([one for one in game.commands() if isinstance(one, Move)])
            room = shifted(state.hero.cell, step.direction)
            foreseen = state.hero.moves == 1 and room in exposed_rooms(game.tuning, state)
            game.apply(step, dice)
            if game.scene != "duel":
                assert (game.scene == "ambush") == foreseen
                outcomes.add(foreseen)
        assert all(state.enemies[guard].cell == post for guard, post in posts.items())
    assert outcomes == {True, False}
