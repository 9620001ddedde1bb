"""Catacomb mode in the real window: whole runs, the board, chests and endings."""

import pytest

from game.content.new_game import Choices
from game.content.wording import name_of, say
from game.engine.catacomb.state import Chest, Loot
from game.storage import history
from game.storage.replay import read_replay
from game.storage.timeline import Timeline
from tests.ui.catacomb.helpers import (
    ROUND_SECONDS,
    lose_by_keyboard,
    play_by_mouse,
    room,
    start_duel,
    state_of,
)


def test_a_whole_run_by_mouse_from_the_title_to_victory(player, monkeypatch):
    monkeypatch.setattr(player.window.games, "preset", Choices(seed="1"))
    player.window.games.show_title()
    player.click("Catacomb")
    player.click("Rise as")
    play_by_mouse(player)

    game, shown = player.session.game, player.reads().splitlines()
    assert game.scene == "victory"
    assert {"VICTORY", str(game.score), f"+{game.state.hero.gold}", "A new best score!"} <= {*shown}
    assert {name_of(gear) for gear in game.state.hero.gear} <= {*shown}  # E2
    (run,) = history.list_runs()
    assert run.statistics["score"] == game.score
    timeline = Timeline(read_replay(run.replay))
    timeline.seek(timeline.length)
    assert timeline.session.digest() == player.session.digest()

    player.click("Watch")
    assert player.screen == "Replay"
    for _ in range(timeline.length):  # a spectator can be shown every state of the run
        player.press("RIGHT")
        player.wait(0.3, 0.1)
        player.view.lay_out()
    assert "VICTORY" in player.reads()
    player.click("Close")
    player.click("Same seed")
    assert (player.screen, player.session.turn, player.session.opening.seed) == ("Board", 0, "1")


def test_a_whole_run_by_keyboard_from_the_title_to_defeat(player, monkeypatch):
    seed = "a short life"
    monkeypatch.setattr(player.window.games, "preset", Choices(seed=seed))
    player.window.games.show_title()
    player.press("DOWN", "DOWN", "ENTER", "ENTER")
    lose_by_keyboard(player)
    player.wait(ROUND_SECONDS)
    assert "Slain by the" in player.reads()
    player.press("SPACE", "ENTER")  # the second press must not skip the ending
    player.wait(1)
    assert {"YOU DIED", "Score", seed} <= {*player.reads().splitlines()}
    assert [run.outcome for run in history.list_runs()] == ["defeat"]
    player.press("ENTER")
    assert (player.screen, player.session.turn) == ("Board", 0)
    assert player.session.opening.seed != seed


def test_a_defeat_can_be_rewound_and_is_then_not_ranked(player):
    player.start("catacomb")
    lose_by_keyboard(player)
    player.press("ENTER", "ENTER")
    player.wait(1)
    player.click("Rewind")
    assert player.screen == "Duel"
    lose_by_keyboard(player)
    player.press("ENTER", "ENTER")
    player.wait(1)
    assert len(history.list_runs()) == 2
    assert player.reads().count("Fell on turn") == 1
    assert "A rewound run is not ranked." in player.reads()


def test_equal_scores_are_ranked_by_fewer_turns(player):
    turns = []
    for guards in (6, 0, 12):  # defending only puts off the end, and every run scores 0
        start_duel(player)
        player.press(*"G" * guards)
        lose_by_keyboard(player)
        turns.append(player.session.turn)
    player.press("ENTER", "ENTER")
    player.wait(1)
    assert turns not in (sorted(turns), sorted(turns, reverse=True))
    listed = [line for line in player.reads().splitlines() if line.startswith("Fell on turn")]
    assert listed == [f"Fell on turn {turn}" for turn in sorted(turns)]


def test_b1_the_board_shows_its_name_legend_figures_and_actions(player):
    player.start("catacomb")
    wanted = {"The Hollow Ossuary", "Legend", "105 / 105", "99 / 99", "Moves left: 3"}
    assert wanted | {"North", "East", "South", "West", "Potion"} <= {*player.reads().splitlines()}


def test_b1_what_a_chest_holds_stays_secret(player):
    player.start("catacomb")
    for chest in state_of(player).chests:
        player.point(room(chest.cell))
        assert name_of(chest.loot.gear) not in player.reads()


def test_an_enemy_is_sized_up_by_pointer_or_tab(player):
    player.start("catacomb")
    player.point(room((0, 4)))
    assert "Crypt Imp" in player.reads()
    player.press("TAB")
    assert "Skeletal Swordsman" in player.reads()


@pytest.mark.parametrize(
    ("press", "why"),
    [
        ("S", "refusal.catacomb.edge"),
        ("F", "refusal.catacomb.no_duel"),
        ("SPACE", "catacomb.board.no_waiting"),
        ("Q", "catacomb.board.unknown_key"),
    ],
)
def test_b3_a_refused_key_is_explained_and_costs_nothing(player, press, why):
    player.start("catacomb")
    before = player.session.digest()
    player.press(press)
    assert say(why) in player.reads()
    assert player.session.digest() == before


def test_b3_a_greyed_button_says_why(player):
    player.start("catacomb")
    player.press("P")
    assert state_of(player).hero.potions == 3, "none is wasted on an unhurt hero"
    state_of(player).hero.hp = 1
    player.press("P", "P", "P")
    assert state_of(player).hero.potions == 0
    player.click("Potion")
    assert say("refusal.catacomb.no_potions") in player.reads()


def test_a_click_on_a_far_room_walks_until_the_moves_are_spent(player):
    player.start("catacomb")
    player.click(room((2, 0)))
    player.wait(2)
    assert (state_of(player).hero.cell, player.session.turn) == ((2, 1), 3)


def test_a_walk_goes_round_enemies(player):
    player.start("catacomb")
    state_of(player).enemies[1].cell = (2, 3)
    player.click(room((2, 2)))
    player.wait(2)
    assert (player.screen, player.session.turn) == ("Board", 3)


def test_a_double_click_on_an_enemy_does_not_choose_in_the_duel(player):
    player.start("catacomb")
    state_of(player).enemies[1].cell = (3, 4)
    player.double_click((760, 510))  # that room, and then the Defend button
    player.wait(0.5)
    assert (player.screen, player.session.turn) == ("Duel", 1)


@pytest.mark.parametrize(("carried", "card"), [(3, "Potion Lost"), (1, "+1 Potion")])
def test_k1_the_chest_shows_all_that_it_held(player, carried, card):
    player.start("catacomb")
    state_of(player).hero.potions = carried
    state_of(player).chests[0] = Chest((2, 3), Loot(85, "radevs_mug", True))
    player.press("W")
    player.wait(1)
    wanted = {"+85 Gold", "Radev's Mug", card, "85", "−20", "59", "−40", "−1", "Score −300"}
    assert wanted <= {*player.reads().splitlines()}
    player.press("ENTER")
    assert player.screen == "Board"


def test_help_opens_from_a_duel_and_returns_to_it(player):
    start_duel(player)
    player.press("H")
    assert "Stamina is damage" in player.reads()
    player.press("H")
    assert player.screen == "Duel"


def test_the_art_fits_the_data(player):
    from game.ui.catacomb.scene.layout import ROOMS
    from game.ui.graphics.sprites import has_sprite

    player.start("catacomb")
    rules = player.session.game.rules
    assert (rules.tuning.board.width, rules.tuning.board.height) == (ROOMS, ROOMS)
    assert all(map(has_sprite, rules.gear))
