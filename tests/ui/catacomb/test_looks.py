"""All that a catacomb shows has its art and its words, and the words fit."""

from unittest.mock import patch

import pytest

from game.content import wording
from tests.engine.campaign.catacomb_helpers import (
    SEALS,
    enter,
    new_journey,
    with_one_hunter,
)
from tests.shipped import CONTENT
from tests.ui.catacomb.helpers import (
    duel_with,
    enter_catacomb,
    step_into,
)

CATACOMBS = CONTENT.campaign.catacomb


def test_the_art_fits_the_data(player):
    from game.ui.catacomb.scene.layout import ROOMS
    from game.ui.graphics.sprites import has_sprite

    player.start("catacomb")
    rules = player.session.game.rules
    assert (rules.tuning.board.width, rules.tuning.board.height) == (ROOMS, ROOMS)
    assert all(map(has_sprite, rules.gear))


def test_j7_every_enemy_and_tell_has_its_art_and_its_words(player):
    from game.ui.catacomb.scene.layout import ROOMS, WIDEST
    from game.ui.catacomb.scene.looks import Looks
    from game.ui.graphics.sprites import has_sprite

    looks = CONTENT.record("catacomb/looks", Looks)
    assert set(looks.places) == {"default", *CATACOMBS.places}
    assert all(tier.board.height == ROOMS <= tier.board.width <= WIDEST for tier in CATACOMBS.tiers)
    assert len({looks.stances[tell] for tell in CATACOMBS.enemies.tells}) == len(
        CATACOMBS.enemies.tells
    )
    assert all(has_sprite(f"tell_{tell}") for tell in CATACOMBS.enemies.tells)
    assert all(has_sprite(piece) and wording.has(f"lore.{piece}") for piece in CATACOMBS.gear)
    for kind, species in CATACOMBS.enemies.species.items():
        assert has_sprite(kind)
        keys = (f"lore.{kind}", f"counsel.{kind}", f"catacomb.temperament.{species.temperament}")
        assert all(map(wording.has, keys))


def screens(player):
    enter_catacomb(player, with_one_hunter(rat=(0, 0), hero=(3, 0), moves=1)[0])
    player.press("A", "A")
    yield "ambush"
    for held, (place, catacomb) in enumerate(CATACOMBS.places.items()):
        session = new_journey(seals=list(SEALS.values())[:held])
        session.game.hero.runes, session.game.progress.unspent = 23456, held
        game = enter_catacomb(player, enter(session, place))
        yield place
        foe = duel_with(player, catacomb.keeper)
        for kind in (*catacomb.kinds, catacomb.keeper):
            foe.kind = kind
            yield kind
    for foe.tell in CATACOMBS.enemies.tells:
        yield foe.tell
    foe.hp = 1
    player.press("F")
    for screen, key in (("won", "ENTER"), ("seal", "ENTER"), ("way_out", "H"), ("help", "H")):
        player.wait(1.6, 0.1)
        yield screen
        player.press(key)
    step_into(player, game.state.chests[0].cell)
    yield "chest"


@pytest.mark.parametrize("language", ["en", "pseudo"])
@pytest.mark.slow
def test_all_text_fits_and_has_contrast(player, language):
    from tests.ui.proofreader import Proof

    wording.use_language(language)
    faults = []
    for screen in screens(player):
        with patch.object(player.window.notices, "paint"):
            proof = Proof(player.window)
        faults += [f"{screen}: {fault}" for fault in (*proof.misfits(), *proof.faint())]
    assert not faults, "\n".join(faults)
