"""The hero at a glance: figure, level, vitals and seals."""

from game.content.wording import name_of, say
from game.engine.campaign.game import CampaignGame
from game.engine.catacomb.game import Catacomb
from game.ui.graphics import poses
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box, Point
from game.ui.graphics.sprites import sprite_or
from game.ui.widgets.frames import SLOT, bar, panel, slot
from game.ui.widgets.hero import hero_name
from game.ui.widgets.text import NAME, SMALL, value_row

PANEL = Box(0, 0, 320, 640)


def paint_hero(canvas: Canvas, game: CampaignGame, age: float) -> None:
    """At the origin."""
    hero, progress, flask = game.hero, game.progress, game.world.rules.tuning
    panel(canvas, PANEL, hero_name(game.hero_class))
    canvas.sprite("niche_0_lit", (28, 66))
    canvas.sprite("plinth_lit", (58, 228), 6)
    pose, held = poses.IDLE[int(age * 2) % 2], sprite_or(f"held_{progress.wielded}", "")
    figure = poses.posed(f"{game.hero_class}_bare", pose, held)
    canvas.sprite(figure, (64 - poses.PAD * 6, 72 - poses.PAD * 6), 6)
    floor, ceiling = game.exp_for(progress.level), game.exp_for(progress.level + 1)
    canvas.text(
        (24, 302), say("sheet.level", level=progress.level), NAME.coloured("gold"), room=116
    )
    canvas.text(
        (296, 302), say("sheet.to_go", exp=ceiling - progress.exp), SMALL, "right", room=150
    )
    bar(canvas, Box(24, 318, 272, 12), (progress.exp - floor) / (ceiling - floor), "gold")
    for index, (name, kind, left, most) in enumerate(_vitals(game)):
        label = say(f"sheet.{name}_bar", value=left, most=most)
        bar(canvas, Box(26, 344 + index * 30, 268, 20), left / most, kind, label)
    drink = "potions" if game.state.catacomb_visit else "flask"
    rows = (
        ("runes", f"{hero.runes:,}", "gold"),
        (drink, say("sheet.flask", left=hero.flasks, most=flask.flask_uses), "text"),
        ("difficulty", name_of(game.state.difficulty), "text"),
        ("cycle", str(game.setup.cycle), "text"),
    )
    for index, (name, value, colour) in enumerate(rows):
        value_row(canvas, Box(24, 406 + index * 26, 272, 26), say(f"figure.{name}"), value, colour)
    tally = say("sheet.seals", held=len(game.seals), all=len(game.tuning.seals))
    canvas.text((160, 530), tally, SMALL, "centre", room=272)
    paint_seals(canvas, game, (160, 548))


def _vitals(game: CampaignGame) -> list[tuple[str, str, int, int]]:
    """Each bar's name, kind, value and most. In a catacomb they are those of its board."""
    if isinstance(game.indoors, Catacomb):
        below = game.indoors.state.hero
        return [
            ("duel_health", "health", below.hp, below.max_hp),
            ("stamina", "vigour", below.stamina, below.max_stamina),
        ]
    hero = game.hero
    return [
        ("health", "health", hero.hp, hero.max_hp),
        ("focus", "spirit", hero.focus, hero.max_focus),
    ]


def paint_seals(canvas: Canvas, game: CampaignGame, top_centre: Point) -> None:
    seals, pitch = list(game.tuning.seals.values()), SLOT + 16
    for index, seal in enumerate(seals):
        at = (top_centre[0] + (index - len(seals) / 2) * pitch + 8, top_centre[1])
        slot(canvas, at, f"icon_{seal}", lit=game.has(seal))
        if not game.has(seal):
            middle = Box(*at, SLOT, SLOT).centre
            canvas.sprite(f"icon_{seal}", middle, 2, (0.5, 0.5), tint="ink")
