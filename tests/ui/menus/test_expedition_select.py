"""An Expedition's class screen chooses its rank and seed, and keeps to the player's locks."""

from datetime import date
from unittest.mock import patch

from game.engine.campaign.state import Haunt
from game.storage.profile import Profile, read_profile
from tests.shipped import CONTENT

HAUNT = Haunt("lone_wolf", "patient", "red_rag")


def setup_of(player):
    return player.session.opening.setup


def test_the_title_has_the_two_campaigns_first_and_a_line_for_every_game(player):
    from game.content.wording import say

    modes = ("journey", "expedition", "classic", "catacomb", "tower")
    heights = [player.find(say(f"title.{mode}.note"))[1] for mode in modes]
    assert heights == sorted(heights)


def test_the_arrows_reach_every_entry_of_the_title(player):
    spots = player.view.spots
    reached = [spots.focus]
    for start in reached:
        for key in ("UP", "DOWN", "LEFT", "RIGHT"):
            spots.focus = start
            player.press(key)
            reached += {spots.focus} - {*reached}
    assert set(reached) == {entry.label for entry in player.view.entries}


def test_n10_a_random_run_is_without_what_feats_have_not_opened(player):
    player.window.earnings.profile = Profile({"not_my_sword": date.today()})
    player.click("Expedition")
    player.click("Kindler")
    player.press("ENTER")
    assert player.screen == "ExpeditionSelect"
    assert "Let burning ground finish a foe." in player.reads()
    player.press("2", "ENTER")
    withheld = setup_of(player).campaign.tuning.builds.withheld
    assert ("lodestone" in withheld, "turncoats_coin" in withheld) == (True, False)
    assert (setup_of(player).hero_class, setup_of(player).follows_from_seed) == ("bandit", False)


def test_n10_the_daily_seed_has_every_class_and_piece_and_keeps_the_haunt_for_later(player):
    player.window.earnings.profile = Profile(haunt=HAUNT)
    player.click("Expedition")
    player.click("Daily")
    player.press("4", "ENTER")
    assert player.session.opening.seed.startswith("daily-")
    assert (setup_of(player).hero_class, setup_of(player).follows_from_seed) == ("kindler", True)
    assert player.window.earnings.profile.haunt == HAUNT


def test_n10_a_setting_opens_every_class_piece_and_rank(player):
    player.click("Settings")
    player.click("Everything open")
    player.press("ESCAPE")
    player.click("Expedition")
    player.press("6", "O")
    player.click("Crowned")
    player.press("ENTER")
    setup = setup_of(player)
    assert (setup.hero_class, setup.rank, setup.follows_from_seed) == ("trapper", 10, True)


def test_n10_opening_everything_does_not_choose_the_hardest_rank(player):
    player.window.settings.everything_open = True
    player.click("Expedition")
    player.press("ENTER")
    assert setup_of(player).rank == 0


def test_n10_the_journey_keeps_all_its_classes(player):
    player.click("Journey")
    player.press("5", "ENTER")
    assert setup_of(player).hero_class == "ringer"


def test_n9_every_rank_shows_its_rule_and_only_the_open_ones_can_be_chosen(player):
    from game.ui.menus.ranks import rank_rule

    player.window.earnings.profile = Profile(rank=2)
    player.click("Expedition")
    player.press("O")
    rules = {rank_rule(CONTENT, rank) for rank in range(11)}
    assert len(rules) == 11
    assert rules <= set(player.reads().splitlines())
    player.click("Scorched Ground")
    assert player.screen == "Ranks"
    player.press("UP", "ENTER", "ENTER")
    assert setup_of(player).rank == 1


def test_n4_the_champion_that_ended_a_run_haunts_the_next_random_one_and_no_other(player):
    from tests.ui.menus.between_runs import see_the_end, set_out

    set_out(player).lose_to("lone_wolf")
    see_the_end(player)
    player.window.earnings.flush()
    assert read_profile().haunt.kind == "lone_wolf"
    player.click("Set out again")
    assert "Lone Wolf" in player.reads()
    player.press("ENTER")
    assert setup_of(player).haunt.kind == "lone_wolf"
    player.window.earnings.flush()
    assert read_profile().haunt is player.window.earnings.profile.haunt is None


def test_a_run_is_generated_once_while_the_class_is_being_chosen(player):
    from game.ui.play import preparer

    player.click("Expedition")
    with patch.object(preparer, "opening_for", wraps=preparer.opening_for) as generate:
        player.wait(0.5)
        player.press("3")
        player.wait(0.5)
        player.window.games.preparer.prepare(wanted := player.view.wanted()).result()
        assert generate.call_count == 1
        player.press("ENTER")
    assert generate.call_count == 1
    assert player.session.opening == preparer.opening_for(wanted, CONTENT)
