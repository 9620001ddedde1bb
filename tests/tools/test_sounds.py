"""Nobody can listen on a build machine, so the baked files are measured."""

import zlib
from functools import cache

import numpy as np
import pytest
import soundfile

from game.content.paths import RESOURCES
from tools.sound.bake import bake, sources, synthesised
from tools.sound.notation import hertz_of, notes_of
from tools.sound.pieces import SCHOOLS
from tools.sound.signals import RATE, band, filtered

FOLDER = RESOURCES / "sounds"
CLICK = -60  # This is about 40 decibels below the music. The encoding alone comes near it.
EFFECTS = [name for name in sources() if name.startswith("effects/")]
LOOPS = [name for name in sources() if name not in EFFECTS]
PIECES = {f"effects/piece_{name}-1": key for key, one in SCHOOLS.items() for name in one.phrases}
# G Dorian and B flat Lydian share the first scale.
D_MINOR, FORGE = "D E F G A Bb C", "D Eb F# G A Bb C"
SCALES = {
    "cinderfell": FORGE,
    "kiln_colossus": FORGE,
    "hollow_warden": f"{D_MINOR} Eb C#",
    "ending": "D E F# G A B C#",
}


@cache
def samples(name):
    sound, rate = soundfile.read(FOLDER / f"{name}.ogg", dtype="float32")
    assert (sound.ndim, rate) == (1, RATE)
    return sound


def level(sound):
    return 10 * np.log10(np.mean(sound**2))


def peak(sound):
    return 20 * np.log10(np.abs(sound).max())


