"""A weapon on the sheet inside the tower, where nothing misses and there are no skills."""

from game.content.wording import say
from game.engine.campaign.game import CampaignGame
from game.engine.campaign.tower_stats import shown_stats
from game.ui.campaign.goods import CARD, icon_of, title_of
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box
from game.ui.widgets.descriptions import edge_notes
from game.ui.widgets.frames import divider, slot
from game.ui.widgets.items import item_row
from game.ui.widgets.text import ASIDE, BODY, DIM, HEADING, VALUE, paragraph

ROWS = ("damage", "swing", "rate", "reach")
COLUMNS = (280, 420)


def paint_row(canvas: Canvas, game: CampaignGame, box: Box, weapon: str, lit: bool) -> None:
    note = say("ascent.card.row", damage=shown_stats(game, weapon=weapon).damage)
    item_row(canvas, box, icon_of(weapon), (title_of(game, weapon), note), lit, 1)


def paint_card(canvas: Canvas, game: CampaignGame, weapon: str) -> None:
    """At the origin. A weapon that is not in the hand stands beside the one that is."""
    slot(canvas, (20, 18), icon_of(weapon), lit=True)
    canvas.text((106, 34), title_of(game, weapon), HEADING._replace(size=22), room=394)
    edges = " ".join(edge_notes(game.campaign.tower_weapons[weapon]))
    paragraph(canvas, (106, 62), edges or say("ascent.card.plain"), BODY, 394, height=44)
    for index, row in enumerate(ROWS):
        y = 170 + index * 36
        canvas.fill(Box(16, y - 16, CARD - 32, 32), "shade", 90 if index % 2 else 200)
        canvas.text((26, y), say(f"ascent.card.{row}"), DIM, room=190)
    shown = {weapon: "pack.chosen", game.progress.wielded: "compare.held"}
    for x, (each, caption) in zip(COLUMNS[::-1], shown.items(), strict=False):
        canvas.text((x, 134), say(caption), ASIDE._replace(size=15), "centre", room=134)
        for index, figure in enumerate(_figures(game, each)):
            canvas.text((x, 170 + index * 36), figure, VALUE._replace(size=17), "centre")
    divider(canvas, (CARD / 2, 330), CARD - 60, set_gem=True)
    for y, key, style in ((362, f"lore.{weapon}", ASIDE), (424, "ascent.card.counsel", BODY)):
        paragraph(canvas, (CARD / 2, y), say(key), style, CARD - 60, "centre", height=48)


def _figures(game: CampaignGame, weapon: str) -> tuple[str, ...]:
    own = shown_stats(game, weapon=weapon)
    rate = own.damage / own.swing_seconds
    return str(own.damage), f"{own.swing_seconds:.2f}", f"{rate:.0f}", f"{own.reach:.1f}"
