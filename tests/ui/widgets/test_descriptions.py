"""Every modifier, trigger and condition can be said in plain words."""

from itertools import product
from typing import get_args

import msgspec
import pytest

from game.engine.effects import conditions, triggers
from game.engine.effects.stats import Modifier, StatName
from game.engine.effects.triggers import Powers, Trigger
from game.ui.widgets import descriptions
from game.ui.widgets.descriptions import CREATURE, GROUND, HERO
from tests.shipped import CONTENT

RULES = CONTENT.campaign.overworld
EFFECTS = [
    triggers.Give("bared", 2),
    triggers.Damage(7),
    triggers.Heal(7),
    triggers.Shove(-1),
    triggers.SapFocus(1),
    triggers.GainFocus(1),
    triggers.Drain(10),
    triggers.Steal(50),
    triggers.Lay("snowdrift", 2),
]
CONDITIONS = [
    conditions.Unaware(),
    conditions.Open(),
    conditions.HpBelow(30),
    conditions.OfFamily(("slime",)),
    conditions.HasStatus("keen"),
    conditions.IsHero(),
]


def said(powers, parties=HERO):
    return " ".join(descriptions.power_sentences(RULES, powers, parties))


def test_the_samples_cover_the_whole_vocabulary():
    assert set(map(type, EFFECTS)) == set(get_args(triggers.Effect))
    assert set(map(type, CONDITIONS)) == set(get_args(conditions.Condition))


@pytest.mark.parametrize("parties", [HERO, CREATURE, GROUND])
def test_each_effect_at_each_moment_has_a_sentence_of_its_own(parties):
    pairs = list(product(get_args(triggers.Moment), EFFECTS))
    sentences = {said(Powers(triggers=(Trigger(on, (one,)),)), parties) for on, one in pairs}
    assert len(sentences) == len(pairs)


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
