from itertools import combinations

import numpy as np
import pytest

from game.ui.graphics.sprites import has_sprite, sprite_image
from tests.shipped import CONTENT

RULES = CONTENT.campaign.overworld
FAMILIES = {
    "piece": RULES.pieces,
    "school": CONTENT.campaign.schools,
    "champion": RULES.champions,
    "mark": RULES.statuses,
}


def names_of(family):
    return [f"{family}_{entry}" for entry in FAMILIES[family]]


def pixels_of(name):
    """One number for the colour of each pixel, on a square of 32. Zero is transparent."""
    return np.array(sprite_image(name).crop((0, 0, 32, 32))).view(np.uint32)[..., 0]


def edges_of(name):
    """Where the colour changes, across and down. A recoloured copy has the same edges."""
    colours = pixels_of(name)
    return np.stack([colours != np.roll(colours, 1, axis) for axis in (0, 1)])


def likeness(first, second):
    return (first & second).sum() / (first | second).sum()


@pytest.mark.parametrize("family", FAMILIES)
def test_every_entry_has_its_sprite(family):
    assert names_of(family)
    assert [name for name in names_of(family) if not has_sprite(name)] == []


def test_no_sprite_is_a_copy_of_another_even_in_other_colours():
    edges = {name: edges_of(name) for family in FAMILIES for name in names_of(family)}
    alike = [(a, b) for a, b in combinations(edges, 2) if likeness(edges[a], edges[b]) > 0.85]
    assert alike == []


def test_every_piece_has_the_size_of_a_slot():
    assert {sprite_image(name).size for name in names_of("piece")} == {(32, 32)}


def test_every_talisman_fits_in_the_round_socket():
    socket = np.array(sprite_image("socket_round"))[..., 3] > 0
    margin = (len(socket) - 32) // 2
    outside = ~socket[margin:-margin, margin:-margin]
    talismans = [name for name, piece in RULES.pieces.items() if piece.slot == "talisman"]
    assert [name for name in talismans if pixels_of(f"piece_{name}")[outside].any()] == []
