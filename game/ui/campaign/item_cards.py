"""Paints what the hero carries or may buy, as a row in a list or as a card at the origin."""

from typing import NamedTuple

from game.content.wording import Line, name_of, say, say_or
from game.engine.campaign.game import CampaignGame
from game.engine.campaign.tower_stats import art_of, shown_stats
from game.engine.overworld.abilities import art_on
from game.engine.overworld.attacks import Weapon
from game.ui.campaign.stat_preview import WeaponPreview
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.fonts import Style
from game.ui.graphics.geometry import Box, Point
from game.ui.graphics.sprites import sprite_image, sprite_or
from game.ui.widgets import descriptions, items
from game.ui.widgets.campaign_wording import own
from game.ui.widgets.frames import MIDDLE, SLOT, divider, slot
from game.ui.widgets.pieces import cost_of, piece_icon
from game.ui.widgets.text import ASIDE, BODY, DIM, HEADING, NAME, SMALL, VALUE, paragraph

WIDTH, CENTRE = 520, 260
COLUMNS = {1: (390,), 2: (250, 390), 3: (222, 316, 410)}  # The key is the number of columns.
TITLE = HEADING._replace(size=22)


class Column(NamedTuple):
    """One weapon in a card's table, such as the one in hand."""

    caption: str
    preview: WeaponPreview


def icon_of(item: str) -> str:
    return sprite_or(f"icon_{item}", item)


def title_of(game: CampaignGame, item: str) -> str:
    level = game.progress.upgrades.get(item)
    return say("sheet.upgraded", name=name_of(item), level=level) if level else name_of(item)


def counted_name(item: str, count: int) -> str:
    return say("words.several", name=name_of(item), count=count) if count > 1 else name_of(item)


def blow_of(game: CampaignGame, weapon: Weapon) -> str:
    return items.blow_summary(weapon, game.world.has_misses)


def owned_weapons(game: CampaignGame) -> list[str]:
    """List the weapons that are worn, and then those that are stowed."""
    stowed = (thing for thing in game.progress.stowed if thing in game.world.rules.weapons)
    return [*game.hero.weapons, *stowed]


def kind_of(game: CampaignGame, item: str) -> str:
    if game.world.rules.is_supply(item):
        return "supply"
    if item in game.world.rules.weapons:
        return "weapon"
    if item in game.campaign.keepsakes:
        return "keepsake"
    return "seal" if item in game.tuning.seals.values() else "gear"


def paint_row(
    canvas: Canvas, game: CampaignGame, box: Box, item: str, lit: bool, count: int
) -> None:
    rules, kind = game.world.rules, kind_of(game, item)
    if kind != "weapon":
        note = say(f"sheet.{kind}", count=count, most=max(rules.tuning.most_supplies, count))
    elif game.state.tower_visit:
        note = say("ascent.card.row", damage=shown_stats(game, weapon=item).damage)
    else:
        note = blow_of(game, rules.weapons[item])
    badge = 1 if kind == "supply" else count  # A supply's note has its count already.
    items.item_row(canvas, box, icon_of(item), (title_of(game, item), note), lit, badge)


def paint_row_note(canvas: Canvas, row: Box, words: str, colour: str = "good") -> None:
    canvas.text((row.right - 12, row.y + 50), words, items.NOTE.coloured(colour), "right", room=100)


def paint_weapon_state(canvas: Canvas, game: CampaignGame, row: Box, item: str) -> None:
    if item == game.progress.wielded:
        paint_row_note(canvas, row, say("pack.held"))
    elif item in game.progress.stowed:
        paint_row_note(canvas, row, say("sheet.stowed"), "soft")


