"""Two tells, weapons' moves, walls, face-down rooms, shrines and features (rules J17, J18)."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from game.engine.campaign.catacomb_rules import Visitor, rules_for
from game.engine.catacomb.commands import Attack, Choice, Defend, Move, Pray, Rest, WeaponMove
from game.engine.catacomb.duel import odds_of
from game.engine.catacomb.enemy_movement import exposed_rooms, hunters
from game.engine.catacomb.events import Burnt
from game.engine.catacomb.features import closed_to_hunters, end_turn
from game.engine.catacomb.game import Catacomb
from game.engine.catacomb.generator import roll_walls
from game.engine.catacomb.state import CatacombSetup, PlacedShrine
from game.engine.dice import Dice
from game.engine.grid import direction_to
from game.engine.records import Refusal
from tests.shipped import CONTENT

DATA = CONTENT.campaign.catacomb
PLACES, WEAPONS = list(DATA.places), list(DATA.moves)


def visit(place="mourners_rest", seed=0, seals=0, weapon="uchigatana", walled=True):
    dice, hero = Dice(str(seed)), Visitor(weapon=weapon, seals=("other",) * seals)
    game = Catacomb(CatacombSetup(rules_for(DATA, place, "seal", hero), ""), dice)
    walls = roll_walls(game.tuning, game.state, DATA.wall_percent * walled, dice)
    game.rules = rules_for(DATA, place, "seal", hero, walls)
    return game, dice


def duel(place="mourners_rest", weapon="uchigatana", tell=None, seed=0):
    game, dice = visit(place, seed, weapon=weapon)
    foe = game.keeper
    game.state.foe, game.state.marked, foe.tell = foe.id, [], tell or foe.tell
    return game, dice, foe


@settings(max_examples=150, deadline=None, derandomize=True)
@given(st.sampled_from(PLACES), st.integers(0, 10**6), st.integers(0, 2))
def test_j18_walls_leave_every_room_two_ways_and_no_guard_out_of_reach(place, seed, seals):
    game, _ = visit(place, seed, seals)
    board, guards = game.tuning.board, [one for one in game.state.enemies.values() if one.guards]
    assert board.walls
    assert all(len(board.neighbours(room)) >= 2 for room in board.rooms())
    assert board.is_connected([guard.guards for guard in guards])
    assert all(guard.guards in board.neighbours(guard.cell) for guard in guards)


@settings(max_examples=100, deadline=None, derandomize=True)
@given(st.sampled_from(PLACES), st.integers(0, 10**6), st.integers(0, 2))
def test_j18_no_wall_or_candle_shuts_a_hunter_in(place, seed, seals):
    game, _ = visit(place, seed, seals)
    board, closed = game.tuning.board, closed_to_hunters(game.tuning, game.state)
    candles = set(game.state.marked) if place == "mourners_rest" else set()
    assert board.reached(closed) == replace(board, walls=()).reached(closed - candles) - candles


def test_j18_a_wall_stops_the_hero():
    game, dice = visit()
    game.state.hero.cell, beyond = game.tuning.board.walls[0]
    step = Move(direction_to(game.state.hero.cell, beyond))
    assert game.apply(step, dice) == Refusal("catacomb.wall")


@settings(max_examples=30, deadline=None, derandomize=True)
@given(st.sampled_from(PLACES), st.sampled_from(WEAPONS), st.integers(0, 999))
def test_j17_a_shown_tell_never_changes_and_no_step_is_blind(place, weapon, seed):
    (game, dice), random = visit(place, seed, weapon=weapon), Random(seed)
    state = game.state
    assert state.face_down
    while not game.over and state.turn < 60:
        foe, legal = state.current_foe(), game.commands()
        command = random.choice(legal[-5:])
        shown = foe and foe.next_tell
        odds = (
            foe and isinstance(command, Choice) and odds_of(game.tuning, state.hero, foe, command)
        )
        game.apply(command, dice)
        assert not set(state.face_down) & set(game.tuning.board.neighbours(state.hero.cell))
        if odds:
            assert odds.death < 1 if state.hero.hp else odds.death > 0
            assert odds.kill < 1 if foe.hp else odds.kill > 0
            assert foe.tell == shown or not (foe.hp and state.hero.hp)


def test_j17_a_reaction_enters_as_the_second_tell():
    game, dice, foe = duel(tell="guard")
    shown = foe.next_tell = "jab"
    game.apply(Attack(game.state.hero.stamina), dice)
    assert (foe.tell, foe.next_tell) == (shown, "parry")


def test_j17_every_weapon_has_a_move_of_its_own():
    assert DATA.moves.keys() == CONTENT.campaign.tower_weapons.keys()
    assert len({replace(move, id="") for move in DATA.moves.values()}) == len(DATA.moves)


def test_j17_a_move_strikes_harder_than_it_costs_and_then_waits_three_rounds():
    game, dice, _ = duel(tell="winded")
    (fought,) = game.apply(WeaponMove(), dice)
    assert (game.state.hero.stamina, fought.foe_took) == (100 - 30, 55 + 12)
    game.state.hero.hp = game.state.hero.max_hp = 9999
    for _ in range(3):
        assert game.apply(WeaponMove(), dice) == Refusal("catacomb.move_not_ready")
        game.apply(Rest(), dice)
    assert WeaponMove() in game.commands()


@pytest.mark.parametrize(
    ("weapon", "tell", "dealt", "is_hurt"),
    [
        ("uchigatana", "parry", 0, True),
        ("war_pick", "parry", 57, False),
        ("war_pick", "guard", 57, False),
        ("uchigatana", "heave", 0, True),
        ("duelling_rapier", "heave", 30, False),
        ("hunting_bow", "winded", 88, False),
    ],
)
def test_j17_moves_bend_the_rules_of_a_round(weapon, tell, dealt, is_hurt):
    game, dice, _ = duel(weapon=weapon, tell=tell)
    fought = game.apply(WeaponMove(), dice)[0]
    assert (fought.foe_took, fought.hero_took > 0) == (dealt, is_hurt)


def test_j18_a_shrine_takes_its_price_once_and_never_kills():
    game, dice = visit()
    hero, keeper = game.state.hero, game.keeper
    game.state.shrines = [PlacedShrine(hero.cell, "shrine_of_breath")]
    hero.hp = 40
    assert game.apply(Pray(), dice) == Refusal("catacomb.cannot_pay")
    hero.hp = 41
    game.apply(Pray(), dice)
    assert (hero.hp, hero.max_stamina, hero.moves) == (1, 120, hero.agility)
    assert game.apply(Pray(), dice) == Refusal("catacomb.no_shrine")
    game.state.shrines, before = [PlacedShrine(hero.cell, "shrine_of_spite")], keeper.hp
    game.apply(Pray(), dice)
    assert (hero.potions, keeper.hp) == (2, before * 75 // 100)


def test_j18_candles_shelter_the_hero_for_one_turn():
    game, _ = visit(walled=False)
    state = game.state
    state.marked = []
    state.hero.cell = room = min(exposed_rooms(game.tuning, state) - state.filled_rooms())
    state.marked = [room]
    assert room not in exposed_rooms(game.tuning, state)
    end_turn(game.tuning, state)
    assert room in exposed_rooms(game.tuning, state)


@pytest.mark.parametrize("is_flooded", [False, True])
def test_j18_the_tide_mends_a_foe_that_stands_in_it(is_flooded):
    game, dice, foe = duel("drowned_vault", tell="guard")
    foe.hp, game.state.marked = 100, [foe.cell] * is_flooded
    game.apply(Defend(), dice)
    assert foe.hp == 100 + is_flooded * (foe.max_hp * 4 // 100)


def test_j17_the_tide_never_heals_a_foe_back_past_half():
    game, dice, foe = duel("drowned_vault", tell="guard")
    foe.hp, game.state.marked = foe.max_hp // 2 - 1, [foe.cell]
    game.apply(Defend(), dice)
    assert foe.hp == foe.max_hp // 2


def test_j18_glowing_vents_burn_without_killing_and_then_the_others_glow():
    game, _ = visit("kiln_ossuary")
    state, hunter = game.state, hunters(game.tuning, game.state)[0]
    state.marked, cold, state.hero.hp = [state.hero.cell, hunter.cell], state.marked_next, 5
    assert end_turn(game.tuning, state) == [
        Burnt(0, 4),
        Burnt(hunter.id, hunter.max_hp * 35 // 100),
    ]
    assert state.marked == cold