def worst_click(loop):
    """Nothing is composed above 10 kHz, but a jump shows there. It is played past its end."""
    played = np.resize(loop, 2**16 * (len(loop) // 2**16 + 2))
    high = filtered(played, lambda hertz: np.clip((hertz - 10_000) / 300, 0, 1))
    return peak(high[RATE:-RATE])


@cache
def sung(name):
    """Return the power at each frequency that a tune may have, and its semitones above D."""
    size = 1 << len(samples(name)).bit_length()
    power, hertz = np.abs(np.fft.rfft(samples(name), size)) ** 2, np.fft.rfftfreq(size, 1 / RATE)
    within = (hertz > 130) & (hertz < 1100)
    return power[within], 12 * np.log2(hertz[within] / hertz_of("D4"))


def share_of(notes, name):
    power, above_d = sung(name)
    steps = [
        round(12 * np.log2(hertz_of(f"{note}4") / hertz_of("D4"))) % 12 for note in notes.split()
    ]
    return power[np.isin(above_d.round() % 12, steps)].sum() / power.sum()


@cache
def outline(name):
    """This is a coarse spectrogram of an effect's first 0.7 s, scaled to a length of one."""
    sound = np.pad(samples(name), (256, RATE))[: round(0.7 * RATE) + 512]
    frames = np.lib.stride_tricks.sliding_window_view(sound, 512)[::256]
    power = np.abs(np.fft.rfft(frames * np.hanning(512), 2048)) ** 2
    edges = np.searchsorted(np.fft.rfftfreq(2048, 1 / RATE), np.geomspace(100, 9000, 41))
    loudness = np.add.reduceat(power, edges, axis=1)[:, :-1].ravel() ** 0.25
    return loudness / np.linalg.norm(loudness)


def distance(one, other):
    return 1 - one @ other / np.linalg.norm(other)


def test_every_file_has_a_source_and_every_source_a_file():
    files = {path.relative_to(FOLDER).with_suffix("").as_posix() for path in FOLDER.rglob("*.*")}
    assert files == set(sources())


@pytest.mark.parametrize("name", ["effects/cut-2", "effects/growl-1", "effects/grace-1"])
def test_a_file_is_its_source_but_for_the_encoding(name):
    source = synthesised(name)
    assert level(source - samples(name)) < level(source) - 15


def test_baking_again_leaves_a_file_alone_unless_its_sound_has_changed(tmp_path):
    path = tmp_path / "effects" / "cut-1.ogg"
    bake("effects/cut-1", tmp_path)
    first = path.read_bytes()
    bake("effects/cut-1", tmp_path)
    assert path.read_bytes() == first
    path.write_bytes(other := (FOLDER / "effects" / "cut-2.ogg").read_bytes())
    bake("effects/cut-1", tmp_path)
    assert path.read_bytes() != other


def test_the_sounds_fit_their_share_of_the_download():
    assert sum(len(zlib.compress(path.read_bytes())) for path in FOLDER.rglob("*.*")) < 11e6


def test_effects_are_loud_enough_and_leave_headroom():
    assert {name: db for name in EFFECTS if not -14 < (db := peak(samples(name))) < -3} == {}


def test_nothing_has_a_dc_offset():
    assert [name for name in sources() if abs(samples(name).mean()) > 0.002] == []


def test_effects_begin_and_end_on_silence():
    """The encoding spreads a trace of a sharp attack over the millisecond before it."""
    assert [name for name in EFFECTS if abs(samples(name)[0]) > 0.03] == []
    assert [name for name in EFFECTS if abs(samples(name)[-1]) > 0.001] == []


def test_the_takes_of_an_effect_differ():
    assert len({samples(name).tobytes() for name in EFFECTS}) == len(EFFECTS)


def test_a_piece_differs_from_every_other_effect_more_than_takes_of_one_effect_do():
    seconds = [name for name in EFFECTS if name.endswith("-2")]
    takes = np.median([distance(outline(name), outline(f"{name[:-1]}1")) for name in seconds])
    for piece in PIECES:
        others = (outline(name) for name in EFFECTS if name != piece)
        assert min(distance(outline(piece), other) for other in others) > takes, piece


def test_nine_pieces_in_ten_are_nearest_to_the_rest_of_their_own_school():
    def nearest_school(piece):
        def distance_to(school):
            members = [name for name in PIECES if PIECES[name] == school and name != piece]
            return distance(outline(piece), sum(map(outline, members)))

        return min(SCHOOLS, key=distance_to)

    strays = [piece for piece, school in PIECES.items() if nearest_school(piece) != school]
    assert len(strays) < len(PIECES) / 10, strays


def test_f5_a_wind_up_is_heard_at_once():
    for name in ("windup-1", "windup-2", "windup_heavy-1", "omen-1"):
        assert peak(samples(f"effects/{name}")[: RATE // 20]) > -12


@pytest.mark.slow
@pytest.mark.parametrize("name", LOOPS)
def test_a_loop_keeps_its_level_and_can_be_widened_without_clipping(name):
    loop = samples(name)
    assert level(loop) == pytest.approx(-21 if name.startswith("music") else -29, abs=0.3)
    assert np.abs(loop).max() * 4 / 3 < 0.7
    seconds = loop[: len(loop) // RATE * RATE].reshape(-1, RATE)
    assert all(-12 < level(second) - level(loop) < 7 for second in seconds)


@pytest.mark.slow
@pytest.mark.parametrize("name", LOOPS)
def test_a_loop_has_no_seam_and_no_click(name):
    loop = samples(name)
    assert worst_click(loop) < CLICK
    assert abs(level(loop[: RATE // 4]) - level(loop[-RATE // 4 :])) < 12


def test_a_loop_cut_in_the_wrong_place_would_be_noticed():
    loop = samples("music/title")
    assert worst_click(loop[:-RATE]) > CLICK


@pytest.mark.slow
@pytest.mark.parametrize("name", [name for name in LOOPS if name.startswith("music")])
def test_the_music_is_in_tune_and_in_its_scale(name):
    power, above_d = sung(name)
    assert power[np.abs(above_d - above_d.round()) < 0.25].sum() > 0.9 * power.sum()
    assert share_of(SCALES.get(name[6:].removesuffix("_enraged"), D_MINOR), name) > 0.85


@pytest.mark.parametrize(
    ("region", "own", "plain"),
    [("sallowmere", "E", "Eb"), ("cinderfell", "Eb F#", "E F"), ("pale_reach", "E", "Eb")],
)
def test_a_region_leans_on_the_notes_that_make_its_mode(region, own, plain):
    assert share_of(own, f"music/{region}") > max(0.1, 4 * share_of(plain, f"music/{region}"))


def test_an_effect_can_be_heard_on_speakers_that_have_no_bass():
    assert [
        name for name in EFFECTS if peak(band(np.resize(samples(name), 2**15), 300, 9000)) < -16
    ] == []


def test_notes_keep_their_length_and_a_short_bar_is_refused():
    assert list(notes_of("A4:2 - | A3+A5:1", 4)) == [(0, 2, 440), (4, 1, 220), (4, 1, 880)]
    with pytest.raises(ValueError, match="beat 3"):
        list(notes_of("A4:3 | A4", 4))
