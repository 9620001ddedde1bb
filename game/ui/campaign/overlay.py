"""What the Journey's menus share."""

from functools import cache, partial

from game.content.wording import has, name_of, say
from game.engine.campaign.game import CampaignGame
from game.engine.records import Refusal
from game.engine.session import Command
from game.ui.campaign.stat_preview import appraise
from game.ui.play.run import Run
from game.ui.screen import Overlay, Screen


class CampaignOverlay(Overlay):
    is_play = True

    def __init__(self, under: Screen, run: Run) -> None:
        super().__init__(under)
        assert isinstance(run.session.game, CampaignGame)
        self.run = run
        self.game = run.session.game
        self.appraise = cache(partial(appraise, self.game))

    def order(self, command: Command) -> bool:
        """False, with the reason on screen, if it is refused."""
        outcome = self.run.send(command)
        self.appraise.cache_clear()
        if isinstance(outcome, Refusal):
            self.services.notices.tell("refusal", say(f"refusal.{outcome.reason}"))
        return not isinstance(outcome, Refusal)


def site_name(site: str, kind: str = "") -> str:
    """Its own name, or else that of the `kind` of thing that stands there."""
    return say(f"site.{site}.name") if has(f"site.{site}.name") else name_of(kind or site)
