"""Builds a wheel, installs it afresh and plays it from another folder.

    python run.py test tests/release/wheel.py

Its name keeps it out of the ordinary tests, because it downloads the game's libraries.
"""

import json
import subprocess
import sys
import venv

import pytest
from PIL import Image

from game.content.new_game import MODES
from tests.shell import ROOT, headless
from tools.release.desktop import PAINTED, private_desktop


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    place = tmp_path_factory.mktemp("installed")
    subprocess.run([sys.executable, "-m", "build", "--wheel", "--outdir", place, ROOT], check=True)
    (wheel,) = place.glob("*.whl")
    venv.create(place / "venv")
    pip = [sys.executable, "-m", "pip", "--python", place / "venv"]
    subprocess.run([*pip, "install", "--no-compile", wheel], check=True)
    return place / "venv" / "bin" / "lost-grace"


@pytest.mark.parametrize("mode", MODES)
def test_it_plays_each_mode_as_the_source_does(program, tmp_path, mode):
    choices = ("--mode", mode, "--seed", "1")
    line = subprocess.check_output([program, "headless", *choices], input=b"", cwd=tmp_path, env={})
    assert [json.loads(line)] == headless(*choices)


def test_it_draws_the_game(program, tmp_path):
    with private_desktop() as desktop:
        subprocess.run(
            [program, "play", "--mode", "classic", "--screenshot", "seen.png"],
            cwd=tmp_path,
            env={"DISPLAY": desktop.display, "HOME": str(tmp_path)},
            check=True,
        )
    with Image.open(tmp_path / "seen.png") as picture:
        assert picture.getcolors(PAINTED) is None
