"""The harm that is foreseen for a command bounds what it really costs (rule J3)."""

from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine.overworld.events import Attacked, Suffered
from game.engine.overworld.state import HERO_ID
from game.engine.overworld.threats import harm_of
from tests.campaign_arena import fight, glyph, rules

FOES = [kind.id for kind in rules().creatures.values() if kind.pattern and not kind.boss]


@settings(max_examples=40)
@given(st.lists(st.sampled_from(FOES), min_size=2, max_size=2), st.integers(0, 99))
def test_j3_no_command_costs_more_than_was_foreseen_nor_less_against_one_foe(kinds, seed):
    one, other = map(glyph, kinds)
    game, chance = fight(f"..,..{one} .@.*.. ...{other}..", dice=None), Random(seed)
    game.hero.hp = game.hero.max_hp = 50_000
    for _ in range(15):
        command = chance.choice(game.session.commands())
        harm, alone = harm_of(game.world, command), len(game.world.creatures) == 1
        events = game.session.apply(command)
        taken = sum(e.damage for e in events if isinstance(e, Attacked) and e.target == HERO_ID)
        taken += sum(e.damage for e in events if isinstance(e, Suffered) and e.actor == HERO_ID)
        assert taken <= harm.most
        if alone:
            assert taken >= harm.least
