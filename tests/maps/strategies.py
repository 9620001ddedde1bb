from hypothesis import strategies as st

from tests.maps.helpers import LEGEND


@st.composite
def pictures(draw):
    """The rows of a faultless ASCII map."""
    width, height = draw(st.integers(1, 7)), draw(st.integers(1, 7))
    glyphs = st.sampled_from([*"___..##", *LEGEND.glyphs.values()])
    cells = draw(st.lists(glyphs, min_size=width * height, max_size=width * height))
    cells[draw(st.integers(0, len(cells) - 1))] = "@"
    return ["".join(cells[at : at + width]) for at in range(0, len(cells), width)]
