"""Packs through the command line: new-pack, check, list, translation and --pack."""

import json
import os
import shutil
import subprocess

import pytest

from tests.pack_helpers import write_map, write_pack, zipped
from tests.shell import ROOT, lost_grace

pytestmark = pytest.mark.slow  # Each test starts the program.
DRAWN = ROOT.parent / "shared" / "faults" / "maps" / "adventure.tmx"


def json_of(*arguments, **options):
    return json.loads(lost_grace(*arguments, **options).stdout.splitlines()[-1])


@pytest.fixture
def pack(tmp_path):
    assert lost_grace("new-pack", tmp_path / "My Marsh").returncode == 0
    return tmp_path / "My Marsh"


def test_a_new_pack_is_sound_is_listed_and_is_won(pack):
    report = json_of("check", zipped(pack), "--json")
    assert (report["ok"], report["errors"], report["warnings"]) == (True, [], [])
    with_it, without = json_of("list", "--json", "--pack", pack), json_of("list", "--json")
    added = {key: new for key in without if (new := {*with_it[key]} - {*without[key]})}
    assert {key: len(names) for key, names in added.items()} == dict.fromkeys(
        ("creatures", "talismans", "attacks", "adventures"), 1
    )
    run = json_of("bot", "--mode", "journey", "--map", pack / "maps/adventure.tmx", "--seed", "1")
    assert (run["won"], run["build"]) == (True, ["my_marsh:hound_tooth"])


def test_new_pack_overwrites_nothing(pack):
    (pack / "pack.toml").write_text("mine")
    assert lost_grace("new-pack", pack).returncode == 1
    assert (pack / "pack.toml").read_text() == "mine"


@pytest.mark.skipif(not shutil.which("tiled"), reason="this needs Tiled")
def test_the_real_tiled_saves_a_new_packs_map_with_its_meaning(pack):
    source, copy = pack / "maps" / "adventure.tmx", pack / "maps" / "copy.tmj"
    environment = {**os.environ, "QT_QPA_PLATFORM": "offscreen"}
    subprocess.run(["tiled", "--export-map", "json", source, copy], env=environment, check=True)
    first, second = (json_of("check", path, "--json") for path in (source, copy))
    assert (second, second["warnings"]) == (first, [])


def test_u4_a_save_goes_on_and_verifies_when_its_pack_is_gone(pack, tmp_path):
    flags = "--pack", pack, "--adventure", "my_marsh:adventure", "--seed", "1"
    lost_grace("headless", *flags, lines=["move e", "save a.lgsave"], cwd=tmp_path)
    shutil.rmtree(pack)
    assert json_of("bot", "--load", "a.lgsave", "--record", "b.lgreplay", cwd=tmp_path)["won"]
    assert json_of("replay", "b.lgreplay", "--verify", cwd=tmp_path)["scene"] == "victory"


def test_u3_an_installed_pack_that_is_broken_is_named_and_one_that_is_off_is_not_loaded(home):
    write_pack(home / "packs", "broken", data__creatures="[a]\nhp = 1")
    write_pack(home / "packs", "hounds", data__creatures='[a]\ncopy = "lone_wolf"')
    done = lost_grace("list", "--json")
    assert (done.returncode, "creatures.toml, line 1" in done.stderr) == (0, True)
    assert "hounds:a" in json.loads(done.stdout)["creatures"]
    (home / "settings.toml").write_text('packs_off = ["hounds", "broken"]')
    done = lost_grace("list", "--json")
    assert ("hounds:a" in done.stdout, done.stderr) == (False, "")


def test_check_takes_a_map_for_an_adventure_by_what_is_on_it(tmp_path):
    path = write_map(tmp_path, "yard", "@.c..w ......")
    assert json_of("check", path, "--json")["ok"]
    assert not json_of("check", path, "--json", "--mode", "classic")["ok"]


@pytest.mark.skipif(not DRAWN.exists(), reason="the map is not in the repository")
def test_u5_a_map_with_no_properties_is_won_by_beating_its_knight():
    assert json_of("bot", "--mode", "journey", "--map", DRAWN, "--seed", "2")["won"]


def test_a_new_translation_lists_what_is_missing(tmp_path):
    lost_grace("new-pack", "french", "--language", "FR", cwd=tmp_path)
    folder = tmp_path / "french" / "text" / "fr"
    assert lost_grace("translation", folder).stdout.endswith(": 0 missing, 0 out of date.\n")
    (folder / "packs.toml").unlink()
    assert "missing: packs.heading = Packs\n" in lost_grace("translation", folder).stdout
    assert (
        "entries are missing" in json_of("check", "french", "--json", cwd=tmp_path)["warnings"][0]
    )


def test_a_shipped_pack_can_be_copied_to_learn_from(tmp_path):
    lost_grace("new-pack", "mine", "--from", "drowned_bell", cwd=tmp_path)
    report = json_of("check", "mine", "--json", cwd=tmp_path)
    assert (report["errors"], report["warnings"]) == ([], [])
    assert (
        "mine:the_drowned_bell"
        in json_of("list", "--json", "--pack", tmp_path / "mine")["adventures"]
    )
