"""A `Content` reads its own folder, a part at a time."""

import shutil

import pytest

from game.content.content import Content
from game.content.new_game import Choices, opening_for
from game.content.paths import MAPS, RESOURCES
from game.engine.records import Record
from game.files import BadFileError
from tests.shipped import CONTENT


class Banner(Record, frozen=True):
    id: str
    colour: str


@pytest.fixture
def data(tmp_path):
    shutil.copytree(MAPS, tmp_path / "maps")
    return shutil.copytree(RESOURCES / "data", tmp_path / "resources" / "data")


def test_a_game_is_played_by_the_content_that_it_is_given(tmp_path, data):
    path = data / "overworld" / "classes.toml"
    path.write_text(path.read_text("utf-8").replace("hp = 455", "hp = 7"), "utf-8")
    changed, shipped = (opening_for(Choices(), one) for one in (Content(tmp_path), CONTENT))
    assert changed.setup.rules.classes["samurai"].hp == 7
    assert shipped.setup.rules.classes["samurai"].hp == 455


def test_a_broken_part_is_named_when_it_is_asked_for_and_spares_the_others(tmp_path, data):
    (data / "tower" / "moves.toml").write_text("= =")
    content = Content(tmp_path)
    assert content.catacomb == CONTENT.catacomb
    with pytest.raises(BadFileError, match=r"moves\.toml"):
        opening_for(Choices("tower"), content)


def test_a_table_is_read_once_into_records(tmp_path, data):
    (data / "banners.toml").write_text('[north]\ncolour = "red"')
    content = Content(tmp_path)
    assert content.table("banners", Banner) == {"north": Banner("north", "red")}
    assert content.table("banners", Banner) is content.table("banners", Banner)


def test_a_mistake_in_a_table_is_named_with_its_file_and_section(tmp_path, data):
    (data / "banners.toml").write_text('[north]\ncolor = "red"')
    with pytest.raises(BadFileError, match=r"banners\.toml.*north.*color"):
        Content(tmp_path).table("banners", Banner)
