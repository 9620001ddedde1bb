import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.content.new_game import Choices, opening_for, plain_seed
from game.engine.session import Session
from game.files import BadFileError
from tests.shipped import CONTENT


def test_the_default_is_a_samurai_in_limgrave_with_a_random_seed():
    openings = [opening_for(Choices(), CONTENT) for _ in range(3)]
    assert len({opening.seed for opening in openings}) > 1
    setup = openings[0].setup
    assert (openings[0].place, setup.hero_class, setup.runes) == ("Limgrave", "samurai", 0)
    assert (setup.map.width, setup.map.height, setup.map.start) == (75, 24, (36, 10))


def test_choices_reach_the_game(tmp_path):
    path = tmp_path / "yard.txt"
    path.write_text(".@")
    opening = opening_for(
        Choices(hero_class="wretch", seed=" 007", map_path=path, runes=40), CONTENT
    )
    hero = Session(opening).game.state.hero
    assert (opening.seed, hero.cell, hero.weapons, hero.runes) == ("7", (1, 0), ["club"], 40)


def test_a_missing_map_is_named(tmp_path):
    with pytest.raises(BadFileError, match=r"nowhere\.txt"):
        opening_for(Choices(map_path=tmp_path / "nowhere.txt"), CONTENT)


@pytest.mark.parametrize(
    ("typed", "seed"),
    [
        ("+007", "7"),
        ("-007", "-7"),
        ("-0", "0"),
        ("000", "0"),
        ("0x7", "0x7"),
        ("-", "-"),
        (" Grace\n", "Grace"),
        ("Kale\u0301", "Kal\u00e9"),
        pytest.param("\udcff", "?", id="undecodable"),
        pytest.param("0" + "9" * 5000, "9" * 5000, id="very long"),
    ],
)
def test_each_seed_has_one_spelling(typed, seed):
    assert plain_seed(typed) == seed


@given(st.text() | st.text("+-0 17"))
def test_a_seed_as_shown_can_be_typed_back(typed):
    assert plain_seed(plain_seed(typed)) == plain_seed(typed)
