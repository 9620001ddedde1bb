"""--difficulty belongs to the Journey alone."""

import pytest

from game.storage.saves import read_save
from tests.shell import headless, lost_grace

pytestmark = pytest.mark.slow  # Each test starts the program.


def test_a_journey_begins_at_the_difficulty_asked_for_and_keeps_it(tmp_path):
    save = tmp_path / "gentle.save"
    headless("--mode", "journey", "--difficulty", "gentle", lines=[f"save {save}"])
    game = read_save(save).session.game
    assert game.state.difficulty == game.next_cycle().legacy.difficulty == "gentle"


@pytest.mark.parametrize("mode", [(), ("--mode", "tower")])
def test_other_modes_refuse_a_difficulty(mode):
    done = lost_grace("headless", *mode, "--difficulty", "standard")
    assert (done.returncode, done.stdout) == (2, "")
    assert "--difficulty goes only with --mode journey" in done.stderr
