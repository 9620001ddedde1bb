"""What could never fire or apply where it is written is refused, with the cause."""

import shutil

import pytest

from game.content.paths import RESOURCES
from game.content.rules import load_overworld_rules
from game.files import BadFileError

HEAL = '{ type = "heal", amount = 5 }'
ARMOUR = 'modifiers = [{ stat = "armour", add = 5 }]'
GROUND, TALISMAN = 'glyph = "≈"\n', 'slot = "talisman"\n'
ART = 'slot = "art"\naim = { at = "self" }\n'


def trigger(moment, effect=HEAL, conditions=""):
    return f'triggers = [{{ on = "{moment}", {conditions} do = [{effect}] }}]\n'


CASES = [
    ("grounds", GROUND + ARMOUR, "a ground that is no trap cannot have modifiers"),
    ("tonics", ARMOUR, "a tonic cannot have modifiers"),
    ("pieces", ART + trigger("use") + ARMOUR, "a piece with an aim cannot have modifiers"),
    ("pieces", TALISMAN + ARMOUR, "a piece with no aim cannot change 'armour'"),
    ("weapons", "damage = 5\neffects." + ARMOUR, "It can change: damage, accuracy."),
    ("grounds", GROUND + trigger("enter"), "Its moments are: turn."),
    ("grounds", GROUND + "trap = true\n" + trigger("turn"), "'turn' never comes to a trap"),
    ("tonics", trigger("hit"), "'hit' never comes to a tonic"),
    ("champions", trigger("dodge"), "'dodge' never comes to a creature"),
    ("pieces", TALISMAN + trigger("use"), "'use' never comes to a piece with no aim"),
    ("attacks", "damage = 5\neffects." + trigger("struck"), "Its moments are: strike, hit."),
    ("statuses", 'ends_on = "use"', "so it cannot end on it"),
    ("statuses", trigger("turn", ""), "a trigger must have an effect"),
    ("champions", trigger("hit", '{ type = "strike" }'), "'strike' does nothing in a creature"),
    ("tonics", trigger("use", '{ type = "steal", runes = 1 }'), "which belongs to the hero"),
    ("statuses", trigger("wait", '{ type = "crack", at = "cells" }'), "'wait' has none"),
    ("statuses", trigger("turn", '{ type = "drain", percent = 5 }'), "needs a blow's damage"),
    ("statuses", trigger("dodge", '{ type = "leap" }'), "has no aim to go to"),
    ("tonics", trigger("use", '{ type = "swap" }'), "needs a second actor"),
    ("tonics", trigger("use", '{ type = "lay", ground = "wire" }'), "would never spring"),
    ("tonics", trigger("use", HEAL, 'when = [{ type = "open" }],'), "never true of the hero"),
    (
        "statuses",
        trigger("hit", HEAL, 'when = [{ type = "hero" }], unless = [{ type = "hero" }],'),
        "'hero' is in both",
    ),
    (
        "statuses",
        trigger("hit", HEAL, 'when = [{ type = "apart", steps = [3, 2] }],'),
        "steps must be [least, most]",
    ),
    ("pieces", 'slot = "spell"', "a piece in the slot 'spell' must have an aim"),
    ("pieces", TALISMAN + "focus = 1", "only a piece with an aim can cost focus"),
    ("pieces", ART, "must have a trigger on 'use'"),
    ("pieces", ART + trigger("use") + 'prevents = ["poisoned"]', "an art is not worn"),
]


@pytest.mark.parametrize(("table", "entry", "cause"), CASES, ids=[case[2] for case in CASES])
def test_the_file_the_entry_and_the_cause_are_named(tmp_path, table, entry, cause):
    folder = shutil.copytree(RESOURCES / "data/journey/overworld", tmp_path / "data")
    with (folder / f"{table}.toml").open("a", encoding="utf-8") as file:
        file.write(f"\n[novelty]\n{entry}\n")
    with pytest.raises(BadFileError) as refusal:
        load_overworld_rules(folder)
    assert f"{table}.toml: in [novelty]: " in str(refusal.value)
    assert cause in str(refusal.value)
