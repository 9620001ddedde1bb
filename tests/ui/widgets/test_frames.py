"""A bar's label stays readable while the bar drains."""

from unittest.mock import MagicMock

import pytest

from game.ui.graphics.sprites import rgb


@pytest.mark.parametrize(("label", "pale"), [("", True), ("1 / 2", False)])
def test_a_bars_trail_is_dark_under_digits(label, pale):
    from game.ui.graphics.geometry import Box
    from game.ui.widgets.frames import bar

    canvas = MagicMock()
    bar.__wrapped__(canvas, Box(0, 0, 104, 12), 0.2, "health", label, 0.5)
    (trail,) = (call.args[1] for call in canvas.fill.call_args_list if call.args[0].w == 50)
    assert (sum(rgb(trail)) > 400) == pale
