"""What is asked of the speakers, for real games. No device is involved."""

from functools import partial
from itertools import pairwise
from unittest.mock import patch

import pytest

from game.bots.player import PLAYERS
from game.bots.running import play
from game.content.new_game import Choices, opening_for
from game.engine.catacomb.state import Round
from game.engine.session import Session
from game.engine.tower.events import CeilingFell, WoundUp
from game.engine.tower.rules import Pace
from tests.arena import FixedDice, arena
from tests.engine.tower.helpers import EAST, NORTH, SOUTH, Climb
from tests.shipped import CONTENT
from tests.ui.sound.helpers import SoundRecorder


@pytest.fixture
def recorder(shared_window, monkeypatch):
    return SoundRecorder(monkeypatch)


def new_session(mode):
    return Session(opening_for(Choices(mode=mode, seed="1"), CONTENT))


def test_the_cue_sheet_and_the_baked_files_name_the_same_sounds(recorder):
    from game.ui.sound.cues import VOICED, CueSheet
    from game.ui.sound.samples import FOLDER

    sheet = CONTENT.record("sounds", CueSheet)
    named = {effect.sound for cue in sheet.effects.values() for effect in cue.values()}
    named |= {f"{voice.sound}_{cue}" for voice in sheet.voices.values() for cue in VOICED}
    assert named == {path.stem.rpartition("-")[0] for path in (FOLDER / "effects").iterdir()}
    for folder, pieces in (("music", sheet.music), ("ambience", sheet.ambience)):
        files = {path.stem for path in (FOLDER / folder).iterdir()}
        assert {piece.sound for piece in pieces.values()} == files


def test_a_new_creature_takes_the_voice_of_its_family_or_else_the_default(recorder):
    from game.ui.sound.cues import CueSheet

    sheet = CONTENT.record("sounds", CueSheet)
    for cue in ("call", "hurt", "fall", "spawn", "swing", "hit", "windup", "tread"):
        assert sheet.effect(cue, ("griffin", "bird")) is sheet.effects[cue]["default"]
    assert sheet.effect("hurt", ("jackal", "canine")).sound == "yelp"
    assert sheet.effect("fall", ("skeletal_archer", "skeleton")).sound == "bones_fall"


def test_a_cue_or_a_place_that_the_sheet_does_not_know_is_silent(recorder):
    from game.ui.sound.cues import Soundscape

    recorder.sound.play("made_up_cue")
    assert recorder.shots == []
    made_up = Soundscape("made_up_region", "made_up_region", foe=("made_up_boss", True))
    with patch("game.ui.sound.director.MENUS", made_up):
        assert recorder.loops(None) == set()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("mode", "turns", "expected"),
    [
        ("classic", 400, {"step_grass", "swish", "cut", "runes"}),
        ("catacomb", 400, {"step_stone", "duel", "chest", "cut"}),
        ("tower", 9000, {"step_stone", "grace", "toll"}),
        ("journey", 300, {"step_grass", "omen", "cut", "runes"}),
    ],
)
def test_a_bot_played_game_is_heard_and_is_not_changed_by_it(recorder, mode, turns, expected):
    session, unheard, heard = new_session(mode), new_session(mode), set()
    for events in play(session, PLAYERS[mode](), turns):
        heard |= set(recorder.during(session, partial(list, events)))
        assert all(0 < shot.gain <= 1 and -1 <= shot.pan <= 1 for shot in recorder.shots)
    list(play(unheard, PLAYERS[mode](), turns))
    assert expected <= heard
    assert session.digest() == unheard.digest()


def test_each_place_has_its_music_and_ambience(recorder):
    assert recorder.loops(None) == {"music/title"}
    for mode, place in (("classic", "overworld"), ("catacomb", "catacomb"), ("tower", "tower")):
        assert recorder.loops(new_session(mode)) == {f"music/{place}", f"ambience/{place}"}


def test_the_overworld_music_rests_and_comes_back(recorder):
    session = new_session("classic")
    recorder.loops(session)
    assert recorder.loops(session, 200) == {"ambience/overworld"}
    assert "music/overworld" in recorder.loops(session, 45)


def test_volumes_apply_at_once_and_zero_stops_the_loop(recorder):
    session = new_session("classic")
    recorder.loops(session)
    loud = recorder.mix.loops["music/overworld"].gain
    recorder.settings.master_volume, recorder.settings.ambience_volume = 40, 0
    assert recorder.loops(session) == {"music/overworld"}
    assert recorder.mix.loops["music/overworld"].gain < loud / 2
    recorder.settings.effects_volume = 0
    recorder.sound.refuse()
    assert recorder.shots == []


