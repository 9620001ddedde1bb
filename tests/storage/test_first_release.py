"""Every game that the first release stored still opens, plays on and can be watched."""

from itertools import islice

import pytest

from game.bots.campaign.player import Bot
from game.bots.running import play
from game.storage.errors import OutOfStepError
from game.storage.replay import read_replay
from game.storage.saves import read_save
from game.storage.timeline import Timeline, verify
from tests.storage.games import FIXTURES

GAMES = sorted(
    path.relative_to(FIXTURES).as_posix()
    for folder in ("catalogue", "format-1", "journey-1")
    for path in (FIXTURES / folder).iterdir()
)
# This gives the turn of the first keyframe at which a corrected rule puts a game out of step.
OUT_OF_STEP_BY = {
    "catalogue/classic-samurai.lgreplay": 250,  # An attacked creature follows (rule C1).
    "journey-1/tower-warden.lgsave": 8774,  # Traps grow stronger (rule X5).
    "journey-1/victory.lgsave": 8774,
    "journey-1/won.lgreplay": 4451,
}
SCENES = {
    "overworld": ("overworld", "overworld-boss", "overworld-bared", "overworld-loosed"),
    "death": ("death", "tower-death"),
    "tower": ("tower", "tower-warden"),
    **{scene: (scene,) for scene in ("catacomb", "duel", "chest", "seal", "ambush", "victory")},
}
SCENES["overworld"] += ("overworld-keen", "overworld-poisoned", "overworld-ward")
SCENES["duel"] += ("second-cycle",)


def journey_save(name):
    return read_save(FIXTURES / "journey-1" / f"{name}.lgsave")


def slow_if_long(name):
    return pytest.param(name, marks=pytest.mark.slow) if name.startswith("journey-1/") else name


@pytest.mark.slow
@pytest.mark.parametrize(
    "name", [slow_if_long(name) for name in GAMES if name not in OUT_OF_STEP_BY]
)
def test_a_game_that_no_corrected_rule_touches_verifies(name):
    replay = read_replay(FIXTURES / name)
    assert verify(replay)[0].game.state == replay.end.read()


@pytest.mark.slow
@pytest.mark.parametrize("name", OUT_OF_STEP_BY)
def test_a_game_that_a_corrected_rule_puts_out_of_step_is_watched_to_its_end(name):
    timeline = Timeline(read_replay(FIXTURES / name))
    while timeline.index < timeline.length:
        timeline.step()
    assert isinstance(timeline.difference, OutOfStepError)
    assert timeline.difference.turn == OUT_OF_STEP_BY[name]
    assert timeline.session.game.state == timeline.replay.end.read()


@pytest.mark.parametrize(
    ("name", "scene"), [(name, scene) for scene, names in SCENES.items() for name in names]
)
def test_a_journey_goes_on_from_the_middle_of_every_scene(name, scene):
    recorder = journey_save(name)
    assert recorder.session.scene == scene
    before = recorder.length
    list(islice(play(recorder.session, Bot(), Bot.turn_limit, recorder.apply), 20))
    assert recorder.length == before + (0 if scene == "victory" else 20)


@pytest.mark.slow
def test_an_old_journey_can_still_be_won():
    session = journey_save("overworld-bared").session
    list(play(session, Bot(), Bot.turn_limit))
    assert session.scene == "victory"
