"""A new game begins with the class, the seed and the difficulty that were chosen."""

from datetime import UTC, datetime

from game.storage import history


def test_a_typed_seed_is_played_whole_and_shown(player):
    seed = "[gold]{Ærø}[/] " + "9" * 40
    player.click("Classic")
    player.click("Seed")
    player.type(seed)
    player.press("ENTER", "ENTER")
    assert player.session.opening.seed == seed
    player.press("ESCAPE")
    assert "Seed: [gold]{Ærø}[/] 999" in player.reads()


def test_the_daily_seed_is_todays(player):
    days = {datetime.now(UTC).date()}
    player.click("Classic")
    player.click("Daily")
    player.click("Rise as")
    days.add(datetime.now(UTC).date())
    assert player.session.opening.seed in map(history.daily_seed, days)


def test_the_title_leads_with_the_journey_whose_difficulty_is_chosen_with_the_class(player):
    player.window.games.show_title()
    assert player.view.entries[0].label == "Journey"
    player.click("Journey")
    assert "Strength +" in player.reads()
    player.click("Difficulty: Standard")
    assert "more damage" in player.reads()
    player.press("ENTER")
    assert (player.session.mode, player.session.game.state.difficulty) == ("journey", "harsh")


def test_a14_the_journey_shows_six_classes_with_their_moves_and_other_modes_show_three(player):
    player.click("Journey")
    assert {"Deflect", "Resolve", "Trapper", "Hook", "Snares"} <= set(player.reads().splitlines())
    player.press("DOWN", "RIGHT")
    assert "Rise as Ringer" in player.reads()
    player.press("6")
    assert "Rise as Trapper" in player.reads()
    player.press("ESCAPE")
    player.click("Classic")
    assert "Wretch" in player.reads()
    assert "Trapper" not in player.reads()
