"""Every modifier, trigger and condition can be said in plain words."""

from itertools import product
from typing import get_args

import msgspec
import pytest

from game.content.wording import say
from game.engine.effects import conditions, triggers
from game.engine.effects.areas import Place, Shape
from game.engine.effects.pieces import Aim, Piece
from game.engine.effects.stats import Modifier, StatName
from game.engine.effects.triggers import Powers, Trigger
from game.ui.widgets import descriptions, items
from game.ui.widgets.descriptions import CREATURE, GROUND, HERO
from tests import campaign_arena
from tests.shipped import CONTENT

RULES = CONTENT.campaign.overworld
# This gives a value to each field of the vocabulary that has no default.
SAMPLES = {
    "status": "bared",
    "turns": 2,
    "amount": 7,
    "cells": -1,
    "percent": 10,
    "runes": 50,
    "ground": "snowdrift",
    "kind": "headstone",
    "families": ("slime",),
    "grounds": ("mire",),
    "steps": (2, 4),
}


def samples_of(union):
    """Make a sample of each member, and one more for each choice or switch that it has."""
    for member in get_args(union):
        fields = msgspec.structs.fields(member)
        choices = {one.name: get_args(one.type) for one in fields if one.name in CHOICES}
        needed = {one.name: SAMPLES.get(one.name) for one in fields if one.required}
        for values in product(*choices.values()):
            yield member(**needed | dict(zip(choices, values, strict=True)))
        switches = (one for one in fields if one.type is bool and one.name != "armour")
        yield from (member(**needed, **{one.name: not one.default}) for one in switches)


CHOICES = ("what", "way", "to", "quarters")
EFFECTS, CONDITIONS = list(samples_of(triggers.Effect)), list(samples_of(conditions.Condition))


def said(powers, parties=HERO):
    return " ".join(descriptions.power_sentences(RULES, powers, parties))


def text_of(piece):
    return "".join(span.words for span in descriptions.piece_text(piece))


@pytest.mark.parametrize("parties", [HERO, CREATURE, GROUND])
def test_each_effect_at_each_moment_has_a_sentence_of_its_own(parties):
    pairs = list(product(get_args(triggers.Moment), EFFECTS))
    sentences = {said(Powers(triggers=(Trigger(on, (one,)),)), parties) for on, one in pairs}
    assert len(sentences) == len(pairs)


def test_each_place_and_each_shape_has_words_of_its_own():
    areas = [{"at": place} for place in get_args(Place)]
    areas += [{"shape": shape} for shape in get_args(Shape) if shape != "one"]
    for effect in (triggers.Strike, triggers.Crack):
        every = [Powers(triggers=(Trigger("hit", (effect(**area),)),)) for area in areas]
        assert len(set(map(said, every))) == len(areas)


def test_each_stat_under_each_condition_has_a_sentence_of_its_own():
    rules = [{word: (one,)} for word in ("when", "unless") for one in CONDITIONS]
    modifiers = [Modifier(stat, 5, **rule) for stat in get_args(StatName) for rule in rules]
    assert len({said(Powers(modifiers=(one,)), GROUND) for one in modifiers}) == len(modifiers)


@pytest.mark.parametrize(
    ("data", "sentence"),
    [
        ('modifiers = [{ stat = "accuracy", add = -10 }]', "−10 to your chance to hit."),
        (
            'modifiers = [{ stat = "damage", percent = 200, when = [{ type = "hp_below", '
            'percent = 30, who = "other" }] }]',
            "×2 damage from your blows if the foe is under 30% health.",
        ),
        (
            'triggers = [{ on = "struck", do = [{ type = "damage", amount = 9 }], '
            'unless = [{ type = "open", who = "other" }] }]',
            "Deals 9 damage to the foe when you are hit, "
            "unless the foe is winding up or recovering.",
        ),
    ],
)
def test_data_reads_as_a_sentence(data, sentence):
    assert said(msgspec.toml.decode(data, type=Powers)) == sentence


def test_a_status_is_described_only_as_it_acts_on_its_owner():
    assert [descriptions.status_effects(RULES, "poisoned", who) for who in (HERO, CREATURE)] == [
        "Poisoned: Deals 14 damage, which cannot kill, to you each turn.",
        "Poisoned: Deals 45 damage to it each turn.",
    ]


@pytest.mark.parametrize(
    ("good", "words"),
    [
        ("venom_fang", "×2 damage to a foe that has not seen you. Poisons for 4 turns."),
        ("keen_grease", "Your blows deal 40% more for 15 turns."),
        ("bitter_moss", "Cures poison, and keeps it off for 40 turns."),
        ("starlight_dew", "Restores 8 focus."),
    ],
)
def test_shipped_goods_have_their_own_short_sentences(good, words):
    assert descriptions.purpose_of(CONTENT.campaign, RULES, good) == words


def test_a_piece_with_wording_uses_it():
    assert text_of(RULES.pieces["widows_step"]) == say("piece.widows_step")


def test_every_piece_can_be_described_from_its_data_alone():
    unworded = [msgspec.structs.replace(piece, id="new") for piece in RULES.pieces.values()]
    assert all(text_of(piece).endswith(".") for piece in unworded)


def test_a_piece_with_no_wording_says_its_aim_and_its_effects():
    aim = Aim("creature", (2, 4), unless=(conditions.Unmovable(who="other"),))
    piece = Piece("new", "art", aim=aim, triggers=(Trigger("use", (triggers.Swap(),)),))
    assert text_of(piece) == (
        "Aim it at a creature 2 to 4 cells away. You can use it unless the target is a boss or a "
        "champion. You swap places with the target."
    )


def test_every_status_but_a_daze_says_what_it_does():
    silent = [one for one in RULES.statuses if not descriptions.status_effects(RULES, one, HERO)]
    assert set(silent) <= {"dazed", "exposed"}  # Only a creature can be exposed.


def test_accuracy_is_told_only_where_a_blow_can_miss():
    def all_said(rules):
        weapons = rules.weapons.values()
        described = [descriptions.weapon_effects(rules, weapon) for weapon in weapons]
        return " ".join(described + [items.skill_summary(rules, weapon) for weapon in weapons])

    for words in ("Never misses", "% to hit"):
        assert words in all_said(campaign_arena.rules())
        assert words not in all_said(RULES)


def test_a_slow_weapon_says_that_its_swing_is_announced():
    assert "Its swing is announced" in descriptions.weapon_effects(
        RULES, RULES.weapons["bell_maul"]
    )
