"""What floats over the Journey's window hides nothing that the player needs."""

import pytest

from game.content.wording import say
from game.ui.graphics.geometry import Box
from tests.ui.campaign.helpers import enter, shop
from tests.ui.overworld.campaign_helpers import LAWN, set_out, the
from tests.ui.overworld.helpers import on_screen
from tests.ui.overworld.test_campaign_play import hunting, under_a_spin
from tests.ui.overworld.test_travel import PAST_THE_KNIGHT, marked


def tip_over(player, intent):
    player.texts()
    player.point(player.view.spots.named(intent).box.centre)
    player.texts()
    return player.view.spots.tip


def well_stocked(journey):
    hunting(journey)
    journey.hero.supplies = dict.fromkeys(("throwing_dart", "fire_pot", "bitter_moss"), 2)
    journey.hero.weapons.append("great_knife")
    journey.progress.wielded = "great_knife"


@pytest.mark.parametrize("size", [100, 130])
@pytest.mark.parametrize("intent", ["attack", "skill", "flask", "wait", "fire_pot"])
def test_an_actions_tooltip_hides_neither_the_hero_nor_the_prompt(player, intent, size):
    player.window.settings.interface_size = size
    wolves = ("lone_wolf", (1, 0)), ("lone_wolf", (-1, 0))
    journey = set_out(player, *wolves, prepare=well_stocked)
    player.press("2")
    player.wait(1)
    tip = tip_over(player, intent)
    x, y = player.find("click a foe")
    assert not tip.overlap(player.view.scene.camera.box_of(journey.hero.cell))
    assert not tip.overlap(Box(x - 200, y - 10, 400, 20))


def word_of_saving(player):
    player.window.notices.show_saved()
    x, y = player.find("Saved")
    return Box(x - 44, y - 10, 48, 20)


def test_word_of_a_save_keeps_off_a_foes_card(player):
    journey, _ = under_a_spin(player)
    player.point(on_screen(player, the(journey, "heavy_skeletal_swordsman").cell))
    assert not word_of_saving(player).overlap(player.view.spots.tip)


def test_word_of_a_save_keeps_off_a_menus_panels(player):
    shop(player, enter(player))
    word = word_of_saving(player)
    assert not any(word.overlap(spot.box) for spot in player.view.spots.all)


@pytest.mark.parametrize(("intent", "cost"), [("wait", "−111"), ("skill", "up to −111")])
def test_j3_the_hero_bears_one_figure_which_is_that_of_the_action_pointed_at(player, intent, cost):
    journey, _ = under_a_spin(player)
    player.wait(1)
    tip_over(player, intent)
    near = player.view.scene.camera.box_of(journey.hero.cell).inset(-16)
    assert [words for words, at in player.texts() if "−" in words and near.holds(at)] == [cost]


@pytest.mark.parametrize("at", [LAWN, (28, 2)])
def test_a_proclamation_does_not_hide_the_hero(player, at):
    from game.ui.widgets.banner import Headline

    journey = set_out(player, at=at)
    player.texts()
    player.wait(2)
    player.view.play.presenter.banner.show(Headline("Hear ye", ""))
    player.texts()
    player.wait(1)
    hero = player.view.scene.camera.box_of(journey.hero.cell)
    assert abs(player.find("Hear ye")[1] - hero.centre[1]) > 100


def test_a_proclamation_stands_beside_the_goals_in_a_large_interface(player):
    from game.ui.graphics.fonts import width_of
    from game.ui.widgets.banner import SUBTITLE

    player.window.settings.interface_size = 130
    set_out(player, site="ferry_landing", prepare=marked(*PAST_THE_KNIGHT))
    player.texts()
    player.wait(1)
    remark = say("region.sallowmere.blurb")
    (x, y), width = player.find(remark), width_of(remark, SUBTITLE)
    words = Box(x - width / 2, y - 8, width, 16)
    assert not any(map(words.overlap, player.view.play.presenter.panels))
