"""Plays the built download from outside. `python run.py build` comes first, then:

    python run.py test tests/release/smoke.py

Its name keeps it out of the ordinary tests. Pictures of what it saw are left in build/smoke.
"""

import json
import os
import shutil

import pytest
from PIL import Image, ImageChops, ImageStat

from game import __version__
from game.cli.main import COMMANDS
from game.content.new_game import MODES
from game.maps.tiled.images import FORMATS
from game.storage.saves import read_save
from tests.release.download import Download, WindowsDownload
from tests.shell import ROOT, lost_grace
from tools.release.desktop import private_desktop, wait_for

ON_WINDOWS = os.environ.get("SMOKE_SYSTEM") == "windows"
ON_THE_TITLE = list(MODES)
CASES = ROOT / "tests/maps/fixtures/cases"
CELL = 64
HERO_ABOVE_MIDDLE = CELL // 2
# The map is so wide that the view never meets an edge, and keeps the hero in one place.
MEADOW = ["." * 41] * 15
ARENA = [*MEADOW, "h@h".center(41, "."), *MEADOW]


@pytest.fixture(scope="module")
def desktop():
    with private_desktop() as desktop:
        yield desktop


@pytest.fixture(scope="module")
def download(desktop, tmp_path_factory):
    download = (WindowsDownload if ON_WINDOWS else Download)(tmp_path_factory.mktemp("pc"), desktop)
    yield download
    download.close()


@pytest.fixture
def game(download):
    """Unpack the download as a new player would."""
    shutil.rmtree(download.home, ignore_errors=True)
    return download


def press_until_the_screen_changes(game, key):
    def glance():
        return game.picture().resize((80, 45), Image.Resampling.BOX)

    def changed():
        return sum(ImageStat.Stat(ImageChops.difference(before, glance())).mean) > 12

    before = glance()
    game.desktop.press(key)
    wait_for(f"another screen after {key}", changed)


def click_beside_hero(game, east, south):
    game.desktop.click(east * CELL, south * CELL - HERO_ABOVE_MIDDLE)


def saved_state(game):
    (save,) = game.saves()
    (state,) = game.states("headless", "--load", save)
    return state


def test_it_tells_its_version(game):
    assert game.run("--version").stdout == f"lost-grace {__version__}\n"


def test_it_has_every_command(game):
    listed = [line.split()[0] for line in game.run("--help").stdout.splitlines() if line.strip()]
    assert set(COMMANDS) <= set(listed)


def test_it_comes_with_its_licences(game):
    licences = (game.folder / "LICENCES.txt").read_text(encoding="utf-8")
    for work in ("Python 3", "arcade", "pyglet", "pillow", "fontpkg-cinzel", "font-source-serif"):
        assert f"=\n{work}" in licences
    assert licences.upper().count("SIL OPEN FONT LICENSE VERSION 1.1") >= 2


@pytest.mark.parametrize("mode", ON_THE_TITLE)
def test_each_mode_opens_from_the_title_and_is_saved(game, mode):
    with game.window("play", "--seed", "1"):
        game.photograph("title")
        for _ in range(ON_THE_TITLE.index(mode)):
            game.desktop.press("Down")
        press_until_the_screen_changes(game, "Return")
        game.photograph(f"{mode}-class")
        press_until_the_screen_changes(game, "Return")
        if mode == "journey":
            game.photograph("journey-opening")
            press_until_the_screen_changes(game, "Return")
        game.desktop.press("w", "a", "s", "d")
        game.photograph(mode)
    (save,) = game.saves()
    session = read_save(save).session  # The source shares the download's saves.
    assert session.mode == mode
    assert saved_state(game)["turn"] == session.turn > 0


def test_a_fight_by_mouse_on_a_tiled_map_is_saved_and_continued(game):
    (game.elsewhere / "арена.txt").write_text("\n".join(ARENA))
    game.run("convert", "арена.txt", "арена.tmx")
    choices = ("--mode", "classic", "--map", "арена.tmx", "--seed", "1")
    clicks, lines, won = plan_fight(game, choices)

    with game.window("play", *choices):
        game.photograph("fight")
        for click in clicks:
            click_beside_hero(game, *click)
    assert saved_state(game)["hash"] == won["hash"]

    with game.window():
        game.photograph("title-with-a-save")
        press_until_the_screen_changes(game, "Return")
        click_beside_hero(game, 0, -1)
        game.photograph("continued")
    walked = game.states("headless", *choices, lines=[*lines, "move n"])[-1]
    assert saved_state(game)["hash"] == walked["hash"] != won["hash"]


