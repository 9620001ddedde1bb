"""The board shows what the hero's action and this turn's blows do, and no more (rule A2)."""

import pytest

from game.engine.overworld.commands import Act, Attack, Wait
from game.engine.overworld.preview import preview
from game.engine.overworld.state import Spill
from tests.arena import arena
from tests.engine.overworld.fight_arena import duel
from tests.ui.overworld.scene.staging import announce


@pytest.fixture
def foresee(shared_window):
    from game.ui.overworld.scene.outcome import outcome_of

    return lambda game, command: outcome_of(game.world, preview(game.world, command))


def test_a_shove_moves_a_foe_and_its_area_onto_another(foresee):
    game = duel(".@... .a... ...h. .....")
    archer, wolf = announce(game, "a", (2, 1), (3, 1)), announce(game, "h", (2, 3), turns=2)
    wolf.hp = 1
    outcome = foresee(game, Act("shove", 1, 1))
    assert (outcome.target, outcome.moves) == (archer.id, {archer.id: (1, 2)})
    assert outcome.changed[archer.id].cells == ((2, 2), (3, 2))
    assert outcome.deaths == outcome.stopped == {wolf.id}


def test_a_collision_shows_the_loss_of_both_parties(foresee):
    game = duel("@Gd..")
    outcome, damage = foresee(game, Act("shove", 1, 0)), game.world.rules.tuning.collision_damage
    assert outcome.collisions == [((1, 0), (2, 0))]
    assert outcome.losses == {game.the("G").id: damage, game.the("d").id: damage}


def test_a_foe_that_would_walk_into_a_trap_is_shown_there(foresee):
    game = duel("@....d")
    dog = game.the("d")
    game.world.state.spills = tuple(Spill((x, 0), "thorns", 99) for x in range(1, 5))
    dog.hp = game.world.max_hp(dog)
    outcome = foresee(game, Wait())
    assert outcome.losses[dog.id]
    assert outcome.moves == {dog.id: (4, 0)}


def test_the_steps_and_the_next_announcements_of_foes_are_left_out(foresee):
    game = duel("@b.....d")
    turn, outcome = preview(game.world, Wait()), foresee(game, Wait())
    assert {type(event).__name__ for event in turn.events} >= {"Moved", "Announced"}
    assert outcome.moves == outcome.changed == outcome.losses == {}


def test_ground_that_a_spell_would_lay_is_shown(foresee):
    outcome = foresee(duel("@.... ....d", "wildfire"), Act("wildfire", 2, 0))
    assert outcome.grounds[2, 0] == "fire"


def test_no_death_is_promised_where_a_blow_can_miss(foresee):
    game = arena("@h")
    wolf = game.the("h")
    wolf.hp = 1
    outcome = foresee(game, Attack(wolf.id, game.hero.weapons[0]))
    assert outcome.losses.keys() == {wolf.id}
    assert not outcome.deaths
