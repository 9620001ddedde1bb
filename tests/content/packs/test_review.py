"""What `check` finds in a pack, the schemas, and that no damaged pack can raise another error."""

import json
import tomllib
from random import Random

import jsonschema
import pytest

from game.content.checks.escapes import inescapable_attacks
from game.content.packs.data_files import DATA_FILES
from game.content.packs.schemas import schemas
from game.content.paths import RESOURCES, SHIPPED_PACKS
from tests.pack_helpers import reviewed, template, write_pack, zipped
from tests.shipped import CONTENT
from tools import fuzz_packs, pack_reference


def test_the_template_and_the_shipped_packs_have_no_problem(tmp_path):
    for pack in (template(tmp_path), zipped(tmp_path / "new_pack"), *SHIPPED_PACKS.iterdir()):
        assert reviewed(pack) == ([], [])


def test_an_attack_that_cannot_be_escaped_is_an_error(tmp_path):
    pack = template(tmp_path)
    attack = '\n[bog_bite]\ndamage = 9\neffects = { shape = "around", size = 3 }\n'
    (pack / "data" / "attacks.toml").write_text(attack)
    assert (
        "attacks.toml, line 2: in [bog_bite]: the attack 'bog_bite' cannot be"
        in reviewed(pack)[0][0]
    )
    (pack / "data" / "attacks.toml").write_text(attack + "warning = 3")
    assert reviewed(pack) == ([], [])


def test_a6_every_attack_of_the_games_own_can_be_escaped():
    rules = CONTENT.campaign.overworld
    fighters = [kind.id for kind in rules.creatures.values() if kind.pattern]
    assert [found for kind in fighters for found in inescapable_attacks(rules, kind)] == []


def test_u3_what_is_missing_or_unused_is_warned_of(tmp_path):
    creature = '[imp]\nfamily = "imp"\nhp = 5'
    errors, warnings = reviewed(write_pack(tmp_path, data__creatures=creature, data__talisman=""))
    expected = "no name.imp", "no picture", "no sound"
    assert ["mean 'data/talismans.toml'?" in text for text in errors] == [True]
    assert [part in text for part, text in zip(expected, warnings, strict=True)] == [True] * 3


def test_a_misspelt_group_of_words_is_warned_of(tmp_path):
    words = '[name]\nimp = "Imp"\n[lroe]\nimp = "Small."'
    creature = '[imp]\ncopy = "lone_wolf"'
    _, warnings = reviewed(write_pack(tmp_path, data__creatures=creature, text__en__all=words))
    assert ["line 4" in text and "mean 'lore'?" in text for text in warnings] == [True]


def test_files_that_are_not_what_they_claim_are_errors(tmp_path):
    pack = template(tmp_path)
    for name in ("sprites/bog_hound.png", "sounds/bog_hound_call.ogg", "fonts/odd.ttf"):
        (pack / name).parent.mkdir(exist_ok=True)
        (pack / name).write_text("words")
    assert [error.rpartition("not a ")[2] for error in reviewed(pack)[0]] == [
        "whole PNG, JPEG, GIF or BMP picture.",
        "sound.",
        "font.",
    ]


def test_the_schemas_take_the_games_own_data_and_refuse_a_misspelt_key():
    every = json.loads(json.dumps(schemas()))
    for name, file in DATA_FILES.items():
        jsonschema.Draft7Validator.check_schema(every[name])
        if (path := RESOURCES / "data" / f"{file.table}.toml").exists() and not file.slot:
            jsonschema.validate(tomllib.loads(path.read_text("utf-8")), every[name])
    for path in (RESOURCES / "new_pack").glob("**/*.toml"):
        if path.stem in every:
            jsonschema.validate(tomllib.loads(path.read_text("utf-8")), every[path.stem])
    for wrong in ({"copy": "lone_wolf", "hpp": 3}, {"hp": 3}, {"change": True, "pace": "fats"}):
        with pytest.raises(jsonschema.ValidationError):
            jsonschema.validate({"hound": wrong}, every["creatures"])


def test_the_reference_is_made_from_todays_records():
    assert pack_reference.PAGE.read_text("utf-8") == pack_reference.Page().text()


@pytest.mark.parametrize("seed", range(4))
def test_a_damaged_pack_is_refused_or_plays(tmp_path, seed):
    outcomes = [
        fuzz_packs.try_mutation(Random(f"{seed}/{n}"), tmp_path / str(n)) for n in range(10)
    ]
    assert "refused" in outcomes
