"""An Expedition ends at a screen that tells its story, and moves from its slot to the history."""

from unittest.mock import patch

from game.content.wording import name_of
from game.storage.history import list_runs
from game.storage.profile import read_profile
from game.storage.recorder import Recorder
from game.storage.slots import list_slots
from game.ui.campaign.overlay import site_name
from tests.staged_runs import Stager, new_expedition


def set_out(player, recorder=None):
    from tests.ui.menus import between_runs

    return between_runs.set_out(player, recorder)


def see_the_end(player):
    from tests.ui.menus import between_runs

    between_runs.see_the_end(player)


def copied(player):
    with patch.object(player.window, "set_clipboard_text") as clipboard:
        player.click("Copy the result")
    return clipboard.call_args.args[0]


def test_n11_the_story_is_whole_after_a_save_was_loaded(player):
    stager = set_out(player)
    (camp,) = stager.win_camps(1)
    stager.beat_boss()
    player.window.games.show_title()
    land = name_of(stager.game.state.region)
    assert f"Expedition · {land} · Rank 0 · Embers 2" in player.reads()
    player.click("Continue")
    run = player.window.games.run
    run.watcher = None
    Stager(run.recorder, run.send).lose_to("lone_wolf")
    see_the_end(player)
    for words in (site_name(camp.id), "Felled", "Never reached", "Lone Wolf, for", "Trapper"):
        assert words in player.reads()
    assert "Your best turn" in player.reads()


def test_n11_the_turn_that_lost_it_is_played_and_the_viewer_pauses_on_it(player):
    session = new_expedition().session
    session.game.state.embers = 0
    set_out(player, Recorder(session)).outwait()
    see_the_end(player)
    player.click("Watch")
    timeline = player.view.timeline
    assert 0 < timeline.length - timeline.index < 10
    player.wait(4, 0.1)
    assert (timeline.session.scene, timeline.difference) == ("defeat", None)
    assert not player.view.playing
    player.press("ESCAPE")
    assert player.screen == "Results"


def test_n8_n9_the_last_boss_ends_the_run_and_opens_the_next_rank(player):
    stager = set_out(player)
    for _ in range(2):
        stager.win_camps(0)
        stager.beat_boss()
    stager.win_camps(0)
    player.window.games.show_scene()
    world = stager.game.world
    boss = next(one for one in world.creatures.values() if world.species(one).boss)
    Stager(player.window.games.run.recorder, player.view.control.send).fell(boss)
    player.wait(5, 0.1)
    assert player.screen == "Results"
    player.window.earnings.flush()
    assert (list_slots(), list_runs()[0].outcome, read_profile().rank) == ([], "victory", 1)
    player.press("ENTER")
    assert player.view.rank == 1


def test_n9_an_assisted_victory_opens_no_rank(player):
    recorder = new_expedition()
    recorder.assisted = True
    set_out(player, recorder).win()
    see_the_end(player)
    assert (player.window.earnings.profile.rank, player.window.earnings.profile.feats) == (0, {})
    assert "assisted" in copied(player)


def test_n10_the_copied_result_says_when_the_seed_is_not_enough(player):
    for withheld in ((), ("knell",)):
        set_out(player, new_expedition(withheld=withheld)).lose_to("lone_wolf")
        see_the_end(player)
        result = copied(player)
        assert all(words in result for words in ("Defeat", "Samurai", "Rank 0", "Seed: 1"))
        assert ("the seed alone will not" in result) == bool(withheld)


def test_n12_the_history_ranks_a_run_and_tells_its_story_again(player):
    set_out(player).lose_to("lone_wolf")
    player.window.games.show_title()
    player.click("History")
    player.click("Best Expeditions")
    player.click("Its story")
    assert "The turn that lost it" in player.reads()
    player.press("ESCAPE")
    player.click("Play this seed")
    assert (player.screen, player.view.wanted().seed) == ("ExpeditionSelect", "1")


def test_n11_a_run_that_is_given_up_ends_on_its_story(player):
    player.start("expedition")
    player.window.games.retire()
    assert player.screen == "Results"
    assert "The Road Is Left" in player.reads()
