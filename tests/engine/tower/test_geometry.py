"""The tower's geometry uses whole numbers alone (rule P1)."""

import math

from hypothesis import given
from hypothesis import strategies as st

from game.engine.tower.geometry import CELL, CIRCLE, angle_of, heading, sine


@given(st.integers(-CIRCLE, 2 * CIRCLE))
def test_p1_whole_number_angles_agree_with_real_ones(angle):
    assert abs(sine(angle) - CELL * math.sin(math.radians(angle / 100))) < 0.51
    assert (angle_of(heading(angle)) - angle) % CIRCLE in (0, 1, CIRCLE - 1)
