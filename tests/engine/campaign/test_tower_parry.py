"""A parry in the Journey can be made by one who answers what they see."""

import pytest

from game.engine.tower.combat import ticks_until_blow
from game.engine.tower.geometry import SECOND
from tests.engine.campaign.tower_visits import Ascent
from tests.engine.tower.staging import EAST, Climb


def tap_after_the_glint(climb, seconds):
    world = climb.game.world
    while (
        due := ticks_until_blow(world, climb.foe)
    ) is None or due > world.tuning.guard.parry_within:
        climb.hold(1, face=EAST)
    began = len(climb.events)
    for tick in range(SECOND):
        climb.hold(1, "block" * (tick == round(seconds * SECOND)))
    return next(event for event in climb.events[began:] if hasattr(event, "parried"))


@pytest.mark.parametrize("foe", "KIRW")
@pytest.mark.parametrize("seconds", [0.02, 0.2, 0.35])
@pytest.mark.parametrize("difficulty", ["standard", "harsh"])
def test_a_tap_within_a_persons_reaction_to_the_glint_parries(foe, seconds, difficulty):
    hit = tap_after_the_glint(Ascent(f"@.{foe}..X", difficulty=difficulty), seconds)
    assert (hit.parried, hit.damage) == (True, 0)


def test_a_tap_half_a_second_after_the_glint_is_too_late():
    assert not tap_after_the_glint(Ascent("@.K..X"), 0.5).blocked


def test_tower_mode_keeps_its_short_window():
    assert tap_after_the_glint(Climb("@.K..X"), 0.1).parried
    assert not tap_after_the_glint(Climb("@.K..X"), 0.25).blocked


def test_a_reeling_monster_takes_more_than_one_that_recovers():
    reeling, recovering = (Ascent("@.R..X").blow(phase=one) for one in ("stagger", "recover"))
    assert reeling.damage == recovering.damage * 130 // 100
