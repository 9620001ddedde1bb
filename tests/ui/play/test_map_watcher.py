"""A custom map is drawn in its own art, and begins again whenever its maker saves it."""

from pathlib import Path

import pytest
from PIL import Image

from game.storage.slots import list_slots
from tests.storage.games import unpacked
from tests.ui.overworld.helpers import on_screen
from tests.ui.play.helpers import notices

OWN_ART = """<map version="1.8" orientation="orthogonal" width="3" height="1" tilewidth="16" tileheight="16">
<tileset firstgid="1" name="own" tilewidth="16" tileheight="16" tilecount="2" columns="2">
<image source="own.png" width="32" height="16"/>
<tile id="0"><animation><frame tileid="0" duration="1000"/><frame tileid="1" duration="1000"/></animation></tile>
</tileset>
<layer name="Ground" width="3" height="1"><data encoding="csv">2,2,1</data></layer>
<objectgroup><object id="1" type="start" x="8" y="8"><point/></object></objectgroup>
</map>"""  # noqa: E501


MAGENTA, CYAN = (255, 0, 255), (0, 255, 255)


def drop(player, path):
    player.send("on_file_drop", 0, 0, [str(path)])


def play(player, path):
    drop(player, path)
    player.click("Rise as")
    player.wait(0.1)


def save(player, path, text):
    path.write_text(text)
    player.wait(1)


def colour_at(player, cell):
    x, y = on_screen(player, cell)
    return player.window.photograph().getpixel((round(x), round(y)))


@pytest.fixture
def own_art(tmp_path):
    tiles = Image.new("RGB", (32, 16), MAGENTA)
    tiles.paste(CYAN, (16, 0, 32, 16))
    tiles.save(tmp_path / "own.png")
    (tmp_path / "own.tmx").write_text(OWN_ART)
    return tmp_path / "own.tmx"


def test_a_dropped_file_that_is_no_map_is_explained_and_the_game_goes_on(player, tmp_path):
    player.start()
    session = player.session
    drop(player, tmp_path / "nowhere.txt")
    assert "nowhere.txt" in notices(player)
    assert (player.screen, player.session) == ("Overworld", session)


def test_saving_the_map_starts_it_again_in_the_same_slot(player, tmp_path):
    path = tmp_path / "camp.txt"
    path.write_text("@..")
    play(player, path)
    seed = player.session.opening.seed
    for text in ("@...", "@...U"):
        player.window.games.save()
        save(player, path, text)
    assert (player.session.game.world.map.width, player.session.opening.seed) == (5, seed)
    player.window.games.show_title()
    assert len(list_slots()) == 1


def test_a_broken_save_shows_line_and_column_and_the_old_map_plays_on(player, tmp_path):
    path = tmp_path / "camp.txt"
    path.write_text("@..\n...")
    play(player, path)
    session = player.session
    save(player, path, "@..\n.%..")
    assert "line 2, column 2" in notices(player)
    player.press("D")
    assert (player.session, session.turn) == (session, 1)
    save(player, path, "@.\n..")
    assert "column" not in notices(player)
    assert player.session.game.world.map.width == 2


def test_a_map_is_drawn_in_its_own_tiles_and_they_animate(player, own_art):
    play(player, own_art)
    assert (colour_at(player, (1, 0)), colour_at(player, (2, 0))) == (CYAN, MAGENTA)
    player.wait(1.2)
    assert colour_at(player, (2, 0)) == CYAN


def test_saving_a_tilesets_image_reloads_too(player, own_art):
    play(player, own_art)
    Image.new("RGB", (32, 16), "white").save(own_art.with_suffix(".png"))
    player.wait(1)
    assert colour_at(player, (1, 0)) == (255, 255, 255)


def test_a_missing_image_warns_and_falls_back_to_the_games_grass(player, own_art):
    own_art.with_suffix(".png").unlink()
    play(player, own_art)
    assert "own.png" in notices(player)
    red, green, blue = colour_at(player, (1, 0))
    assert green > max(red, blue)


def test_a_continued_game_finds_its_art_though_its_save_holds_no_path(player, own_art):
    play(player, own_art)
    player.window.games.show_title()
    assert own_art.parent.name.encode() not in unpacked(list_slots()[0].path)
    player.window.services.lands.arts = ()
    player.click("Continue")
    player.wait(0.1)
    assert colour_at(player, (1, 0)) == CYAN


def test_a_save_plays_on_when_its_map_file_has_gone(player, own_art):
    play(player, own_art)
    player.window.games.show_title()
    Path(own_art).unlink()
    player.click("Continue")
    player.press("D")
    assert player.session.game.world.hero.cell == (1, 0)


def test_a_save_that_changes_nothing_leaves_the_game_alone_and_a_played_game_is_kept(
    player, tmp_path
):
    path = tmp_path / "camp.txt"
    path.write_text("@..")
    play(player, path)
    player.press(*["SPACE"] * 15)
    save(player, path, "@..\n")
    assert player.session.turn == 15
    save(player, path, "@...")
    player.window.games.show_title()
    assert sorted(slot.summary.turn for slot in list_slots()) == [0, 15]


@pytest.mark.parametrize("offers_files", [True, False])
def test_under_x11_a_drag_that_offers_few_types_is_understood(player, offers_files):
    atoms = getattr(player.window, "_xdnd_atoms", None)
    if atoms is None:
        pytest.skip("not X11")
    from pyglet.libs.x11 import xlib

    event, files = xlib.XEvent(), atoms["text/uri-list"]
    event.xclient.data.l[:] = 1, 5 << 24, files if offers_files else 1, 0, 0
    player.window._event_drag_enter(event)
    assert player.window._xdnd_format == (files if offers_files else None)


def test_an_overhead_layer_covers_the_hero_who_shows_through_it(player, own_art):
    def hero_and_roof(layer_name):
        roof = f'<layer name="{layer_name}" width="3" height="1"><data encoding="csv">2,2,0</data>'
        own_art.write_text(OWN_ART.replace("</map>", f"{roof}</layer></map>"))
        player.start(map_path=own_art)
        return colour_at(player, (0, 0))[:3], colour_at(player, (1, 0))[:3]

    (bare, _), (covered, roof) = hero_and_roof("Carpet"), hero_and_roof("Above")
    assert roof == CYAN
    halfway = [(hero + level) / 2 for hero, level in zip(bare, CYAN, strict=True)]
    assert covered == pytest.approx(halfway, abs=20)


def test_saving_a_legend_starts_its_map_again(player, tmp_path):
    (tmp_path / "m.txt").write_text("@.+")
    (tmp_path / "M.TOML").write_text('[legend]\n"+" = "wall"')
    play(player, tmp_path / "m.txt")
    save(player, tmp_path / "M.TOML", '[legend]\n"+" = "puddle"')
    assert player.session.opening.setup.map.grounds == ("..~",)


def test_a_mazes_warnings_are_shown(player, tmp_path):
    (tmp_path / "m.maze").write_text("0,1|0,9")
    (tmp_path / "m.toml").touch()
    (tmp_path / "m.toml.txt").touch()
    play(player, tmp_path / "m.maze")
    assert notices(player).startswith("m.toml.txt: it is not used")
