"""Draws a figure by boss or region, and by bot, as groups of bars."""

from collections.abc import Mapping
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from game.content.wording import name_of

Series = Mapping[str, Mapping[str, float]]  # The keys are a group, and then a bot.
PANEL, MARGIN, BAR = (640, 300), 36, 42
PAPER, INK = "#1a1622", "#e8e0cc"
FILLS = ("#c9685a", "#6fb1e0", "#f2c94c")


def draw(path: Path, panels: Mapping[str, Series]) -> None:
    image = Image.new("RGB", (PANEL[0] * len(panels), PANEL[1]), PAPER)
    for place, (title, series) in enumerate(panels.items()):
        image.paste(_panel(title, series), (PANEL[0] * place, 0))
    image.quantize(32).save(path, optimize=True)


def _panel(title: str, series: Series) -> Image.Image:
    image = Image.new("RGB", PANEL, PAPER)
    pen, font = ImageDraw.Draw(image), ImageFont.load_default(12)
    pen.text((MARGIN, 12), title, INK, ImageFont.load_default(16))
    most = max(value for bars in series.values() for value in bars.values()) or 1
    floor, span = PANEL[1] - MARGIN - 14, (PANEL[0] - 2 * MARGIN) / len(series)
    for group, (world, bars) in enumerate(series.items()):
        middle = MARGIN + span * (group + 0.5)
        pen.text((middle, floor + 30), name_of(world), INK, font, "mm")
        for place, (name, value) in enumerate(bars.items()):
            x = middle + BAR * (place - len(bars) / 2)
            top = floor - value / most * (floor - 70)
            pen.rectangle((x + 2, top, x + BAR - 2, floor), FILLS[place])
            label = f"{value:.0f}" if value >= 10 else f"{value:.1f}"
            pen.text((x + BAR / 2, top - 9), label, INK, font, "mm")
            pen.text((x + BAR / 2, floor + 11), name, INK, font, "mm")
    return image
