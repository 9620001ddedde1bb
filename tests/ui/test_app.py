"""The window opens, or says in one sentence why it cannot."""

import sys

import pytest
from PIL import Image

from tests.shell import lost_grace

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="only X11 can lack a display")


@pytest.fixture
def screen(display):
    if display is None:
        pytest.skip("there is no Xvfb")
    return display


def errors_of(done):
    """Return standard error, without the sound libraries' complaints about a missing sound card."""
    return [line for line in done.stderr.splitlines() if not line.startswith(("ALSA", "AL lib"))]


@linux_only
@pytest.mark.slow
def test_with_no_display_one_sentence_says_so():
    done = lost_grace("play", DISPLAY="")
    assert done.returncode == 1
    assert errors_of(done) == ["Lost Grace needs a display to open its window, and found none."]


@pytest.mark.slow
def test_without_opengl_3_3_one_sentence_says_so(screen):
    done = lost_grace("play", DISPLAY=screen, MESA_GL_VERSION_OVERRIDE="2.1")
    assert done.returncode == 1
    (sentence,) = errors_of(done)
    assert "OpenGL 3.3" in sentence


def test_a_bad_map_is_reported_before_any_window_is_needed(tmp_path):
    done = lost_grace("play", "--map", tmp_path / "nowhere.txt", DISPLAY="")
    assert done.returncode == 1
    assert "nowhere.txt" in done.stderr


@pytest.mark.slow
def test_screenshot_saves_the_game_from_any_folder_and_leaves_no_save(screen, tmp_path, home):
    flags = ("--mode", "classic", "--seed", "1", "--screenshot", "shot.png")
    done = lost_grace("play", *flags, cwd=tmp_path, DISPLAY=screen)
    assert done.returncode == 0, done.stderr
    with Image.open(tmp_path / "shot.png") as shot:
        assert shot.size == (1280, 720)
        red, green, blue = shot.getpixel((130, 62))  # The hero's health bar is here.
    assert red > 2 * max(green, blue)
    assert not (home / "saves").exists()
