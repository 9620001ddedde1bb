from fractions import Fraction

import pytest

from game.ui.graphics.fonts import Style, face_with, letter, width_of


@pytest.mark.parametrize("face", ["body", "bold", "italic", "title"])
def test_every_face_draws_a_players_own_script(face):
    shapes = {letter(char, face, 20, 0, 0).image.tobytes() for char in "жΩé\uffff"}
    assert len(shapes) == 4


def test_a_face_keeps_the_letters_that_it_has():
    assert face_with("é", "title") == "title"


@pytest.mark.parametrize("face", ["body", "bold", "italic"])
@pytest.mark.parametrize("char", "%…“W")
def test_a_letter_is_given_about_the_room_that_it_takes(char, face):
    ink = letter(char, face, 40, 0, 0).image.getchannel("A").getbbox()
    assert width_of(char, Style(40, face=face)) > 0.8 * (ink[2] - ink[0])


def test_a_chance_is_shown_as_nothing_or_certain_only_when_it_is(shared_window):
    from game.ui.widgets.text import percent

    chances = (0, Fraction(1, 1000), Fraction(19, 100), Fraction(999, 1000), 1)
    assert list(map(percent, chances)) == ["0%", "<1%", "19%", ">99%", "100%"]
