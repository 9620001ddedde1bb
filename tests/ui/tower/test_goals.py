"""A floor's hint and a campaign's goal say what to do next."""

import pytest

from game.engine.tower.geometry import SECOND
from tests.ui.tower.helpers import begin_climb, screen_text, stand_in, take_revert


@pytest.mark.slow
def test_a_hint_and_the_ceilings_warning_name_the_item_and_its_key(player):
    world = begin_climb(player, floor=7).part.world
    assert "falls all at once. Use Stop (4), then" in player.reads()
    world.attempt.collapse = world.floor.pace.head_start + 1
    world.ceiling.refresh()
    assert "Run!" in player.reads()
    world.hero.items["stop"] = 1
    assert "Use Stop (4)!" in player.reads()


@pytest.mark.slow
def test_revert_is_kept_for_a_fallen_stair_until_the_collapse_bars_the_way(player):
    begin_climb(player, floor=8)
    take_revert(player, 40)
    assert "keep it for the fallen stair. It lasts 20 s." in screen_text(player)
    assert "Keep Revert (3) for the fallen stair" in screen_text(player)
    assert "press 3" not in screen_text(player)
    stand_in(player, (16, 7), 70)
    assert "Use Revert" not in screen_text(player)
    stand_in(player, (15, 12), 70)
    assert "Use Revert (3) now, and run!" in screen_text(player)
    assert "reach the stair within 20 seconds" in screen_text(player)
    player.press("3")
    player.wait(0.1)
    assert "Run for the stair" in screen_text(player)
    assert "keep it" not in screen_text(player)


def test_revert_is_not_called_for_where_it_would_wear_off_short_of_the_stair(player):
    begin_climb(player, floor=8)
    take_revert(player, 40)
    stand_in(player, (0, 1), 40)
    assert "Keep Revert" in screen_text(player)
    assert "Use Revert" not in screen_text(player)


def test_revert_is_kept_on_any_floor_only_once_its_stair_cannot_be_reached_in_time(player):
    from game.ui.tower.goals import revert_advice

    world = begin_climb(player, floor=4).part.world
    take_revert(player, 1)
    assert "press 3 to raise" in screen_text(player)
    assert revert_advice(world) is None
    world.attempt.collapse = 137 * SECOND
    assert revert_advice(world) == "keep"


def test_j8_the_revert_that_a_floor_needs_is_the_goal_until_it_is_taken(player):
    world = begin_climb(player, floor=8).part.world
    stand_in(player, (0, 6), 7)
    assert world.marked_revert() == (7, 1)
    assert "Find Revert, marked on the map" in screen_text(player)
    take_revert(player, 40)
    assert world.marked_revert() is None
    assert "Find Revert" not in screen_text(player)


def test_j9_a_hero_who_is_cut_off_from_revert_is_told_how_to_begin_again(player):
    begin_climb(player, floor=8)
    stand_in(player, (5, 10), 30)
    assert "cut off" not in screen_text(player)
    stand_in(player, (5, 10), 80)
    assert "You are cut off from Revert" in screen_text(player)


def test_j9_a_hero_whose_revert_has_worn_off_is_told_how_to_begin_again(player):
    world = begin_climb(player, floor=8).part.world
    take_revert(player, 40)
    world.hero.items["revert"] = 0
    assert "Revert is spent, and the stair is buried" in screen_text(player)
