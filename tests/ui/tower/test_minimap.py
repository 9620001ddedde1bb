"""The maps mark only what the hero knows."""

from game.engine.tower.geometry import middle_of
from tests.shipped import CONTENT
from tests.ui.tower.helpers import (
    begin_climb,
    pictures_drawn,
    presenter_of,
    screen_text,
    stair_marks,
    stand_in,
    take_revert,
)


def test_in_the_tower_alone_the_stair_is_not_pinned_before_it_is_seen(player):
    player.start("tower")
    assert pictures_drawn(player, "map symbol") == []


def test_in_a_campaign_an_arrow_points_to_the_stair_while_it_is_off_the_minimap(player):
    game = begin_climb(player, floor=4).part
    assert stair_marks(player) == (0, 1)
    game.state.seen[:] = b"\1" * len(game.state.seen)
    assert stair_marks(player) == (0, 1)
    game.world.hero.at = middle_of((10, 1))
    assert pictures_drawn(player, "map symbol") == []


def test_the_map_marks_weights_once_seen_and_a_hidden_panel_once_pressed(player):
    from game.ui.tower.minimap import symbol_at

    game = begin_climb(player, floor=9).part
    scene, floor = player.view.play.presenter.scene, game.world.floor
    hidden = next(cell for cell in floor.cells() if floor.ground(cell) == "hidden_panel")
    places = [(8, 12), (10, 2), hidden]
    assert [symbol_at(scene, cell) for cell in places] == [None] * 3
    game.state.seen[:] = b"\1" * len(game.state.seen)
    assert [symbol_at(scene, cell) for cell in places] == ["roll", "swing", "plain"]
    game.world.hero.at = middle_of(hidden)
    player.press("W")
    player.wait(0.1)
    assert symbol_at(scene, hidden) == "panel"


def test_a_fallen_stair_is_marked_on_both_maps_once_revert_is_held(player):
    def marks():
        small = sum(stair_marks(player))
        player.press("M")
        large = pictures_drawn(player, "map symbol").count(("stair",))
        player.press("ESCAPE")
        return small, large

    begin_climb(player, floor=8)
    small, large = marks()
    take_revert(player, 40)
    marked_small, marked_large = marks()
    assert (small, marked_small) == (0, 1)
    assert marked_large > large


def test_a_collapse_that_lies_ahead_is_away_and_not_back(player):
    begin_climb(player, floor=8)
    stand_in(player, (16, 7), 40)
    assert "Collapse 12 cells away" in screen_text(player)


def test_the_heros_arrow_outshines_a_stone_lane_and_hides_little_more_than_its_cell(player):
    from game.ui.tower.minimap import PITCH, hero_arrow, symbol_picture

    scene = presenter_of(player, CONTENT.floors[0])[1].scene
    lane, hero = symbol_picture(scene, "roll").make(), hero_arrow(90).make()
    assert lane.convert("L").getextrema()[1] < 0.75 * hero.convert("L").getextrema()[1]
    assert PITCH**2 < hero.getchannel("A").histogram()[255] < 2 * PITCH**2
