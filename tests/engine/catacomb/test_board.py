"""Steps, potions and chests on the board (rules B2 to B4, B6, B7, K1 and K2)."""

import pytest

from game.content.wording import name_of
from game.engine.catacomb.commands import Attack, Defend, Drink, Move, Rest
from game.engine.catacomb.events import DuelBegan, Healed, Moved, MovesRefilled
from game.engine.catacomb.state import Bars, ChestOpened, Loot
from game.engine.overworld.commands import Wait
from game.engine.records import Continue
from tests.engine.catacomb.helpers import RULES, do, from_picture, in_duel, refused

OPEN = "e.... ..... ..@.. ..... ....."
GEAR = [  # Each row has an id, a name, a value, health, stamina and agility.
    ("richards_hatred", "Richard's Hatred", 200, 20, 40, 1),
    ("swift_boots", "Swift Boots", 10, -10, -5, 1),
    ("white_powder", "White Powder", 150, -20, 20, 1),
    ("radevs_mug", "Radev's Mug", -300, -20, -40, -1),
    ("raven_feather", "Raven Feather", 50, -10, 0, 2),
    ("red_mushroom", "Red Mushroom", 170, 30, 0, 0),
    ("ugly_facemask", "Ugly Facemask", 10, 5, 0, 0),
    ("broken_shield", "Broken Shield", 25, 10, 0, 0),
    ("green_mushroom", "Green Mushroom", -50, 0, -10, 0),
    ("naughty_book", "Naughty Book", 69, 0, 7, 0),
]


@pytest.mark.parametrize(
    ("way", "room"), {"n": (2, 1), "e": (3, 2), "s": (2, 3), "w": (1, 2)}.items()
)
def test_b2_a_step_uses_a_move(way, room):
    session = from_picture(OPEN)
    assert do(session, Move(way)) == [Moved(0, *room)]
    hero = session.game.state.hero
    assert (hero.cell, hero.moves, session.turn) == (room, 2, 1)


def test_b2_a_potion_uses_a_move_even_at_full_health():
    session = from_picture(OPEN)
    assert do(session, Drink()) == [Healed(0)]
    assert (session.game.state.hero.moves, session.game.state.hero.potions) == (2, 2)


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        (Move("n"), "catacomb.edge"),
        (Move("w"), "catacomb.edge"),
        (Move("se"), "catacomb.diagonal"),
        (Drink(), "catacomb.no_potions"),
        (Attack(5), "catacomb.no_duel"),
        (Defend(), "catacomb.no_duel"),
        (Rest(), "catacomb.no_duel"),
        (Continue(), "not_now"),
        (Wait(), "not_now"),
    ],
)
def test_b3_anything_else_is_refused_and_uses_no_move(command, reason):
    session = from_picture("@...e", potions=0)
    assert refused(session, command) == reason
    assert session.commands() == [Move("e"), Move("s")]


def test_b4_stepping_into_an_enemy_starts_a_duel_and_refills_nothing():
    session = from_picture("@e")
    assert do(session, Move("e")) == [Moved(0, 1, 0), DuelBegan(1, "tomb_rat")]
    assert (session.scene, session.game.state.hero.moves) == ("duel", 2)


def test_b4_a_chest_opens_once_and_refills_nothing():
    session = from_picture("@c..e", moves=9)
    do(session, Move("e"))
    assert session.scene == "chest"
    assert refused(session, Move("w")) == "catacomb.at_chest"
    do(session, Continue(), Move("w"), Move("e"))
    hero = session.game.state.hero
    assert (session.scene, session.turn, hero.moves, hero.gold) == ("catacomb", 3, 6, 100)


@pytest.mark.parametrize(("hp", "most", "healed"), [(20, 100, 60), (70, 100, 100), (1, 99, 40)])
def test_b6_a_potion_restores_two_fifths_up_to_the_maximum(hp, most, healed):
    session = from_picture(OPEN, hp=hp, max_hp=most)
    assert do(session, Drink()) == [Healed(healed - hp)]
    assert session.game.state.hero.hp == healed


def test_b7_nothing_comes_back_between_duels():
    session = in_duel({"hp": 1, "stamina": 79}, hp=40)
    do(session, Attack(90), Move("w"), Move("s"), Move("s"), Move("n"))
    assert (session.game.state.hero.hp, session.game.state.hero.stamina) == (40, 10)


def opened(gear, potion=False, **hero):
    session = from_picture("@c... ..... ..... ..... ....e", loot=Loot(120, gear, potion), **hero)
    do(session, Move("e"))
    return session


@pytest.mark.parametrize(
    ("inside", "held", "fate", "after"),
    [(True, 2, "taken", 3), (True, 3, "lost", 3), (False, 0, "none", 0)],
)
def test_k1_all_is_taken_but_a_fourth_potion(inside, held, fate, after):
    state = opened("red_mushroom", inside, potions=held).game.state
    assert state.opened_chest == ChestOpened(120, "red_mushroom", fate, Bars(100, 100, 100, 100), 3)
    assert (state.hero.gold, state.hero.gear, state.hero.potions) == (120, ["red_mushroom"], after)


def test_k2_there_are_ten_pieces_of_gear():
    assert [(gear, name_of(gear)) for gear in RULES.gear] == [row[:2] for row in GEAR]


@pytest.mark.parametrize("row", GEAR, ids=lambda row: row[0])
def test_k2_e2_gear_changes_maximum_and_current_alike_and_counts_in_the_score(row):
    gear, _, value, health, stamina, agility = row
    game = opened(gear, hp=50, stamina=60).game
    assert game.state.hero.bars() == Bars(50 + health, 100 + health, 60 + stamina, 100 + stamina)
    assert (game.state.hero.agility, game.score) == (3 + agility, 120 + value)


def test_k2_agility_counts_from_the_next_refill():
    session = opened("raven_feather")
    assert session.game.state.hero.moves == 2
    assert do(session, Continue(), Drink(), Drink())[-1] == MovesRefilled(5)


def test_k2_no_number_falls_below_one():
    session = opened("radevs_mug", hp=5, max_hp=20, stamina=3, max_stamina=30, agility=1)
    hero = session.game.state.hero
    assert (hero.bars(), hero.agility, session.scene) == (Bars(1, 1, 1, 1), 1, "chest")


def test_k2_gear_leaves_alone_a_number_that_it_does_not_name():
    assert opened("broken_shield", stamina=0).game.state.hero.stamina == 0
