"""An adventure's opening and ending, in the words of its maker."""

from game.content.wording import has, name_of, paragraphs, say
from game.engine.campaign.game import CampaignGame
from game.ui.campaign.overlay import CampaignOverlay
from game.ui.campaign.story import BLAZES, CENTRE, STORY, Ending, EndingView
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box, Point
from game.ui.graphics.pixel_layer import NO_TINT, Tint
from game.ui.play.run import Run
from game.ui.screen import Screen
from game.ui.services import Services
from game.ui.widgets.buttons import BUTTON_HEIGHT, button
from game.ui.widgets.frames import panel
from game.ui.widgets.text import HEADING, line_height, paragraph, shortened, wrapped

WIDTH, TALLEST_WORDS = 680, 420


def _key(game: CampaignGame, part: str) -> str:
    assert game.campaign.story, "it is an adventure"
    return f"adventure.{game.campaign.story.id}.{part}"


def opening_over(view: Screen, run: Run, game: CampaignGame) -> Screen:
    """An adventure with no opening words begins at once."""
    return AdventureOpeningView(view, run) if has(_key(game, "opening.1")) else view


class AdventureOpeningView(CampaignOverlay):
    """Shows an adventure's title and opening words on a panel, over its first map."""

    def click_scene(self, point: Point, button: int) -> None:
        self.back()

    def paint(self, canvas: Canvas) -> None:
        parts, room = paragraphs(_key(self.game, "opening")), WIDTH - 80
        heights = [len(wrapped(part, STORY, room)) * line_height(STORY) + 14 for part in parts]
        share = min(TALLEST_WORDS / sum(heights), 1)
        height = round(sum(heights) * share) + 160
        box = Box((1280 - WIDTH) // 2, (720 - height) // 2, WIDTH, height)
        with canvas.page():
            panel(canvas, box, shortened(say(_key(self.game, "title")), HEADING, room), lit=True)
            y = box.y + 86.0
            for part, needed in zip(parts, heights, strict=True):
                paragraph(canvas, (640, y), part, STORY, room, "centre", height=needed * share)
                y += needed * share
            onward = Box(510, box.bottom - 72, 260, BUTTON_HEIGHT)
            button(canvas, onward, say("tale.wake"), self.back, "confirm", primary=True)


class AdventureEndingView(EndingView):
    """Ends an adventure, which has no picture of its own and no next cycle."""

    def __init__(self, services: Services, run: Run) -> None:
        super().__init__(services, run)
        self.elapsed, self.shows_results = BLAZES, not self.parts

    def find_ending(self) -> Ending:
        """A reply that wins the game may have words of its own."""
        own = _key(self.game, f"endings.{self.game.state.ending}")
        words = own if has(f"{own}.1") else _key(self.game, "ending")
        return Ending("adventure", "", "outcome.victory", words)

    def draw_scene(self, tint: Tint = NO_TINT) -> None:
        Screen.draw_scene(self, tint)

    def results(self) -> dict[str, str]:
        shown = super().results() | {"figure.difficulty": name_of(self.game.state.difficulty)}
        del shown["ascent.reckoning.bosses"]
        return shown

    def paint_emblem(self, canvas: Canvas, box: Box) -> None:
        title = shortened(say(_key(self.game, "title")), HEADING, box.w - 40)
        canvas.text((CENTRE, box.y + 54), title, HEADING, "centre")

    def paint_ways_on(self, canvas: Canvas) -> None:
        box = Box(CENTRE - 130, 520, 260, BUTTON_HEIGHT)
        button(canvas, box, say("death.title"), self.services.games.show_title, "pick_1")