def plan_fight(game, choices):
    """Return the clicks that win, the same as lines of the protocol, and the final state."""
    clicks, lines = [], []
    (state,) = game.states("headless", *choices)
    while foes := [actor for actor in state["actors"] if actor.get("following") or not lines]:
        hero, foe = state["hero"], foes[0]
        clicks.append((foe["x"] - hero["x"], foe["y"] - hero["y"]))
        lines.append(f"attack {foe['id']} {hero['weapons'][0]}")
        state = game.states("headless", *choices, lines=lines)[-1]
        assert state["error"] is None
    assert len(clicks) >= 2
    assert state["hero"]["runes"] > 0
    return clicks, lines, state


def test_it_plays_the_title_music(game, tmp_path):
    recording = tmp_path / "sound.raw"

    def is_loud():
        data = recording.read_bytes()[-400_000:] if recording.exists() else b""
        return len(set(data)) > 200  # Silence has few different bytes.

    with game.recording_sound(recording), game.window():
        assert wait_for("the music", is_loud)


@pytest.mark.skipif(not ON_WINDOWS, reason="the ordinary tests log out of Linux")
def test_a_shutdown_saves_the_game(game):
    with game.window("play", "--mode", "classic", "--seed", "1", ending=game.shut_down):
        game.desktop.press("space")
        press_until_the_screen_changes(game, "m")  # The map shows that the first key has arrived.
    assert saved_state(game)["turn"] == 1


def test_it_checks_a_tiled_map_packed_with_zstd(game):
    name = "zstd-json-tileset.tmx"
    report = json.loads(game.run("check", CASES / name, "--json").stdout)
    assert report["ok"]
    assert report["rows"] == json.loads((CASES / "expected.json").read_text())[name]["rows"]


def test_it_reads_a_maps_pictures_in_every_format(game, tmp_path):
    """The map has an image layer in each format. Only the damaged one gets a warning."""
    folder = shutil.copytree(CASES, tmp_path / "мои карты")
    for kind in FORMATS:
        Image.new("RGB", (16, 16), "teal").save(folder / f"picture.{kind}", kind)
    (folder / "picture.damaged").write_text("no picture")
    layers = "".join(
        f'<imagelayer name="{kind}"><image source="picture.{kind}"/></imagelayer>'
        for kind in (*FORMATS, "damaged")
    )
    path = folder / "csv-embedded.tmx"
    path.write_text(path.read_text().replace("</map>", f"{layers}</map>"))
    warnings = json.loads(game.run("check", path, "--json").stdout)["warnings"]
    (warning,) = [warning for warning in warnings if "picture." in warning]
    assert "picture.damaged" in warning


def test_a_bad_file_gets_a_plain_message(game):
    done = game.run("headless", "--load", "нет такого.lgsave", status=1)
    assert "нет такого.lgsave" in done.stderr
    assert "Traceback" not in done.stderr


@pytest.fixture(scope="module")
def other(desktop, tmp_path_factory):
    """Runs what the download must agree with: for Windows the Linux one, for Linux the source."""
    if not ON_WINDOWS:
        yield lost_grace
        return
    linux = Download(tmp_path_factory.mktemp("other"), desktop)
    yield linux.run
    linux.close()


@pytest.mark.parametrize("mode", MODES)
def test_a_game_recorded_here_verifies_elsewhere_and_the_other_way_round(
    game, other, mode, tmp_path
):
    turns = 3000 if mode == "tower" else 300  # A turn of the tower is a tick.
    endings = []
    for name, records, verifies in (("here", game.run, other), ("there", other, game.run)):
        replay = tmp_path / f"{name}.lgreplay"
        records("bot", "--mode", mode, "--seed", "благодать", "--turns", turns, "--record", replay)
        endings.append(json.loads(verifies("replay", replay, "--verify").stdout))
    assert endings[0] == endings[1]
    assert endings[0]["turn"] > 20


def test_it_makes_checks_and_plays_a_pack_in_other_languages(game):
    game.run("new-pack", "marsh")
    assert json.loads(game.run("check", "marsh", "--json").stdout)["warnings"] == []
    flags = "--pack", "marsh", "--adventure", "marsh:adventure", "--seed", "1"
    assert json.loads(game.run("bot", *flags).stdout)["build"] == ["marsh:hound_tooth"]
    game.home.mkdir(parents=True, exist_ok=True)
    for language in ("ru", "zh-Hans"):
        (game.home / "settings.toml").write_text(f'language = "{language}"')
        with game.window("play", *flags):
            press_until_the_screen_changes(game, "Return")
            game.desktop.press("d", "d")
            game.photograph(f"pack-{language}")
    assert [read_save(save).session.turn > 0 for save in game.saves()] == [True, True]
