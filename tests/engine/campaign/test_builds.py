"""Rules A12, A13 and A15: slots, smithing, rewards and the schools' perks."""

import pytest

from game.engine.campaign import builds, catacomb_rules, catacomb_visit, tower_stats
from game.engine.campaign.events import Offered
from tests.arena import only
from tests.campaign_arena import Journey
from tests.shipped import CONTENT

CAMPAIGN = CONTENT.campaign
PIECES = CAMPAIGN.overworld.pieces
FOUND = [piece for piece in PIECES.values() if piece.slot in builds.FOUND_SLOTS]


def of_slot(slot):
    return [piece.id for piece in FOUND if piece.slot == slot]


def offered(journey):
    builds.earn_reward(journey.game)
    return only(Offered, journey.do("wait"))[0].pieces


def test_a15_there_are_at_least_64_pieces_in_eight_schools():
    assert len(FOUND) >= 64
    assert {piece.school for piece in FOUND} == CAMPAIGN.schools.keys()
    assert len(CAMPAIGN.schools) == 8


@pytest.mark.parametrize("seed", range(8))
def test_a13_of_three_offers_one_shares_a_school_with_what_is_worn_and_one_does_not(seed):
    offers = offered(Journey(seed=str(seed)))
    assert len(set(offers)) == 3
    assert {PIECES[name].school == "bulwark" for name in offers} == {True, False}


def test_a13_the_seed_deals_the_same_offers_however_the_dice_have_been_used():
    early, late = Journey(), Journey()
    late.do(*["wait"] * 5)
    assert offered(early) == offered(late) != offered(Journey(seed="other"))


def test_a13_no_refused_piece_comes_again_while_its_place_can_be_filled_by_a_new_one():
    journey, foreign = Journey(), []
    for _ in range(12):
        foreign += [name for name in offered(journey) if PIECES[name].school != "bulwark"]
        journey.do("decline")
    assert len(foreign) == len(set(foreign)) >= 12


def test_a13_rewards_go_on_when_every_piece_has_been_refused():
    journey = Journey()
    for _ in range(len(FOUND)):
        assert len(set(offered(journey))) == 3
        journey.do("decline")
    assert sorted(journey.state.passed_over) == sorted(piece.id for piece in FOUND)


def test_a13_an_offer_must_be_answered_and_can_be_declined_for_runes():
    journey = Journey()
    offered(journey)
    assert journey.session.scene == "reward"
    assert journey.refusal("wait") == "journey.choose_first"
    assert journey.refusal("choose shove") == "journey.not_offered"
    journey.do("decline")
    assert (journey.hero.runes, journey.game.worn) == (
        CAMPAIGN.tuning.builds.runes_for_declining,
        [],
    )
    chosen = offered(journey)[0]
    journey.do(f"choose {chosen}")
    assert journey.game.worn == [chosen]


def test_a12_a_fifth_talisman_needs_a_slot_and_the_build_changes_only_at_a_grace():
    journey, talismans = Journey(), of_slot("talisman")[:5]
    journey.progress.stowed += talismans
    assert journey.refusal(f"wear {talismans[0]}") == "journey.only_at_grace"
    journey.go_to("first_step").do(*(f"wear {name}" for name in talismans[:4]))
    assert journey.refusal(f"wear {talismans[4]}") == "journey.no_slot"
    journey.do(f"stow {talismans[0]}", f"wear {talismans[4]}")
    assert (journey.game.worn, journey.progress.stowed) == (talismans[1:], talismans[:1])


def test_a12_an_art_replaces_a_weapons_skill_and_is_stowed_with_the_weapon():
    journey = Journey().go_to("first_step")
    journey.progress.stowed += ["club", "vault", "furrow"]
    journey.do("wear club", "fit vault club", "fit furrow club")
    assert (journey.hero.arts, journey.progress.stowed) == ((("club", "furrow"),), ["vault"])
    journey.do("stow club")
    assert sorted(journey.progress.stowed) == ["club", "furrow", "vault"]
    assert journey.refusal("stow uchigatana") == "journey.last_weapon"


def test_a12_a_third_weapon_is_stowed_and_has_the_heros_smithing():
    journey = Journey(runes=10_000).go_to("kale")
    journey.do("upgrade uchigatana", "buy club", "buy scimitar")
    assert (journey.hero.weapons, journey.progress.stowed) == (["uchigatana", "club"], ["scimitar"])
    assert journey.progress.upgrades["scimitar"] == 1
    assert journey.refusal("buy scimitar") == "journey.owned"


@pytest.mark.parametrize("school", CAMPAIGN.schools)
def test_a15_two_pieces_of_a_school_give_a_perk_in_catacombs_and_in_the_tower(school):
    game = Journey().game
    pair = [one.id for one in FOUND if one.school == school and one.slot == "talisman"][:2]

    def indoors(worn):
        game.hero.pieces = tuple(worn)
        below = catacomb_rules.hero_tuning(CAMPAIGN.catacomb, catacomb_visit.visitor(game))
        return below, tower_stats.rules_for(game, game.progress).tuning.hero

    none, one, two = indoors([]), indoors(pair[:1]), indoors(pair)
    assert none == one
    assert two[0] != none[0]
    assert two[1] != none[1]
