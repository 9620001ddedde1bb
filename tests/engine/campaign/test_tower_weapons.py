"""J6: each weapon, as it is swung in the tower."""

import pytest

from game.engine.campaign import tower_stats
from game.engine.tower.events import Hit
from tests.engine.campaign.tower_visits import CAMPAIGN, Ascent
from tests.engine.tower.staging import EAST


def test_every_weapon_and_monster_has_figures():
    weapons = CAMPAIGN.overworld.weapons.values()
    assert set(CAMPAIGN.tower_weapons) == {weapon.id for weapon in weapons if weapon.skill}
    assert set(CAMPAIGN.tower_tuning.monsters) == set(CAMPAIGN.tower.monsters)


def test_j6_no_weapon_is_bettered_in_every_way_and_the_hardest_hitter_outside_is_slow_here():
    def rate(arm):
        return arm.damage / (arm.windup + arm.strike + arm.recover)

    def merits(arm):
        return rate(arm), arm.damage, arm.reach, arm.arc, -arm.windup

    arms = CAMPAIGN.tower_weapons
    for arm in (arm for arm in arms.values() if not arm.effects):
        for other in (other for other in arms.values() if other is not arm):
            assert any(a > b for a, b in zip(merits(arm), merits(other), strict=True))
    outside = CAMPAIGN.overworld.weapons
    best = max(arms, key=lambda name: outside[name].damage * outside[name].accuracy)
    assert sum(rate(arm) > rate(arms[best]) for arm in arms.values()) >= len(arms) / 2


def test_the_weapon_and_its_upgrade_give_the_damage_shown():
    plain, keen = (Ascent("@R.X", upgrade=upgrade) for upgrade in (0, 8))
    assert plain.blow().damage == tower_stats.shown_stats(plain.journey).damage
    assert (
        keen.blow().damage == tower_stats.shown_stats(keen.journey).damage > plain.events[-1].damage
    )


@pytest.mark.parametrize(("weapon", "lands"), [("great_knife", False), ("hunting_bow", True)])
def test_the_weapon_gives_reach(weapon, lands):
    climb = Ascent("@.R.X", weapon=weapon)
    climb.hold(30, "attack", EAST)
    assert bool(climb.seen(Hit)) == lands


@pytest.mark.parametrize(
    ("weapon", "maze", "foe"),
    [
        ("venom_fang", "@R.X", {"hp": 500}),
        ("duelling_rapier", "@R.X", {"phase": "recover"}),
        ("club", "@K.X", {}),
    ],
)
def test_j6_an_edge_adds_damage_only_where_it_applies(weapon, maze, foe):
    plain = Ascent("@R.X", weapon=weapon)
    shown = tower_stats.shown_stats(plain.journey).damage
    assert Ascent(maze, weapon=weapon).blow(**foe).damage > plain.blow().damage == shown


def test_j6_a_pick_passes_a_guard():
    assert Ascent("@K.X").blow(phase="block").blocked
    assert not Ascent("@K.X", weapon="war_pick").blow(phase="block").blocked


def test_j6_a_sickle_heals():
    climb = Ascent("@R.X", weapon="leech_sickle")
    climb.hero.hp = 100
    climb.blow()
    assert climb.hero.hp > 100


@pytest.mark.parametrize(("maze", "reels"), [("@R.X", True), ("@W.X", False)])
def test_j6_a_maul_staggers_all_but_a_boss(maze, reels):
    climb = Ascent(maze, weapon="bell_maul")
    climb.blow()
    assert (climb.foe.phase == "stagger") == reels


@pytest.mark.parametrize(("weapon", "struck"), [("uchigatana", 1), ("grave_scythe", 2)])
def test_j6_a_scythe_strikes_all_in_its_arc(weapon, struck):
    climb = Ascent("@RR.X", weapon=weapon)
    climb.game.world.attempt.monsters[1].at = climb.hero.at[0] + 7000, climb.hero.at[1] + 2000
    climb.blow()
    assert len(climb.seen(Hit)) == struck
