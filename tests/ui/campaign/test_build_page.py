"""The sheet's page for the build (rule A12)."""

from game.content.wording import say
from game.engine.campaign.events import Found
from tests.ui.campaign.helpers import enter, enter_first_release, show, with_a_build
from tests.ui.input.test_pad_modes import assert_within_reach


def open_build(player):
    game = enter(player, with_a_build)
    show(player, "Grace")
    player.click("Build")
    return game


def test_one_click_stows_a_talisman_and_one_wears_another(player):
    game = open_build(player)
    player.click("Red Rag")
    assert "You have the perks of: Matador" in player.reads()
    player.click("Ram's Horn")
    assert game.hero.pieces == ("carrion_bell", "seed_pouch", "hasten", "gilded_lure", "red_rag")


def test_two_clicks_fit_an_art_and_a_new_weapon_takes_it_over(player):
    game = open_build(player)
    player.click("Vault")
    player.click("Unsheathe")
    assert game.hero.arts == (("uchigatana", "vault"),)
    player.click("Bell Maul")
    player.click("Uchigatana")
    assert (game.hero.weapons, game.progress.wielded) == (["bell_maul", "club"], "bell_maul")
    assert game.hero.arts == (("bell_maul", "vault"),)


def test_going_back_puts_down_what_was_picked_up_before_it_closes_the_sheet(player):
    game = open_build(player)
    worn = game.worn
    player.click("Vault")
    player.press("ESCAPE")
    assert (player.screen, player.view.build.picked, game.worn) == ("Character", "", worn)
    player.press("ESCAPE")
    assert player.screen == "Grace"


def test_a_pad_reaches_every_slot_every_stowed_thing_and_every_school(player, pad):
    game = open_build(player)
    assert_within_reach(player)
    spots, reached = player.view.spots, set()
    for _ in range(2):
        player.texts()
        waiting, seen = [spots.focus], set()
        for start in waiting:
            for button in ("UP", "DOWN", "LEFT", "RIGHT"):
                spots.focus = start
                pad.press(button)
                if spots.focus not in seen:
                    seen.add(spots.focus)
                    waiting.append(spots.focus)
        assert seen == {spot.id for spot in spots.all if spot.focusable}
        reached |= seen
        spots.focus = ("more", "stowed")
        pad.press("A")
    assert set(game.progress.stowed) < reached


def test_far_from_a_grace_it_says_why_once_and_still_shows_everything(player):
    game = enter(player, with_a_build)
    game.state.found_on, worn = None, game.worn
    show(player, "Character", "build")
    player.click("Hasten")
    read = " ".join(player.reads().split())
    assert game.worn == worn
    assert read.count(say("build.locked.far")) == 1
    assert say("piece.hasten") in read


def test_a_weapon_that_is_found_with_full_hands_leads_to_the_build(player):
    enter(player, with_a_build)
    show(player, "Dialogue", Found("nowhere", "coffer", 0, ("bell_maul",)))
    assert say("words.stowed") in " ".join(player.reads().split())
    player.press("ENTER")
    assert player.view.build.picked == "bell_maul"


def test_a_journey_of_the_first_release_has_no_build(player, monkeypatch):
    enter_first_release(player, monkeypatch)
    show(player, "Grace")
    assert "Build" not in player.reads()
    player.click("Weapons")
    assert "Build" not in player.reads()
    assert "To hit" in player.reads()
