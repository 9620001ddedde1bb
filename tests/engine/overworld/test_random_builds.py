"""Random builds in random fights keep the invariants, and every preview comes true."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.engine.overworld.fight_arena import RULES
from tools.check_previews import play_random_fight


@pytest.mark.slow
@settings(max_examples=60)
@given(st.integers(0, 10**9))
def test_a2_a9_any_build_in_any_fight(seed):
    assert list(play_random_fight(RULES, seed, turns=25)) == []


@pytest.mark.parametrize("seed", [211, 2151])
def test_a10_nothing_spawns_where_the_ground_has_fallen_in(seed):
    assert list(play_random_fight(RULES, seed, turns=40)) == []
