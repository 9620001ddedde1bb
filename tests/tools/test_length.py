import pytest

from game.engine.campaign.commands import Raise, Use
from game.engine.overworld.commands import Move, Wait
from tests.campaign_arena import Journey
from tools.balance import length


def test_a_step_is_travel_only_while_nothing_hunts_the_hero():
    journey = Journey()
    assert length.acts_of(journey.game, Move("n")) == {"steps of travel": 1}
    journey.the("lone_wolf").following = True
    assert length.acts_of(journey.game, Move("n")) == {"turns in a fight": 1}
    journey.the("toll_knight").following = True
    assert length.acts_of(journey.game, Wait()) == {"turns against a boss": 1}


@pytest.mark.parametrize("command", [Raise("health"), Use(1), Move("n")])
@pytest.mark.parametrize("indoors", [False, True])
def test_every_act_has_its_times(command, indoors):
    journey = Journey().go_to("mourners_rest")
    journey.do(*["use mourners_rest"] * indoors)
    assert length.acts_of(journey.game, command).keys() <= length.SECONDS.keys()


def test_words_are_counted_where_they_are_read():
    journey = Journey().go_to("wood_pilgrim")
    assert 20 < length.words_read(journey.game, journey.do("use wood_pilgrim")) < 60
    assert length.words_read(journey.game, journey.do("wait")) == 0


def test_counts_become_hours():
    assert length.hours({"seconds in the tower": 3600, "words": 238 * 60}) == pytest.approx(
        (1, 2, 1.5 + 238 / 175)
    )
