"""The overworld's log tells only what concerns the hero."""

import pytest

from game.engine.overworld import events as ev
from tests.arena import arena

pytestmark = pytest.mark.usefixtures("shared_window")


def told(picture, events_of, following=False):
    from game.ui.overworld.log import Narrator

    game = arena(picture)
    wolf, crab = game.the("h"), game.the("C")
    wolf.following = following
    narrator = Narrator(game.world)
    narrator.begin_turn([wolf, crab])
    narrator.narrate(events_of(wolf, crab), {one.id: one.kind for one in (wolf, crab)})
    return ["".join(span.words for span in entry.line) for entry in narrator.entries]


EVENTS = {
    "The Lone Wolf is gone.": lambda wolf, crab: [ev.Vanished(wolf.id)],
    "The Lone Wolf dies.": lambda wolf, crab: [ev.Killed(wolf.id, wolf.kind, crab.id, None)],
    "The Lone Wolf rises again.": lambda wolf, crab: [ev.Revived(wolf.id, wolf.kind)],
    "The Giant Crab claws the Lone Wolf.": lambda wolf, crab: [
        ev.Attacked(crab.id, wolf.id, "claw", None, True, 208)
    ],
}


@pytest.mark.parametrize("words", EVENTS)
def test_a_creature_is_told_of_only_if_it_is_near_or_follows_the_hero(words):
    assert told("@.hC", EVENTS[words]) == [words]
    assert told("@..hC", EVENTS[words], following=True) == [words]
    assert told("@..hC", EVENTS[words]) == []


@pytest.mark.parametrize(("x", "lines"), [(2, ["The Lone Wolf appears."]), (3, [])])
def test_a_new_creature_is_told_of_only_if_it_appears_near_the_hero(x, lines):
    assert told("@....hC", lambda *_: [ev.Spawned(99, "lone_wolf", x, 0)]) == lines
