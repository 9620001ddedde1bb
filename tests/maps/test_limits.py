"""A map beyond the limits is refused quickly, and a map at the limits is read."""

import os
import subprocess
import sys

import pytest
from PIL import Image

from game.files import BadFileError
from game.maps.limits import MAX_THINGS
from game.maps.loader import load_map
from tests.maps.helpers import RULES, START, layer, load, problems, tmx
from tests.maps.oversized import OVERSIZED, using, write
from tests.shell import ROOT

CAPPED = """
import resource, sys
resource.setrlimit(resource.RLIMIT_AS, (400 << 20, 400 << 20))
from game.cli.main import main
print([main(["check", path]) for path in sys.argv[1:]])
"""


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can cap a process's memory")
def test_oversized_files_are_refused_within_400_mb(tmp_path):
    paths = [write(tmp_path, name) for name in OVERSIZED]
    command = [sys.executable, "-c", CAPPED, *paths]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    for path in paths:
        path.unlink()
    assert done.stdout.strip() == str([1] * len(paths)), done.stderr
    for (words, _, _), refusal in zip(OVERSIZED.values(), done.stderr.splitlines(), strict=True):
        assert words in refusal


@pytest.mark.parametrize("size", [(1024, 1), (1, 1024)])
def test_the_limit_itself_is_allowed(tmp_path, size):
    text_rows = "@" + (("." * size[0] + "\n") * size[1])[1:]
    for loaded in (load(tmp_path, text_rows, "m.txt"), load(tmp_path, tmx(*size, START))):
        assert (loaded.map.width, loaded.map.height) == size


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="this system has no named pipes")
def test_a_pipe_is_not_waited_for(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    assert "not a file" in problems(tmp_path, using("pipe"))[0]
    with pytest.raises(BadFileError, match="not a file"):
        load_map(tmp_path / "pipe", RULES)


def test_a_folder_is_not_a_map(tmp_path):
    with pytest.raises(BadFileError, match="a folder"):
        load_map(tmp_path, RULES)


def test_an_oversized_image_is_not_unpacked(tmp_path):
    Image.new("1", (4097, 4096)).save(tmp_path / "vast.png")
    loaded = load(tmp_path, tmx(2, 1, START, '<imagelayer><image source="vast.png"/></imagelayer>'))
    assert loaded.art is None
    assert "'vast.png' is beyond the limit" in loaded.warnings[0]


def test_problems_and_warnings_stop_at_fifty(tmp_path):
    assert len(problems(tmp_path, "@" + "".join(map(chr, range(0x400, 0x480))), "m.txt")) == 50
    assert len(problems(tmp_path, tmx(500, 1, layer("@" * 500)))) == 50
    crowd = layer(" " + "h" * 499)
    assert len(load(tmp_path, tmx(500, 1, START, crowd, crowd)).warnings) == 50


@pytest.mark.parametrize("name", ["m.txt", "m.tmx"])
def test_a_map_may_place_as_many_things_as_the_limit_and_no_more(tmp_path, name):
    def crowd(count):
        cells = ("@" + "h!" * MAX_THINGS)[: count + 1].ljust(201 * 200, ".")
        rows = [cells[at : at + 200] for at in range(0, len(cells), 200)]
        return "\n".join(rows) if name == "m.txt" else tmx(200, 201, layer(*rows))

    assert len(load(tmp_path, crowd(MAX_THINGS), name).map.things) == MAX_THINGS
    [problem] = problems(tmp_path, crowd(MAX_THINGS + 1), name)
    assert problem.startswith(name)
    assert problem.endswith("more than the limit of 40,000 creatures and weapons.")
