"""The bestiary explains each enemy's tells."""

from tests.shipped import CONTENT


def test_j7_the_bestiary_gives_each_pattern_in_words():
    from game.ui.catacomb.codex import journey_pages

    pages = {
        page.id: page
        for page in journey_pages(CONTENT.campaign.catacomb)
        if page.book == "bestiary"
    }
    assert set(pages) == set(CONTENT.campaign.catacomb.enemies.species)
    assert dict(pages["ash_hound"].notes) == {
        "On the board": "It hunts you, 3 rooms a turn.",
        "Its tells, in order": "Flurry, then Swing",
        "Its answers": "Defend: Crush.",
    }
