"""The data matches the tables of the rules, and a fault in a file is named."""

import shutil

import pytest

from game.content.paths import RESOURCES
from game.content.rules import load_overworld_rules
from game.files import BadFileError
from tests.arena import always_hit, arena
from tests.shipped import CONTENT


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(RESOURCES / "data" / "overworld", tmp_path / "overworld")


def test_grounds():
    def spawn(side):
        return side and (side.kind, side.chance)

    assert {
        ground.id: (ground.glyph, ground.open_to, spawn(ground.west), spawn(ground.east))
        for ground in CONTENT.overworld.grounds.values()
    } == {
        "dirt": (".", "anyone", None, None),
        "wall": ("#", "nobody", None, None),
        "floor": ("_", "hero", None, None),
        "grace": ("U", "hero", None, None),
        "graveyard": ("n", "anyone", ("heavy_skeletal_swordsman", 27), ("skeletal_bandit", 27)),
        "gust_of_wind": ("&", "anyone", ("lone_wolf", 33), ("giant_dog", 4)),
        "puddle": ("~", "anyone", ("giant_crab", 2), ("giant_crayfish", 1)),
    }


@pytest.mark.parametrize(
    ("name", "row", "attack"),
    [
        (
            "heavy_skeletal_swordsman",
            ("q", "skeleton", 153, (35, 892)),
            ("grossmesser", 115, 85, "spin"),
        ),
        ("skeletal_bandit", ("b", "skeleton", 184, (35, 892)), ("scimitar", 118, 88, "spin")),
        ("lone_wolf", ("h", "canine", 102, (55, 1470)), ("bite", 97, 95, None)),
        ("giant_dog", ("G", "canine", 693, (313, 1808)), ("head", 314, 90, "slam")),
        ("giant_crab", ("C", "crustacean", 407, (318, 4961)), ("claw", 208, 90, "slam")),
        ("giant_crayfish", ("R", "crustacean", 4803, (500, 2374)), ("pincer", 527, 100, "slam")),
    ],
)
def test_creatures(name, row, attack):
    rules = CONTENT.overworld
    kind = rules.creatures[name]
    arm = rules.weapon_of(kind)
    assert (kind.glyph, kind.family, kind.hp, kind.runes) == row
    assert (arm.id, arm.damage, arm.accuracy, arm.skill) == attack
    assert kind.behaviours == ("vanish", "attack_hero", "attack_rival", "follow", "wander")


def test_weapons():
    assert {
        arm.id: (arm.glyph, arm.damage, arm.accuracy, arm.skill, arm.price, arm.resale)
        for arm in CONTENT.overworld.weapons.values()
    } == {
        "uchigatana": (")", 115, 80, "unsheathe", 5000, 500),
        "great_knife": ("/", 75, 70, "quickstep", 3500, 350),
        "club": ("!", 103, 80, None, 600, 100),
        "scimitar": ("s", 118, 88, "spin", 600, 100),
        "grossmesser": ("?", 115, 85, "spin", None, 100),
        "fist": (None, 11, 100, None, None, 0),
    }


def test_c3_a_new_creature_is_only_data_and_fights_with_its_first_weapon(folder):
    with (folder / "creatures.toml").open("a") as file:
        file.write("""
            [soldier]
            glyph = "p"
            family = "soldier"
            hp = 198
            weapons = ["club", "scimitar"]
            body = { id = "kick", damage = 1, accuracy = 100 }
            behaviours = ["attack_hero"]
        """)
    game = arena("@p", rules=load_overworld_rules(folder), dice=always_hit)
    assert [blow.weapon for blow in game.wait()] == ["club"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_data_saved_on_windows_reads_the_same(folder, encoding):
    for path in folder.iterdir():
        path.write_text(path.read_text("utf-8"), encoding, newline="\r\n")
    assert load_overworld_rules(folder) == CONTENT.overworld


@pytest.mark.parametrize(
    ("stem", "old", "new", "clues"),
    [
        ("classes", "hp = 455", "hp = = 455", ["line 2"]),
        ("classes", "hp = 455", "", ["samurai needs the key", "hp"]),
        ("classes", "hp = 455", 'hp = "many"', ["in samurai", "whole number", "hp"]),
        ("classes", "[samurai]", "stray = 1\n[samurai]", ["stray must be a table"]),
        ("classes", '"club"', '"clubb"', ["[wretch]", "'clubb' is none of the weapons"]),
        ("weapons", "accuracy = 88", "accuracy = 101", ["in scimitar", "100", "accuracy"]),
        ("weapons", "price = 3500", "prize = 3500", ["great_knife has an unknown key, prize"]),
        ("weapons", '"quickstep"', '"dance"', ["[great_knife]", "'dance'"]),
        ("weapons", 'glyph = "!"', 'glyph = "@"', ["[club]", "belongs to the start"]),
        ("skills", "[slam]", "[slam]\naccuracy = 5", ["[slam]", "keeps its weapon's"]),
        ("tuning", '"fist"', '"foot"', ["'foot'"]),
        ("tuning", "flask_uses = 2", "flask_uses = -1", ["flask_uses"]),
        ("grounds", '"lone_wolf"', '"wolf"', ["[gust_of_wind]", "'wolf'"]),
        ("creatures", 'glyph = "h"', 'glyph = "n"', ["[lone_wolf]", "belongs to graveyard"]),
        ("creatures", '["rise"]', '["dance"]', ["in pile_of_bones", "'dance'"]),
        ("creatures", "[55, 1470]", "[1470, 55]", ["[lone_wolf]", "[least, most]"]),
        ("creatures", 'weapons = ["scimitar"]', "", ["[skeletal_bandit]", "neither weapons"]),
        ("creatures", '= "pile_of_bones"', '= "lone_wolf"', ["[skeletal_bandit]", "no remains"]),
    ],
)
def test_a_fault_is_reported_with_its_file_and_cause(folder, stem, old, new, clues):
    path = folder / f"{stem}.toml"
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
    with pytest.raises(BadFileError) as raised:
        load_overworld_rules(folder)
    assert [clue for clue in [str(path), *clues] if clue not in str(raised.value)] == []


def test_a_missing_file_is_named(folder):
    (folder / "skills.toml").unlink()
    with pytest.raises(BadFileError, match=r"skills\.toml: it cannot be read"):
        load_overworld_rules(folder)
