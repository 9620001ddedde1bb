"""From a mix to samples: stereo, fades, the cap on voices, and devices that fail."""

import threading
import time
from array import array
from ctypes.util import find_library
from multiprocessing import get_context
from queue import SimpleQueue

import numpy as np
import pytest
import soundfile

pytestmark = pytest.mark.usefixtures("shared_window")


class FakeVoice:
    def __init__(self, device, gain):
        self.device, self.gain, self.seconds_read = device, gain, 0.0

    def set_gain(self, gain):
        self.gain = gain

    def refill(self):
        self.seconds_read += self.device.seconds_a_refill()

    def close(self):
        self.device.voices.remove(self)


class FakeDevice:
    name = "fake"

    def __init__(self, seconds_a_refill=lambda: 0.125):
        self.voices, self.seconds_a_refill, self.begun = [], seconds_a_refill, SimpleQueue()

    def voice(self, read, rate, gain):
        self.voices.append(FakeVoice(self, gain))
        self.begun.put(self.voices[-1])
        return self.voices[-1]

    def close(self):
        pass


def mix_for(*names):
    from game.ui.sound.playback import Level, LoopMix

    return LoopMix(dict.fromkeys(names, Level(1.0, fade_in=2)), fade_out=2)


def shot(gain=0.5, at=0.0):
    from game.ui.sound.playback import OneShot
    from game.ui.sound.samples import takes_of

    return OneShot(at, takes_of("cut")[0], gain, pitch=1, pan=0)


def mixer_on(device):
    from game.ui.sound.playback import Mixer

    return Mixer(device, 0)


def advance(mixer, mix, start, end):
    for sixteenth in range(round(start * 16), round(end * 16)):
        mixer.advance(mix, (sixteenth + 1) / 16)


def channels(data):
    samples = array("h", data)
    return samples[0::2], samples[1::2]


def as_baked(name):
    """Read a file with another decoder than the game's."""
    from game.ui.sound.samples import FOLDER

    return soundfile.read(FOLDER / f"{name}.ogg")[0] * 32768


def power(samples):
    return sum(one * one for one in samples)


def test_panning_is_in_the_samples_and_so_needs_nothing_of_the_driver():
    from game.ui.sound.samples import PAN_STEPS, panned

    middle, left, right = (
        channels(panned(shot().path, n).data) for n in (0, -PAN_STEPS, PAN_STEPS)
    )
    assert middle[0] == middle[1] == left[0] == right[1]
    assert left[1] == right[0]
    assert 20 < power(left[0]) / power(left[1]) < 40


def test_music_runs_through_its_end_into_its_beginning_and_is_whole_in_mono():
    from game.ui.sound.samples import open_loop

    crossing = open_loop("music/title", -100).read(300)
    assert crossing[400:] == open_loop("music/title").read(200)
    left, right = channels(crossing[400:])
    assert left != right
    assert np.abs(np.add(left, right) / 2 - as_baked("music/title")[:200]).max() < 2


@pytest.mark.parametrize("name", ["music/fight", "ambience/tower"])
def test_a_loop_is_taken_up_at_the_very_sample_where_it_was_left(name):
    from game.ui.sound.samples import open_loop

    unbroken = open_loop(name)
    for frames in (1, 300, 4097, *[45_678] * 25):
        resumed = open_loop(name, unbroken.position)
        assert resumed.read(frames) == unbroken.read(frames)


