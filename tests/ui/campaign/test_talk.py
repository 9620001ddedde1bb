"""A talk shows each reply's price and gift, and is answered by mouse, keys or pad."""

from msgspec.structs import replace

from game.content.wording import say
from game.engine.campaign.conversations import Conversation, Reply, Topic
from game.engine.campaign.rules import Gift
from tests.ui.campaign.expedition import at_site, use


def talk_to(player, site, runes=0):
    game, _ = at_site(player, site)
    game.hero.runes = runes
    use(player)
    assert player.screen == "Talk"
    return game


def test_each_reply_shows_its_price_and_its_gift_and_a_click_strikes_the_bargain(player):
    game = talk_to(player, "red_altar")
    wound = game.hero.max_hp // 2
    assert {f"−{wound} HP", "+200 runes", "−25% max HP"} <= set(player.reads().splitlines())
    player.click("Cut your palm.")
    assert (game.hero.runes, game.hero.max_hp - game.hero.hp) == (200, wound)
    assert "like change" in player.reads()
    player.click("Leave.")
    assert "The Tarnished receives: 200 runes" in player.reads()


def test_a_reply_that_cannot_be_paid_says_what_is_lacking_and_does_nothing(player):
    game = talk_to(player, "wishing_well", runes=175)
    assert "You need 25 more runes" in player.reads()
    player.press("1")
    assert (game.hero.runes, game.state.talk.topic) == (175, "greeting")


def test_a_reward_that_a_reply_wins_is_offered_when_the_talk_ends(player):
    talk_to(player, "red_altar")
    player.press("DOWN", "ENTER", "ENTER")
    assert player.screen == "Reward"


def test_a_key_that_was_meant_for_the_game_makes_no_bargain_and_escape_leaves(player):
    game, site = at_site(player, "red_altar")
    player.press("ENTER")
    player.wait(0.1)
    player.press("ENTER", "ESCAPE")
    assert (player.screen, game.has(site.id)) == ("Overworld", False)


def test_a_pad_chooses_a_reply(player, pad):
    game = talk_to(player, "ember_shrine")
    pad.press("DOWN", "A")
    assert game.state.embers == 3


def test_a_talk_goes_on_after_loading_and_is_shown_in_a_replay(player):
    game = talk_to(player, "red_altar")
    games = player.window.games
    games.show_title()
    games.continue_latest()
    player.wait(0.1)
    assert (player.screen, player.session.game is game) == ("Talk", False)
    games.watch(games.run.recorder.replay(), player.session.turn)
    player.wait(0.1)
    assert player.screen == "Replay"
    assert "Open a vein." in player.reads()


def test_a_conversation_with_many_replies_and_no_words_can_be_answered(player, monkeypatch):
    game, site = at_site(player, "red_altar")
    replies = tuple(Reply(f"answer_{number}") for number in range(1, 9))
    last = replace(replies[-1], gift=Gift(runes=7))
    made_up = Conversation("made_up", {"only": Topic((*replies[:-1], last))})
    monkeypatch.setitem(game.campaign.conversations, site.conversation, made_up)
    use(player)
    assert "Answer 8" not in player.reads()
    player.press("UP")
    player.click("Answer 8")
    assert (player.screen, game.hero.runes) == ("Overworld", 7)


def test_a_merchant_who_does_no_smithing_offers_none(player):
    game, site = at_site(player, "merchant")
    game.hero.runes = 5000
    use(player)
    assert set(player.view.stock.counts) <= {*site.stock, *site.keepsakes}
    player.press("O", "TAB")
    assert say("shop.no_smithing") in player.reads()
    assert "Smith" not in player.reads()
    assert not game.progress.upgrades


def test_a_smith_who_sells_nothing_shows_the_steps_of_smithing_and_no_wares(player):
    game, _ = at_site(player, "smith")
    game.hero.runes = 250
    use(player)
    assert {"Smithing", "+9"} <= set(player.reads().splitlines())
    assert "Buy" not in player.reads()
    player.press("TAB", "ENTER", "ENTER")
    assert (game.progress.upgrades[game.progress.wielded], game.hero.runes) == (1, 50)
