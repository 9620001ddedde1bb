"""The vitals, the weapon rack, the boss's bar, banners and notices."""

import pytest

from game.content.wording import say
from game.ui.graphics.geometry import Box
from tests.ui.campaign.helpers import enter, shop
from tests.ui.overworld.helpers import (
    PAST_THE_KNIGHT,
    YARD,
    click_cell,
    marked,
    start_journey,
    under_a_spin,
)


def saved_notice(player):
    player.window.notices.show_saved()
    x, y = player.find("Saved")
    return Box(x - 44, y - 10, 48, 20)


def test_the_saved_notice_stays_out_of_a_fight(player):
    under_a_spin(player)
    player.wait(1)
    player.window.notices.show_saved()
    assert "Saved" not in player.texts()


def test_the_saved_notice_keeps_off_a_menus_panels(player):
    shop(player, enter(player))
    word = saved_notice(player)
    assert not any(word.overlap(spot.box) for spot in player.view.spots.all)


@pytest.mark.parametrize("at", [YARD, (28, 2)])
def test_a_banner_does_not_hide_the_hero(player, at):
    from game.ui.widgets.banner import Headline

    journey = start_journey(player, at=at)
    player.texts()
    player.wait(2)
    player.view.presenter.banner.show(Headline("Hear ye", ""))
    player.texts()
    player.wait(1)
    hero = player.view.scene.camera.box_of(journey.hero.cell)
    assert abs(player.find("Hear ye")[1] - hero.centre[1]) > 100


def test_a_banner_stands_beside_the_goals_in_a_large_interface(player):
    from game.ui.graphics.fonts import width_of
    from game.ui.widgets.banner import SUBTITLE

    player.window.settings.interface_size = 130
    start_journey(player, site="ferry_landing", prepare=marked(*PAST_THE_KNIGHT))
    player.texts()
    player.wait(1)
    remark = say("region.sallowmere.blurb")
    (x, y), width = player.find(remark), width_of(remark, SUBTITLE)
    words = Box(x - width / 2, y - 8, width, 16)
    assert not any(map(words.overlap, player.view.scene.camera.panels))


def test_one_click_takes_any_weapon_and_leaves_the_log_alone(player):
    journey = start_journey(
        player, prepare=lambda j: j.hero.weapons.extend(["club", "hunting_bow"])
    )
    player.reads()
    log = player.view.presenter.log.latest
    player.click(player.view.spots.named(("rack", "hunting_bow")).box.centre)
    assert journey.progress.wielded == "hunting_bow"
    assert player.view.presenter.log.latest == log


def test_the_damage_in_the_vitals_follows_keen_grease(player):
    journey = start_journey(player, prepare=lambda j: j.hero.supplies.update(keen_grease=1))
    world = journey.world
    plain = world.rules.weapons["uchigatana"].damage
    assert f"Uchigatana  {plain}" in player.reads()
    player.press("9")
    assert f"Uchigatana  {plain * 140 // 100}" in player.reads()


def test_a_boss_has_a_name_and_a_bar_until_it_falls(player):
    journey = start_journey(player, site="toll_fog_south", alone=False)
    player.press("F")
    player.wait(1)
    assert "Who Lets Nothing Pass" in player.reads()
    player.wait(3)
    assert f"{journey.boss.hp:,}" in player.reads().splitlines()
    journey.boss.hp = 1
    while journey.boss:
        journey.hero.hp = journey.hero.max_hp
        turn = journey.world.state.turn
        click_cell(player, journey.boss.cell)
        if journey.world.state.turn == turn:
            player.press("4")
    player.wait(2)
    assert "Toll Knight Felled" in player.reads()
    assert not player.view.presenter.boss_bar.boss
    assert "choose" in player.reads()
    player.wait(2)
    assert player.screen == "Spoils", "its spoils come after its fall"
    read = player.reads().splitlines()
    won = f"+{journey.hero.runes:,}", f"+{journey.progress.exp:,}", f"1 → {journey.progress.level}"
    assert {"Spoils of the Toll Knight", "Bell Maul", *won} <= set(read)
    assert "New goal: Find the Mire Mother in Sallowmere" in read
    assert not any("Felled" in line or "bell rolls" in line for line in read), "the banner said so"


@pytest.mark.parametrize("language", ["en", "pseudo"])
def test_the_fullest_screen_fits(player, language):
    from game.content.wording import use_language
    from tests.ui.proofreader import Proof

    def with_full_pouch(journey):
        journey.hero.supplies.update(throwing_dart=6, fire_pot=1, keen_grease=2)
        journey.progress.unspent = 2

    use_language(language)
    start_journey(player, site="toll_fog_south", alone=False, prepare=with_full_pouch)
    player.wait(5)
    assert not list(Proof(player.window).misfits())
    player.press("F")
    player.wait(5)
    assert not list(Proof(player.window).misfits())
