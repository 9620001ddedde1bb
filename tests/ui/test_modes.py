"""The window's table of modes."""

import subprocess
import sys

import pytest

from game.content import new_game

TITLE_ONLY = """
import sys
import game.ui.window
print(*sorted({name.split(".")[2] for name in sys.modules if name.startswith("game.ui.")}))
"""


def test_every_mode_that_can_begin_can_be_shown_and_has_its_own_codex_pages(player):
    services = player.window.services
    assert list(services.modes) == list(new_game.MODES)
    for name, load in services.modes.items():
        own = "journey" if name in new_game.CAMPAIGNS else name  # The campaigns share their books.
        assert {page.mode for page in load().codex_pages(services.content, None)} == {own}


@pytest.mark.slow
def test_the_title_screen_does_not_wait_for_the_views_of_any_mode(player):
    headless = "import os; os.environ['ARCADE_HEADLESS'] = '1'" if player.window.headless else ""
    command = [sys.executable, "-c", headless + TITLE_ONLY]
    imported = set(subprocess.check_output(command, text=True).split())
    assert "menus" in imported
    assert imported.isdisjoint({"campaign", "campaign_mode", "overworld", "catacomb", "tower"})