def test_nothing_sounds_without_the_focus(recorder):
    assert recorder.loops(None, focused=False) == set()
    recorder.sound.play("ui_click")
    assert recorder.shots == []


def test_a_take_is_never_played_twice_running(recorder):
    game = arena("@" + "." * 12)
    takes = [
        recorder.during(game.session, lambda: game.do("move e"))["step_grass"].path
        for _ in range(12)
    ]
    assert all(one != other for one, other in pairwise(takes))


def test_fight_music_comes_with_a_follower_and_outlasts_it_a_little(recorder):
    game = arena("@h", dice=FixedDice(50))
    assert "music/overworld" in recorder.loops(game.session)
    assert "growl" in recorder.during(game.session, game.wait)
    assert "music/fight" in recorder.loops(game.session)
    recorder.during(game.session, lambda: game.fell("h"))
    assert "music/fight" in recorder.loops(game.session, 2)
    assert "music/overworld" in recorder.loops(game.session, 4)


@pytest.mark.parametrize("speed", [100, 200])
def test_a_blow_and_its_reply_keep_time_with_the_animation(recorder, speed):
    from game.ui.graphics.poses import IMPACT
    from game.ui.overworld.scene.attack_effects import REPLY_DELAY

    recorder.settings.animation_speed, pace = speed, 100 / speed
    game = arena("@h", dice=FixedDice(50))
    heard = recorder.during(game.session, lambda: game.do("attack h fist"))
    assert heard["thud"].at == pytest.approx(IMPACT * pace)
    assert heard["snarl"].at == pytest.approx(REPLY_DELAY * pace)
    assert heard["crunch"].at == pytest.approx((REPLY_DELAY + IMPACT) * pace)
    assert heard["yelp"].pan > 0


def test_a_brawl_is_faint_nearby_and_unheard_far_off(recorder):
    near = arena("@..qhqh ...hqhq ...qhqh", dice=FixedDice(50))
    assert 1 <= len(recorder.during(near.session, near.wait)) <= 2
    assert all(shot.gain < 0.15 and shot.pan > 0 for shot in recorder.shots)
    far = arena("@" + "." * 10 + "qh", dice=FixedDice(50))
    assert recorder.during(far.session, far.wait) == {}


def test_a_duel_has_fight_music_and_its_blow_lands_with_the_picture(recorder):
    from game.ui.catacomb.scene.animation import IMPACT

    session = new_session("catacomb")
    rounds = (one for events in play(session, PLAYERS["catacomb"](), 400) for one in events)
    blow = next(
        one for one in rounds if isinstance(one, Round) and one.foe_took and one.foe_after.hp
    )
    heard = recorder.during(session, lambda: [blow])
    assert (heard.get("cut") or heard["block"]).at == pytest.approx(IMPACT)
    assert "music/fight" in recorder.loops(session)


@pytest.mark.parametrize(("face", "pan"), [(NORTH, 1), (EAST, 0), (SOUTH, -1)])
def test_a_wind_up_is_heard_from_the_monsters_side(recorder, face, pan):
    climb = Climb("@.K.X")
    climb.hold(1, face=face)
    heard = recorder.during(climb.session, lambda: [climb.until(WoundUp)])
    assert heard["windup"].pan == pytest.approx(pan, abs=0.05)
    assert heard["windup"].gain > 0.3
    assert "music/fight" in recorder.loops(climb.session)


def test_the_warden_has_his_own_music(recorder):
    climb = Climb("@.W.X")
    climb.until(WoundUp)
    assert "music/hollow_warden" in recorder.loops(climb.session)


def test_a_trap_is_fainter_when_farther_behind_or_past_a_wall(recorder):
    def spikes(drawn, face=EAST):
        climb = Climb(drawn)
        heard = recorder.during(climb.session, lambda: climb.hold(170, face=face))
        return heard["spikes"].gain if "spikes" in heard else 0

    assert spikes("@^....X") > spikes("@.^...X") > spikes("@....^X") == 0
    assert spikes("@^....X") > spikes("@^....X", face=270) > 0
    assert spikes("@^X ...") > 2 * spikes("2,1|12,0|0,9;0,0|0,0|0,0") > 0


def test_the_ceiling_is_heard_to_fall_behind_the_hero(recorder):
    climb = Climb("@.....X", pace=Pace(100, 400))
    climb.hold(90, "forward", face=EAST)
    climb.hold(1, face=NORTH)
    assert recorder.during(climb.session, lambda: [climb.until(CeilingFell)])["collapse"].pan < -0.9
