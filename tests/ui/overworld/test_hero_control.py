"""What the window does on the player's behalf, and what it leaves to the player."""

import pytest

from game.content.wording import say
from game.engine.overworld.state import LostRunes
from tests.arena import always_miss
from tests.ui.overworld.helpers import (
    YARD,
    click_cell,
    finish_walk,
    lines_on,
    on_screen,
    start_classic,
    start_hunt,
    start_journey,
    the,
    under_a_spin,
)


def test_c6_a_click_on_bones_uses_the_sure_fist_and_the_runes_are_shown(player):
    game = start_classic(player, "@q", dice=always_miss)
    game.fell("q")
    click_cell(player, (1, 0))
    assert game.picture() == "@?"
    assert "The Tarnished gains 35 runes." in lines_on(player)


def test_a_walk_that_was_stopped_can_be_resumed(player):
    game = start_classic(player, "#h#### @_____", dice=always_miss)
    click_cell(player, (5, 1))
    for _ in range(3):
        if "Walk on" in lines_on(player):
            player.press("F")
            player.wait(1)
    assert game.hero.cell == (5, 1)


def test_a_walk_that_the_player_stops_can_be_resumed_too(player):
    game = start_classic(player, "@_______")
    player.click(on_screen(player, (7, 0)))
    player.right_click(on_screen(player, (7, 0)))
    player.wait(1)
    assert game.hero.cell == (1, 0)
    player.click("Walk on")
    player.wait(2)
    assert game.hero.cell == (7, 0)


@pytest.mark.parametrize("key", "JGNK")
def test_j3_no_walking_key_takes_a_step_in_a_fight(player, key):
    journey = start_journey(player, ("giant_crab", (3, 0)), prepare=start_hunt)
    player.press(key)
    finish_walk(player)
    assert journey.world.state.turn == 0
    assert "A fight is on" in player.reads()


def test_j3_a_far_click_never_dodges_but_a_near_one_does(player):
    journey, _ = under_a_spin(player)
    (x, y), turn = journey.hero.cell, journey.world.state.turn
    player.point(on_screen(player, (x - 4, y)))
    assert "Pick a cell beside you" in player.reads()
    for _ in range(2):
        click_cell(player, (x - 4, y))
        player.wait(1)
    assert journey.world.state.turn == turn
    click_cell(player, (x - 1, y))
    assert journey.hero.cell == (x - 1, y)


def test_j3_closing_in_takes_no_turn_from_an_announced_cell(player):
    journey, _ = under_a_spin(player)
    journey.world.add_at_home("spore_cap", (YARD[0] - 4, YARD[1]))
    turn = journey.world.state.turn
    click_cell(player, the(journey, "spore_cap").cell)
    assert journey.world.state.turn == turn


def test_j3_in_a_fight_a_far_click_is_the_first_step_of_the_plain_way(player):
    journey = start_journey(player, ("giant_crab", (2, 1)), prepare=start_hunt)
    far = YARD[0] + 4, YARD[1]
    player.point(on_screen(player, far))
    assert "The first of 4 steps" in player.reads()
    click_cell(player, far)
    assert journey.hero.cell == (YARD[0] + 1, YARD[1])


def test_the_grace_key_prefers_one_in_view(player):
    x, y = start_journey(player).sites["shorewatch"][1].cell
    journey = start_journey(player, at=(x, y - 2))
    player.press("G")
    finish_walk(player)
    assert journey.hero.cell == (x, y)


def test_use_beside_a_grace_steps_on_and_rests_and_leaves_no_walk_to_resume(player):
    x, y = start_journey(player).sites["shorewatch"][1].cell
    start_journey(player, at=(x + 1, y))
    player.reads()
    player.press("F")
    finish_walk(player)
    assert player.screen == "Grace"
    player.press("ESCAPE")
    assert "Walk on" not in player.reads()
    assert "Rest" in player.reads().splitlines()


def test_a_rest_with_a_hunter_near_is_refused_in_words(player):

    start_journey(player, ("giant_crab", (0, -2)), site="first_step", prepare=start_hunt)
    player.reads()
    player.press("F")
    assert player.screen == "Overworld"
    assert say("refusal.journey.beset")[:20] in player.reads()


def test_fetching_runes_ends_with_no_complaint(player):
    def lose_runes(journey):
        journey.state.world.lost_runes = LostRunes((YARD[0] + 2, YARD[1]), 70)

    journey = start_journey(player, at=YARD, prepare=lose_runes)
    player.press("N")
    finish_walk(player)
    assert journey.state.world.lost_runes is None
    assert "70" in "".join(span.words for span in player.view.presenter.log.latest[-1].line)


def test_a_bow_shoots_from_where_it_is_and_gives_way_to_a_blade_up_close(player):
    def with_a_bow(journey):
        journey.hero.weapons.append("hunting_bow")

    journey = start_journey(
        player, ("spore_cap", (4, 0)), ("giant_crab", (-1, 0)), prepare=with_a_bow
    )
    player.press("R")
    assert journey.progress.wielded == "hunting_bow"
    for kind, weapon in (("spore_cap", "hunting_bow"), ("giant_crab", "uchigatana")):
        click_cell(player, the(journey, kind).cell)
        assert player.window.games.run.latest_events[0].weapon == weapon
    assert journey.hero.cell == YARD
