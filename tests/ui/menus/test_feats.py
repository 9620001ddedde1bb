"""Feats are earned in play, announced, stored, and listed on their page."""

from unittest.mock import patch

from game.content.wording import has
from game.storage.errors import WriteError
from game.storage.profile import read_profile
from tests.shipped import CONTENT
from tests.ui.overworld.helpers import on_screen, start_classic
from tests.ui.play.helpers import notices


def smash_bones(player, assisted=False):
    game = start_classic(player, "____ _@X_ ____")
    player.window.games.run.recorder.assisted = assisted
    player.click(on_screen(player, game.world.hero_targets()[0].cell))
    player.wait(0.2)
    player.window.earnings.flush()


def test_n10_a_feat_is_announced_once_stored_and_shown_on_its_page(player):
    smash_bones(player)
    assert {"Stay Down", "Feat earned"} <= set(player.reads().splitlines())
    assert list(read_profile().feats) == ["stay_down"]
    player.window.notices.awards.clear()
    smash_bones(player)
    assert "Stay Down" not in player.reads()
    player.press("ESCAPE")
    player.click("Feats")
    player.press("DOWN", "DOWN", "DOWN")
    assert all(words in player.reads() for words in ("Stay Down", "Earned on", "1 of "))


def test_n10_an_assisted_game_earns_nothing(player):
    smash_bones(player, assisted=True)
    assert read_profile().feats == player.window.earnings.profile.feats == {}


def test_a_feat_that_cannot_be_written_is_reported_and_written_later(player, home):
    with patch("game.ui.play.earnings.change_profile", side_effect=WriteError(home, "disk_full")):
        smash_bones(player)
    player.wait(0.1)
    assert "full" in notices(player)
    player.window.earnings.flush()
    assert "stay_down" in read_profile().feats


def test_every_feat_has_its_words_and_its_picture():
    from game.ui.graphics.sprites import has_sprite

    for feat in CONTENT.feats.values():
        assert has(f"feat.{feat.id}.name"), feat.id
        assert has(f"feat.{feat.id}.task"), feat.id
        assert has_sprite(feat.icon), feat.id
