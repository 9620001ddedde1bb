import pytest

from game.engine.catacomb.commands import Attack, Defend, Drink, Move, Rest
from game.engine.catacomb.events import DuelBegan, Healed, Moved, MovesRefilled
from game.engine.overworld.commands import Wait
from game.engine.records import Continue
from tests.engine.catacomb.staging import do, duel, refused, staged

OPEN = "e.... ..... ..@.. ..... ....."


@pytest.mark.parametrize(
    ("way", "room"), {"n": (2, 1), "e": (3, 2), "s": (2, 3), "w": (1, 2)}.items()
)
def test_b2_a_step_uses_a_move(way, room):
    session = staged(OPEN)
    assert do(session, Move(way)) == [Moved(0, *room)]
    hero = session.game.state.hero
    assert (hero.cell, hero.moves, session.turn) == (room, 2, 1)


def test_b2_a_potion_uses_a_move_even_at_full_health():
    session = staged(OPEN)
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
    session = staged("@...e", potions=0)
    assert refused(session, command) == reason
    assert session.commands() == [Move("e"), Move("s")]


def test_b4_stepping_into_an_enemy_starts_a_duel_and_refills_nothing():
    session = staged("@e")
    assert do(session, Move("e")) == [Moved(0, 1, 0), DuelBegan(1, "tomb_rat")]
    assert (session.scene, session.game.state.hero.moves) == ("duel", 2)


def test_b4_a_chest_opens_once_and_refills_nothing():
    session = staged("@c..e", moves=9)
    do(session, Move("e"))
    assert session.scene == "chest"
    assert refused(session, Move("w")) == "catacomb.at_chest"
    do(session, Continue(), Move("w"), Move("e"))
    hero = session.game.state.hero
    assert (session.scene, session.turn, hero.moves, hero.gold) == ("catacomb", 3, 6, 100)


def test_b5_enemies_step_to_any_neighbour_when_the_moves_are_spent():
    reached = set()
    for seed in range(40):
        session = staged("@.... ..... ..e..", seed)
        assert len(do(session, Move("e"), Move("w"))) == 1
        _, step, refill = do(session, Move("e"))
        assert refill == MovesRefilled(3)
        assert session.game.state.enemies[1].cell == (step.x, step.y)
        reached.add((step.x, step.y))
    assert reached == {(2, 1), (3, 2), (2, 3), (1, 2)}


@pytest.mark.parametrize("picture", ["ec @.", "e@ e."])
def test_b5_an_enemy_with_nowhere_to_go_stays(picture):
    session = staged(picture, moves=1)
    do(session, Drink())
    assert session.game.state.enemies[1].cell == (0, 0)


def test_b5_an_enemy_may_enter_the_room_of_an_opened_chest():
    session = staged("ec @.", moves=1)
    session.game.state.chests[0].opened = True
    assert Moved(1, 1, 0) in do(session, Drink())


def test_b5_enemies_wait_for_the_chest():
    session = staged("@c..e", moves=1)
    do(session, Move("e"))
    assert session.game.state.enemies[1].cell == (4, 0)
    step, refill = do(session, Continue())
    assert (step.actor, refill) == (1, MovesRefilled(3))


def test_b5_enemies_wait_for_the_duel():
    session = duel({"hp": 50}, moves=0)
    assert len(do(session, Defend())) == 1
    *_, step, refill = do(session, Attack(100))
    assert (step.actor, refill) == (2, MovesRefilled(3))


@pytest.mark.parametrize(("hp", "most", "healed"), [(20, 100, 60), (70, 100, 100), (1, 99, 40)])
def test_b6_a_potion_restores_two_fifths_up_to_the_maximum(hp, most, healed):
    session = staged(OPEN, hp=hp, max_hp=most)
    assert do(session, Drink()) == [Healed(healed - hp)]
    assert session.game.state.hero.hp == healed


def test_b7_nothing_comes_back_between_duels():
    session = duel({"hp": 1, "stamina": 79}, hp=40)
    do(session, Attack(90), Move("w"), Move("s"), Move("s"), Move("n"))
    assert (session.game.state.hero.hp, session.game.state.hero.stamina) == (40, 10)
