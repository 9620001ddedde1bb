import json

import pytest

from tests.shell import lost_grace

pytestmark = pytest.mark.slow  # Each test starts the program.


def test_with_no_display_the_engine_is_still_measured(tmp_path, home):
    (tmp_path / "camp.txt").write_text("@_#..&")
    done = lost_grace("bench", "--json", "--map", tmp_path / "camp.txt", DISPLAY="")
    assert done.returncode == 0, done.stderr
    results = json.loads(done.stdout)
    assert {"bare_frame_ms", "frame_ms", "first_frame_s"} < results.keys()
    assert min(results["turns_per_second"], results["peak_mb"]) > 0
    assert list(home.iterdir()) == []


def test_a_bad_map_is_named(tmp_path):
    done = lost_grace("bench", "--map", tmp_path / "nowhere.txt")
    assert done.returncode == 1
    assert "nowhere.txt" in done.stderr
