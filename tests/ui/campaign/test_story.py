"""The last stair leads to the beacon, the summary of the run and the next cycle."""

from itertools import pairwise

import pytest
from msgspec.structs import replace
from PIL import Image, ImageStat

from game.content.new_game import Choices, opening_for
from game.engine.campaign import catacomb_visit, site_actions, talking
from game.engine.campaign.sites import Find
from game.engine.session import Session
from game.engine.tower.geometry import middle_of
from game.storage.history import list_runs
from game.storage.recorder import Recorder
from game.storage.slots import list_slots, load_slot
from game.ui.play.run import Run
from tests.shipped import CONTENT
from tests.ui.campaign.helpers import enter
from tests.ui.tower.helpers import (
    begin_climb,
    meet_the_warden,
    reach_the_top,
)


def test_the_last_stair_leads_to_the_ending(player):
    session = begin_climb(player, floor=10)
    world = session.part.world
    assert "Warden" in player.reads()
    world.attempt.monsters.clear()
    world.hero.at = middle_of(world.floor.exit)
    player.press("W")
    player.wait(0.2)
    assert (session.scene, player.screen) == ("victory", "Ending")


def test_the_beacon_is_dark_until_the_player_lights_it(player):
    def brightness():
        player.view.on_draw()
        target = player.window.layer.target
        picture = Image.frombytes("RGBA", target.size, target.read(components=4))
        return ImageStat.Stat(picture.convert("L")).mean[0]

    reach_the_top(player)
    dark = brightness()
    player.wait(5)
    assert brightness() == dark
    assert "The Beacon Burns" not in player.reads()
    player.click("Light the beacon")
    player.wait(0.5)
    spark = brightness()
    player.wait(2)
    assert dark < spark < brightness()
    assert "The Beacon Burns" in player.reads()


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


@pytest.mark.parametrize("assisted", [False, True])
def test_the_summary_names_the_hero_and_admits_a_rewind(player, assisted):
    reach_the_top(player)
    player.view.run.recorder.assisted = assisted
    player.session.game.mark("toll_knight")
    player.press("ESCAPE")
    lines = player.reads().splitlines()
    stats = dict(pairwise(lines))
    assert stats["Hero"] == "Tarnished Samurai, level 27"
    assert (stats["Ending"], stats["Quests ended"]) == ("One of 3", "0 of 4")
    assert stats["Bosses felled"] == "2 of 9"
    assert stats["Assisted"] == ("Yes, by rewind" if assisted else "No")


@pytest.mark.parametrize(("seconds", "words"), [(157, "2 min 37 s"), (9420, "2 h 37 min")])
def test_the_endings_play_time_has_units(player, seconds, words):
    reach_the_top(player)
    player.click("Light the beacon")
    player.wait(2.5)
    player.click("Go on")
    player.click("Go on")
    player.view.run.recorder.play_time = seconds
    assert words in player.reads()


def in_cycle(cycle):
    opening = opening_for(Choices("journey", seed="1"), CONTENT)
    return Session(replace(opening, setup=replace(opening.setup, cycle=cycle)))


def use_site(session, wanted):
    game = session.game
    fixture = next(
        one
        for one in game.world.creatures.values()
        if isinstance(site := game.site_of(one), Find) and wanted(site)
    )
    return site_actions.use(game, fixture, session.dice)[0]


@pytest.mark.parametrize(("cycle", "words"), [(1, "Up, are you?"), (2, "I watched it burn")])
def test_the_lamplighter_remembers_a_win(player, cycle, words):
    from game.ui.campaign.talk import TalkView

    run = Run(Recorder(in_cycle(cycle)))
    player.window.games.enter(run)
    talking.begin(run.session.game, run.session.game.sites["lamplighter_limgrave"][1])
    player.window.show_view(TalkView(player.view, run))
    assert words in player.reads()


def test_a_coffers_runes_grow_with_the_cycle_as_a_foes_do():
    first, second = (use_site(in_cycle(cycle), lambda site: site.runes) for cycle in (1, 2))
    assert second.runes > 3 * first.runes


