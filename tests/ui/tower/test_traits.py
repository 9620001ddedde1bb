"""The pause screen in the tower shows the hero's traits (rule F1)."""

from game.engine.campaign.tower_stats import shown_stats
from game.engine.tower.commands import Raise
from game.storage.recorder import Recorder
from game.ui.play.run import Run
from tools.balance.tower_trials import Arrival, enter


def paused(player):
    from game.ui.menus.pause import PauseView

    player.window.show_view(PauseView(player.view, player.window.games.run))
    return player.reads().splitlines()


def values_in(lines):
    return [lines[lines.index(name) + 1] for name in ("Health", "Speed", "Strength", "Defence")]


def test_f1_the_traits_are_shown_as_they_stand(player):
    player.start("tower")
    player.session.game.world.hero.unspent = 1
    player.session.apply(Raise("strength"))
    lines = paused(player)
    assert values_in(lines) == ["100", "1.50", "24", "24"]
    assert {"Tarnished Samurai", "A blow deals 24."} <= set(lines)
    assert "A block takes 75% off a blow, and lasts 3.0 s." in " ".join(map(str.strip, lines))


def test_f1_the_journey_shows_its_own_points_and_what_they_come_to_in_the_tower(player):
    session = enter(Arrival())
    player.window.games.enter(Run(Recorder(session)))
    lines, journey = paused(player), session.game
    points = journey.progress.traits
    assert values_in(lines) == [
        str(points[name]) for name in ("health", "speed", "strength", "defence")
    ]
    assert f"A blow deals {shown_stats(journey).damage}." in lines


def test_other_modes_have_no_such_panel(player):
    player.start("classic")
    assert "Strength" not in paused(player)
