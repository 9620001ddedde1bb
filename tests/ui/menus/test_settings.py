"""Each comfort setting does what the settings screen says of it, in every mode."""

import numpy as np
import pytest

from game.content import wording
from game.engine.catacomb.commands import Attack
from tests.ui.catacomb.helpers import start_duel
from tests.ui.overworld.helpers import start_classic, start_journey
from tests.ui.tower.helpers import EMPTY_HALL, Climber, corridor

MODES = ("classic", "catacomb", "tower")


def picture(player, **settings):
    """Photograph this very moment, as it looks with the settings."""
    for name, value in settings.items():
        setattr(player.window.settings, name, value)
    return np.asarray(player.window.photograph()).astype(int)


def land_a_blow(player, mode, folder):
    """Play until just after a blow has landed."""
    if mode == "classic":
        start_classic(player, "_____ _@h__ _____")
        player.press("SPACE")
        shown = player.view.scene.board
        while not shown.hero.pose(shown.now)[0].flash and player.view.age < 3:
            player.wait(0.01, 0.01)
    elif mode == "catacomb":
        start_duel(player)
        player.view.send(Attack(1))
        player.wait(0.86, 0.02)
    else:
        climber = Climber(player, folder)
        climber.start(corridor("0,6", "0,0"))
        player.press("W")
        climber.until(lambda: climber.hero.hp < climber.hero.traits.health)
        return climber
    return None


@pytest.mark.parametrize("mode", MODES)
def test_reduced_flashing_takes_the_flash_out_of_a_blow(player, tmp_path, mode):
    land_a_blow(player, mode, tmp_path)
    usual, steady = picture(player), picture(player, reduced_flashing=True)
    flashed = (usual - steady).max(axis=2) > 40
    assert flashed.sum() > 1000
    assert usual[..., 0].mean() > steady[..., 0].mean()


@pytest.mark.parametrize("reduced", [False, True])
def test_reduced_motion_stills_the_overworlds_ground(player, monkeypatch, reduced):
    from game.ui.overworld.scene.ground import GroundPainter

    moments = set()
    monkeypatch.setattr(
        GroundPainter,
        "draw",
        lambda _, land, area, lamps, drift, until: moments.add((area.x, drift)),
    )
    player.window.settings.reduced_motion = reduced
    land_a_blow(player, "classic", None)
    player.view.scene.update(0)
    for _ in range(4):
        player.view.on_draw()
        player.wait(0.03, 0.03)
    places, drifts = map(set, zip(*moments, strict=True))
    assert (len(places) > 1, len(drifts) > 1) == (not reduced, not reduced)


@pytest.mark.parametrize("reduced", [False, True])
def test_reduced_motion_stills_the_catacomb(player, monkeypatch, reduced):
    monkeypatch.setattr(player.window.notices, "paint", lambda *_: None)
    start_duel(player)
    player.wait(1)
    before = picture(player, reduced_motion=reduced)
    player.wait(0.7)
    assert (picture(player) == before).all() == reduced


def test_reduced_motion_keeps_a_blow_from_shaking_the_tower(player, tmp_path):
    climber = land_a_blow(player, "tower", tmp_path)
    assert climber.camera.yaw != climber.play.climb_input.yaw
    player.window.settings.reduced_motion = True
    assert climber.camera.yaw == climber.play.climb_input.yaw


@pytest.mark.parametrize(("mode", "gain"), [("classic", 2), ("catacomb", 2), ("tower", 1)])
def test_animation_speed_hurries_all_but_the_tower(player, tmp_path, mode, gain):
    if mode == "tower":
        Climber(player, tmp_path).start(EMPTY_HALL)
        player.press("W")
    else:
        player.start(mode)
    clock = {
        "classic": lambda: player.view.scene.board.now,
        "catacomb": lambda: player.view.presenter.rooms.now,
        "tower": lambda: player.session.turn / 60,
    }[mode]
    player.window.settings.animation_speed = 200
    began = clock()
    player.wait(1)
    assert clock() - began == pytest.approx(gain, abs=0.02)


@pytest.mark.parametrize(
    ("mode", "words", "largest"),
    [("classic", "Limgrave", 1.3), ("catacomb", "Legend", 1.18), ("tower", "Health", 1.3)],
)
def test_interface_size_shrinks_and_enlarges_the_text_of_any_mode(player, mode, words, largest):
    from tests.ui.proofreader import Proof

    player.start(mode)
    widths = []
    for player.window.settings.interface_size in (70, 100, 130):
        proof = Proof(player.window)
        widths += [next(text.box.w for text in proof.texts if text.words == words) * proof.scale]
    assert [width / widths[1] for width in widths] == pytest.approx([0.7, 1, largest], 0.04)


@pytest.fixture
def translate(tmp_path, monkeypatch):
    """Write a language's folder beside a copy of the English one."""
    from shutil import copytree

    monkeypatch.setattr(wording, "TEXT", copytree(wording.TEXT, tmp_path / "text"))
    (wording.TEXT / "eo").mkdir()
    yield lambda text: (wording.TEXT / "eo" / "all.toml").write_text(text, encoding="utf-8")
    wording.own_entries.cache_clear()


def test_a_translation_is_a_folder_and_what_it_gets_wrong_is_said_in_english(player, translate):
    translate("""
        language.name = "Français"
        settings.heading = "Réglages"
        settings.where = "Rangés dans {chemin}"
        settings.keys = "Touches {"
        classes.begin = "Renaître en [gold]{name}[/]"
        name.samurai = "Samouraï"
    """)
    player.click("Settings")
    player.click("Language")
    for words in ("Français", "Réglages", "Kept in", "Keys", "Full screen"):
        assert words in player.reads()
    player.press("ESCAPE")
    player.click("Classic")
    assert "Renaître en Samouraï" in player.reads()


def test_a_game_in_play_takes_up_a_new_language(player):
    start_journey(player)
    assert "Attack" in player.reads().splitlines()
    player.press("ESCAPE")
    player.window.change_setting("language", "es")
    player.press("ESCAPE")
    assert {"Atacar", "Habla con la Farolera"} <= set(player.reads().splitlines())
