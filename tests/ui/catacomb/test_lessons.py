"""A lesson is shown only while it is true."""

from tests.engine.campaign.catacomb_helpers import visit
from tests.ui.catacomb.helpers import enter_catacomb


def test_the_lesson_on_leaving_changes_once_nothing_is_left():
    from game.ui.catacomb.lessons import lessons_due

    game = visit().part
    assert lessons_due(game)[0] == "hunter"
    game.state.enemies.clear()
    assert "leave" in lessons_due(game)
    game.state.chests.clear()
    assert {"leave", "cleared"} & set(lessons_due(game)) == {"cleared"}


def test_the_smaller_numbers_are_explained_and_the_sheet_agrees_with_the_board(player):
    hero = enter_catacomb(player, visit()).state.hero
    player.window.journal.note(["lesson.catacomb.hunter"])  # That lesson would come first.
    player.wait(0.1)
    assert "smaller numbers" in player.reads()
    player.press("I")
    assert f"{hero.hp} / {hero.max_hp} HP in duels" in player.reads()
    assert "Flask" not in player.reads()
