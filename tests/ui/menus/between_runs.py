"""Plays staged Expeditions in the window, and shows the screens that come between runs."""

from datetime import date

from game.content.wording import say
from game.engine.campaign.state import Haunt
from game.storage.profile import Profile
from game.ui.play.earnings import feat_name
from game.ui.play.run import Run
from game.ui.widgets.notices import Award
from tests.shipped import CONTENT
from tests.staged_runs import Stager, new_expedition


def set_out(player, recorder=None):
    """Enter an Expedition, and return a stager that plays it with no view looking on."""
    run = Run(recorder or new_expedition())
    player.window.games.enter(run)
    run.watcher = None
    return Stager(run.recorder, run.send)


def see_the_end(player):
    player.window.games.show_scene()
    player.wait(0.7, 0.1)
    assert player.screen == "Results"


def between_runs(player):
    yield from _choosing(player)
    yield from _feats(player)
    yield from _endings(player)
    player.window.earnings.profile = Profile()


def _choosing(player):
    window = player.window
    window.games.show_title()
    window.earnings.profile = Profile(rank=3)
    player.click(say("title.expedition.label"))
    yield "expedition_class"
    window.earnings.profile = Profile(rank=3, haunt=Haunt("heavy_skeletal_swordsman", "patient"))
    player.press("DOWN")
    yield "expedition_haunted"
    for player.view.rank in range(len(CONTENT.expedition.ranks) + 1):
        yield f"expedition_rank_{player.view.rank}"
    player.view.rank = 3
    player.press("O")
    yield "ranks"


def _feats(player):
    window, feats = player.window, CONTENT.feats
    window.earnings.profile = Profile(dict.fromkeys(list(feats)[::3], date(2030, 1, 2)))
    window.games.show_title()
    player.click(say("title.feats.label"))
    yield "feats"
    wordiest = max(feats, key=lambda name: len(say(f"feat.{name}.task")))
    opening = (feat for feat in feats.values() if feat.opens)
    for number, feat in enumerate([feats[wordiest], *opening]):
        player.view.choose(feat)
        yield f"feat_{number}"
    note = say("feats.notice_opens", things=say("name.turncoats_coin"))
    window.notices.awards = [(Award("grace", feat_name("nothing_left"), note), float("inf"))]
    yield "feat_notice"
    window.notices.awards.clear()


def _endings(player):
    player.window.earnings.profile = Profile()
    stager = set_out(player)
    stager.lose_to("heavy_skeletal_swordsman")
    see_the_end(player)
    yield "expedition_lost"
    set_out(player).win(camps_a_land=1)
    see_the_end(player)
    yield "expedition_won"
    player.window.games.show_title()
    player.click(say("title.history.label"))
    for name in ("all", "expeditions", "catacombs", "daily"):
        yield f"history_of_{name}"
        player.press("TAB")