@pytest.mark.parametrize("emptied", [False, True])
def test_a_catacomb_speaks_of_chests_only_if_it_has_some(player, emptied):
    session = in_cycle(2)
    game = session.game
    game.progress.gear = list(game.campaign.catacomb.gear) if emptied else []
    catacomb_visit.begin(game, "mourners_rest", session.dice)
    player.window.games.enter(Run(Recorder(session)))
    player.wait(0.1)
    assert "Enemies left" in player.reads()
    assert ("Chest" in player.reads()) != emptied


def win(player):
    from game.ui.campaign.story import EndingView

    game = enter(player)
    player.window.games.save()
    game.state.won = True
    player.window.show_view(EndingView(player.window.services, player.window.games.run))
    return game


def test_quitting_at_the_ending_leaves_the_next_cycle_to_continue(player):
    level = win(player).progress.level
    player.window.games.show_title()
    (slot,) = list_slots()
    next_cycle = load_slot(slot.path)[0].session.game
    assert (next_cycle.setup.cycle, next_cycle.progress.level) == (2, level)
    assert [run.outcome for run in list_runs()] == ["victory"]
    player.point("Continue")
    assert f"Level {level} · Cycle 2 · Limgrave" in player.reads()
    assert "0:00" not in player.reads()
    player.click("Saved Games")
    assert f"Level {level}  ·  Cycle 2" in player.reads()


def test_the_next_cycle_begins_from_the_ending_in_the_slot_made_for_it(player):
    win(player)
    player.wait(0.1)
    player.press("ENTER")
    player.wait(2.5)
    player.press(*["ENTER"] * 6)
    assert "Bosses felled" in player.reads(), "no press too many skips the figures"
    player.press("RIGHT", "ENTER")
    assert player.session.game.setup.cycle == 2
    player.window.games.show_title()
    assert len(list_slots()) == 1


def test_a_won_run_keeps_its_slot_if_the_next_cycle_cannot_be_saved(player, monkeypatch):
    from game.storage.slots import Slot

    win(player)
    player.window.games.run.saver.flush()

    def refuse(slot, save):
        raise OSError("The disk is full.")

    with monkeypatch.context() as patched:
        patched.setattr(Slot, "write", refuse)
        player.wait(0.1)
        assert (len(list_slots()), list_runs()) == (1, [])
        assert "The disk is full." in player.window.notices.by_topic["save"].words


@pytest.mark.parametrize(
    ("outcome", "reply", "title", "epilogue"),
    [
        ("home", "They are going home", "The Morning After", "pear tree"),
        ("road", "They are keeping the road", "A Light to Walk By", "saluted"),
    ],
)
def test_j15_a_parley_leads_to_its_own_ending_and_tells_of_each_quest(
    player, outcome, reply, title, epilogue
):
    meet_the_warden(player, speaks=True)
    assert (player.screen, "The Hollow Warden" in player.reads()) == ("Talk", True)
    quests = ("back_pay", "last_ferry", "the_word")
    player.session.game.state.marks += ["vestry_chest", "den_chest"]  # The first reply uses these.
    player.session.game.state.marks += [f"{quest}.{outcome}" for quest in quests]
    player.press("1")
    player.wait(1)
    assert reply in player.reads()
    player.press("1")
    player.wait(1)
    assert player.screen == "Talk"  # He answers.
    player.press("1")
    player.wait(4)
    assert (player.screen, title in player.reads()) == ("Ending", True)
    for _ in range(3):
        player.click("Go on")
    assert epilogue in " ".join(player.reads().split())


def test_j15_a_reply_that_is_not_yet_earned_shows_its_count_and_the_hero_can_go_down(player):
    meet_the_warden(player, speaks=True)
    assert "0 of 2 so far" in player.reads()
    player.click("I know what you have been counting.")
    assert player.session.game.state.talk.topic == "greeting"
    player.click("Why did you put it out?")
    player.click("I will come back. (Leave the tower.)")
    assert (player.screen, player.session.scene) == ("Overworld", "overworld")
