"""A campaign's hero brings a flask, a character screen and a save into the tower."""

import pytest

from game.engine.campaign.commands import Leave, Use
from game.engine.tower.commands import Hold
from game.storage.recorder import Recorder
from tests.ui.tower.helpers import begin_climb, enter_tower
from tools.balance.tower_trials import Arrival, enter


def test_j8_a_newcomer_is_told_of_real_time_and_then_always_sees_the_goal(player):
    session = enter_tower(player)
    player.wait(1)
    assert "A falling roof" in player.reads()
    player.press("ENTER")
    assert session.part.state.turn == 0
    assert {"27", "6 / 6", "1,200"} <= set(player.reads().splitlines())
    assert "golden stair" in player.reads()
    player.press("H")
    assert "Drink from the flask" in player.reads()


def test_the_flask_is_on_a_key_and_says_why_not(player):
    hero = begin_climb(player).part.world.hero
    player.press("F")
    assert "You are not hurt." in player.reads()
    hero.hp = 100
    player.wait(0.1)
    assert "F drinks" in player.reads()
    player.press("F")
    player.wait(0.3)
    assert "5 / 6" in player.reads()
    assert hero.hp > 100


def test_the_character_screen_opens_and_closes_on_one_key(player):
    begin_climb(player, weapon="war_pick")
    player.press("I")
    assert "War Pick" in player.reads()
    player.press("I")
    assert player.screen == "Climb"


def test_the_sheet_gives_a_weapons_stats_for_the_tower(player):
    begin_climb(player, weapon="war_pick")
    player.press("I")
    assert "No guard stops it." in player.reads()
    assert "Seconds a swing" in player.reads()
    assert "to hit" not in player.reads()


@pytest.mark.slow
def test_a_save_names_its_floor_until_the_hero_leaves(player):
    begin_climb(player, floor=3)
    player.window.games.show_title()
    player.click("Saved Games")
    assert "The Tower, floor 3" in player.reads()
    player.press("ENTER")
    player.click("Climb in real time")
    player.press("L")
    player.click("Leave")
    player.window.games.show_title()
    player.click("Saved Games")
    assert "floor 3" not in player.reads()


def test_a_replay_is_marked_where_a_boss_fell_and_the_tower_was_entered(player):
    from game.ui.menus.replay_track import milestones

    session = enter(Arrival())
    session.apply(Leave())
    recorder = Recorder(session)
    assert list(milestones(recorder.replay())) == []
    session.game.mark("winter_hart")
    creatures = session.game.world.creatures.values()
    recorder.apply(Use(next(one.id for one in creatures if one.kind.startswith("tower_door"))))
    for _ in range(200):
        recorder.apply(Hold())
    assert [mark.kind for mark in milestones(recorder.replay())] == ["boss", "tower"]


def test_j20_time_that_waits_moves_only_while_the_player_acts(player):
    state = enter_tower(player).part.state
    player.click("Let time wait for me")

    def ticks_while(*keys):
        before = state.turn
        for key in keys:
            player.hold(key)
        player.wait(0.5)
        for key in keys:
            player.release(key)
        return state.turn - before

    assert min(ticks_while("W"), ticks_while("Q")) > 20
    assert ticks_while() == ticks_while("LEFT") == 0
    assert not player.window.games.run.recorder.assisted
