"""Banners mark a boss's rage and its death."""

import pytest

from game.engine.tower.commands import Hold
from tests.shipped import CONTENT
from tests.ui.tower.helpers import (
    meet_the_warden,
    presenter_of,
    scene_image,
    stair_marks,
)


def test_the_wardens_rage_is_announced_and_stays_in_his_name(player):
    warden = meet_the_warden(player).boss
    warden.hp //= 2
    warden.begin("ready")
    player.wait(0.8)
    assert player.view.play.presenter.scene.effects.shake > 0.5
    player.wait(1.2)
    assert "the roof answers" in player.reads()
    player.wait(3)
    assert "the roof answers" not in player.reads()
    assert "The Hollow Warden, enraged" in player.reads()


def test_the_rage_banner_is_gone_before_the_first_stone(player):
    world = meet_the_warden(player)
    world.boss.hp //= 2
    world.boss.begin("ready")
    for _ in range(200):
        player.wait(0.05)
        if world.attempt.stones:
            break
    assert "A stone is over you!" in player.reads()
    assert "the roof answers" not in player.reads()


def one_blow_from_a_level(player):
    """The next blow will kill the Warden, and his EXP will give a level."""
    world = meet_the_warden(player)
    warden, journey = world.boss, player.session.game
    journey.progress.exp = world.hero.exp = journey.exp_for(28) - 1
    warden.hp, warden.at = 1, (world.hero.at[0], world.hero.at[1] - 6000)
    warden.begin("recover", 500)
    return journey


def test_the_wardens_death_is_announced_and_no_lesson_or_level_screen_interrupts(player):
    journey = one_blow_from_a_level(player)
    player.press("J")
    player.wait(4.5)
    assert player.screen == "Climb"
    assert "The Hollow Warden Felled" in player.reads()
    assert "Collapse is over" in player.reads()
    player.wait(4)
    assert (player.screen, player.view.lessons.words()) == ("Climb", None)
    assert journey.progress.unspent == 1


def test_after_the_warden_the_level_the_stair_and_the_map_are_all_told(player):
    one_blow_from_a_level(player)
    assert "Level gained" not in player.reads()
    player.press("J")
    player.wait(10)
    assert "Level gained: choose a trait" in player.reads()
    assert sum(stair_marks(player)) == 1
    player.press("M")
    assert "has fallen" in player.reads()
    assert "Pause the collapse" not in player.reads()


@pytest.mark.slow
def test_the_boss_fight_can_be_drawn_from_any_moment(player):
    from game.ui.tower.presenter import TowerPresenter

    session, presenter = presenter_of(player, CONTENT.floors[-1])
    world = session.game.world
    boss = next(each for each in world.attempt.monsters if world.species(each).boss)
    world.hero.at, world.hero.hp = (boss.at[0], boss.at[1] + 15_000), 10_000
    drawn = set()
    for step in range(300):
        boss.hp = boss.traits.health // (1 if step < 100 else 3)
        presenter.settle()
        presenter.show(session.apply(Hold(9)))
        presenter.update(0.1)
        if (moment := (boss.phase, boss.move)) not in drawn:
            drawn.add(moment)
            scene_image(player, presenter)
            TowerPresenter(player.window.services, session).paint(player.window.interface)
    assert {("strike", "rockfall"), ("windup", "quake"), ("windup", "charge")} <= drawn
