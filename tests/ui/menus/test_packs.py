"""Packs in the window: their screen, installing, reloading, and playing on without them."""

import shutil
import sys
import time
import wave

import pytest
from PIL import Image

from game.content.new_game import Choices
from game.content.wording import name_of
from game.storage.slots import list_slots
from tests.pack_helpers import template, write_map, write_pack, zipped

ADVENTURE = Choices(adventure="new_pack:adventure", seed="1")
HOUND = "new_pack:bog_hound"


@pytest.fixture
def pack(player, home):
    folder = template(home / "packs")
    player.window.services.packs.reload()
    return folder


def save(player, path, old, new):
    time.sleep(0.01)
    path.write_text(path.read_text().replace(old, new))
    player.wait(1)


def test_a_pack_is_turned_off_and_a_broken_one_shows_its_problem(player, home, pack):
    write_pack(home / "packs", "wrong", data__creatures='[a]\ncopy = "lone_wolf"\nhpp = 3')
    player.click("Packs")
    player.click("New Pack")
    player.click("Turn off")
    assert player.window.settings.packs_off == ["new_pack"]
    assert ADVENTURE.adventure not in player.window.content.adventures.listed
    player.click("Wrong")
    assert "creatures.toml, line 3" in player.reads()


def test_a_dropped_zip_installs_after_asking_and_keeps_what_it_replaces(player, home, tmp_path):
    archive = zipped(template(tmp_path / "download"), "top/")
    for answer, is_installed in (("Cancel", False), ("Install", True), ("Replace", True)):
        player.send("on_file_drop", 0, 0, [str(archive)])
        player.click(answer)
        assert (home / "packs" / "new_pack" / "pack.toml").exists() == is_installed
    assert (player.screen, len(list((home / "old-packs").iterdir()))) == ("Packs", 1)
    assert ADVENTURE.adventure in player.window.content.adventures.listed


def test_a_saved_file_reloads_the_pack_and_a_broken_one_leaves_the_old_in_play(player, pack):
    player.window.games.begin(ADVENTURE)
    creatures = pack / "data" / "creatures.toml"
    save(player, creatures, "hp = 120", "hp = 77")
    session = player.session
    assert session.game.world.rules.creatures[HOUND].hp == 77
    save(player, creatures, "hp = 77", "hpp = 5")
    assert player.session is session
    assert "creatures.toml, line 6" in player.reads()
    save(player, creatures, "hpp = 5", "hp = 77")
    save(player, pack / "text" / "en" / "names.toml", "Bog Hound", "Fen Dog")
    assert (player.session is session, name_of(HOUND)) == (True, "Fen Dog")


def test_an_editors_own_files_reload_nothing(player, pack):
    player.window.games.begin(ADVENTURE)
    content = player.window.services.content
    (pack / "maps" / "adventure.tiled-session").write_text("{}")
    player.wait(1)
    assert player.window.services.content is content
    (pack / "data" / "spells.toml").write_text("")
    player.wait(1)
    assert player.window.services.content is not content


def test_a_coffer_of_pieces_opens_on_its_choice_and_the_menu_names_the_adventure(player, pack):
    from game.engine.campaign.commands import Use

    player.window.games.begin(ADVENTURE)
    player.click("Wake")
    player.press("ESCAPE")
    assert "Adventure · Samurai · Over the Bridge" in player.reads()
    player.press("ESCAPE")
    world = player.session.game.world
    coffer = next(one for one in world.creatures.values() if one.kind == "coffer")
    world.hero.cell = coffer.cell[0] - 1, coffer.cell[1]
    player.view.control.send(Use(coffer.id))
    assert "Hound's Tooth" in player.reads()


def test_a_packs_creatures_have_a_chapter_of_their_own(player, pack):
    from game.ui.campaign_mode.codex import pages

    player.window.games.begin(ADVENTURE)
    found = pages(player.window.services.content, player.session.game)
    assert [page.chapter for page in found if page.id == HOUND] == ["Packs"]


