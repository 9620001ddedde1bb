"""A full atlas is cleared or made larger, and what is drawn stays the same."""

import numpy as np
from PIL import Image

from tests.ui.tower.helpers import Climber


def swatch(number, side=700):
    from game.ui.graphics.atlas import Picture

    return Picture(("swatch", number), lambda: Image.new("RGBA", (side, side), (number, 9, 9)))


def test_the_towers_stone_is_the_same_after_the_atlas_is_cleared(player, tmp_path, monkeypatch):
    Climber(player, tmp_path).start("0,9|0,0;\n0,0|0,0;\n0,1|0,0")
    window = player.window
    monkeypatch.setattr(window.notices, "paint", lambda *_: None)
    before = window.photograph()
    window.forget_pictures()
    for number in range(2):
        window.painter.atlas.slot(swatch(number))
    changed = (np.asarray(before) != np.asarray(window.photograph())).any(axis=2)
    assert changed.mean() < 0.001  # A pixel on the line between two texels may take either.


def test_the_atlas_grows_only_when_one_frame_needs_more_than_it_holds(player, monkeypatch):
    window, atlas = player.window, player.window.painter.atlas
    window.games.show_title()
    side, numbers = atlas.texture.width, []

    def paint(canvas):
        for number in numbers:
            canvas.sprite(swatch(number), (number * 70, 300), 0.1)

    monkeypatch.setattr(player.view, "paint", paint)
    for wanted in [[number] for number in range(9)] + [range(9)]:
        assert atlas.texture.width == side
        numbers[:] = wanted
        picture = window.photograph()
        assert [picture.getpixel((n * 70 + 9, 309)) for n in wanted] == [(n, 9, 9) for n in wanted]
    assert atlas.texture.width > side
    window.forget_pictures()
    assert atlas.texture.width == side
