"""The panel of a smith who sells nothing: every step of smithing, with its damage and its price."""

from collections.abc import Callable

from game.content.wording import say
from game.engine.campaign.game import CampaignGame
from game.engine.campaign.legal_commands import most_upgrades
from game.ui.campaign.item_cards import blow_of
from game.ui.campaign.stat_preview import WeaponPreview
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box
from game.ui.widgets.frames import MIDDLE, panel, row_art
from game.ui.widgets.text import ASIDE, BODY, VALUE, runes

TOP, MOST_PITCH = 64, 52


def paint_smithing_panel(
    canvas: Canvas,
    box: Box,
    game: CampaignGame,
    weapon: str,
    preview: Callable[[str, int], WeaponPreview],
) -> None:
    """`preview` gives a weapon as it would be after so many more upgrades."""
    prices = game.tuning.smithing.prices[: most_upgrades(game, len(game.seals))]
    reached = game.progress.upgrades.get(weapon, 0)
    pitch = min((box.h - TOP - 10) // max(len(prices), 1), MOST_PITCH)
    panel(canvas, box, say("shop.forge"))
    for level, price in enumerate(prices, 1):
        row = Box(box.x + 14, box.y + TOP + (level - 1) * pitch, box.w - 28, pitch - 4)
        y, is_done, is_next = row.centre[1], level <= reached, level == reached + 1
        row_art(canvas, row, is_next)
        canvas.sprite(
            "icon_upgrade", (row.x + 22, y), 1, MIDDLE, alpha=255 if is_done or is_next else 90
        )
        style = VALUE._replace(size=18, colour="bright" if is_next else "text")
        canvas.text((row.x + 46, y), say("shop.step", level=level), style)
        if is_done:
            canvas.text((row.right - 12, y), say("shop.step_done"), ASIDE.coloured("good"), "right")
        else:
            damage = blow_of(game, preview(weapon, level - reached).weapon)
            canvas.text((row.x + 88, y), damage, BODY, room=row.w - 184)
            runes(canvas, (row.right - 12, y), price, 17)
