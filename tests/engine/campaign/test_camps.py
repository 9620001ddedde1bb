"""What it takes to win a camp, and what comes of it."""

from game.engine.campaign import camps
from game.engine.campaign.events import CampCleared
from tests.arena import only
from tests.campaign_arena import Trek


def camp_of(trek, name):
    return trek.game.sites[name][1]


def win(trek, name):
    """Fell the last foe of a camp, far from all others."""
    last, *others = camps.foes_of(trek.game, camp_of(trek, name))
    for foe in others:
        trek.game.world.remove(foe)
    return only(CampCleared, trek.fell(last))


def leave_the_ruin(trek):
    trek.hero.cell = (36, 29)
    return trek


def test_a13_a_camp_whose_ward_stands_is_won_and_offers_three_pieces():
    trek = leave_the_ruin(Trek())
    assert win(trek, "lantern_ford") == [CampCleared("lantern_ford", True)]
    assert len(trek.state.offers) == 3


def test_a6_a_camp_whose_ward_fell_gives_nothing_and_is_back_after_a_rest():
    trek = leave_the_ruin(Trek())
    camp = camp_of(trek, "lantern_ford")
    trek.game.world.remove(camps.ward_of(trek.game, camp))
    assert win(trek, "lantern_ford") == [CampCleared("lantern_ford", False)]
    assert not trek.state.offers
    trek.go_to("first_step")
    assert camps.ward_of(trek.game, camp)
    assert len(camps.foes_of(trek.game, camp)) == 3


def test_a_camp_that_was_won_stays_empty_after_a_rest():
    trek = leave_the_ruin(Trek())
    win(trek, "wolf_path")
    trek.go_to("first_step")
    assert camps.foes_of(trek.game, camp_of(trek, "wolf_path")) == []
    assert camps.foes_of(trek.game, camp_of(trek, "cliff_path"))


def test_the_first_fight_offers_no_pieces_so_that_it_teaches_only_the_stripes():
    trek = leave_the_ruin(Trek())
    assert win(trek, "wolf_path") == [CampCleared("wolf_path", True)]
    assert not trek.state.offers


def test_a11_the_champion_that_a_camp_names_has_more_health():
    trek = Trek().go_to("ferry_landing")
    foes = camps.foes_of(trek.game, camp_of(trek, "reed_ambush"))
    (champion,) = (foe for foe in foes if foe.champion)
    assert (champion.kind, champion.champion) == ("mire_toad", "echoing")
    assert champion.hp > trek.game.world.species(champion).hp
