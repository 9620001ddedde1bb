"""What the Journey adds to the HUD: the flask, the runes, and what to do next (J8)."""

from game.content.wording import Line, line, name_of
from game.engine.campaign import tower_visit
from game.engine.campaign.game import CampaignGame
from game.engine.tower.game import Tower
from game.engine.tower.world import TowerWorld
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.fonts import width_of
from game.ui.graphics.geometry import Box
from game.ui.input.controls import key_label
from game.ui.play.lessons import HINT_LINE
from game.ui.tower.buried_stair import revert_advice, revert_seconds, search_advice
from game.ui.tower.hud import COUNT
from game.ui.tower.key_labels import item_and_key
from game.ui.widgets.buttons import keycap, keycap_width
from game.ui.widgets.frames import MIDDLE, frame, panel_art
from game.ui.widgets.text import SMALL, line_height, paragraph, runes, wrapped

PURSE_HEIGHT = 52
GOAL = SMALL.coloured("text")


def paint_purse(canvas: Canvas, journey: CampaignGame, belt_top: int) -> None:
    box, flasks = Box(16, belt_top - PURSE_HEIGHT, 340, PURSE_HEIGHT - 4), journey.hero.flasks
    y, key = box.centre[1], key_label("tower_flask")
    x = 56 + keycap_width(key)
    panel_art(canvas, box)
    keycap(canvas, (32, y), key)
    canvas.sprite("icon_flask" if flasks else "icon_flask_empty", (x, y), 1, MIDDLE)
    uses = line("tower.hud.share", now=flasks, most=journey.world.rules.tuning.flask_uses)
    canvas.text((x + 22, y), uses, COUNT.coloured("text" if flasks else "dim"))
    runes(canvas, (box.right - 18, y), journey.hero.runes)


def paint_levels(canvas: Canvas, journey: CampaignGame, under: Box) -> None:
    """For as long as one is unspent."""
    if not (count := journey.progress.unspent):
        return
    words = line("wilds.goal.level" if count == 1 else "wilds.goal.levels", count=count)
    key, width = (
        key_label("tower_sheet"),
        width_of("".join(span.words for span in words), HINT_LINE),
    )
    box = Box(under.x, under.bottom + 6, round(width) + 56 + keycap_width(key), 30)
    y = box.centre[1]
    canvas.fill(box.inset(1), "gold0", 225)
    frame(canvas, box, "gold")
    canvas.sprite("icon_level", (box.x + 19, y), 0.75, MIDDLE)
    canvas.text((box.x + 38, y), words, HINT_LINE)
    keycap(canvas, (box.right - 8 - keycap_width(key), y), key)


def boss_lives(world: TowerWorld) -> bool:
    return any(world.species(monster).boss and monster.hp for monster in world.attempt.monsters)


def goal_of(journey: CampaignGame, game: Tower) -> Line:
    world = game.world
    if advice := revert_advice(world):
        item, seconds = item_and_key("revert"), revert_seconds(world)
        return line(f"ascent.goal.revert.{advice}", item=item, seconds=seconds)
    search = search_advice(world)
    if search and not (search == "find" and world.attempt.lost_runes_at):
        return line(f"ascent.goal.revert.{search}", item=name_of("revert"))
    if world.attempt.lost_runes_at:
        key = "ascent.hall.runes" if world.attempt.at_hall else "ascent.goal.runes"
        return line(key, runes=tower_visit.lost_runes(journey))
    if boss_lives(world):
        found = world.boss or world.attempt.at_hall
        return line("ascent.goal.fight" if found else "ascent.goal.warden")
    floors_left = len(game.setup.floors) - game.state.floor
    return line("ascent.goal.climb" if floors_left else "ascent.goal.beacon")


def paint_goal(canvas: Canvas, words: Line, minimap: Box) -> None:
    width = minimap.w - 24
    height = len(wrapped(words, GOAL, width)) * line_height(GOAL) + 20
    box = Box(minimap.x, minimap.bottom + 4, minimap.w, height)
    panel_art(canvas, box)
    paragraph(
        canvas, (box.centre[0], box.y + 10 + line_height(GOAL) / 2), words, GOAL, width, "centre"
    )
