"""The advice in a campaign's duel agrees with what the duel shows (rule J7)."""

import pytest

from game.content import wording
from game.engine.catacomb.commands import Attack, Defend
from tests.engine.campaign.catacomb_helpers import (
    begin_duel,
    visit,
)
from tests.ui.catacomb.helpers import (
    duel_with,
    enter_catacomb,
    open_round,
)

BUTTONS = ("Attack", "Defend", "Rest")


def advised(player):
    """Return the button under the tab, and the one that the log names."""
    texts = player.texts()
    (x,) = [at[0] for words, at in texts if words == "Advised"]
    buttons = {words: at[0] for words, at in texts if words in BUTTONS}
    (named,) = [name for words, _ in texts for name in BUTTONS if words.startswith(f"{name}:")]
    return min(buttons, key=lambda name: abs(buttons[name] - x)), named


def test_j7_the_tell_is_shown_and_tab_spends_just_enough(player):
    enter_catacomb(player, visit())
    foe = duel_with(player, "grave_robber")
    foe.hp, foe.stamina, foe.max_stamina, foe.tell = 100, 100, 100, "feint"
    assert {"Feinter", "Next: Feint", "4–12 or 62–70"} <= set(player.reads().splitlines())
    amounts = [player.press("TAB") or player.view.slider.value for _ in range(3)]
    lethal = 100 - player.view.game.tuning.hero.weapon_bonus
    assert amounts == [lethal, 71, lethal]


@pytest.mark.parametrize(
    ("tell", "why"),
    [
        ("guard", "guards"),
        ("parry", "parries"),
        ("feint", "plain"),
        ("whirl", "slips"),
        ("crush", "crushes"),
    ],
)
def test_j7_tab_says_when_no_attack_is_good(player, tell, why):
    game = enter_catacomb(player, visit())
    duel_with(player, "veiled_widow").tell, game.state.hero.stamina = tell, 30
    before = player.view.slider.value
    player.press("TAB")
    assert player.view.slider.value == before
    assert wording.say(f"catacomb.duel.no_attack.{why}") in player.reads()


def test_j7_tab_does_not_leave_the_hero_spent_before_a_keeper(player):
    enter_catacomb(player, visit())
    foe = duel_with(player, "veiled_widow")
    foe.tell = "winded"
    player.press("TAB", "F")
    assert foe.hp < foe.max_hp - 80
    assert foe.tell != "crush"


def test_j7_tab_outspends_a_keeper_and_warns_if_that_leaves_the_hero_spent(player):
    game = enter_catacomb(player, visit())
    duel_with(player, "veiled_widow").tell, game.state.hero.stamina = "swing", 75
    player.press("TAB")
    assert "Left spent, you risk a Crush" in player.reads()
    assert "Take no damage." in player.reads()
    player.press("F")
    assert game.state.current_foe().tell == "crush"


def test_j7_the_limit_on_the_slider_is_the_fifth_that_a_keeper_is_said_to_punish(player):
    hero = enter_catacomb(player, visit()).state.hero
    hero.stamina = hero.max_stamina = 100
    duel_with(player, "veiled_widow").tell = "winded"
    assert "under a fifth" in " ".join(player.reads().split())
    assert "Over 80 risks a Crush" in player.reads()
    for amount, warned in (("80", False), ("81", True)):
        player.press("HOME")
        player.type(amount)
        assert ("Left spent" in player.reads()) == warned


def test_j7_tab_outspends_an_all_in_without_a_warning_as_the_winded_punish_nothing(player):
    hero = enter_catacomb(player, visit()).state.hero
    foe = duel_with(player, "veiled_widow")
    foe.tell, foe.stamina = "heave", hero.stamina - 1
    player.press("TAB")
    assert "Crush" not in player.reads()
    player.press("F")
    assert (hero.hp, hero.stamina, foe.tell) == (hero.max_hp, 0, "winded")


def test_j7_a_round_opens_on_a_winning_attack_and_a_hopeless_one_is_asked_for_twice(player):
    from game.ui.catacomb.advice import Advice

    game = enter_catacomb(player, visit())
    foe, hero = duel_with(player, "skeletal_swordsman"), game.state.hero
    foe.hp = foe.max_hp = 500
    player.press("F")
    assert (hero.hp, foe.tell) == (hero.max_hp, "heave")
    assert Advice(game, foe).best_choice(player.view.slider.value) == Defend()
    player.press("F")
    assert (hero.hp, "cannot land" in player.reads()) == (hero.max_hp, True)


def test_j7_the_slider_warns_of_a_parry(player):
    enter_catacomb(player, visit())
    duel_with(player, "veiled_widow").tell = "parry"
    assert "would be turned back on you" in player.reads()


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
    open_round(player, kind, stamina, tell=tell, stamina=81)
    assert advised(player) == (choice, choice)


def test_j7_the_advice_follows_the_slider(player):
    open_round(player, "grave_robber", 100, tell="swing")
    player.press("HOME")
    assert advised(player) == ("Defend", "Defend")
    assert "a good attack would spend" in player.reads()


def test_j7_a_round_opens_within_a_parrys_limit(player):
    _, foe = open_round(player, "veiled_widow", 50, tell="parry", max_stamina=80, stamina=80)
    assert (player.view.slider.value, foe.tell) == (20, "parry")
    assert "20 or less gets past" in player.reads()


def test_j7_a_round_opens_on_the_least_that_kills(player):
    game, foe = open_round(player, "grave_robber", 100, tell="jab", hp=95)
    assert player.view.slider.value == foe.hp - game.tuning.hero.weapon_bonus
    assert "stamina kills it" in player.reads()
    player.view.send(Attack(player.view.slider.value))
    assert not foe.hp


def test_j7_only_the_button_pointed_at_is_gold_and_the_tab_stays(player, monkeypatch):
    open_round(player, "grave_robber", 100, tell="swing")
    player.point("Rest")
    gems = []
    monkeypatch.setattr("game.ui.widgets.buttons.gem", lambda _, at, **__: gems.append(at[0]))
    assert advised(player) == ("Attack", "Attack")
    assert len(gems) == 2
    assert gems[0] < player.find("Rest")[0] < gems[1]


@pytest.mark.parametrize(("difficulty", "unasked"), [("standard", False), ("gentle", True)])
def test_j7_after_the_first_duels_advice_is_given_only_for_the_round_asked(
    player, difficulty, unasked
):
    session = visit()
    session.game.state.difficulty = difficulty
    foe = begin_duel(session, "grave_robber")
    session.part.state.felled = [foe, foe]
    enter_catacomb(player, session)
    assert ("Advised" in player.reads()) == unasked
    player.press("TAB")
    assert "Advised" in player.reads()
    player.press("G")
    player.wait(2, 0.1)
    assert ("Advised" in player.reads()) == unasked


def test_j7_a_round_with_no_sure_attack_opens_on_the_least_that_may_kill(player):
    game, foe = open_round(player, "grave_robber", 31, tell="feint", hp=40, stamina=35)
    assert player.view.slider.value + game.tuning.hero.weapon_bonus == foe.hp


def test_a_needless_and_certain_death_is_asked_for_twice(player):
    game = enter_catacomb(player, visit())
    duel_with(player, "skeletal_swordsman").tell = "heave"
    game.state.hero.hp = 50
    player.press("R")
    assert (game.state.hero.hp, "certain death" in player.reads()) == (50, True)
    player.press("R")
    assert not game.state.hero.hp
