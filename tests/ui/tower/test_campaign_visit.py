"""The Journey's tower in the real window."""

import pytest

from game.engine.campaign.commands import Leave, Use
from game.engine.tower.commands import Hold
from game.engine.tower.geometry import middle_of
from game.storage.recorder import Recorder
from game.ui.graphics.sprites import has_sprite
from game.ui.play.run import Run
from game.ui.tower.codex import arm_note
from tests.shipped import CONTENT
from tools.balance.tower_trials import Arrival, enter


def go_in(player, **arrival):
    session = enter(Arrival(**arrival))
    session.game.hero.runes = 1200
    player.window.dispatch_events()
    player.send("on_activate")
    player.window.games.enter(Run(Recorder(session)))
    player.wait(0.1)
    return session


def begin(player, **arrival):
    session = go_in(player, **arrival)
    player.click("Begin the climb")
    return session


def die(player):
    player.session.part.world.attempt.collapse = 10**6
    player.press("W")
    player.wait(2)
    assert player.screen == "Death"


def test_j8_a_newcomer_is_told_of_real_time_and_then_always_sees_the_goal(player):
    session = go_in(player)
    player.wait(1)
    assert "No more turns" in player.reads()
    player.press("ENTER")
    assert session.part.state.turn == 0
    assert {"27", "6 / 6", "1,200"} <= set(player.reads().splitlines())
    assert "golden stair" in player.reads()
    player.press("H")
    assert "Drink from the flask" in player.reads()


def test_the_flask_is_on_a_key_and_says_why_not(player):
    hero = begin(player).part.world.hero
    player.press("F")
    assert "You are not hurt." in player.reads()
    hero.hp = 100
    player.wait(0.1)
    assert "F drinks" in player.reads()
    player.press("F")
    player.wait(0.3)
    assert "5 / 6" in player.reads()
    assert hero.hp > 100


def test_r4_death_tells_of_the_runes_and_they_are_walked_over(player):
    session = begin(player)
    die(player)
    assert "Your 1,200 runes lie" in player.reads()
    player.click("Try the floor again")
    assert "1,200 runes" in player.reads()
    player.hold("W")
    player.wait(1)
    assert "1,200 runes recovered." in player.reads()
    assert session.game.hero.runes == 1200


@pytest.mark.parametrize("dead", [False, True])
def test_j9_the_hero_leaves_from_the_start_or_after_a_death(player, dead):
    session = begin(player)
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


def test_j1_a_level_waits_to_be_asked_for_and_an_items_key_stays_its_own(player):
    session = begin(player)
    hero = session.part.world.hero
    session.game.progress.unspent = hero.unspent = hero.items["dexterity"] = 1
    player.wait(1.5)
    player.press("2")
    assert (player.screen, list(hero.effects), hero.unspent) == ("Climb", ["dexterity"], 1)
    assert "Level gained" in player.reads()
    before = hero.traits.health
    player.press("I")
    player.wait(1)
    player.press("1", "ENTER")
    assert (hero.traits.health > before, hero.unspent) == (True, 0)


def test_the_character_screen_opens_and_closes_on_one_key(player):
    begin(player, weapon="war_pick")
    player.press("I")
    assert "War Pick" in player.reads()
    player.press("I")
    assert player.screen == "Climb"


def test_the_sheet_gives_a_weapons_figures_for_the_tower(player):
    begin(player, weapon="war_pick")
    player.press("I")
    assert "No guard stops it." in player.reads()
    assert "Seconds a swing" in player.reads()
    assert "to hit" not in player.reads()


def test_the_key_that_leaves_in_play_leaves_after_a_death(player):
    session = begin(player)
    die(player)
    player.press("L")
    assert session.game.indoors is None


def meet_the_warden(player, **arrival):
    world = begin(player, floor=10, **arrival).part.world
    world.hero.at = middle_of((10, 8))
    player.view.play.climb_input.yaw = 0
    player.press("W")
    player.wait(0.6)
    return world


