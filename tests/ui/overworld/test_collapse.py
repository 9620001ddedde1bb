"""How the window shows the collapse, an arena's fog and a land's map."""

from game.engine.overworld.collapse import turns_left
from tests.ui.overworld.expedition import BAND, before_the_fall, before_the_fog, start
from tests.ui.overworld.helpers import finish_walk


def listed(player):
    return [(blow.attack, blow.left, blow.hits_hero) for blow in player.view.presenter.blows]


def after(label, player):
    lines = player.reads().splitlines()
    return lines[lines.index(label) + 1]


def test_n3_the_clock_and_the_column_count_down_the_heros_ground(player):
    start(player, before_the_fall(5, depth=1))
    assert (after("This ground", player), listed(player)) == ("5", [("collapse", 5, True)])
    player.press("4")
    player.wait(1)
    assert (after("This ground", player), listed(player)) == ("4", [("collapse", 4, True)])


def test_n3_a_band_that_the_hero_is_not_on_is_no_blow_in_the_column(player):
    start(player, before_the_fall(5))
    assert (after("Next fall", player), listed(player)) == ("5", [])


def test_n3_a_fall_is_told_and_the_land_is_gone_from_the_board(player):
    start(player, before_the_fall(1))
    player.press("4")
    player.wait(3)
    assert "The land falls away" in player.reads()
    assert player.view.scene.board.fallen_bands == BAND + 1


def test_n3_one_press_does_not_let_the_hero_fall(player):
    game = start(player, before_the_fall(1, depth=1))
    player.press("4")
    assert game.state.world.death is None


def test_in_an_arena_the_clock_counts_down_to_the_fog(player):
    game = start(player, before_the_fog(2))
    assert after("Fog", player) == "2"
    for _ in range(3):
        player.press("4")
        player.wait(1)
    assert after("Fog", player) == "now"
    assert game.hero.hp < game.hero.max_hp


def test_n2_the_map_tells_of_a_site_and_walks_the_hero_towards_it(player):
    game = start(player)
    player.press("M")
    place, before = player.view.shown, game.hero.cell
    assert player.screen == "LandMap"
    assert after("Falls", player) == f"in {turns_left(game.world, place.cell)} turns"
    player.click("Walk there")
    finish_walk(player)
    assert player.screen == "Overworld"
    assert game.hero.cell != before
