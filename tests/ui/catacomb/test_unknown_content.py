"""A class, a place, an enemy, a tell and a seal with no look and no wording can still be played."""

import pytest
from msgspec.structs import replace

from game.content.wording import say
from game.engine.catacomb.state import CatacombSetup
from game.engine.session import Opening, Session
from game.ui.graphics.sprites import missing_sprites
from tests.engine.campaign.catacomb_helpers import (
    begin_duel,
    visit,
)
from tests.shipped import CONTENT
from tests.ui.catacomb.helpers import (
    enter_catacomb,
)


def test_a_made_up_class_gets_the_stand_in(player):
    enter_catacomb(player, Session(Opening("1", CatacombSetup(CONTENT.catacomb, "moon_monk"))))
    assert "Tarnished Moon Monk" in player.reads()


def test_a_made_up_place_looks_like_the_default(player, monkeypatch):
    from game.ui.catacomb.scene.looks import Looks

    monkeypatch.delitem(CONTENT.record("catacomb/looks", Looks).places, "mourners_rest")
    enter_catacomb(player, visit())
    assert "Legend" in player.reads()


def duel_with_a_made_up_enemy(player, tell):
    session = visit()
    foe, game = begin_duel(session, "grave_robber"), session.part
    tuning, pattern = game.tuning, (("moon_slap",),)
    species = replace(tuning.species[foe.kind], temperament="dreamer", pattern=pattern)
    tuning = replace(
        tuning,
        species=tuning.species | {"moon_toad": species},
        tells=tuning.tells | {"moon_slap": tuning.tells[tell]},
    )
    game.rules = replace(game.rules, tuning=tuning)
    foe.kind, foe.tell = "moon_toad", "moon_slap"
    return enter_catacomb(player, session)


@pytest.mark.parametrize("tell", ["swing", "flurry", "crush", "parry", "guard", "winded"])
def test_a_made_up_tell_is_described_by_what_it_does(player, tell):
    duel_with_a_made_up_enemy(player, tell)
    lines = set(player.reads().splitlines())
    assert {"Moon Toad", "Dreamer", "Next: Moon Slap"} <= lines
    assert say(f"catacomb.tell.{tell}.why", takes=25) in lines
    assert say("catacomb.any_tell.tactics") in lines
    assert set(missing_sprites.names) <= {"moon_toad"}  # The atlas may already hold its stand-in.
    missing_sprites.names.clear()


def test_a_made_up_seal_is_shown_by_its_id(player):
    session = visit()
    session.part.state.seal = "moon_seal"
    enter_catacomb(player, session)
    assert "Moon Seal" in player.reads()