@pytest.mark.slow
def test_u4_a_game_goes_on_with_stand_ins_and_is_won(player, pack):
    from game.bots.campaign.player import Bot
    from game.bots.running import play
    from game.ui.graphics.sprites import has_sprite

    games = player.window.games
    games.begin(ADVENTURE)
    player.click("Wake")
    player.press("D")
    games.show_title()
    shutil.rmtree(pack)
    player.window.services.packs.reload()
    player.click("Continue")
    assert "stand-ins for the art and text of: New Pack" in player.reads()
    assert (has_sprite(HOUND), list_slots()[0].summary.packs) == (False, ("New Pack",))
    for _ in play(player.session, Bot("greedy"), 200, games.run.send):
        games.show_scene()
        player.texts()
    assert "he will try cats" in player.reads()
    player.wait(0.2)
    assert list_slots() == []


def test_pictures_and_sounds_are_the_packs_or_else_the_originals(player, pack):
    from game.ui.graphics.sprites import sprite_image
    from game.ui.sound.cues import Cue
    from game.ui.sound.samples import panned

    assert sprite_image(f"{HOUND}_walk") != sprite_image("lone_wolf_walk")
    (pack / "sprites" / "bog_hound.png").unlink()
    Image.new("RGB", (500, 400), "red").save(pack / "sprites" / "hound_tooth.png")
    (pack / "sounds").mkdir()
    with wave.open(str(sound := pack / "sounds" / "bog_hound_call.wav"), "wb") as file:
        file.setparams((2, 2, 44100, 0, "NONE", ""))
        file.writeframes(b"\0\x10" * 2 * 44100 * 9)
    player.window.services.packs.reload()
    assert sprite_image(f"{HOUND}_walk") == sprite_image("lone_wolf_walk")
    assert sprite_image("piece_new_pack:hound_tooth").size == (32, 26)
    effect_of = player.window.sound._effect_of
    assert effect_of(Cue("call", (HOUND,))).sound == f"{HOUND}_call"
    assert effect_of(Cue("fall", (HOUND, "canine"))) == effect_of(
        Cue("fall", ("lone_wolf", "canine"))
    )
    clip = panned(sound, 3)
    assert len(clip.data) / 4 / clip.rate == pytest.approx(5, abs=0.2)


def test_a_dropped_map_with_the_journeys_things_plays_as_an_adventure(player, tmp_path):
    player.send("on_file_drop", 0, 0, [str(write_map(tmp_path, "yard", "@.c......w .........."))])
    player.click("Rise as")
    assert "Defeat every foe in Yard" in player.reads()
    for key in ("M", "ESCAPE", "I", "ESCAPE", "ESCAPE"):
        player.press(key)
        assert player.reads()


def test_the_systems_language_is_offered_once(player, monkeypatch):
    monkeypatch.setattr("game.ui.window.system_language", lambda: "ru_RU")
    player.window.offer_language()
    player.click("Русский")
    player.wait(0.1)
    assert (player.window.settings.language, player.screen) == ("ru", "Title")
    player.window.settings.language = "en"
    player.window.offer_language()
    assert player.screen == "Title"


def test_u6_lines_break_by_unicodes_rules():
    from game.content.wording import Span
    from game.ui.widgets.line_breaks import unbreakable_units

    def units(*spans):
        return ["".join(span.words for span in unit) for unit in unbreakable_units(spans)]

    assert units(Span("你好。（世界）")) == ["你", "好。", "（世", "界）"]  # noqa: RUF001
    assert units(Span("a "), Span("wind", "gold"), Span("-up, b")) == ["a ", "wind-", "up, ", "b"]


def test_u6_a_letter_that_the_fonts_lack_comes_from_the_system():
    from game.ui.graphics.fonts import face_with, letter

    if isinstance(face_with("龍", "body"), str):
        pytest.skip("this system has no font for Chinese")
    assert letter("龍", "title", 20, 0, 0).image != letter("虎", "title", 20, 0, 0).image


@pytest.mark.skipif(sys.platform != "linux", reason="other systems are asked in another way")
def test_the_language_is_that_of_messages_and_not_that_of_letters(monkeypatch):
    from game.ui.platform.language import system_language

    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LC_CTYPE", "C.UTF-8")
    monkeypatch.setenv("LANG", "zh_CN.UTF-8")
    assert system_language() == "zh_CN"
