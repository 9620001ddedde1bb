"""Follows docs/play/making-a-pack.md as its reader would."""

import json
import re
import shlex
import shutil

import pytest
from PIL import Image

from game.content.catalogues import entries_in
from game.content.content import Content
from game.content.packs.pack import Pack
from game.content.paths import SHIPPED_PACKS
from tests.shell import ROOT, lost_grace
from tools.art.packs.__main__ import strips

GUIDE = (ROOT / "docs/play/making-a-pack.md").read_text(encoding="utf-8")
PART_ONE, PART_TWO = re.split(r"^## .*$", GUIDE, flags=re.MULTILINE)[1:]
*STEPS, LAST_STEP = re.split(r"^### .*$", PART_TWO, flags=re.MULTILINE)[1:]
SHIPPED = SHIPPED_PACKS / "drowned_bell"
TRANSLATIONS = ("es", "ru", "zh-Hans")

COMMAND = re.compile(r"^ *lost-grace (.+)$", re.MULTILINE)
EDIT = re.compile(r"\| `(marsh/.+?)` \| `(.+?)` \| `(.+?)` \|")
BLOCK = re.compile(r"^`(drowned_bell/\S+)`\n\n```\w+\n(.*?)```", re.MULTILINE | re.DOTALL)


def run(command, folder):
    """There is no window here, so a bot plays the first turns in the reader's place."""
    verb, *arguments = shlex.split(command)
    if verb == "play":
        verb, arguments = "bot", [*arguments, "--style", "greedy", "--seed", "1", "--turns", "30"]
    done = lost_grace(verb, *arguments, cwd=folder)
    assert done.returncode == 0, done.stderr
    return done


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert text.count(old) == 1
    path.write_text(text.replace(old, new), encoding="utf-8")


def add_blocks(step, folder):
    for name, block in BLOCK.findall(step):
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        gap = "\n" if path.exists() else ""
        with path.open("a", encoding="utf-8") as file:
            file.write(gap + block)


def texts_in(folder):
    paths = (path for path in folder.rglob("*") if path.is_file() and path.suffix != ".png")
    return {path.relative_to(folder): path.read_text(encoding="utf-8") for path in paths}


def test_part_one_makes_an_adventure_that_a_friend_can_win(tmp_path, home):
    new_pack, play, check = COMMAND.findall(PART_ONE)
    run(new_pack, tmp_path)
    run(play, tmp_path)
    for name, old, new in EDIT.findall(PART_ONE):
        edit(tmp_path / name, old, new)
    point = '<object id="7" type="bog_hound" x="624" y="112"><point/></object>'
    edit(tmp_path / "marsh/maps/adventure.tmx", "</objectgroup>", f"{point}</objectgroup>")
    assert run(check, tmp_path).stderr == ""

    content = Content().with_packs([Pack(tmp_path / "marsh")])
    campaign = content.adventures.read("marsh:adventure").campaign
    (region,) = campaign.regions.values()
    assert [thing.kind for thing in region.map.things].count("marsh:bog_hound") == 3
    assert list(campaign.overworld.creatures["marsh:bog_hound"].unharmed_by) == ["fire"]
    assert campaign.overworld.pieces["marsh:hound_tooth"].modifiers[0].stat == "shove"

    shutil.make_archive(home / "packs/marsh", "zip", tmp_path, "marsh")
    played = run("bot --adventure marsh:adventure --style greedy --seed 1", home)
    assert json.loads(played.stdout)["won"]


@pytest.mark.parametrize("number", range(1, len(STEPS) + 1))
def test_each_step_of_part_two_ends_in_something_that_works(number, tmp_path):
    for step in STEPS[:number]:
        add_blocks(step, tmp_path)
    warnings = run("check drowned_bell", tmp_path).stderr.splitlines()
    assert [line for line in warnings if "sprites/clapper.png" not in line] == []
    commands = COMMAND.findall(STEPS[number - 1])
    assert commands
    for command in commands:
        run(command, tmp_path)


def test_part_two_builds_the_shipped_pack(tmp_path):
    for step in STEPS:
        add_blocks(step, tmp_path)
    built = tmp_path / "drowned_bell"
    write_out, check = COMMAND.findall(LAST_STEP)
    run(write_out, tmp_path)
    for name in ("sprites", *(f"text/{code}" for code in TRANSLATIONS)):
        shutil.copytree(tmp_path / "finished" / name, built / name)
    assert texts_in(built) == texts_in(SHIPPED)
    assert run(check, tmp_path).stderr == ""


@pytest.mark.parametrize("code", TRANSLATIONS)
def test_each_translation_has_all_the_words(code):
    english, other = (entries_in(SHIPPED / "text" / one / "words.toml") for one in ("en", code))
    assert set(other) == set(english)


def test_the_pictures_are_baked_from_their_source():
    drawn = strips(ROOT / "tools/art/packs/drowned_bell.sprite")
    assert {path.stem for path in (SHIPPED / "sprites").iterdir()} == set(drawn)
    for name, strip in drawn.items():
        with Image.open(SHIPPED / "sprites" / f"{name}.png") as baked:
            assert baked.tobytes() == strip.tobytes()


@pytest.mark.slow
def test_the_planner_wins_the_shipped_campaign(tmp_path):
    played = run("bot --adventure drowned_bell:the_drowned_bell --seed 1", tmp_path)
    assert json.loads(played.stdout)["won"]
