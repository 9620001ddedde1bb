"""Walking a Journey's catacomb: guards, hunters, their warnings and the way out."""

from game.content import wording
from tests.engine.campaign.catacomb_helpers import visit, with_one_hunter
from tests.ui.catacomb.visits import go_in


def test_j9_leave_walks_to_the_stair_and_then_climbs_it(player):
    game = go_in(player, visit())
    game.state.enemies.clear()
    game.state.chests.clear()
    game.state.hero.cell = (0, 0)
    player.click("Leave")
    player.wait(3)
    assert player.screen == "Field"


def test_j9_leaving_without_the_seal_is_asked_for_again_at_the_stair(player):
    game = go_in(player, visit())
    game.state.enemies = {game.keeper.id: game.keeper}
    game.state.chests.clear()
    game.state.hero.cell = (1, 4)
    player.wait(0.1)
    assert player.find("smaller figures")[1] < 76  # above the board, and so off the stair
    player.click("Leave")
    player.wait(1)
    assert "Choose Leave again" in player.reads()
    player.press("L")
    assert player.screen == "Field"
    assert "holds the" not in player.reads()


def test_j7_a_barred_chest_and_its_guard_name_each_other(player):
    state = go_in(player, visit()).state
    chest, rooms = state.chests[0].cell, player.view.rooms
    guard = state.guard_of(chest)
    player.point(rooms.box_of(chest).centre)
    assert {"Guarded by", wording.name_of(guard.kind)} <= set(player.reads().splitlines())
    player.point(rooms.box_of(guard.cell).centre)
    assert {"Guards", "a chest"} <= set(player.reads().splitlines())


def test_j7_leave_does_not_walk_into_an_ambush_and_an_ambush_is_told(player):
    session, _ = with_one_hunter(rat=(0, 1), hero=(2, 0), moves=1)
    go_in(player, session)
    player.press("L")
    assert "A hunter would ambush you" in player.reads()
    player.press("S")
    assert "A hunter will ambush you" in player.reads()
    player.press("S")
    player.wait(1, 0.1)
    assert "The Tomb Rat catches you" in player.reads()
    player.press("ENTER")
    player.wait(1, 0.1)
    assert (player.screen, player.view.dial.most) == ("Duel", 0)


def test_j7_a_potion_that_ends_the_turn_in_an_ambush_is_warned_of(player):
    hero = go_in(player, with_one_hunter(rat=(0, 0), hero=(2, 0), moves=1)[0]).state.hero
    hero.hp = 1
    player.point(player.find("Potion"))
    assert "as the turn ends" in player.reads()
    player.press("P")
    assert (hero.hp, "Choose it again" in player.reads()) == (1, True)
    player.press("P")
    assert player.session.scene == "ambush"


def test_j7_a_walk_that_leaves_no_safe_last_move_is_warned_of(player):
    hero = go_in(player, with_one_hunter(rat=(1, 1), hero=(2, 0), moves=3)[0]).state.hero
    corner = player.view.rooms.box_of((0, 0)).centre
    player.click(corner)
    assert (hero.cell, "no safe room" in player.reads()) == ((2, 0), True)
    player.click(corner)
    player.wait(1, 0.1)
    player.press("S")  # nothing is left to warn of
    assert player.session.scene == "ambush"


def test_the_rest_is_called_optional_only_while_something_is_left():
    from game.ui.catacomb.lessons import lessons_due

    game = visit().part
    assert lessons_due(game)[0] == "hunter"
    game.state.enemies.clear()
    assert "leave" in lessons_due(game)
    game.state.chests.clear()
    assert {"leave", "cleared"} & set(lessons_due(game)) == {"cleared"}


def test_j7_a_walk_goes_by_an_unbarred_chest_and_says_where_the_ambush_is(player):
    session, _ = with_one_hunter(rat=(2, 1), hero=(4, 2), moves=1)
    chest = visit().part.state.chests[0]
    chest.cell, session.part.state.chests = (4, 1), [chest]
    hero = go_in(player, session).state.hero
    beyond = player.view.rooms.box_of((4, 0)).centre
    player.point(beyond)
    assert "You would stop short" in player.reads()
    assert "Ambush" not in player.reads().splitlines()
    player.click(beyond)
    player.click(beyond)
    assert hero.cell == (4, 1)


def test_j7_the_warning_of_an_ambush_stays_until_the_next_command(player):
    session, _ = with_one_hunter(rat=(2, 1), hero=(4, 2), moves=1)
    go_in(player, session)
    player.press("W")
    player.wait(10, 0.1)
    assert "A hunter will ambush you" in player.reads()


def test_j7_with_no_hunter_left_a_walk_does_not_stop_with_the_turn(player):
    session, _ = with_one_hunter(rat=(2, 1), hero=(4, 4), moves=1)
    session.part.state.enemies.clear()
    hero = go_in(player, session).state.hero
    player.click(player.view.rooms.box_of((4, 1)).centre)
    player.wait(2)
    assert hero.cell == (4, 1)


def test_j9_a_click_on_the_stair_walks_there_and_leaves(player):
    session, _ = with_one_hunter(rat=(2, 1), hero=(0, 0), moves=1)
    session.part.state.enemies.clear()
    go_in(player, session)
    stair = player.view.rooms.stair_box().centre
    player.point(stair)
    assert "The way out" in player.reads()
    player.click(stair)
    player.wait(4, 0.1)
    assert player.session.scene == "overworld"
