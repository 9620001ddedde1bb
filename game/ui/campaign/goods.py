"""What the hero carries or may buy: as a row in a list, and as a card."""

from typing import NamedTuple

from game.content.wording import has, name_of, say
from game.engine.campaign.game import CampaignGame
from game.engine.overworld.threats import average_damage
from game.ui.campaign.stat_preview import Appraisal
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box
from game.ui.graphics.sprites import sprite_image, sprite_or
from game.ui.widgets.descriptions import purpose_of, reach_of, skill_effects, weapon_effects
from game.ui.widgets.frames import MIDDLE, divider, slot
from game.ui.widgets.items import damage_and_accuracy, item_row
from game.ui.widgets.text import ASIDE, BODY, DIM, HEADING, NAME, SMALL, VALUE, paragraph

CARD = 520  # wide
COLUMNS = {1: (390,), 2: (250, 390), 3: (222, 316, 410)}  # by their number


class Column(NamedTuple):
    caption: str
    appraisal: Appraisal


def icon_of(good: str) -> str:
    return sprite_or(f"icon_{good}", good)


def title_of(game: CampaignGame, good: str) -> str:
    level = game.progress.upgrades.get(good)
    return say("sheet.upgraded", name=name_of(good), level=level) if level else name_of(good)


def is_weapon(game: CampaignGame, good: str) -> bool:
    return good in game.world.rules.weapons and not game.world.rules.is_supply(good)


def kind_of(game: CampaignGame, good: str) -> str:
    if game.world.rules.is_supply(good):
        return "supply"
    if good in game.campaign.keepsakes:
        return "keepsake"
    return "seal" if good in game.tuning.seals.values() else "gear"


def paint_row(
    canvas: Canvas, game: CampaignGame, box: Box, good: str, lit: bool, count: int
) -> None:
    weapons = game.world.rules.weapons
    kind, most = kind_of(game, good), game.world.rules.tuning.most_supplies
    note = (
        damage_and_accuracy(weapons[good])
        if is_weapon(game, good)
        else say(f"sheet.{kind}", count=count, most=most)
    )
    badge = 1 if kind == "supply" else count
    item_row(canvas, box, icon_of(good), (title_of(game, good), note), lit, badge)


def paint_weapon(canvas: Canvas, game: CampaignGame, good: str, columns: list[Column]) -> None:
    """At the origin, 372 high. It is the second column, if there is one, set against the first.

    A third shows only in the table.
    """
    old, new = columns[0].appraisal, columns[:2][-1].appraisal
    rules, weapon = game.world.rules, new.weapon
    before = old.weapon if old.weapon.id == weapon.id and old != new else None
    slot(canvas, (20, 18), icon_of(good), lit=True)
    canvas.text((106, 34), title_of(game, good), HEADING._replace(size=22), room=394)
    paragraph(canvas, (106, 62), weapon_effects(weapon), BODY, 394, height=44)
    _paint_table(canvas, columns)
    if skill := rules.skill_of(weapon):
        slot(canvas, (20, 238), icon_of(skill.id))
        cost = say("sheet.focus_cost", focus=skill.focus)
        canvas.text((106, 250), name_of(skill.id), NAME.coloured("gold"), room=260)
        canvas.text((500, 250), cost, VALUE.coloured("spirit1"), "right", room=120)
        paragraph(canvas, (106, 273), skill_effects(rules, weapon, before), BODY, 398, height=50)
    for index, (place, words) in enumerate(_indoors(old, new).items()):
        y = 330 + index * 23
        canvas.text((22, y), say(f"sheet.place.{place}"), SMALL, room=104)
        canvas.text((498, y), words, SMALL.coloured("soft"), "right", room=366)


def _indoors(old: Appraisal, new: Appraisal) -> dict[str, str]:
    def change(before: int, after: int) -> str:
        return say("sheet.from_to", before=before, after=after) if before != after else str(after)

    tower = new.tower
    return {
        "catacomb": say("sheet.in_catacomb", bonus=change(old.catacomb_bonus, new.catacomb_bonus)),
        "tower": say(
            "sheet.in_tower",
            damage=change(old.tower.damage, tower.damage),
            reach=f"{tower.reach:.1f}",
            seconds=f"{tower.swing_seconds:.2f}",
        ),
    }


def _paint_table(canvas: Canvas, columns: list[Column]) -> None:
    """The differences are those of the last column from the first."""
    weapons, places = [column.appraisal.weapon for column in columns], COLUMNS[len(columns)]
    rows = (
        ("damage", [weapon.damage for weapon in weapons], ""),
        ("accuracy", [weapon.accuracy for weapon in weapons], "%"),
        ("average", [average_damage(weapon) for weapon in weapons], ""),
        ("reach", [0] * len(weapons), ""),
    )
    room = 134 if len(columns) < 3 else 92
    for x, column in zip(places, columns, strict=True):
        canvas.text((x, 112), column.caption, ASIDE._replace(size=15), "centre", room=room)
    for index, (name, values, unit) in enumerate(rows):
        y = 137 + index * 26
        canvas.fill(Box(16, y - 12, CARD - 32, 24), "shade", 90 if index % 2 else 200)
        canvas.text((26, y), say(f"figure.{name}"), DIM, room=160)
        for x, weapon, value in zip(places, weapons, values, strict=True):
            words = reach_of(weapon.effects) if name == "reach" else f"{value}{unit}"
            canvas.text((x, y), words, VALUE._replace(size=17), "centre")
        if gain := values[-1] - values[0]:
            ink = VALUE.coloured("good" if gain > 0 else "bad")
            canvas.text((CARD - 26, y), f"{gain:+}", ink, "right")


def paint_thing(canvas: Canvas, game: CampaignGame, good: str) -> None:
    """At the origin, 372 high: anything that is not a weapon."""
    x, icon = CARD / 2, icon_of(good)
    canvas.text((x, 36), name_of(good), HEADING._replace(size=22), "centre", room=CARD - 40)
    canvas.glow((x, 122), 90, "gold1", 0.35)
    canvas.sprite(icon, (x, 122), max(128 // sprite_image(icon).height, 1), MIDDLE)
    if has(f"lore.{good}"):
        lore = ASIDE.coloured("soft")
        paragraph(canvas, (x, 202), say(f"lore.{good}"), lore, CARD - 60, "centre", height=44)
    divider(canvas, (x, 246), CARD - 80, set_gem=True)
    purpose = purpose_of(game.campaign, game.world.rules, good)
    paragraph(canvas, (x, 272), purpose, BODY.coloured("text"), CARD - 60, "centre", height=46)
    if has(f"counsel.{good}"):
        paragraph(canvas, (x, 326), say(f"counsel.{good}"), DIM, CARD - 60, "centre", height=44)