def test_the_two_ears_hear_the_two_halves_of_an_ambience():
    from game.ui.sound.samples import open_loop

    whole = as_baked("ambience/tower")
    left, right = channels(open_loop("ambience/tower").read(len(whole)))
    assert np.abs(left - whole).max() < 2
    assert np.abs(right - np.roll(whole, len(whole) // 2)).max() < 2


@pytest.mark.slow
def test_every_loop_runs_into_its_beginning_with_no_sample_added_or_lost():
    from game.ui.sound.samples import FOLDER, Decoder

    for path in [*FOLDER.glob("music/*.ogg"), *FOLDER.glob("ambience/*.ogg")]:
        head, tail = soundfile.read(path, frames=500)[0], soundfile.read(path)[0][-500:]
        decoder = Decoder(path)
        decoder.seek(decoder.frames - 500)
        seam = np.concatenate([tail, head]) * 32768
        assert np.abs(decoder.read_looping(1000) - seam).max() < 2, path.name


def test_a_file_that_is_not_vorbis_is_named(tmp_path):
    from game.ui.sound.samples import Decoder

    (tmp_path / "hiss.ogg").write_bytes(b"RIFF")
    with pytest.raises(ValueError, match=r"hiss\.ogg"):
        Decoder(tmp_path / "hiss.ogg")


def test_a_cross_fade_keeps_its_power_and_frees_the_old_voice():
    device = FakeDevice()
    mixer = mixer_on(device)
    advance(mixer, mix_for("music/title"), 0, 2)
    advance(mixer, mix_for("music/fight"), 2, 3)
    assert [voice.gain**2 for voice in device.voices] == pytest.approx([0.5, 0.5])
    advance(mixer, mix_for("music/fight"), 3, 4.5)
    assert [voice.gain for voice in device.voices] == [1]
    advance(mixer, mix_for(), 4.5, 7)
    assert mixer.silent
    assert device.voices == []


def test_a_crowd_of_effects_is_capped_and_softened_but_a_loud_one_gets_in():
    from game.ui.sound.playback import MOST_EFFECTS

    device = FakeDevice()
    mixer = mixer_on(device)
    for _ in range(50):
        mixer.play(shot(0.2), 0)
    assert sum(voice.gain for voice in device.voices) < 0.2 * MOST_EFFECTS * 0.7
    mixer.play(shot(0.9), 0.2)
    assert len(device.voices) == MOST_EFFECTS
    assert device.voices[-1].gain == 0.9
    advance(mixer, mix_for(), 0.25, 2)
    assert device.voices == []


@pytest.mark.parametrize("seconds_a_refill", [0, 1])
def test_a_device_that_reads_nothing_or_everything_is_given_up(seconds_a_refill):
    from game.ui.sound.playback import DeviceLostError

    with pytest.raises(DeviceLostError):
        advance(mixer_on(FakeDevice(lambda: seconds_a_refill)), mix_for("music/title"), 0, 4)


def test_the_music_goes_on_when_a_lost_device_comes_back(monkeypatch):
    from game.ui.sound.playback import Speakers

    def unplugged():
        raise OSError

    monkeypatch.setattr("game.ui.sound.playback.RETRY_AFTER", 0.01)
    returned = FakeDevice()
    found = iter([FakeDevice(unplugged), None, None, returned])
    speakers = Speakers(lambda _names: next(found))
    speakers.set_loops(mix_for("music/title"))
    assert returned.begun.get(timeout=20) in returned.voices
    speakers.close()


@pytest.mark.slow
def test_effects_of_an_animation_that_was_cut_short_are_dropped():
    from game.ui.sound.playback import Speakers

    device = FakeDevice()
    speakers = Speakers(lambda _names: device)
    speakers.set_loops(mix_for("music/title"))
    device.begun.get(timeout=20)
    speakers.play(shot(0.1, time.monotonic() + 1.0))
    speakers.drop_pending()
    speakers.play(shot(0.7, time.monotonic() + 1.2))
    assert device.begun.get(timeout=20).gain == 0.7
    speakers.close()


def test_nobody_waits_for_a_device_that_hangs_and_nothing_piles_up():
    from game.ui.sound.playback import Speakers

    released = threading.Event()
    speakers = Speakers(lambda _names: released.wait(60) and None)
    for _ in range(1000):
        speakers.play(shot())
    speakers.close()
    assert speakers._thread.is_alive()
    assert len(speakers._shots) < 100
    released.set()


def test_with_no_sound_server_there_is_no_device_and_no_thread_is_left(monkeypatch, tmp_path):
    from game.ui.platform.audio_device import open_device

    monkeypatch.setenv("PULSE_SERVER", f"unix:{tmp_path / 'nobody'}")
    before = set(threading.enumerate())
    assert open_device(["no_such_driver", "pulse"]) is None
    assert [one for one in set(threading.enumerate()) - before if one.name[:5] != "Dummy"] == []


def test_a_voice_feeds_one_of_pyglets_own_drivers(monkeypatch):
    from game.ui.platform.audio_device import open_device
    from game.ui.sound.samples import open_loop

    # Only the silent driver asks a voice for the time.
    monkeypatch.setattr("game.ui.platform.audio_device.Voice.time", 0, raising=False)
    device, loop = open_device(["silent"]), open_loop("music/title")
    voice = device.voice(loop.read, loop.rate, 0.5)
    voice.refill()
    voice.close()
    device.close()
    assert voice.seconds_read == pytest.approx(loop.position / loop.rate)
    assert voice.seconds_read > 0.4


def buffers_after_voices(count):
    from game.ui.platform.audio_device import Device

    device = Device("openal")
    from pyglet.media.drivers.openal import lib_openal

    for _ in range(count):
        device.voice(lambda frames: bytes(4 * frames), 22050, 0).close()
    buffers = sum(bool(lib_openal.alIsBuffer(name)) for name in range(1, 100))
    device.close()
    return buffers


@pytest.mark.skipif(not find_library("openal"), reason="OpenAL is not installed")
def test_a_voice_that_ends_leaves_no_samples_behind_in_openal(monkeypatch):
    monkeypatch.setenv("ALSOFT_DRIVERS", "null")  # OpenAL reads this only in a new process.
    with get_context("spawn").Pool(1) as pool:
        assert pool.apply(buffers_after_voices, (20,)) == 1
