"""The advice in a campaign's duel agrees with what the duel shows (rule J7)."""

import pytest

from game.content import wording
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
    assert player.session.part.state.hero.stamina * 5 >= player.session.part.state.hero.max_stamina


def test_j7_tab_outspends_a_keeper_and_warns_if_that_leaves_the_hero_spent(player):
    game = enter_catacomb(player, visit())
    duel_with(player, "veiled_widow").tell, game.state.hero.stamina = "swing", 75
    game.state.current_foe().next_tell = "jab"
    player.press("TAB")
    assert "Left spent, you risk a Parry" in player.reads()
    assert "Take no damage." in player.reads()
    player.press("F")
    assert game.state.current_foe().next_tell == "parry"


def test_j7_the_limit_on_the_slider_is_the_fifth_that_a_keeper_is_said_to_punish(player):
    hero = enter_catacomb(player, visit()).state.hero
    hero.stamina = hero.max_stamina = 100
    duel_with(player, "veiled_widow").tell = "winded"
    assert "under a fifth" in " ".join(player.reads().split())
    assert "Over 80 risks a Parry" in player.reads()
    for amount, warned in (("80", False), ("81", True)):
        player.press("HOME")
        player.type(amount)
        assert ("Left spent" in player.reads()) == warned


def test_j7_tab_outspends_an_all_in_without_a_warning_as_the_winded_punish_nothing(player):
    hero = enter_catacomb(player, visit()).state.hero
    foe = duel_with(player, "veiled_widow")
    foe.tell, foe.next_tell, foe.stamina = "heave", "winded", hero.stamina - 1
    player.press("TAB")
    assert "Left spent" not in player.reads()
    player.press("F")
    assert (hero.hp, hero.stamina, foe.tell) == (hero.max_hp, 0, "winded")


def test_j7_a_hopeless_attack_is_asked_for_twice(player):
    game, _ = open_round(player, "skeletal_swordsman", 40, tell="heave", stamina=81)
    hero = game.state.hero
    player.press("F")
    assert (hero.hp, "cannot land" in player.reads()) == (hero.max_hp, True)
    player.press("F")
    assert hero.hp == hero.max_hp - 81


@pytest.mark.parametrize("tell", ["jab", "swing", "parry", "winded"])
def test_j16_the_slider_opens_in_the_middle_whatever_the_tell(player, tell):
    open_round(player, "veiled_widow", 100, tell=tell)
    assert player.view.slider.value == 50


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
    player.press("TAB")
    assert advised(player) == (choice, choice)


def test_j7_the_advice_follows_the_slider(player):
    open_round(player, "grave_robber", 100, tell="swing")
    player.press("HOME")
    assert advised(player) == ("Defend", "Defend")
    assert "a good attack would spend" in player.reads()


def test_j7_only_the_button_pointed_at_is_gold_and_the_tab_stays(player, monkeypatch):
    open_round(player, "grave_robber", 100, tell="swing")
    player.press("TAB")
    player.point("Rest")
    gems = []
    monkeypatch.setattr("game.ui.widgets.buttons.gem", lambda _, at, **__: gems.append(at[0]))
    assert advised(player) == ("Attack", "Attack")
    assert len(gems) == 2
    assert gems[0] < player.find("Rest")[0] < gems[1]


@pytest.mark.parametrize(("difficulty", "unasked"), [("standard", False), ("gentle", True)])
def test_j16_after_the_first_duel_advice_is_given_only_on_gentle(player, difficulty, unasked):
    session = visit()
    session.game.state.difficulty = difficulty
    foe = begin_duel(session, "grave_robber")
    session.part.state.felled = [foe]
    enter_catacomb(player, session)
    assert ("Advised" in player.reads()) == unasked
    before = player.view.slider.value
    player.press("TAB")
    assert ("Advised" in player.reads()) == unasked
    assert unasked or player.view.slider.value == before


def test_j17_both_tells_are_shown_and_a_key_uses_the_weapons_move(player):
    game, _ = open_round(player, "grave_robber", 100, tell="winded", next_tell="crush")
    assert {"Next: Rest", "Then: Crush", "Draw Cut"} <= set(player.reads().splitlines())
    player.press("E")
    assert game.state.last_round.hero_move == "uchigatana"


def test_a_needless_and_certain_death_is_asked_for_twice(player):
    game = enter_catacomb(player, visit())
    duel_with(player, "skeletal_swordsman").tell = "heave"
    game.state.hero.hp = 50
    player.press("R")
    assert (game.state.hero.hp, "certain death" in player.reads()) == (50, True)
    player.press("R")
    assert not game.state.hero.hp
