import pytest

from game.content.new_game import MODES
from tests.shell import headless, lost_grace
from tests.shipped import CONTENT
from tests.storage.games import damage

pytestmark = pytest.mark.slow  # Each test starts the program.

WALK = ["move n", "move e", "wait", "move s", "move e", "move w"] * 3


@pytest.mark.parametrize("mode", MODES)
def test_a_loaded_game_goes_on_line_for_line(tmp_path, mode):
    path = tmp_path / "ma  partie 褪せ人.sav"
    whole = headless("--mode", mode, "--seed", "7", lines=[*WALK, f"save {path}", *WALK])
    before, saving = whole[len(WALK) : len(WALK) + 2]
    assert saving == {**before, "events": [], "error": None}
    assert not any(action.startswith("save") for action in saving["actions"])
    assert headless("--load", path, lines=WALK) == whole[len(WALK) + 1 :]


def test_a_save_holds_its_map(tmp_path):
    (tmp_path / "map.txt").write_bytes(CONTENT.classic_map.read_bytes())
    last = headless("--map", tmp_path / "map.txt", lines=["wait", f"save {tmp_path / 's'}"])[-1]
    (tmp_path / "map.txt").unlink()
    assert headless("--load", tmp_path / "s") == [last]


def test_a_failed_save_is_an_error_and_play_goes_on(tmp_path):
    paths = ["", tmp_path, tmp_path / "no" / "folder", tmp_path / "a\0b", tmp_path / ("x" * 999)]
    first, *failures, last = headless(lines=[*(f"save {path}" for path in paths), "wait"])
    for path, failure in zip(paths, failures, strict=True):
        assert str(path).partition("\0")[0] in failure["error"]
        assert failure["hash"] == first["hash"]
    assert (last["turn"], last["error"]) == (1, None)
    assert not list(tmp_path.iterdir())


def test_loading_a_damaged_save_names_it_and_its_backup(tmp_path):
    path = tmp_path / "mine"
    headless(lines=[f"save {path}", "wait", f"save {path}"])
    ruin = damage(path)
    done = lost_grace("headless", "--load", path)
    assert (done.returncode, done.stdout, path.read_bytes()) == (1, "", ruin)
    assert done.stderr.startswith(f"{path}: it is damaged")
    assert f"{path}.bak" in done.stderr


@pytest.mark.parametrize("name", ["missing", ".", CONTENT.classic_map])
def test_loading_what_is_no_save_gives_one_plain_line(tmp_path, name):
    done = lost_grace("headless", "--load", tmp_path / name)
    assert done.returncode == 1
    assert done.stderr.startswith(f"{tmp_path / name}: ")
    assert done.stderr.count("\n") == 1


@pytest.mark.parametrize("flag", [("--mode", "classic"), ("--runes", "0"), ("--seed", "")])
def test_load_with_another_game_flag_is_wrong_usage(flag):
    done = lost_grace("headless", "--load", "any", *flag)
    assert done.returncode == 2
    assert "--load cannot go with" in done.stderr
