"""Names that are too long for their place are cut where they can still be known."""

from game.ui.graphics.fonts import width_of
from game.ui.widgets.text import BODY, brief, listed


def test_a_long_name_keeps_its_last_words():
    assert brief("Raise Headstone", BODY, 500) == "Raise Headstone"
    assert brief("Púa de picador", BODY, width_of("Picador", BODY)) == "Picador"


def test_a_long_list_keeps_whole_names_and_counts_the_rest():
    names = ["Ringer", "Echo Bell", "Lodestone"]
    assert listed(names, BODY, 500) == "Ringer, Echo Bell, Lodestone"
    assert listed(names, BODY, width_of("Ringer, Echo Bell +1", BODY)) == "Ringer, Echo Bell +1"
