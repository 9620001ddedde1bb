import pytest

from game.cli.protocol.tower import parse
from game.engine.tower.commands import Hold, Raise, Use
from tests.shell import headless, lost_grace


@pytest.fixture
def maze(tmp_path):
    path = tmp_path / "hall.maze"
    path.write_text("0,1|0,2|0,0|0,0|0,0|0,0|0,7|0,0|0,9")
    return path


@pytest.mark.parametrize(
    ("line", "command"),
    [
        ("hold 5", Hold(5)),
        ("hold 5 face=-90 block left", Hold(5, left=True, block=True, face=27000)),
        ("hold 1 forward face=400.255", Hold(1, forward=True, face=4026)),
        ("hold 1 face=1e-15", Hold(1, face=0)),
        ("use haste", Use("haste")),
        ("raise defence", Raise("defence")),
        *((line, None) for line in ("", "hold", "hold -1", "hold 1.5", "hold 1 up", "use sword")),
        *((f"hold 1 face={face}", None) for face in ("", "nan", "inf", "1e9999", "1 face=2")),
    ],
)
def test_lines_and_their_commands(line, command):
    assert parse(line.split()) == command


@pytest.mark.slow
def test_a_floor_is_walked_and_its_item_used(maze):
    lines = ["hold 40 forward face=90", "use haste", "use haste", "hold 30", "move n"]
    start, walked, used, refused, waited, unknown = headless("--map", maze, lines=lines)
    assert (start["scene"], start["floor"], start["actions"]) == ("tower", 1, ["hold"])
    assert (start["hero"]["x"], start["hero"]["y"], start["hero"]["block"]) == (0.5, 0.5, 1)
    assert [actor["kind"] for actor in start["actors"]] == ["stone_imp"]
    assert (walked["turn"], walked["hero"]["x"], walked["hero"]["facing"]) == (40, 1.5, 90)
    assert (walked["hero"]["items"]["haste"], walked["actions"]) == (1, ["hold", "use haste"])
    assert (used["turn"], used["hero"]["effects"]) == (40, {"haste": 10})
    assert (refused["error"], refused["hash"]) == ("You hold none of those.", used["hash"])
    assert waited["hero"]["effects"] == {"haste": 9.5}
    assert (bool(unknown["error"]), unknown["hash"]) == (True, waited["hash"])


@pytest.mark.slow
def test_a_hold_stops_at_death():
    _, dead, again = headless("--mode", "tower", lines=["hold 9999", "continue"])
    assert (dead["scene"], dead["turn"], dead["actions"]) == ("death", 1320, ["continue"])
    assert (dead["fallen"], dead["events"][-1]["killer"]) == ([[0, 8]], "ceiling")
    assert (again["scene"], again["turn"], again["fallen"]) == ("tower", 1320, [])


@pytest.mark.slow
def test_the_exit_of_a_map_is_victory(tmp_path):
    (tmp_path / "a.maze").write_text("0,1|0,9")
    _, won = headless("--map", tmp_path / "a.maze", lines=["hold 999 forward face=90"])
    assert (won["scene"], won["turn"], won["actions"]) == ("victory", 20, [])


@pytest.mark.slow
def test_a_game_saved_in_mid_fight_goes_on_the_same_without_its_maze(maze, tmp_path):
    save, rest = tmp_path / "a.lgsave", ["hold 90 attack", "hold 200 forward block"]
    lines = ["hold 170 forward face=90", f"save {save}", *rest]
    straight = headless("--map", maze, "--seed", 4, lines=lines)
    maze.unlink()
    loaded = headless("--load", save, lines=rest)
    assert straight[1]["actors"][0]["following"]
    assert loaded[1:] == straight[3:]


@pytest.mark.slow
def test_a_maze_is_no_classic_map(maze):
    done = lost_grace("headless", "--mode", "classic", "--map", maze)
    assert (done.returncode, "Use --mode tower" in done.stderr) == (1, True)