def test_a_death_to_the_warden_offers_his_door(player):
    world = meet_the_warden(player)
    assert "Who Put Out the Light" in player.reads()
    world.hero.hp = 1
    player.wait(8)
    assert "1,200 runes lie at the Warden's door" in player.reads()
    player.click("Face the Warden again")
    assert "The ceiling holds." in player.reads()
    assert "Roof holds" not in player.reads()
    player.session.part.world.attempt.lost_runes_at = None
    assert "Fell the" in player.reads()


def test_the_wardens_fall_is_proclaimed_and_no_tip_or_level_screen_breaks_in(player):
    world = meet_the_warden(player)
    warden, journey = world.boss, player.session.game
    journey.progress.exp = world.hero.exp = journey.exp_for(28) - 1
    warden.hp, warden.at = 1, (world.hero.at[0], world.hero.at[1] - 6000)
    warden.begin("recover", 500)
    player.press("J")
    player.wait(4.5)
    assert player.screen == "Climb"
    assert "The Hollow Warden Felled" in player.reads()
    assert "Collapse is over" in player.reads()
    player.wait(4)
    assert (player.screen, player.view.coach.lesson) == ("Climb", None)
    assert journey.progress.unspent == 1


def test_a_save_names_its_floor_until_the_hero_leaves(player):
    begin(player, floor=3)
    player.window.games.show_title()
    player.click("Saved Games")
    assert "The Tower, floor 3" in player.reads()
    player.press("ENTER")
    player.click("Begin the climb")
    player.press("L")
    player.click("Leave")
    player.window.games.show_title()
    player.click("Saved Games")
    assert "floor 3" not in player.reads()


def reach_the_top(player, **arrival):
    world = begin(player, floor=10, **arrival).part.world
    world.attempt.monsters.clear()
    world.hero.at = middle_of(world.floor.exit)
    player.press("W")
    player.wait(0.2)


def test_a_double_click_cannot_skip_the_endings_summary(player):
    reach_the_top(player)
    player.click("Light the beacon")
    player.wait(2.5)
    place = player.find("Go on")
    for _ in range(4):
        player.click(place)
    assert "keepsakes" in player.reads()
    player.click("Begin cycle 2")
    player.press("ENTER", "ESCAPE")
    assert (player.screen, "Cycle 2" in player.reads()) == ("Pause", True)


def test_the_history_tells_a_victorys_difficulty_and_cycle(player):
    reach_the_top(player, difficulty="harsh")
    player.window.games.show_title()
    player.click("History")
    assert "Harsh · The Beacon" in player.reads()
    assert "Harsh  ·  Cycle 1" in player.reads()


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


def test_the_last_stair_leads_to_the_ending(player):
    session = begin(player, floor=10)
    world = session.part.world
    assert "Warden" in player.reads()
    world.attempt.monsters.clear()
    world.hero.at = middle_of(world.floor.exit)
    player.press("W")
    player.wait(0.2)
    assert (session.scene, player.screen) == ("victory", "Ending")


@pytest.mark.parametrize("weapon", ["bell_maul", "hunting_bow"])
def test_the_wielded_weapon_is_drawn_through_a_whole_swing(player, weapon, monkeypatch):
    from game.ui.tower.scene import hands

    begin(player, hero_class="wretch", weapon=weapon)
    drawn, hold = set(), hands._hold
    monkeypatch.setattr(hands, "_hold", lambda *given: (drawn.add(given[2]), hold(*given)))
    player.press("J")
    for _ in range(24):
        player.wait(0.05)
        player.view.on_draw()
    assert len(drawn) == 3
    assert all(art.startswith(f"hand_wretch_{weapon}") for art in drawn)


def test_every_weapon_has_its_poses_for_every_class_and_a_note_in_the_armoury():
    campaign = CONTENT.campaign
    for arm in campaign.tower_weapons.values():
        assert arm_note(arm, arm.damage)[1].count(". ") == bool(arm.effects)
        for art in (f"hand_{hero}_{arm.id}" for hero in campaign.overworld.classes):
            assert has_sprite(art)
            assert has_sprite(f"{art}_windup")
            assert has_sprite(f"{art}_strike") != has_sprite(f"{art}_thrust")
