"""What the tower says of a fallen stair, and what its maps make plain."""

from game.engine.tower.geometry import SECOND, middle_of
from tests.ui.tower.test_campaign_visit import begin
from tests.ui.tower.test_cues import pictures


def words(player):
    return " ".join(player.reads().split())


def stand(player, cell, seconds=None):
    world = player.session.part.world
    world.hero.at = middle_of(cell)
    world.attempt.clock = 10 * SECOND  # past the floor's card
    if seconds is not None:
        world.attempt.collapse = seconds * SECOND
        world.ceiling.refresh()
    player.press("W")
    player.wait(0.1)


def take_revert(player, seconds):
    pickups = player.session.part.world.attempt.pickups
    stand(player, next(each.cell for each in pickups if each.item == "revert"), seconds)


def test_revert_is_kept_for_a_fallen_stair_until_the_collapse_bars_the_way(player):
    begin(player, floor=8)
    take_revert(player, 40)
    assert "keep it for the fallen stair. It lasts 20 s." in words(player)
    assert "Keep Revert (3) for the fallen stair" in words(player)
    assert "press 3" not in words(player)
    stand(player, (16, 7), 70)
    assert "Use Revert" not in words(player)
    stand(player, (15, 12), 70)
    assert "Use Revert (3) now, and run!" in words(player)
    assert "reach the stair within 20 seconds" in words(player)
    player.press("3")
    player.wait(0.1)
    assert "Run for the stair" in words(player)
    assert "keep it" not in words(player)


def test_revert_is_not_called_for_where_it_would_wear_off_short_of_the_stair(player):
    begin(player, floor=8)
    take_revert(player, 40)
    stand(player, (0, 1), 40)
    assert "Keep Revert" in words(player)
    assert "Use Revert" not in words(player)


def test_revert_is_kept_on_any_floor_only_once_its_stair_cannot_be_reached_in_time(player):
    from game.ui.tower.buried_stair import revert_advice

    world = begin(player, floor=4).part.world
    take_revert(player, 1)
    assert "press 3 to raise" in words(player)
    assert revert_advice(world) is None
    world.attempt.collapse = 137 * SECOND
    assert revert_advice(world) == "keep"


def test_a_fallen_stair_is_marked_on_both_maps_once_revert_is_held(player, monkeypatch):
    def marks():
        small = pictures(player, monkeypatch, "tower sign").count(("stair",))
        player.press("M")
        large = pictures(player, monkeypatch, "tower sign").count(("stair",))
        player.press("ESCAPE")
        return small, large

    begin(player, floor=8)
    small, large = marks()
    take_revert(player, 40)
    marked_small, marked_large = marks()
    assert (small, marked_small) == (0, 1)
    assert marked_large > large


def test_j8_the_revert_that_a_floor_needs_is_the_goal_until_it_is_taken(player):
    world = begin(player, floor=8).part.world
    stand(player, (0, 6), 7)
    assert world.marked_revert() == (7, 1)
    assert "Find Revert, marked on the map" in words(player)
    take_revert(player, 40)
    assert world.marked_revert() is None
    assert "Find Revert" not in words(player)


def test_j9_a_hero_who_is_cut_off_from_revert_is_told_how_to_begin_again(player):
    begin(player, floor=8)
    stand(player, (5, 10), 30)
    assert "cut off" not in words(player)
    stand(player, (5, 10), 80)
    assert "You are cut off from Revert" in words(player)


def test_j9_a_hero_whose_revert_has_worn_off_is_told_how_to_begin_again(player):
    world = begin(player, floor=8).part.world
    take_revert(player, 40)
    world.hero.items["revert"] = 0
    assert "Revert is spent, and the stair is buried" in words(player)


def test_a_collapse_that_lies_ahead_is_away_and_not_back(player):
    begin(player, floor=8)
    stand(player, (16, 7), 40)
    assert "Collapse 12 cells away" in words(player)


def test_the_heros_arrow_outshines_a_stone_lane_and_stands_clear_of_it(player):
    from game.ui.tower.minimap import PITCH, arrow, sign

    lane, hero = sign("roll").make(), arrow(90).make()
    assert lane.convert("L").getextrema()[1] < 0.75 * hero.convert("L").getextrema()[1]
    assert hero.getchannel("A").histogram()[255] > (2 * PITCH) ** 2
