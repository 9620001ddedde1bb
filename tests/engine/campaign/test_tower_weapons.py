"""Each weapon is swung in its own way in the tower (rule J6)."""

import pytest

from game.engine.campaign import tower_stats
from game.engine.tower.events import Hit
from tests.engine.campaign.tower_helpers import CAMPAIGN, CampaignClimb
from tests.engine.tower.helpers import EAST


def test_every_weapon_and_monster_has_numbers_for_the_tower():
    weapons = CAMPAIGN.overworld.weapons.values()
    assert set(CAMPAIGN.tower_weapons) == {weapon.id for weapon in weapons if weapon.skill}
    assert set(CAMPAIGN.tower_tuning.monsters) == set(CAMPAIGN.tower.monsters)


def test_j6_no_weapon_is_worse_in_every_way_and_the_hardest_hitter_outside_is_slow_here():
    def rate(weapon):
        return weapon.damage / (weapon.windup + weapon.strike + weapon.recover)

    def merits(weapon):
        return rate(weapon), weapon.damage, weapon.reach, weapon.arc, -weapon.windup

    weapons = CAMPAIGN.tower_weapons
    for weapon in (weapon for weapon in weapons.values() if not weapon.effects):
        for other in (other for other in weapons.values() if other is not weapon):
            assert any(a > b for a, b in zip(merits(weapon), merits(other), strict=True))
    outside = CAMPAIGN.overworld.weapons
    best = max(weapons, key=lambda name: outside[name].damage * outside[name].accuracy)
    faster = [weapon for weapon in weapons.values() if rate(weapon) > rate(weapons[best])]
    assert len(faster) >= len(weapons) / 2


def test_the_weapon_and_its_upgrade_give_the_damage_shown():
    plain, upgraded = (CampaignClimb("@R.X", upgrade=upgrade) for upgrade in (0, 8))
    assert plain.first_hit().damage == tower_stats.shown_stats(plain.journey).damage
    assert (
        upgraded.first_hit().damage
        == tower_stats.shown_stats(upgraded.journey).damage
        > plain.events[-1].damage
    )


@pytest.mark.parametrize(("weapon", "lands"), [("great_knife", False), ("hunting_bow", True)])
def test_the_weapon_gives_reach(weapon, lands):
    climb = CampaignClimb("@.R.X", weapon=weapon)
    climb.hold(30, "attack", EAST)
    assert bool(climb.seen(Hit)) == lands


@pytest.mark.parametrize(
    ("weapon", "maze", "monster"),
    [
        ("venom_fang", "@R.X", {"hp": 500}),
        ("duelling_rapier", "@R.X", {"phase": "recover"}),
        ("club", "@K.X", {}),
    ],
)
def test_j6_a_weapon_effect_adds_damage_only_where_it_applies(weapon, maze, monster):
    plain = CampaignClimb("@R.X", weapon=weapon)
    shown = tower_stats.shown_stats(plain.journey).damage
    assert (
        CampaignClimb(maze, weapon=weapon).first_hit(**monster).damage
        > plain.first_hit().damage
        == shown
    )


def test_j6_a_pick_passes_a_guard():
    assert CampaignClimb("@K.X").first_hit(phase="block").blocked
    assert not CampaignClimb("@K.X", weapon="war_pick").first_hit(phase="block").blocked


def test_j6_a_sickle_heals():
    climb = CampaignClimb("@R.X", weapon="leech_sickle")
    climb.hero.hp = 100
    climb.first_hit()
    assert climb.hero.hp > 100


@pytest.mark.parametrize(("maze", "reels"), [("@R.X", True), ("@W.X", False)])
def test_j6_a_maul_staggers_all_but_a_boss(maze, reels):
    climb = CampaignClimb(maze, weapon="bell_maul")
    climb.first_hit()
    assert (climb.monster.phase == "stagger") == reels


@pytest.mark.parametrize(("weapon", "struck"), [("uchigatana", 1), ("grave_scythe", 2)])
def test_j6_a_scythe_strikes_all_in_its_arc(weapon, struck):
    climb = CampaignClimb("@RR.X", weapon=weapon)
    climb.game.world.attempt.monsters[1].at = climb.hero.at[0] + 7000, climb.hero.at[1] + 2000
    climb.first_hit()
    assert len(climb.seen(Hit)) == struck
