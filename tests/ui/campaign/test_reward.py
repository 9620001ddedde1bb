"""The choice of a reward, and the screens that come before and after it (rule A13)."""

import pytest

from game.engine.campaign import builds
from game.engine.campaign.sites import Find
from game.engine.grid import around
from tests.ui.campaign.helpers import enter, remove_foes, with_a_build, with_offers
from tests.ui.input.test_pad_modes import assert_within_reach


def offered(player):
    game = enter(player, with_offers)
    player.wait(1)
    assert player.screen == "Reward"
    return game


def test_the_mouse_chooses_a_card_and_takes_it_into_its_slot(player):
    game = offered(player)
    player.click("Changeling")
    assert {"Goes here", "Matador", "Before", "After"} <= set(player.reads().splitlines())
    assert "This unlocks the Matador perks" in player.reads()
    player.click("Replace Unsheathe")
    assert game.hero.arts == (("uchigatana", "changeling"),)
    assert (player.session.scene, player.view.context) == ("overworld", "journey")


def test_declining_gives_the_runes_that_the_button_shows(player):
    game = offered(player)
    before, promised = game.hero.runes, builds.runes_for_declining(game)
    player.click(f"Take {promised:,} runes instead")
    assert (game.hero.runes, game.state.offers) == (before + promised, ())


def test_with_no_free_slot_the_build_opens_to_swap_it_in(player):
    game = offered(player)
    player.press("3", "ENTER")
    assert (player.screen, player.view.tab) == ("Character", "build")
    player.press("RIGHT", "ENTER")
    assert {"hasten", "hoarfrost_line"} < set(game.worn)
    assert "gilded_lure" in game.progress.stowed


def test_a_second_reward_comes_before_the_build(player):
    game = offered(player)
    game.state.rewards_owed = 1
    player.press("3", "ENTER")
    player.wait(1)
    assert player.screen == "Reward"
    player.press("O")
    assert player.view.build.picked == "hoarfrost_line"


def test_a_key_that_was_meant_for_the_fight_takes_nothing_and_escape_only_pauses(player):
    game = enter(player, with_offers)
    player.press("ENTER", "O", "ESCAPE")
    assert player.screen == "Pause"
    player.press("ESCAPE")
    assert (player.screen, len(game.state.offers)) == ("Reward", 3)


def test_a_pad_reads_what_is_worn_and_takes_a_card(player, pad):
    game = offered(player)
    assert_within_reach(player)
    pad.press("DOWN", "LEFT")
    assert player.reads().splitlines().count("Gilded Lure") == 2
    pad.press("UP", "RIGHT", "A")
    assert "changeling" in game.worn


@pytest.mark.slow
def test_a_bosss_spoils_come_before_its_reward(player):
    def beside_the_dying_boss(game, session):
        boss = next(one for one in game.world.creatures.values() if one.kind == "kiln_colossus")
        near = (cell for body in boss.cells for cell in around(body))
        game.hero.cell = next(cell for cell in near if game.world.is_empty(cell))
        boss.hp = 1
        remove_foes(game, but=boss)

    game, screens = enter(player, beside_the_dying_boss), []
    player.press("1")
    for _ in range(8):
        player.wait(1, 0.1)
        screens.append(player.screen)
        if screens[-2:] == ["Spoils", "Spoils"]:
            player.press("ENTER")
    assert list(dict.fromkeys(screens))[1:] == ["Spoils", "Reward"]
    assert game.has("kiln_colossus")


def test_a_finds_words_come_before_its_reward(player):
    def beside_a_find(game, session):
        with_a_build(game, session)
        find = next(site for site in game.region.sites.values() if isinstance(site, Find))
        game.hero.cell = next(filter(game.world.hero_may_enter, around(find.cell)))
        remove_foes(game)
        builds.earn_reward(game)

    enter(player, beside_a_find)
    player.press("F")
    player.wait(1)
    assert player.screen == "Dialogue"
    player.press("ENTER")
    assert player.screen == "Reward"


@pytest.mark.slow
def test_a_save_and_a_replay_at_a_reward_show_its_cards(player):
    offered(player)
    games = player.window.games
    replay = games.run.recorder.replay()
    games.show_title()
    games.continue_latest()
    player.wait(0.1)
    assert player.screen == "Reward"
    games.watch(replay)
    assert {"Cinder Heel", "Changeling", "Hoarfrost"} <= set(player.reads().splitlines())
