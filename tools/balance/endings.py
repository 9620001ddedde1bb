"""Plays the Journey to each of its endings: python -m tools.balance.endings.

The bot is told where each quest leads. One run sends everyone home, one keeps the road, and one
fights the Warden. Each replay is verified.
"""

import argparse
from typing import NamedTuple

from game.bots.campaign.journey_route import JourneyRoute
from game.bots.campaign.navigation import FAR, Navigator
from game.bots.campaign.player import Bot
from game.bots.running import play
from game.engine.campaign import talking
from game.engine.campaign.commands import Say
from game.engine.campaign.game import CampaignGame
from game.engine.campaign.sites import Site
from game.engine.session import Command, Session
from game.storage.recorder import Recorder
from game.storage.timeline import verify
from tools.balance.runs import journey_of, opening

# Each plan is the replies that it gives wherever they are offered, with the most wanted first.
PLANS = {
    "dawn": ("come", "dawn", "known", "home", "accept", "promise", "leave"),
    "lamps": ("carry", "lamps", "known", "road", "accept", "promise", "leave"),
    "beacon": ("fight", "road", "accept", "yourself", "leave"),
}


class Errand(NamedTuple):
    site: str
    done_by: tuple[str, ...]
    after: str = ""


def _told_of(site: str, talk: str, deed: str) -> Errand:
    return Errand(site, (f"{talk}.home", f"{talk}.road"), deed)


ERRANDS = (
    Errand("hob", ("back_pay.accept",), "seal_of_dusk"),
    Errand("tithe_wall", ("tithe_wall",), "back_pay.accept"),
    _told_of("hob", "back_pay", "tithe_chest"),
    Errand("vestry_wall", ("vestry_wall",), "drowned_chapel"),
    Errand("wren", ("last_ferry.accept",), "seal_of_reeds"),
    Errand("pool_fog", ("old_gullet",), "last_ferry.accept"),
    _told_of("wren", "last_ferry", "old_gullet"),
    Errand("tamm", ("the_word.accept",), "chasm_ledge"),
    Errand("den_wall", ("den_wall",), "the_word.accept"),
    Errand("den_chest", ("den_chest",), "den_wall"),
    _told_of("tamm", "the_word", "den_chest"),
    Errand("maud", ("second_coat.accept",)),
    _told_of("pell", "small_fire", "harts_gate"),
)


class QuestRoute(JourneyRoute):
    def next_site(self, game: CampaignGame) -> Site:
        for errand in ERRANDS:
            is_due = not errand.after or game.has(errand.after)
            is_done, site = any(map(game.has, errand.done_by)), game.region.sites.get(errand.site)
            if is_done or not (site and is_due):
                continue
            if self._navigator.steps_to(game, site.cell)(game.hero.cell) < FAR:
                return site
        return super().next_site(game)


class Quester(Bot):
    def __init__(self, replies: tuple[str, ...]) -> None:
        super().__init__("planner")
        self._replies = replies

    def new_journey_route(self, navigator: Navigator) -> JourneyRoute:
        return QuestRoute(navigator)

    def choose(self, game: CampaignGame) -> Command:
        if game.state.talk:
            offered = [reply.id for reply in talking.replies(game, game.state.talk)]
            if wanted := [reply for reply in self._replies if reply in offered]:
                return Say(offered.index(wanted[0]) + 1)
        return super().choose(game)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--class", dest="hero_class", default="samurai")
    options = parser.parse_args()
    for name, replies in PLANS.items():
        recorder = Recorder(Session(opening(options.hero_class, options.seed)))
        for _ in play(recorder.session, Quester(replies), Bot.turn_limit, recorder.apply):
            pass
        verify(recorder.replay())
        game = journey_of(recorder.session)
        outcomes = (mark for quest in game.campaign.quests.values() for mark in quest.outcomes)
        reached = (game.state.ending or "beacon") if game.state.won else "no ending"
        deaths = game.state.world.deaths
        print(f"{name}: {reached}, {deaths} deaths;", *filter(game.has, outcomes), flush=True)


if __name__ == "__main__":
    main()
