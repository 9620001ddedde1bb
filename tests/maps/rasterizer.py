"""Lets the real Tiled draw a map."""

import os
import shutil
import subprocess

import pytest
from PIL import Image

needs_tiled = pytest.mark.skipif(not shutil.which("tmxrasterizer"), reason="Tiled is not installed")


def rasterized(path, folder, *flags):
    picture = folder / "rasterized.png"
    environment = {**os.environ, "QT_QPA_PLATFORM": "offscreen"}
    command = ["tmxrasterizer", "--no-smoothing", *flags, path, picture]
    subprocess.run(command, env=environment, check=True, capture_output=True)
    with Image.open(picture) as image:
        return image.convert("RGBA")
