"""Rule A10: the ground reacts, with a turn's warning."""

import pytest

from game.engine.overworld import events as ev
from game.engine.overworld import ground
from game.engine.overworld.state import LostRunes
from game.engine.overworld.turn import Turn
from tests.arena import only
from tests.engine.overworld.fight_arena import RULES, duel


def surfaces(game, y=0):
    return [game.world.surface_at((x, y)).id for x in range(game.world.map.width)]


def reach(game, cell, cause):
    turn = Turn(game.world, game.session.dice)
    if cause in RULES.grounds:
        ground.lay(turn, cause, [cell], 3)
    else:
        turn.impacts.append((cell, cause))
    ground.react(turn)


@pytest.mark.parametrize("reaction", RULES.reactions.values(), ids=RULES.reactions)
def test_a10_each_reaction_is_warned_of_and_happens_a_turn_later(reaction):
    game = duel(f"@...{RULES.grounds[reaction.ground].glyph}. ......")
    reach(game, (4, 0), reaction.by)
    assert [one.reaction for one in game.state.reactions] == [reaction.id]
    assert game.world.ground_at((4, 0)).id == reaction.ground
    assert only(ev.Reacted, game.wait()) == [ev.Reacted(reaction.id, 4, 0)]
    assert surfaces(game)[4] == (reaction.lays or reaction.becomes)


def test_a10_fire_runs_a_cell_a_turn_through_grass_and_leaves_ash():
    game = duel('@.""""', hero_class="kindler")
    game.do("act spark 2 0", "wait")
    assert surfaces(game)[2:] == ["fire", "fire", "tall_grass", "tall_grass"]
    game.wait()
    assert surfaces(game)[4:] == ["fire", "tall_grass"]
    game.wait(5)
    assert surfaces(game)[2:] == ["ash"] * 4


def test_a10_what_is_shoved_onto_ice_slides_to_its_end():
    game = duel("@G\\\\\\..")
    assert only(ev.Shoved, game.do("act shove 1 0")) == [ev.Shoved(1, 5, 0)]


def test_a10_no_reaction_cuts_the_only_way_on():
    game = duel("@.^.. ..±.. ..^..")
    reach(game, (2, 1), "blow")
    assert only(ev.Reacted, game.wait()) == []
    assert game.world.hero_may_enter((2, 1))


def test_a10_a_rest_puts_the_ground_back_and_moves_runes_off_the_ice():
    game = duel("@..WWW", grounds="U..WWW")
    reach(game, (4, 0), "frost")
    game.wait()
    game.state.lost_runes = LostRunes((4, 0), 50)
    game.do("rest")
    assert surfaces(game)[4] == "deep_water"
    assert game.state.lost_runes == LostRunes((2, 0), 50)
