"""The base of a campaign's screens, and the names that they give to sites, regions and goals."""

from functools import cache, partial

from game.content.wording import Line, has, line, name_of, say, say_or
from game.engine.campaign.game import CampaignGame
from game.engine.campaign.sites import Camp, CatacombDoor, Fog, Hunt, Road, TowerDoor
from game.engine.records import Refusal
from game.engine.session import Command
from game.ui.campaign.stat_preview import preview_weapon
from game.ui.play.run import Run
from game.ui.screen import Overlay, Screen

IGNORE_KEYS_SECONDS = 0.6  # A key that comes sooner was meant for the game, not for a new screen.


class CampaignOverlay(Overlay):
    """Shows part of a campaign in front of its scene, and gives it the player's commands."""

    is_play, has_room_for_awards = True, False

    def __init__(self, under: Screen, run: Run) -> None:
        super().__init__(under)
        assert isinstance(run.session.game, CampaignGame)
        self.run = run
        self.game = run.session.game
        self.preview = cache(partial(preview_weapon, self.game))  # It is too slow for each frame.

    @property
    def play_view(self) -> Screen:
        """This is the view of the game itself, under every menu that was opened over it."""
        view = self.under
        while isinstance(view, Overlay):
            view = view.under
        return view

    def send(self, command: Command) -> bool:
        """If the command is refused, show the reason and return False."""
        outcome = self.run.send(command)
        self.preview.cache_clear()
        if isinstance(outcome, Refusal):
            self.services.notices.tell("refusal", say(f"refusal.{outcome.reason}"))
        return not isinstance(outcome, Refusal)


def site_name(site: str, kind: str = "") -> str:
    """Return a site's own name, or else that of the `kind` of thing that stands there."""
    return say_or(f"site.{site}.name", name_of(kind or site))


def region_name(region: str) -> str:
    return say_or(f"region.{region}.name", name_of(region))


def goal_line(game: CampaignGame, goal: str) -> Line:
    """A goal with no words of its own is named after the boss or the land that it leads to."""
    if has(f"goal.{goal}"):
        return line(f"goal.{goal}")
    region, site = game.sites[game.campaign.goals[goal].site]
    match site:
        case Hunt(boss=str(boss)):
            return line("wilds.goal.boss", name=name_of(boss))
        case Hunt():
            return line("wilds.goal.foes", place=region_name(region.id))
        case Fog(boss=boss):
            return line("wilds.goal.fog", name=name_of(boss))
        case Road(to=end):
            return line("wilds.goal.road", place=region_name(game.sites[end][0].id))
    kinds = (thing.kind for thing in region.map.things if thing.cell == site.cell)
    key = {Camp: "camp_of", CatacombDoor: "catacomb", TowerDoor: "tower"}.get(type(site), "reach")
    return line(f"wilds.goal.{key}", name=site_name(site.id, next(kinds, "")))
