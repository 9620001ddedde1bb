"""Lets the real Tiled draw or save a map."""

import os
import shutil
import subprocess

import pytest
from PIL import Image

needs_tiled = pytest.mark.skipif(not shutil.which("tmxrasterizer"), reason="Tiled is not installed")


def run_tiled(*command, home):
    """Run Tiled with no window, and without touching the developer's own settings."""
    environment = {**os.environ, "QT_QPA_PLATFORM": "offscreen", "XDG_CONFIG_HOME": str(home)}
    subprocess.run(command, env=environment, check=True, capture_output=True)


def rasterized(path, folder, *flags):
    picture = folder / "rasterized.png"
    run_tiled("tmxrasterizer", "--no-smoothing", *flags, path, picture, home=folder)
    with Image.open(picture) as image:
        return image.convert("RGBA")
