"""What a Journey's catacomb advises and foretells must agree with what it shows."""

import pytest
from msgspec.structs import replace

from game.engine.catacomb.commands import Attack
from tests.engine.catacomb.visits import challenge, hunted, visit
from tests.ui.test_journey_catacombs import go_in, step_into

BUTTONS = ("Attack", "Defend", "Rest")


def face(player, kind, spare, **figures):
    """A duel whose round opens on the hero's `spare` stamina and these figures of the enemy's."""
    session = visit()
    foe = challenge(session, kind)
    session.part.state.hero.stamina = spare
    for name, value in figures.items():
        setattr(foe, name, value)
    return go_in(player, session), foe


def advised(player):
    """The button under the tab, and the one that the log names."""
    texts = player.texts()
    (x,) = [at[0] for words, at in texts if words == "Advised"]
    buttons = {words: at[0] for words, at in texts if words in BUTTONS}
    (named,) = [name for words, _ in texts for name in BUTTONS if words.startswith(f"{name}:")]
    return min(buttons, key=lambda name: abs(buttons[name] - x)), named


@pytest.mark.parametrize(
    ("kind", "tell", "stamina", "choice"),
    [
        ("grave_robber", "swing", 60, "Defend"),
        ("grave_robber", "swing", 100, "Attack"),
        ("skeletal_swordsman", "heave", 100, "Attack"),
        ("skeletal_swordsman", "heave", 40, "Defend"),
        ("veiled_widow", "parry", 50, "Rest"),
    ],
)
def test_j7_the_words_advise_the_button_that_has_the_tab(player, kind, tell, stamina, choice):
    face(player, kind, stamina, tell=tell, stamina=81)
    assert advised(player) == (choice, choice)


def test_j7_the_advice_follows_the_dial(player):
    face(player, "grave_robber", 100, tell="swing")
    player.press("HOME")
    assert advised(player) == ("Defend", "Defend")
    assert "a good attack would spend" in player.reads()


def test_j7_a_round_opens_within_a_parrys_limit(player):
    _, foe = face(player, "veiled_widow", 50, tell="parry", max_stamina=80, stamina=80)
    assert (player.view.dial.value, foe.tell) == (20, "parry")
    assert "20 or less gets past" in player.reads()


def test_j7_a_round_opens_on_the_least_that_kills(player):
    game, foe = face(player, "grave_robber", 100, tell="jab", hp=95)
    assert player.view.dial.value == foe.hp - game.figures.hero.bonus
    assert "stamina kills it" in player.reads()
    player.view.order(Attack(player.view.dial.value))
    assert not foe.hp


def test_j7_only_the_button_pointed_at_is_gold_and_the_tab_stays(player, monkeypatch):
    face(player, "grave_robber", 100, tell="swing")
    player.point("Rest")
    gems = []
    monkeypatch.setattr("game.ui.widgets.buttons.gem", lambda _, at, **__: gems.append(at[0]))
    assert advised(player) == ("Attack", "Attack")
    assert len(gems) == 2
    assert gems[0] < player.find("Rest")[0] < gems[1]


@pytest.mark.parametrize(("breath", "card"), [(90, "Next: Rest"), (3, "Next: Winded")])
def test_j7_only_an_enemy_out_of_stamina_is_called_winded(player, breath, card):
    _, foe = face(player, "grave_robber", 100, tell="winded")
    foe.stamina = breath
    assert card in player.reads()


def test_j7_a_walk_goes_by_an_unbarred_chest_and_says_where_the_ambush_is(player):
    session, _ = hunted(rat=(2, 1), hero=(4, 2), moves=1)
    chest = visit().part.state.chests[0]
    chest.cell, session.part.state.chests = (4, 1), [chest]
    hero = go_in(player, session).state.hero
    beyond = player.view.rooms.box_of((4, 0)).centre
    player.point(beyond)
    assert "You would stop short" in player.reads()
    assert "Ambush" not in player.reads().splitlines()
    player.click(beyond)
    player.click(beyond)
    assert hero.cell == (4, 1)


def test_a_chests_potion_is_left_because_the_flask_is_full(player):
    state = go_in(player, visit()).state
    step_into(player, state.chests[0].cell)
    state.find = replace(state.find, potion="lost")
    assert "Flask Is Full" in player.reads()


@pytest.mark.parametrize(("difficulty", "unasked"), [("standard", False), ("gentle", True)])
def test_j7_after_the_first_duels_advice_is_given_only_for_the_round_asked(
    player, difficulty, unasked
):
    session = visit()
    session.game.state.difficulty = difficulty
    foe = challenge(session, "grave_robber")
    session.part.state.slain = [foe, foe]
    go_in(player, session)
    assert ("Advised" in player.reads()) == unasked
    player.press("TAB")
    assert "Advised" in player.reads()
    player.press("G")
    player.wait(2, 0.1)
    assert ("Advised" in player.reads()) == unasked


def test_j7_the_warning_of_an_ambush_stays_until_the_next_command(player):
    session, _ = hunted(rat=(2, 1), hero=(4, 2), moves=1)
    go_in(player, session)
    player.press("W")
    player.wait(10, 0.1)
    assert "A hunter will ambush you" in player.reads()


def test_j7_with_no_hunter_left_a_walk_does_not_stop_with_the_turn(player):
    session, _ = hunted(rat=(2, 1), hero=(4, 4), moves=1)
    session.part.state.enemies.clear()
    hero = go_in(player, session).state.hero
    player.click(player.view.rooms.box_of((4, 1)).centre)
    player.wait(2)
    assert hero.cell == (4, 1)


def test_j7_a_round_with_no_sure_attack_opens_on_the_least_that_may_kill(player):
    game, foe = face(player, "grave_robber", 31, tell="feint", hp=40, stamina=35)
    assert player.view.dial.value + game.figures.hero.bonus == foe.hp


def test_j9_a_click_on_the_stair_walks_there_and_leaves(player):
    session, _ = hunted(rat=(2, 1), hero=(0, 0), moves=1)
    session.part.state.enemies.clear()
    go_in(player, session)
    stair = player.view.rooms.stair_box().centre
    player.point(stair)
    assert "The way out" in player.reads()
    player.click(stair)
    player.wait(4, 0.1)
    assert player.session.scene == "overworld"
