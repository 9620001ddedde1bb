"""However the interface is kept between frames, the window shows what was last painted."""

from random import Random
from unittest.mock import patch

import numpy as np
import pytest
from PIL import Image

from game.ui.graphics.geometry import Box
from game.ui.graphics.hotspots import Hotspots

ROUNDING = 6  # Rounding over several layers may add up to this many levels of 255.


def shown(window):
    size = window.get_framebuffer_size()
    data = window.ctx.screen.read(viewport=(0, 0, *size), components=4)
    return np.frombuffer(data, np.uint8).reshape(size[1], size[0], 4)[..., :3].astype(int)


def worst_difference(window, paint):
    """Compare the composed frame with one that is drawn straight on the window."""
    layer = window.layer
    paint(canvas := window.begin_interface(Hotspots()))
    window.compositor.draw(canvas)
    composed = shown(window)
    layer.copy(layer.shown, window.ctx.screen, layer.part)
    canvas.flush()
    return abs(composed - shown(window)).max()


@pytest.fixture
def window(player):
    player.window.games.show_title()
    player.window.forget_pictures()  # Earlier tests may have filled the atlas.
    player.view.draw_scene()
    return player.window


@pytest.mark.slow
def test_what_comes_goes_repeats_or_changes_order_leaves_no_trace(window):
    chance = Random(1)

    def any_fill():
        corner = chance.randint(-150, 1300), chance.randint(-150, 740)
        box = Box(*corner, chance.randint(1, 500), chance.randint(1, 300))
        return box, chance.choice(["gold", "blood2", "void"]), chance.choice([255, 120])

    def paint(canvas):
        for place, fill in enumerate(fills):
            canvas.fill(*fill)
            if place in cuts:
                canvas.cut()

    fills, cuts = [any_fill() for _ in range(12)], []
    for _ in range(40):
        taken = fills.pop(chance.randrange(len(fills)))
        fills.insert(chance.randrange(12), chance.choice([taken, fills[0], any_fill()]))
        cuts = chance.choice([cuts, cuts, chance.sample(range(12), chance.randrange(4))])
        assert worst_difference(window, paint) <= ROUNDING
    assert worst_difference(window, lambda canvas: None) == 0


def test_light_is_added_to_the_scene_as_well_as_to_a_panel(window):
    def paint(canvas):
        canvas.fill(Box(640, 0, 300, 700), "ink", 200)
        canvas.glow((640, 360), 300, "bright", 1)

    assert worst_difference(window, paint) <= ROUNDING


@pytest.mark.parametrize("forgetting", [False, True])
def test_a_new_picture_in_an_old_place_is_shown(window, forgetting):
    from game.ui.graphics.atlas import Picture

    for colour in ("red", "blue"):
        if forgetting:
            window.forget_pictures()
        picture = Picture("swatch", Image.new("RGBA", (9, 9), colour).copy, colour)
        assert (
            worst_difference(window, lambda canvas, new=picture: canvas.sprite(new, (50, 50))) == 0
        )


def test_a_window_that_is_made_to_antialias_shows_the_same(window):
    with patch.object(window.config, "samples", 4):
        assert worst_difference(window, lambda canvas: canvas.fill(Box(9, 9, 99, 99), "gold")) == 0


def test_all_of_the_window_is_drawn_after_a_move_to_a_retina_display(window, monkeypatch):
    """As on macOS, the window keeps its size in points and is told only of a new scale."""
    window.current_view.on_draw()
    whole = shown(window)
    window.ctx.screen.clear()

    monkeypatch.setattr(window, "get_size", lambda: (640, 360))
    window.dispatch_event("_on_internal_resize", 640, 360)
    window.dispatch_pending_events()
    monkeypatch.setattr(window, "get_pixel_ratio", lambda: 2)
    window.dispatch_event("_on_internal_scale", 2, 144)
    window.dispatch_pending_events()
    window.current_view.on_draw()

    monkeypatch.undo()
    assert (shown(window) == whole).all()


@pytest.mark.parametrize("size", [(1920, 720), (1280, 1000), (1280, 721)])
@pytest.mark.parametrize("screen", ["title", "menu", "opening"])
def test_a_painting_is_shown_whole_in_a_window_of_any_shape(player, screen, size):
    window = player.window
    if window.headless:
        pytest.skip("a window with no display cannot be resized")
    if screen == "menu":
        player.click("Settings")
    elif screen == "opening":
        player.start("journey")

    def scene():
        player.view.draw_scene()
        window.compositor.draw(window.begin_interface(Hotspots()))
        return shown(window)

    painting = scene()
    player.resize(*size)
    scene()  # Software OpenGL enlarges its buffer only at a flip.
    window.flip()
    left, bottom = (size[0] - 1280) // 2, (size[1] - 720) // 2
    middle = scene()[bottom : bottom + 721, left : left + 1280]
    assert any(np.array_equal(middle[row : row + 720], painting) for row in (0, 1))
