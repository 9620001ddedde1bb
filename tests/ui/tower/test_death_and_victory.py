"""The screens after a death and at the top of the tower."""

import pytest

from game.content.wording import has
from game.storage import history
from tests.shipped import CONTENT
from tests.ui.tower.helpers import (
    GUARD,
    PLAIN,
    begin_climb,
    corridor,
    meet_the_warden,
    wind_up,
)


def die_to_a_guard(climber):
    climber.start(corridor(GUARD, PLAIN))
    climber.player.press("W")
    climber.until(lambda: climber.player.screen == "Death", frame=0.1)
    climber.player.wait(1.2)


def die(player):
    player.session.part.world.attempt.collapse = 10**6
    player.press("W")
    player.wait(2)
    assert player.screen == "Death"


def test_p5_death_says_why_and_starts_the_floor_again(player, climber):
    die_to_a_guard(climber)
    assert "Slain by a Skeleton Guard" in player.reads()
    assert not player.window._mouse_exclusive
    player.click("Try the floor again")
    assert (player.screen, climber.hero.hp, climber.game.state.deaths) == ("Climb", 100, 1)


def test_a_death_can_be_watched_and_taken_back(player, climber):
    die_to_a_guard(climber)
    player.click("Watch the last moments")
    player.wait(1)
    assert player.screen == "Replay"
    assert "Skeleton Guard" in player.reads()
    player.press("ESCAPE")
    player.click("Rewind")
    assert (player.screen, climber.game.state.deaths) == ("Climb", 0)
    assert climber.hero.hp > 0


@pytest.mark.slow
def test_r4_death_tells_of_the_runes_and_they_are_walked_over(player):
    session = begin_climb(player)
    die(player)
    assert "Your 1,200 runes lie" in player.reads()
    player.click("Try the floor again")
    assert "1,200 runes" in player.reads()
    player.hold("W")
    player.wait(1)
    assert "1,200 runes recovered." in player.reads()
    assert session.game.hero.runes == 1200


@pytest.mark.parametrize("dead", [False, True])
@pytest.mark.slow
def test_j9_the_hero_leaves_from_the_start_or_after_a_death(player, dead):
    session = begin_climb(player)
    if dead:
        die(player)
        player.click("Leave the tower")
    else:
        player.press("L")
        player.click("Leave")
    player.wait(0.1)
    assert session.game.indoors is None
    assert "Floor 1 / 10" not in player.reads()
    assert ("1,200 runes lie in the tower" in player.reads()) == dead


@pytest.mark.slow
def test_the_key_that_leaves_in_play_leaves_after_a_death(player):
    session = begin_climb(player)
    die(player)
    player.press("L")
    assert session.game.indoors is None


@pytest.mark.slow
def test_a_death_to_the_warden_offers_his_door(player):
    world = meet_the_warden(player)
    assert "Who Put Out the Light" in player.reads()
    world.hero.hp = 1
    player.wait(8)
    assert "1,200 runes lie at the Warden's door" in player.reads()
    player.click("Face the Warden again")
    assert "The ceiling holds." in player.reads()
    assert "Collapse in" not in player.reads()
    player.session.part.world.attempt.lost_runes_at = None
    assert "Fell the" in player.reads()


@pytest.mark.slow
def test_a_death_names_the_move_and_its_answer_and_the_retry_has_no_banner(player):
    world = meet_the_warden(player)
    world.hero.hp = 1
    wind_up(player, "quake")
    player.wait(3)
    assert "Hollow Warden's quake" in player.reads()
    assert "Back away" in player.reads()
    player.click("Face the Warden again")
    player.hold("W")
    while not player.session.part.world.boss:
        player.wait(0.1)
    player.wait(0.2)
    assert "Who Put Out the Light" not in player.reads()


def test_every_move_that_strikes_has_a_name_and_an_answer():
    for move in CONTENT.campaign.tower.moves.values():
        assert has(f"tower.move.{move.id}.advice") == (not move.stones_every)


def test_p4_victory_shows_time_level_and_deaths_and_is_filed(player, climber):
    climber.start(corridor(PLAIN, PLAIN))
    climber.walk_to_the_stair()
    player.wait(1.1)
    assert "0:01\nTime\n1\nLevel\n0\nDeaths" in player.reads()
    (run,) = history.list_runs()
    assert (run.outcome, run.statistics["seconds"]) == ("victory", 1)
