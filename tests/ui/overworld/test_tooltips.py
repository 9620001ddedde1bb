"""Pointing at a thing tells what it is, and why each number is what it is."""

from math import prod

import pytest

from tests.ui.overworld.helpers import (
    lines_on,
    on_screen,
    start_classic,
    start_hunt,
    start_journey,
    the,
)


def test_pointing_at_a_creature_gives_its_health_the_odds_its_reply_and_its_reach(player):
    game = start_classic(player, "... @h. ...", hp=97)
    player.point(on_screen(player, (1, 1)))
    shown = lines_on(player)
    assert {"102/102", "80% · kills", "60% · kills", "100% · 10 hits", "97 at 95%"} <= set(shown)
    assert shown[shown.index("Chance to die this turn") + 1] == "19%"
    assert len(player.view.scene.board.highlights.reach) == 8
    assert game.state.turn == 0


def test_pointing_at_the_ground_shows_the_route(player):
    start_classic(player, "@#. .#. ...")
    player.point(on_screen(player, (2, 0)))
    assert "4 steps" in player.reads()
    assert player.view.scene.board.highlights.route == [(0, 1), (1, 2), (2, 1), (2, 0)]


def test_a_blow_lists_every_reason_for_its_damage(player):
    def strengthened(journey):
        start_hunt(journey)
        journey.progress.upgrades["uchigatana"] = 1
        journey.update_stats()
        the(journey, "deserter_shieldman").statuses["exposed"] = 3

    journey = start_journey(player, ("deserter_shieldman", (1, 0)), prepare=strengthened)
    player.point(on_screen(player, the(journey, "deserter_shieldman").cell))
    row = player.view.pointed().tip.rows[0]
    base, *reasons = row.note.split(", ")
    names, factors = zip(*(reason.split(" ×") for reason in reasons), strict=True)
    assert (base, names) == ("Base 112", ("Smithing", "Strength", "Exposed", "Shield"))
    assert int(row.value.split()[0]) == pytest.approx(112 * prod(map(float, factors)), abs=1.5)
    assert "Shield ×0.25" in " ".join(player.reads().split())
