"""Rule U1: a pack reads nothing outside itself, and is refused past its limits."""

import codecs
import gc
import zipfile

import pytest
from PIL import Image

from game.content.packs import files
from game.content.packs.pack import Pack
from game.files import BadFileError
from tests.pack_helpers import loaded, reviewed, rules_with, template, write_pack, zipped

HOUND = '[hound]\ncopy = "lone_wolf"\nhp = 7  # Größe\n'


def refusal(source):
    with pytest.raises(BadFileError) as raised:
        Pack(source)
    return str(raised.value)


@pytest.mark.parametrize("top", ["", "marsh/", "Downloads/marsh-1.0/", "marsh\\"])
def test_a_zip_works_with_or_without_a_top_folder(tmp_path, top):
    archive = zipped(write_pack(tmp_path, data__creatures=HOUND), top)
    with zipfile.ZipFile(archive, "a") as more:
        more.writestr("__MACOSX/._pack.toml", b"\0\1")
    assert rules_with(archive).creatures["marsh:hound"].hp == 7


@pytest.mark.parametrize("name", ["creatures.toml", "Creatures.TOML", "creatures.toml.txt"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, name, encoding):
    pack = write_pack(tmp_path)
    (pack / "data").mkdir()
    (pack / "data" / name).write_bytes(codecs.encode(HOUND.replace("\n", "\r\n"), encoding))
    assert Pack(pack).entries[0].fields == {"copy": "lone_wolf", "hp": 7}


@pytest.mark.parametrize("name", ["../out.toml", "/tmp/out.toml", "C:\\out.toml", "a\\..\\..\\b"])
def test_u1_a_zip_cannot_write_outside_itself(tmp_path, name):
    archive = zipped(write_pack(tmp_path))
    with zipfile.ZipFile(archive, "a") as more:
        more.writestr(name, "x")
    assert refusal(archive).startswith(f"{archive}: ")
    assert "leads outside the pack" in refusal(archive)


@pytest.mark.parametrize("is_folder", [False, True])
def test_u1_a_link_is_refused(tmp_path, is_folder):
    pack, secret = write_pack(tmp_path), tmp_path / "secret"
    secret.mkdir() if is_folder else secret.write_text("[a]")
    try:
        (pack / "data").symlink_to(secret)
    except OSError:
        pytest.skip("this account cannot make links")
    assert "it is a link" in refusal(pack)


@pytest.mark.parametrize("reference", ["../../journey.tsx", "{outside}"])
def test_u1_a_map_cannot_refer_to_a_file_outside_its_pack(tmp_path, reference):
    pack = template(tmp_path)
    (outside := tmp_path / "journey.tsx").write_bytes((pack / "maps/journey.tsx").read_bytes())
    path = pack / "maps" / "adventure.tmx"
    path.write_text(path.read_text().replace("journey.tsx", reference.format(outside=outside)))
    assert "is outside the pack" in reviewed(pack)[0][0]


def test_u1_an_archive_that_expands_is_refused_before_it_is_unpacked(tmp_path):
    archive = zipped(write_pack(tmp_path))
    with zipfile.ZipFile(archive, "a", zipfile.ZIP_DEFLATED, compresslevel=1) as more:
        more.writestr("sounds/big.wav", bytes(files.MOST_BYTES))
    assert "limit of 64 MB" in refusal(archive)


def test_u1_too_many_files_and_too_much_data_are_refused(tmp_path):
    archive = zipped(write_pack(tmp_path))
    with zipfile.ZipFile(archive, "a") as more:
        for number in range(2 * files.MOST_FILES + 1):
            more.writestr(f"{number}", "")
    assert "limit of 2,000 files" in refusal(archive)
    assert "limit of 256 KB" in refusal(write_pack(tmp_path, "big", data__attacks="#" * 300_000))


@pytest.mark.parametrize("line", ["KEY = 1", "[KEY]", "[[ KEY ]]", "x = { y = 1, KEY = 2 }"])
@pytest.mark.parametrize("part", ["a", ' "a\\"" ', "'.'"])
def test_u1_a_key_of_many_parts_is_refused_before_it_is_parsed(tmp_path, line, part):
    text = "[a]\n" + line.replace("KEY", ".".join([part] * 5000))
    assert "line 2: a key has more than" in refusal(write_pack(tmp_path, data__attacks=text))


def test_u1_a_huge_picture_is_refused_by_its_header(tmp_path):
    pack = template(tmp_path)
    Image.new("1", (30_000, 30_000)).save(pack / "sprites" / "bog_hound.png")
    assert "limit of 2048 pixels" in reviewed(pack)[0][0]


def test_a_problem_in_a_zip_names_the_zip_and_nothing_is_left_behind(tmp_path):
    archive = zipped(write_pack(tmp_path, data__creatures="[hound]\nhp = 0\ncopy = 'lone_wolf'"))
    found = loaded(archive)
    assert found.problems[archive][0].startswith(f"{archive / 'data' / 'creatures.toml'}, line 2: ")
    folder = found.opened[archive].files.folder
    del found
    gc.collect()
    assert not folder.exists()


@pytest.mark.parametrize("data", [b"", b"PK\3\4 cut short", b"not a zip"])
def test_what_is_not_a_pack_is_named(tmp_path, data):
    (path := tmp_path / "odd.zip").write_bytes(data)
    assert refusal(path) == f"{path}: it is neither a folder nor a whole .zip file."
    assert refusal(tmp_path) == f"{tmp_path}: it has no pack.toml, so it is not a pack."
