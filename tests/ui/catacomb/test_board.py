"""Keys and clicks step and walk on the board, and a walk into danger is warned of."""

import pytest

from game.content.wording import say
from game.engine.catacomb.state import PlacedShrine
from tests.engine.campaign.catacomb_helpers import (
    bare,
    visit,
    with_one_hunter,
)
from tests.ui.catacomb.helpers import (
    enter_catacomb,
    room,
    state_of,
)


def test_b1_the_board_shows_its_name_legend_figures_and_actions(player):
    player.start("catacomb")
    wanted = {"The Hollow Ossuary", "Legend", "105 / 105", "99 / 99", "Moves left: 3"}
    assert wanted | {"North", "East", "South", "West", "Potion"} <= {*player.reads().splitlines()}


@pytest.mark.parametrize(
    ("press", "why"),
    [
        ("S", "refusal.catacomb.edge"),
        ("F", "refusal.catacomb.no_duel"),
        ("SPACE", "catacomb.board.no_waiting"),
        ("Q", "catacomb.board.unknown_key"),
    ],
)
def test_b3_a_refused_key_is_explained_and_costs_nothing(player, press, why):
    player.start("catacomb")
    before = player.session.digest()
    player.press(press)
    assert say(why) in player.reads()
    assert player.session.digest() == before


def test_b3_a_greyed_button_says_why(player):
    player.start("catacomb")
    player.press("P")
    assert state_of(player).hero.potions == 3, "none is wasted on an unhurt hero"
    state_of(player).hero.hp = 1
    player.press("P", "P", "P")
    assert state_of(player).hero.potions == 0
    player.click("Potion")
    assert say("refusal.catacomb.no_potions") in player.reads()


def test_a_click_on_a_far_room_walks_until_the_moves_are_spent(player):
    player.start("catacomb")
    player.click(room((2, 0)))
    player.wait(2)
    assert (state_of(player).hero.cell, player.session.turn) == ((2, 1), 3)


def test_a_walk_goes_round_enemies(player):
    player.start("catacomb")
    state_of(player).enemies[1].cell = (2, 3)
    player.click(room((2, 2)))
    player.wait(2)
    assert (player.screen, player.session.turn) == ("Board", 3)


def test_a_double_click_on_an_enemy_does_not_choose_in_the_duel(player):
    player.start("catacomb")
    state_of(player).enemies[1].cell = (3, 4)
    player.double_click((760, 510))  # This is that room, and then the Defend button.
    player.wait(0.5)
    assert (player.screen, player.session.turn) == ("Duel", 1)


def test_j9_leave_walks_to_the_stair_and_then_climbs_it(player):
    game = enter_catacomb(player, bare(visit()))
    game.state.enemies.clear()
    game.state.chests.clear()
    game.state.hero.cell = (0, 0)
    player.click("Leave")
    player.wait(3)
    assert player.screen == "Overworld"


def test_j9_leaving_without_the_seal_is_asked_for_again_at_the_stair(player):
    game = enter_catacomb(player, visit())
    game.state.enemies = {game.keeper.id: game.keeper}
    game.state.chests.clear()
    game.state.hero.cell = (1, 4)
    player.wait(0.1)
    assert player.find("smaller numbers")[1] < 76  # It is above the board, clear of the stair.
    player.click("Leave")
    player.wait(1)
    assert "Choose Leave again" in player.reads()
    player.press("L")
    assert player.screen == "Overworld"
    assert "holds the" not in player.reads()


def test_j9_a_click_on_the_stair_walks_there_and_leaves(player):
    session, _ = with_one_hunter(rat=(2, 1), hero=(0, 0), moves=1)
    session.part.state.enemies.clear()
    enter_catacomb(player, session)
    stair = player.view.rooms.stair_box().centre
    player.point(stair)
    assert "the way out" in player.reads()
    player.click(stair)
    player.wait(4, 0.1)
    assert player.session.scene == "overworld"


def test_j7_leave_does_not_walk_into_an_ambush_and_an_ambush_is_told(player):
    session, _ = with_one_hunter(rat=(0, 1), hero=(2, 0), moves=1)
    enter_catacomb(player, session)
    player.press("L")
    assert "A hunter would ambush you" in player.reads()
    player.press("S")
    assert "A hunter will ambush you" in player.reads()
    player.press("S")
    player.wait(1, 0.1)
    assert "The Tomb Rat catches you" in player.reads()
    player.press("ENTER")
    player.wait(1, 0.1)
    assert (player.screen, player.view.slider.most) == ("Duel", 0)


def test_j7_a_potion_that_ends_the_turn_in_an_ambush_is_warned_of(player):
    hero = enter_catacomb(player, with_one_hunter(rat=(0, 0), hero=(2, 0), moves=1)[0]).state.hero
    hero.hp = 1
    player.point(player.find("Potion"))
    assert "as the turn ends" in player.reads()
    player.press("P")
    assert (hero.hp, "Choose it again" in player.reads()) == (1, True)
    player.press("P")
    assert player.session.scene == "ambush"


def test_j7_a_walk_that_leaves_no_safe_last_move_is_warned_of(player):
    hero = enter_catacomb(player, with_one_hunter(rat=(1, 1), hero=(2, 0), moves=3)[0]).state.hero
    corner = player.view.rooms.box_of((0, 0)).centre
    player.click(corner)
    assert (hero.cell, "no safe room" in player.reads()) == ((2, 0), True)
    player.click(corner)
    player.wait(1, 0.1)
    player.press("S")  # No step is safe, so there is no warning.
    assert player.session.scene == "ambush"


def test_j7_a_walk_goes_by_an_unbarred_chest_and_says_where_the_ambush_is(player):
    session, _ = with_one_hunter(rat=(2, 1), hero=(4, 2), moves=1)
    chest = visit().part.state.chests[0]
    chest.cell, session.part.state.chests = (4, 1), [chest]
    hero = enter_catacomb(player, session).state.hero
    beyond = player.view.rooms.box_of((4, 0)).centre
    player.point(beyond)
    assert "You would stop short" in player.reads()
    assert "Ambush" not in player.reads().splitlines()
    player.click(beyond)
    player.click(beyond)
    assert hero.cell == (4, 1)


def test_j7_the_warning_of_an_ambush_stays_until_the_next_command(player):
    session, _ = with_one_hunter(rat=(2, 1), hero=(4, 2), moves=1)
    enter_catacomb(player, session)
    player.press("W")
    player.wait(10, 0.1)
    assert "A hunter will ambush you" in player.reads()


def test_j7_with_no_hunter_left_a_walk_does_not_stop_with_the_turn(player):
    session, _ = with_one_hunter(rat=(2, 1), hero=(4, 4), moves=1)
    session.part.state.enemies.clear()
    hero = enter_catacomb(player, session).state.hero
    player.click(player.view.rooms.box_of((4, 1)).centre)
    player.wait(2)
    assert hero.cell == (4, 1)


def test_j18_a_face_down_room_tells_nothing_and_a_shrine_shows_its_bargain(player):
    session = visit()
    state = session.part.state
    state.shrines = [PlacedShrine(state.hero.cell, "shrine_of_breath")]
    enter_catacomb(player, session)
    assert "You lose 40 health." in player.reads()
    player.press("Q")
    assert state.hero.hp == state.hero.max_hp - 40
    chest = next(one.cell for one in state.chests if one.cell in state.face_down)
    player.point(player.view.rooms.box_of(chest).centre)
    assert "Face down" in player.reads()
    assert "Guarded by" not in player.reads()
