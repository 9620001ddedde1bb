"""Saves, the replay viewer and rewind, across the Journey's changes of scene and region."""

import pytest

from game.content.wording import name_of
from game.engine.campaign import regions
from game.engine.campaign.commands import Leave, Travel, Use
from game.engine.catacomb.game import Catacomb
from game.engine.overworld.commands import Wait
from game.engine.overworld.game import Overworld
from game.engine.records import Refusal
from game.engine.tower.commands import Hold
from game.engine.tower.game import Tower
from game.storage.slots import list_slots
from tests.shipped import CONTENT


def at_the_door(site):
    from game.ui.bench.campaign_tour import staged, veteran

    def set_up(game, session, places):
        veteran(game, session, places)
        for mark in (*game.tuning.seals.values(), "winter_hart", "kiln_colossus"):
            game.mark(mark)
        regions.go_to(game, site, session.dice)

    run = staged(CONTENT, set_up)
    game = run.session.game
    return run, Use(game.world.creature_at(game.sites[site][1].cell).id)


def send(run, *commands):
    for command in commands:
        outcome = run.send(command)
        assert not isinstance(outcome, Refusal), outcome


@pytest.mark.slow
def test_the_viewer_follows_the_hero_in_and_out_and_on_at_each_parts_own_pace(player):
    run, go_in = at_the_door("tower")
    send(run, Wait(), go_in, *[Hold(30)] * 4, Leave(), Travel("ferry_landing"), Wait())
    player.window.games.watch(run.recorder.replay())
    viewer, seconds, places = player.view, {}, []
    while viewer.playing:
        game = viewer.timeline.session.game
        place = (type(game.part), game.state.region)
        if place not in places[-1:]:
            places.append(place)
            assert ("Sallowmere" in player.reads()) == (game.state.region == "sallowmere")
        seconds[place[0]] = seconds.get(place[0], 0) + 0.1
        player.wait(0.1, 0.1)
    assert [part for part, _ in places] == [Overworld, Tower, Overworld, Overworld]
    assert 2 <= seconds[Tower] <= 3.5  # These are its ticks and the pause on arriving.
    assert seconds[Overworld] >= 1


@pytest.mark.slow
def test_the_track_gives_the_tower_its_time_and_not_a_place_for_each_tick(player):
    from game.storage.timeline import Timeline
    from game.ui.menus.replay_track import track_for

    run, go_in = at_the_door("tower")
    send(run, *[Wait()] * 63, go_in, *[Hold(1)] * 180)
    timeline = Timeline(run.recorder.replay())
    track = track_for(timeline, 3.0)
    timeline.seek(track.index_at(0.8))
    assert isinstance(timeline.session.part, Overworld)
    assert round(track.share, 1) == 0.8
    assert (track.index_at(0), track.index_at(1)) == (0, timeline.length)


@pytest.mark.slow
def test_a_catacomb_is_saved_loaded_and_watched(player):
    run, go_in = at_the_door("kiln_ossuary")
    send(run, go_in)
    player.window.games.enter(run)
    digest, screen = run.session.digest(), player.screen
    player.window.games.show_title()
    assert "Cinderfell" in player.view.entries[0].note
    player.click("Continue")
    assert (player.session.digest(), player.screen) == (digest, screen)
    player.window.games.watch_file(list_slots()[0].path)
    outside = player.view.rate
    player.press("RIGHT")
    assert isinstance(player.view.timeline.session.part, Catacomb)
    assert player.view.rate < outside
    assert name_of("kiln_ossuary") in player.reads()


def test_rewind_goes_back_seconds_in_the_tower_but_never_out_of_its_door(player):
    from game.ui.tower.mode import TOWER

    run, go_in = at_the_door("tower")
    send(run, Wait(), Wait(), go_in)
    arrival = run.session.turn
    send(run, *[Hold(10)] * (TOWER.rewind_turns // 10 + 3))
    player.window.games.enter(run)
    player.window.games.rewind()
    assert player.session.turn == arrival + 30
    player.window.games.rewind()
    assert player.session.turn == arrival
    assert isinstance(player.session.part, Tower)


def test_rewind_out_of_doors_goes_back_a_few_commands_and_over_a_border(player):
    from game.ui.overworld.mode import CLASSIC

    run, go_on = at_the_door("cinderfell_west_road")
    send(run, *[Wait()] * CLASSIC.rewind_turns, go_on, Wait())
    player.window.games.enter(run)
    player.window.games.rewind()
    assert player.session.turn == run.session.turn - CLASSIC.rewind_turns
    assert player.session.game.state.region == "cinderfell"
    assert "Cinderfell" in player.reads()
