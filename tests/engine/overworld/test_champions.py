"""A champion changes the shapes of a creature's attacks, and leaves a way out (A6 and A11)."""

import pytest

from game.engine.dice import Dice
from game.engine.grid import OFFSETS
from game.engine.overworld import events as ev
from game.engine.overworld.commands import Move, Wait
from game.engine.overworld.legal_commands import why_illegal
from game.engine.overworld.preview import preview
from game.engine.overworld.statuses import turns_steady, wear_poise
from game.engine.overworld.threats import damage_to_hero_in
from game.engine.overworld.turn import Turn
from tests.arena import only
from tests.engine.overworld.fight_arena import RULES, duel

FOES = [kind for kind in RULES.creatures.values() if kind.fights and not kind.boss]
SIDE, MIDDLE = 19, 9
PLACES = [(1, 0), (1, 1), (2, 0), (2, 1), (2, 2), (4, 1)]  # The hero is this far from the foe.
WAYS = [*map(Move, OFFSETS), Wait()]
OPEN_GROUND = duel(" ".join(["@" + "." * (SIDE - 1), *["." * SIDE] * (SIDE - 1)])).world


def announcements(kind, champion):
    """Yield the world after each of its attacks is announced at a hero who has just stepped."""
    for index in range(len(kind.pattern)):
        for dx, dy in PLACES:
            world = OPEN_GROUND.fork()
            world.hero.cell = MIDDLE - dx, MIDDLE - dy - 1
            foe = world.add_at_home(kind.id, (MIDDLE, MIDDLE))
            foe.champion, foe.pattern_index = champion, index
            foe.following, foe.lurking = True, False
            after = preview(world, Move("s")).world
            if after.warnings():
                yield (index, dx, dy), after


def can_escape(world, turns):
    steps = (preview(world, way) for way in WAYS if not why_illegal(world, way))
    return not turns or any(
        not damage_to_hero_in(turn) and can_escape(turn.world, turns - 1) for turn in steps
    )


def can_escape_all_that_is_announced(world):
    return can_escape(world, max(windup.left for _, windup in world.warnings()))


@pytest.mark.slow
@pytest.mark.parametrize("champion", RULES.champions)
def test_a6_every_attack_of_every_champion_can_be_escaped_on_open_ground(champion):
    tried = {
        (kind.id, *place): can_escape_all_that_is_announced(world)
        for kind in FOES
        for place, world in announcements(kind, champion)
    }
    assert len(tried) > len(FOES)
    assert [case for case, escaped in tried.items() if not escaped] == []


def test_a6_a_linked_pair_on_both_sides_leaves_a_way_out_of_the_champions_attack():
    game = duel("..... ..... .t@G. ..... .....", champions={"t": "linked"})
    game.the("G").statuses["dazed"] = 9
    game.wait()
    assert len(game.the("t").windup.cells) > 8
    assert can_escape_all_that_is_announced(game.world)


@pytest.mark.parametrize("champion", RULES.champions)
def test_a11_a_champion_changes_which_cells_are_dangerous(champion):
    def marks(champions):
        game = duel("..@.... ...b..G .......", champions=champions)
        game.the("G").statuses["dazed"] = 9
        events = game.do("move s", "wait", "wait")
        return [one.cells for kind in (ev.AttackFell, ev.Laid) for one in only(kind, events)]

    assert marks({"b": champion}) != marks({})


def test_an_undermining_champion_opens_pits_with_its_second_blow():
    game = duel("....... ....... ..@b... ....... .......", champions={"b": "undermining"})
    game.hero.hp = game.hero.max_hp = 10_000
    assert not only(ev.Reacted, game.wait(3))
    assert "pit" in [one.ground for one in only(ev.Laid, game.wait(6))]


def test_a4_the_count_of_steady_turns_is_that_in_which_no_poise_is_lost():
    game = duel("@G#", champions={"G": "leading"})
    dog = game.the("G")
    dog.steady_until, dog.hp = game.world.state.turn + 3, 10**4
    game.hero.hp = 10**4
    for _ in range(4):
        is_steady = turns_steady(game.world, dog) > 0
        coming = game.world.fork()
        coming.state.turn += 1
        turn = Turn(coming, Dice(""))
        wear_poise(turn, turn.world.creatures[dog.id], 1)
        assert (not turn.events) == is_steady
        game.wait()
