"""Measures loading maps, drawing their art and refusing oversized files. Linux only.

Run `python -m tools.bench_maps`. Each file is loaded in a process of its own, capped at 400 MB.
"""

import random
import re
import resource
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from game.content.content import Content
from game.content.paths import MAPS
from game.files import BadFileError
from game.maps.legend import Legend
from game.maps.loader import load_map
from game.maps.text_map import map_from_rows
from game.maps.tiled.nodes import GAME_ART_PROPERTY
from game.maps.tiled.writer import TiledWriter

SIDES = (256, 512, 1024)
GLYPHS = "." * 70 + "#" * 15 + "_" * 8 + "~" * 6 + "h"
CAP = 400 << 20
CHUNK = 8  # A chunk is this many cells wide.


def main() -> None:
    # This imports test libraries, which must not count in the memory of a measured process.
    from tests.maps import oversized

    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for side in SIDES:
            for path in _write_maps(folder, side):
                _measure_apart(path)
        for name in oversized.OVERSIZED:
            path = oversized.write(folder, name)
            _measure_apart(path)
            path.unlink()


def _write_maps(folder: Path, side: int) -> list[Path]:
    """Write one random map in each format. Its tileset counts as its own, so it has art."""
    legend, dice = Legend(Content().overworld), random.Random(side)
    picture = ["".join(dice.choices(GLYPHS, k=side)) for _ in range(side)]
    picture[0] = "@" + picture[0][1:]
    region, writer = map_from_rows(picture, legend), TiledWriter(MAPS / "lost-grace.tsx", legend)
    tileset, image = writer.tileset_files
    (folder / tileset.name).write_text(tileset.read_text().replace(GAME_ART_PROPERTY, "unused"))
    shutil.copy(image, folder)
    texts = {"txt": "\n".join(picture), "tmx": writer.tmx(region), "tmj": writer.tmj(region)}
    for suffix, text in texts.items():
        (folder / f"{side}.{suffix}").write_text(text)
    return [folder / f"{side}.{suffix}" for suffix in texts]


def _measure_apart(path: Path) -> None:
    subprocess.run([sys.executable, "-m", "tools.bench_maps", path], check=True)


def _measure(path: Path) -> None:
    resource.setrlimit(resource.RLIMIT_AS, (CAP, CAP))
    rules, began = Content().overworld, time.process_time()
    try:
        art, verdict = load_map(path, rules).art, "loaded"
    except BadFileError:
        art, verdict = None, "refused"
    seconds = time.process_time() - began
    peak = re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[0]
    line = f"{path.name:16}{verdict:8}{seconds:6.2f} s{int(peak) >> 10:5} MB"
    if art:
        side, times = CHUNK * art.tile_size[0], []
        for at in range(0, min(SIDES) // CHUNK * side, side):
            began = time.process_time()
            art.draw((at, at, at + side, at + side))
            times.append(time.process_time() - began)
        line += f"{median(times) * 1000:6.1f} ms a chunk"
    print(line)


if __name__ == "__main__":
    if sys.argv[1:]:
        _measure(Path(sys.argv[1]))
    else:
        main()
