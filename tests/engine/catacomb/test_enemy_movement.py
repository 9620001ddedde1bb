"""How enemies wander (rule B5), and how they guard and hunt in a campaign (rule J7)."""

from itertools import product
from random import Random

import pytest

from game.engine.campaign.catacomb_rules import Visitor, rules_for
from game.engine.catacomb.commands import Attack, Defend, Drink, Leave, Move
from game.engine.catacomb.enemy_movement import danger_at, exposed_rooms, hunters
from game.engine.catacomb.events import Ambushed, DuelBegan, Moved, MovesRefilled
from game.engine.catacomb.game import Catacomb
from game.engine.catacomb.state import CatacombSetup
from game.engine.dice import Dice
from game.engine.grid import beside, shifted
from game.engine.records import Continue
from game.engine.session import Session
from tests.engine.campaign.catacomb_helpers import bare, fell, step_to, visit, with_one_hunter
from tests.engine.catacomb.helpers import do, from_picture, in_duel, refused
from tests.shipped import CONTENT

CATACOMBS = CONTENT.campaign.catacomb
PLACES_AND_TIERS = list(product(CATACOMBS.places, range(len(CATACOMBS.tiers))))


def test_b5_enemies_step_to_any_neighbour_when_the_moves_are_spent():
    reached = set()
    for seed in range(40):
        session = from_picture("@.... ..... ..e..", seed)
        assert len(do(session, Move("e"), Move("w"))) == 1
        _, step, refill = do(session, Move("e"))
        assert refill == MovesRefilled(3)
        assert session.game.state.enemies[1].cell == (step.x, step.y)
        reached.add((step.x, step.y))
    assert reached == {(2, 1), (3, 2), (2, 3), (1, 2)}


@pytest.mark.parametrize("picture", ["ec @.", "e@ e."])
def test_b5_an_enemy_with_nowhere_to_go_stays(picture):
    session = from_picture(picture, moves=1)
    do(session, Drink())
    assert session.game.state.enemies[1].cell == (0, 0)


def test_b5_an_enemy_may_enter_the_room_of_an_opened_chest():
    session = from_picture("ec @.", moves=1)
    session.game.state.chests[0].opened = True
    assert Moved(1, 1, 0) in do(session, Drink())


def test_b5_enemies_wait_for_the_chest():
    session = from_picture("@c..e", moves=1)
    do(session, Move("e"))
    assert session.game.state.enemies[1].cell == (4, 0)
    step, refill = do(session, Continue())
    assert (step.actor, refill) == (1, MovesRefilled(3))


def test_b5_enemies_wait_for_the_duel():
    session = in_duel({"hp": 50}, moves=0)
    assert len(do(session, Defend())) == 1
    *_, step, refill = do(session, Attack(100))
    assert (step.actor, refill) == (2, MovesRefilled(3))


def new_catacomb(place, tier, seed):
    rules = rules_for(CATACOMBS, place, "seal", Visitor(seals=("other",) * tier))
    return Catacomb(CatacombSetup(rules, "samurai"), Dice(str(seed)))


@pytest.mark.slow
@pytest.mark.parametrize(("place", "tier"), PLACES_AND_TIERS)
def test_j7_each_chest_and_the_keeper_has_a_guard_and_j9_nothing_is_walled_off(place, tier):
    for seed in range(150):
        game = new_catacomb(place, tier, seed)
        state, board = game.state, game.tuning.board
        guarded = {board.keeper_room, *(chest.cell for chest in state.chests)}
        assert all(state.guard_of(room).cell in beside(room) for room in guarded)
        assert len(hunters(game.tuning, state)) == CATACOMBS.tiers[tier].hunters
        rooms = {thing.cell for thing in (state.hero, *state.enemies.values(), *state.chests)}
        assert len(rooms) == 1 + 2 * len(guarded) + CATACOMBS.tiers[tier].hunters
        assert len({enemy.kind for enemy in state.enemies.values()}) == len(state.enemies)
        reached, open_rooms = {board.start}, set(board.rooms()) - guarded
        for _ in open_rooms:
            reached |= {way for room in reached for way in beside(room)} & open_rooms
        assert reached == open_rooms


def test_j7_a_chest_and_the_keeper_are_barred_until_their_own_guards_fall():
    session = visit()
    state = session.part.state
    for room in (state.chests[0].cell, state.chests[1].cell, session.part.keeper.cell):
        assert refused(session, step_to(session, room)) == "catacomb.guarded"
        fell(session, state.guard_of(room))
        assert step_to(session, room) in session.commands()


def test_j7_a_hunter_runs_its_pace_when_the_moves_are_spent():
    session, rat = with_one_hunter(rat=(0, 0), hero=(4, 2), moves=2)
    do(session, Move("n"))
    assert rat.cell == (0, 0)
    do(session, Move("n"))
    assert (rat.cell, session.scene) == ((2, 0), "catacomb")


def test_j7_an_ambush_costs_all_stamina_and_striking_first_costs_none():
    session, rat = with_one_hunter(rat=(0, 0), hero=(3, 0), moves=1)
    assert Ambushed(rat.id, rat.kind) in do(session, Move("w"))
    assert refused(session, Move("e")) == "catacomb.at_ambush"
    session = Session.restore(session.snapshot())
    assert do(session, Continue()) == [DuelBegan(rat.id, rat.kind)]
    assert (session.scene, session.part.state.hero.stamina) == ("duel", 0)

    session, _ = with_one_hunter(rat=(0, 0), hero=(1, 0), moves=1)
    hero = session.part.state.hero
    do(session, Move("w"))
    assert (session.scene, hero.stamina) == ("duel", hero.max_stamina)


def test_j7_a_barred_room_is_marked_as_it_will_be_once_its_guard_has_fallen():
    game = bare(visit()).part
    state, chest = game.state, game.state.chests[0].cell
    guard, rat = state.guard_of(chest), next(iter(hunters(game.tuning, state)))
    state.enemies = {guard.id: guard, rat.id: rat}
    state.chests[0].cell = guard.guards = (0, 0)
    guard.cell, rat.cell = (1, 0), (2, 0)
    assert (0, 0) in exposed_rooms(game.tuning, state)


def test_j7_a_room_is_dangerous_if_the_moves_left_can_neither_escape_nor_strike():
    session, rat = with_one_hunter(rat=(1, 1), hero=(2, 0), moves=3)
    tuning, state = session.part.tuning, session.part.state
    dangers = [danger_at(tuning, state, (0, 0), moves) for moves in range(3)]
    assert dangers == ["caught", "cornered", None]
    assert danger_at(tuning, state, rat.cell, 0) is None


def test_j9_no_hunter_enters_the_stair():
    session, rat = with_one_hunter(rat=(0, 4), hero=(3, 4), moves=1)
    do(session, Move("w"))
    assert rat.cell == (1, 4)
    assert Leave() in session.commands()


def test_j2_what_is_taken_is_no_longer_guarded():
    visitor = Visitor(gear=CATACOMBS.places["mourners_rest"].gear, seals=("seal",))
    rules = rules_for(CATACOMBS, "mourners_rest", "seal", visitor)
    game = Catacomb(CatacombSetup(rules, "samurai"), Dice("1"))
    assert hunters(game.tuning, game.state) == list(game.state.enemies.values())


@pytest.mark.parametrize(("place", "tier"), PLACES_AND_TIERS)
def test_j7_a_turn_ends_in_an_ambush_in_the_marked_rooms_and_no_others(place, tier):
    rng, outcomes = Random(tier), set()
    for seed in range(12):
        game, dice = new_catacomb(place, tier, seed), Dice(str(seed))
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
