"""Rules A12, A13 and A15: slots, smithing, rewards and the schools' perks."""

import pytest

from game.engine.campaign import builds, catacomb_rules, catacomb_visit, tower_stats
from game.engine.campaign.events import Offered
from tests.arena import only
from tests.campaign_arena import Trek
from tests.shipped import CONTENT

CAMPAIGN = CONTENT.campaign
PIECES = CAMPAIGN.overworld.pieces
FOUND = [piece for piece in PIECES.values() if piece.slot in builds.FOUND_SLOTS]


def of_slot(slot):
    return [piece.id for piece in FOUND if piece.slot == slot]


def offered(trek):
    builds.earn_reward(trek.game)
    return only(Offered, trek.do("wait"))[0].pieces


def test_a15_there_are_at_least_64_pieces_in_eight_schools():
    assert len(FOUND) >= 64
    assert {piece.school for piece in FOUND} == CAMPAIGN.schools.keys()
    assert len(CAMPAIGN.schools) == 8


@pytest.mark.parametrize("seed", range(8))
def test_a13_of_three_offers_one_shares_a_school_with_what_is_worn_and_one_does_not(seed):
    offers = offered(Trek(seed=str(seed)))
    assert len(set(offers)) == 3
    assert {PIECES[name].school == "bulwark" for name in offers} == {True, False}


def test_a13_the_seed_deals_the_same_offers_however_the_dice_have_been_used():
    early, late = Trek(), Trek()
    late.do(*["wait"] * 5)
    assert offered(early) == offered(late) != offered(Trek(seed="other"))


def test_a13_an_offer_must_be_answered_and_can_be_declined_for_runes():
    trek = Trek()
    offered(trek)
    assert trek.session.scene == "reward"
    assert trek.refusal("wait") == "journey.choose_first"
    assert trek.refusal("choose shove") == "journey.not_offered"
    trek.do("decline")
    assert (trek.hero.runes, trek.game.worn) == (CAMPAIGN.tuning.builds.runes_for_declining, [])
    chosen = offered(trek)[0]
    trek.do(f"choose {chosen}")
    assert trek.game.worn == [chosen]


def test_a12_a_fifth_talisman_needs_a_slot_and_the_build_changes_only_at_a_grace():
    trek, talismans = Trek(), of_slot("talisman")[:5]
    trek.progress.stowed += talismans
    assert trek.refusal(f"wear {talismans[0]}") == "journey.only_at_grace"
    trek.go_to("first_step").do(*(f"wear {name}" for name in talismans[:4]))
    assert trek.refusal(f"wear {talismans[4]}") == "journey.no_slot"
    trek.do(f"stow {talismans[0]}", f"wear {talismans[4]}")
    assert (trek.game.worn, trek.progress.stowed) == (talismans[1:], talismans[:1])


def test_a12_an_art_replaces_a_weapons_skill_and_is_stowed_with_the_weapon():
    trek = Trek().go_to("first_step")
    trek.progress.stowed += ["club", "vault", "furrow"]
    trek.do("wear club", "fit vault club", "fit furrow club")
    assert (trek.hero.arts, trek.progress.stowed) == ((("club", "furrow"),), ["vault"])
    trek.do("stow club")
    assert sorted(trek.progress.stowed) == ["club", "furrow", "vault"]
    assert trek.refusal("stow uchigatana") == "journey.last_weapon"


def test_a12_a_third_weapon_is_stowed_and_has_the_heros_smithing():
    trek = Trek(runes=10_000).go_to("kale")
    trek.do("upgrade uchigatana", "buy club", "buy scimitar")
    assert (trek.hero.weapons, trek.progress.stowed) == (["uchigatana", "club"], ["scimitar"])
    assert trek.progress.upgrades["scimitar"] == 1
    assert trek.refusal("buy scimitar") == "journey.owned"


@pytest.mark.parametrize("school", CAMPAIGN.schools)
def test_a15_two_pieces_of_a_school_give_a_perk_in_catacombs_and_in_the_tower(school):
    game = Trek().game
    pair = [one.id for one in FOUND if one.school == school and one.slot == "talisman"][:2]

    def indoors(worn):
        game.hero.pieces = tuple(worn)
        below = catacomb_rules.hero_tuning(CAMPAIGN.catacomb, catacomb_visit.visitor(game))
        return below, tower_stats.rules_for(game, game.progress).tuning.hero

    none, one, two = indoors([]), indoors(pair[:1]), indoors(pair)
    assert none == one
    assert two[0] != none[0]
    assert two[1] != none[1]
