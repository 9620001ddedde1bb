"""The index of neighbours always says what looking at each cell would."""

from hypothesis import given
from hypothesis import strategies as st

from game.content.new_game import Choices, opening_for
from game.engine.grid import around
from game.engine.session import Session
from tests.shipped import CONTENT


@given(st.integers(0, 10**6), st.lists(st.integers(0, 99), min_size=20, max_size=40))
def test_c2_free_steps_and_rivals_are_those_on_the_map(seed, picks):
    session = Session(opening_for(Choices("classic", seed=str(seed)), CONTENT))
    world = session.game.world
    for pick in picks:
        session.apply(session.commands()[pick % len(session.commands())])
    for one in world.creatures.values():
        free = [cell for cell in around(one.cell) if world.is_open(cell) and world.is_empty(cell)]
        near = world.creatures_around(one.cell)
        rivals = (it for it in near if world.are_rivals(one, it) and world.can_be_hit(it, -1))
        assert world.steps_for(one) == free
        assert world.rival_beside(one, -1) is next(rivals, None)
