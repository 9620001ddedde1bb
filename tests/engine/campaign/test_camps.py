"""What it takes to win a camp, and what comes of it."""

import pytest

from game.engine.campaign import camps
from game.engine.campaign.events import CampCleared
from game.engine.overworld.collapse import turns_left
from tests.arena import only
from tests.campaign_arena import Journey
from tests.engine.campaign.expedition_helpers import Expedition


def camp_of(journey, name):
    return journey.game.sites[name][1]


def win(journey, name):
    """Fell the last foe of a camp, far from all others."""
    last, *others = camps.foes_of(journey.game, camp_of(journey, name))
    for foe in others:
        journey.game.world.remove(foe)
    return only(CampCleared, journey.fell(last))


def leave_the_ruin(journey):
    journey.hero.cell = (36, 29)
    return journey


def test_a13_a_camp_whose_ward_stands_is_won_and_offers_three_pieces():
    journey = leave_the_ruin(Journey())
    assert win(journey, "lantern_ford") == [CampCleared("lantern_ford", True)]
    assert len(journey.state.offers) == 3


def test_a6_a_camp_whose_ward_fell_gives_nothing_and_is_back_after_a_rest():
    journey = leave_the_ruin(Journey())
    camp = camp_of(journey, "lantern_ford")
    journey.game.world.remove(camps.ward_of(journey.game, camp))
    assert win(journey, "lantern_ford") == [CampCleared("lantern_ford", False)]
    assert not journey.state.offers
    journey.go_to("first_step")
    assert camps.ward_of(journey.game, camp)
    assert len(camps.foes_of(journey.game, camp)) == 3


def test_a_camp_that_was_won_stays_empty_after_a_rest():
    journey = leave_the_ruin(Journey())
    win(journey, "wolf_path")
    journey.go_to("first_step")
    assert camps.foes_of(journey.game, camp_of(journey, "wolf_path")) == []
    assert camps.foes_of(journey.game, camp_of(journey, "cliff_path"))


def test_the_first_fight_offers_no_pieces_so_that_it_teaches_only_the_stripes():
    journey = leave_the_ruin(Journey())
    assert win(journey, "wolf_path") == [CampCleared("wolf_path", True)]
    assert not journey.state.offers


def test_a11_the_champion_that_a_camp_names_has_more_health():
    journey = Journey().go_to("ferry_landing")
    foes = camps.foes_of(journey.game, camp_of(journey, "reed_ambush"))
    (champion,) = (foe for foe in foes if foe.champion)
    assert (champion.kind, champion.champion) == ("mire_toad", "echoing")
    assert champion.hp > journey.game.world.species(champion).hp


@pytest.mark.parametrize("seed", ["1", "2", "3"])
def test_n3_a_camp_that_falls_band_by_band_is_won_by_nobody(seed):
    run = Expedition(seed)
    graces = (one.cell for one in run.game.region.graces)
    run.hero.cell = next(cell for cell in graces if turns_left(run.world, cell) is None)
    assert not only(CampCleared, run.wait(run.collapse.falls_on[-1]))
    assert run.state.world.fallen_bands == len(run.collapse.falls_on)


def test_a_camps_last_foes_do_not_stay_hidden():
    journey = leave_the_ruin(Journey())
    first, *others = camps.foes_of(journey.game, camp_of(journey, "lantern_ford"))
    for foe in others:
        foe.lurking = True
    journey.fell(first)
    assert [(foe.lurking, foe.following) for foe in others] == [(False, True)] * 2
