import pytest

from game.content.wording import name_of
from game.engine.catacomb.commands import Attack, Drink, Move
from game.engine.catacomb.events import Ended, MovesRefilled
from game.engine.catacomb.state import Bars, ChestOpened, Loot
from game.engine.records import Continue
from tests.engine.catacomb.staging import RULES, do, staged

GEAR = [  # id, name, value, health, stamina, agility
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


def opened(gear, potion=False, **hero):
    session = staged("@c... ..... ..... ..... ....e", loot=Loot(120, gear, potion), **hero)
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


def test_k2_no_figure_falls_below_one():
    session = opened("radevs_mug", hp=5, max_hp=20, stamina=3, max_stamina=30, agility=1)
    hero = session.game.state.hero
    assert (hero.bars(), hero.agility, session.scene) == (Bars(1, 1, 1, 1), 1, "chest")


def test_k2_gear_leaves_alone_a_figure_that_it_does_not_name():
    assert opened("broken_shield", stamina=0).game.state.hero.stamina == 0


def test_e1_the_last_chest_is_shown_before_the_victory():
    session = staged("@ec")
    do(session, Move("e"), Attack(100))
    assert session.scene == "catacomb"
    do(session, Move("e"))
    assert session.scene == "chest"
    assert do(session, Continue()) == [Ended(True, 110)]
    assert (session.scene, session.commands()) == ("victory", [])


def test_e1_the_last_kill_wins_at_once_and_its_round_is_kept():
    session = staged("@ce")
    fought, _, ended = do(session, Move("e"), Continue(), Move("e"), Attack(100))
    assert (session.scene, ended) == ("victory", Ended(True, 110))
    assert session.game.state.last_round == fought
