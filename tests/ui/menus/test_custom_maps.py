"""The list of custom maps follows the player's folder."""

import time

import pytest


def test_a_map_stays_chosen_when_a_new_file_appears_above_it(player, home):
    player.click("Adventures")
    chosen = player.view.entries[0]
    (home / "maps").mkdir()
    (home / "maps" / "new.txt").write_text("@.")
    player.wait(2)
    assert (player.view.index, player.view.entries[1]) == (1, chosen)


@pytest.mark.slow
def test_custom_map_lists_the_players_maps_beside_the_shipped_ones(player, home):
    (home / "maps").mkdir()
    (home / "maps" / "мой двор.txt").write_text("@..U", encoding="utf-8")
    (home / "maps" / "bad.txt").write_text("@%")
    player.click("Adventures")
    for _ in range(600):
        if "Reading…" not in player.reads():
            break
        time.sleep(0.2)
    assert {"Мой Двор", "4 × 1 cells", "Limgrave", "It has errors"} <= set(
        player.reads().splitlines()
    )
    assert "line 1, column 2" in player.reads()
    player.click("Мой Двор")
    player.click("Play")
    player.click("Rise as")
    assert player.session.game.world.map.width == 4
