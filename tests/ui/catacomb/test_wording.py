"""All that a Journey's catacomb shows has its art and its words, and the words fit."""

from unittest.mock import patch

import pytest

from game.content import wording
from tests.engine.campaign.catacomb_helpers import SEALS, enter, new_journey, with_one_hunter
from tests.shipped import CONTENT
from tests.ui.catacomb.visits import duel_with, go_in, step_into

TOMBS = CONTENT.campaign.catacomb


def test_j7_every_enemy_and_tell_has_its_art_and_its_words(player):
    from game.ui.catacomb.scene.backdrop import SETTINGS
    from game.ui.catacomb.scene.layout import ROOMS, WIDEST
    from game.ui.catacomb.scene.tells import BEARINGS
    from game.ui.graphics.sprites import has_sprite

    assert set(SETTINGS) == set(TOMBS.places)
    assert all(d.board.height == ROOMS <= d.board.width <= WIDEST for d in TOMBS.tiers)
    assert len({BEARINGS[tell] for tell in TOMBS.enemies.tells}) == len(TOMBS.enemies.tells)
    assert all(has_sprite(f"tell_{tell}") for tell in TOMBS.enemies.tells)
    assert all(has_sprite(piece) and wording.has(f"lore.{piece}") for piece in TOMBS.gear)
    for kind, nature in TOMBS.enemies.species.items():
        assert has_sprite(kind)
        keys = (f"lore.{kind}", f"counsel.{kind}", f"catacomb.temperament.{nature.temperament}")
        assert all(map(wording.has, keys))


def test_j7_the_bestiary_gives_each_pattern_in_words():
    from game.ui.catacomb.codex import journey_pages

    pages = {page.id: page for page in journey_pages(TOMBS) if page.book == "bestiary"}
    assert set(pages) == set(TOMBS.enemies.species)
    assert dict(pages["ash_hound"].notes) == {
        "On the board": "It hunts you, 3 rooms a turn.",
        "Its tells, in order": "Swing, then Flurry",
        "Its answers": "Defend: Crush.",
    }


def sights(player):
    go_in(player, with_one_hunter(rat=(0, 0), hero=(3, 0), moves=1)[0])
    player.press("A", "A")
    yield "ambush"
    for held, (place, tomb) in enumerate(TOMBS.places.items()):
        session = new_journey(seals=list(SEALS.values())[:held])
        session.game.hero.runes, session.game.progress.unspent = 23456, held
        game = go_in(player, enter(session, place))
        yield place
        foe = duel_with(player, tomb.keeper)
        for kind in (*tomb.kinds, tomb.keeper):
            foe.kind = kind
            yield kind
    for foe.tell in TOMBS.enemies.tells:
        yield foe.tell
    foe.hp = 1
    player.press("F")
    for sight, key in (("won", "ENTER"), ("seal", "ENTER"), ("way_out", "H"), ("help", "H")):
        player.wait(1.6, 0.1)
        yield sight
        player.press(key)
    step_into(player, game.state.chests[0].cell)
    yield "chest"


@pytest.mark.parametrize("language", ["en", "pseudo"])
def test_all_text_fits_and_has_contrast(player, language):
    from tests.ui.proofreader import Proof

    wording.use_language(language)
    faults = []
    for sight in sights(player):
        with patch.object(player.window.notices, "paint"):
            proof = Proof(player.window)
        faults += [f"{sight}: {fault}" for fault in (*proof.misfits(), *proof.faint())]
    assert not faults, "\n".join(faults)
