"""The larger map of a floor, with its hint. Time stands still."""

from game.content.wording import say
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box
from game.ui.screen import Overlay, Screen
from game.ui.tower.minimap import PITCH, arrow, paint_chart, sign
from game.ui.tower.presenter import TowerPresenter
from game.ui.widgets.buttons import BUTTON_HEIGHT, button
from game.ui.widgets.frames import MIDDLE, panel
from game.ui.widgets.text import ASIDE, BODY, HEADING, paragraph, shortened

SHEET = Box(160, 20, 960, 680)
ROOM, MOST_CELLS = 600, 33
LEGEND = ("stair", "cracking", "fallen", "spikes", "panel", "swing", "roll", "rubble")


class FloorMapView(Overlay):
    is_play = True
    opened_by = "floor_map"

    def __init__(self, under: Screen, presenter: TowerPresenter) -> None:
        super().__init__(under)
        self.presenter = presenter

    def paint(self, canvas: Canvas) -> None:
        floor = self.presenter.game.world.floor
        cells = min(max(floor.width, floor.height), MOST_CELLS)
        zoom, x = min(ROOM // (cells * PITCH), 6), SHEET.right - 280
        with canvas.page():
            panel(canvas, SHEET, shortened(self.presenter.floor_name, HEADING, SHEET.w - 80))
            paint_chart(canvas, self.presenter.scene, (SHEET.x + 340, 384), cells, zoom)
            paragraph(
                canvas,
                (x, 112),
                self.presenter.hint,
                ASIDE._replace(size=18, colour="text"),
                250,
                height=180,
            )
            signs = [("you", arrow(0), 1.5), *((name, sign(name), 3) for name in LEGEND)]
            for row, (name, picture, size) in enumerate(signs):
                canvas.sprite(picture, (x + 16, 316 + row * 35), size, MIDDLE)
                canvas.text((x + 46, 316 + row * 35), say(f"tower.map.{name}"), BODY)
            box = Box(x, SHEET.bottom - 72, 250, BUTTON_HEIGHT)
            button(canvas, box, say("hint.close"), self.back, "back")