def paint_weapon(canvas: Canvas, game: CampaignGame, item: str, columns: list[Column]) -> None:
    """Compare the second column, if any, with the first. A third shows only in the table."""
    old, new = columns[0].preview, columns[:2][-1].preview
    _paint_heading(canvas, game, item, descriptions.weapon_effects(game.world.rules, new.weapon))
    places, weapons = COLUMNS[len(columns)], [column.preview.weapon for column in columns]
    for x, (caption, _) in zip(places, columns, strict=True):
        canvas.text((x, 112), caption, items.NOTE, "centre", room=134 if len(places) < 3 else 92)
    reaches = [descriptions.reach_of(weapon.effects) for weapon in weapons]
    rows = items.weapon_stats(weapons, game.world.has_misses)
    rows.append(items.StatRow(say("figure.reach"), reaches))
    items.stat_table(canvas, Box(16, 125, WIDTH - 32, min(104 // len(rows) - 2, 40)), places, rows)
    if art := art_on(game.world, item):
        _paint_skill(canvas, piece_icon(art.id), art.id, cost_of(art), descriptions.piece_text(art))
    elif skill := game.world.rules.skill_of(new.weapon):
        cost = say("sheet.focus_cost", focus=skill.focus)
        before = old.weapon if old.weapon.id == new.weapon.id and old != new else None
        effects = descriptions.skill_effects(game.world.rules, new.weapon, before)
        _paint_skill(canvas, icon_of(skill.id), skill.id, cost, effects)
    in_catacomb = say("sheet.in_catacomb", bonus=_change(old.catacomb_bonus, new.catacomb_bonus))
    damage, reach = _change(old.tower.damage, new.tower.damage), f"{new.tower.reach:.1f}"
    seconds = f"{new.tower.swing_seconds:.2f}"
    in_tower = say("sheet.in_tower", damage=damage, reach=reach, seconds=seconds)
    for y, place, words in ((330, "catacomb", in_catacomb), (353, "tower", in_tower)):
        canvas.text((22, y), say(f"sheet.place.{place}"), SMALL, room=104)
        canvas.text((498, y), words, SMALL.coloured("soft"), "right", room=366)


def paint_tower_weapon(canvas: Canvas, game: CampaignGame, item: str) -> None:
    """Compare a weapon with the one in hand, as they are in the tower."""
    effects = " ".join(descriptions.tower_weapon_notes(game.campaign.tower_weapons[item]))
    _paint_heading(canvas, game, item, effects or say("ascent.card.plain"))
    captions = {item: "pack.chosen", game.progress.wielded: "compare.held"}
    places = (420, 280)[: len(captions)]
    for x, caption in zip(places, captions.values(), strict=True):
        canvas.text((x, 134), say(caption), items.NOTE, "centre", room=134)
    stats = [shown_stats(game, weapon=weapon) for weapon in captions]
    values = {
        "damage": [str(one.damage) for one in stats],
        "swing": [f"{one.swing_seconds:.2f}" for one in stats],
        "rate": [f"{one.damage / one.swing_seconds:.0f}" for one in stats],
        "reach": [f"{one.reach:.1f}" for one in stats],
    }
    rows = [items.StatRow(say(f"ascent.card.{name}"), row) for name, row in values.items()]
    items.stat_table(canvas, Box(16, 153, WIDTH - 32, 34), places, rows)
    divider(canvas, (CENTRE, 330), WIDTH - 60, set_gem=True)
    paint_words(canvas, 362, say_or(f"lore.{item}"), ASIDE, height=48)
    art = art_of(game, item)
    words = descriptions.tower_art_text(art) if art else say("ascent.card.counsel")
    paint_words(canvas, 424, words, BODY, height=76)


def paint_other_item(canvas: Canvas, game: CampaignGame, item: str) -> None:
    icon = icon_of(item)
    canvas.text((CENTRE, 36), name_of(item), TITLE, "centre", room=WIDTH - 40)
    canvas.glow((CENTRE, 122), 90, "gold1", 0.35)
    canvas.sprite(icon, (CENTRE, 122), max(128 // sprite_image(icon).height, 1), MIDDLE)
    paint_words(canvas, 202, say_or(f"lore.{item}"), ASIDE.coloured("soft"))
    divider(canvas, (CENTRE, 246), WIDTH - 80, set_gem=True)
    purpose = descriptions.purpose_of(game.campaign, game.world.rules, item)
    paint_words(canvas, 272, purpose, BODY.coloured("text"), height=46)
    paint_words(canvas, 326, say_or(own(game, f"counsel.{item}")), DIM)


def paint_words(canvas: Canvas, y: int, words: str, style: Style, height: int = 44) -> None:
    paragraph(canvas, (CENTRE, y), words, style, WIDTH - 60, "centre", height=height)


def paint_seals(canvas: Canvas, game: CampaignGame, top_centre: Point) -> None:
    """Paint every seal, and black out those not yet won. More than three overlap a little."""
    seals = list(game.tuning.seals.values())
    pitch = min(SLOT + 16, 216 // max(len(seals) - 1, 1))
    for index, seal in enumerate(seals):
        x = top_centre[0] + (index - (len(seals) - 1) / 2) * pitch
        box = Box(x - SLOT / 2, top_centre[1], SLOT, SLOT)
        slot(canvas, (box.x, box.y), f"icon_{seal}", lit=game.has(seal))
        if not game.has(seal):
            canvas.sprite(f"icon_{seal}", box.centre, 2, MIDDLE, tint="ink")


def _paint_heading(canvas: Canvas, game: CampaignGame, item: str, effects: str) -> None:
    slot(canvas, (20, 18), icon_of(item), lit=True)
    canvas.text((106, 34), title_of(game, item), TITLE, room=394)
    paragraph(canvas, (106, 62), effects, BODY, 394, height=44)


def _paint_skill(canvas: Canvas, icon: str, skill: str, cost: str, effects: str | Line) -> None:
    slot(canvas, (20, 238), icon)
    canvas.text((106, 250), name_of(skill), NAME.coloured("gold"), room=260)
    canvas.text((500, 250), cost, VALUE.coloured("spirit1"), "right", room=120)
    paragraph(canvas, (106, 273), effects, BODY, 398, height=50)


def _change(before: int, after: int) -> str:
    return say("sheet.from_to", before=before, after=after) if before != after else str(after)
