"""The replay viewer plays any part of a game, and the game can go on from there."""

import pytest

from game.storage.recorder import Recorder
from game.storage.replay import read_replay
from game.storage.timeline import verify
from tests.storage.games import format_1, played
from tests.ui.play.helpers import die, notices


def refuse_two_steps(body):
    """Begin the last two chapters with steps that today's rules refuse."""
    for chapter in body["chapters"][-2:]:
        chapter["steps"][0][0] = {"type": "continue"}
        chapter["steps"][1][0] = {"type": "continue"}


@pytest.fixture
def old_replay(tmp_path):
    path = tmp_path / "old.lgreplay"
    path.write_bytes(format_1("catalogue/classic-bandit.lgreplay", change_body=refuse_two_steps))
    return read_replay(path)


def test_a_replay_out_of_step_says_so_once_and_plays_to_its_end(player, old_replay):
    start = old_replay.starts()[-3]
    player.window.games.watch(old_replay, start.turn - 1)
    player.wait(1)
    assert all(part in notices(player) for part in ("skips ahead", "older release"))
    player.window.notices.dismiss("replay")
    player.wait(2)
    assert (player.view.timeline.index, notices(player)) == (600, "")
    player.press("LEFT")
    player.click("Play from here")
    assert player.window.games.run.recorder.length == old_replay.starts()[-2].commands


def test_a_rewind_into_a_part_out_of_step_goes_further_back_and_says_so(player, old_replay):
    from game.ui.play.run import Run

    player.window.games.enter(Run(Recorder.resume(old_replay)))
    player.window.games.rewind()
    assert player.session.turn == old_replay.starts()[-2].turn
    assert "other rules" in notices(player)


def test_the_last_moments_play_up_to_the_death_and_return_to_it(player):
    die(player)
    digest = player.session.digest()
    assert "Rewind (assist)" not in player.reads()  # A last click of the fight must not reach it.
    player.wait(1.5)
    player.click("Watch the last moments")
    assert player.view.timeline.session.scene == "overworld"
    player.wait(5)
    assert player.view.timeline.session.digest() == digest
    player.click("Close")
    assert (player.screen, player.session.digest()) == ("Death", digest)


@pytest.mark.slow
def test_the_viewer_pauses_steps_scrubs_both_ways_and_plays_from_here(player):
    player.window.games.watch(played(300).replay())
    timeline = player.view.timeline
    player.click("Faster")
    player.wait(1)
    player.click("Pause")
    assert 5 <= timeline.index <= 6
    track = player.view.spots.named("track").box
    for share in (0.9, 0.2):
        player.click((track.x + track.w * share, track.centre[1]))
        player.wait(0.1)
        assert timeline.session.turn == pytest.approx(share * timeline.replay.end.turn, abs=2)
    index = timeline.index
    player.click("Step")
    player.press("LEFT", "LEFT")
    assert timeline.index == index - 1
    digest = timeline.session.digest()
    player.click("Play from here")
    assert player.session.digest() == digest
    player.press("SPACE")
    assert verify(player.window.games.run.recorder.replay())[0].digest() == player.session.digest()
