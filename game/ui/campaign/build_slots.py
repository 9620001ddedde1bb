"""The slots of the hero's build: what each one holds, its card, and how it is painted."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from game.content.content import Content
from game.content.wording import name_of, say
from game.engine.campaign.game import CampaignGame
from game.ui.campaign.item_cards import icon_of, title_of
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.fonts import Style
from game.ui.graphics.geometry import Box, Point
from game.ui.widgets import descriptions
from game.ui.widgets.frames import MIDDLE, SLOT, panel, slot
from game.ui.widgets.pieces import Card, piece_card, piece_icon
from game.ui.widgets.text import brief

Group = Literal["weapons", "class", "talismans", "spells"]
LABEL, GROUP_HEADING = Style(13, "soft"), Style(15, "soft", "title")
HEADING_HEIGHT, ROW_HEIGHT, ROW_PITCH = 22, 116, 124
ROWS: tuple[tuple[Group, ...], ...] = (("weapons", "class"), ("talismans", "spells"))


class BuildSlot(NamedTuple):
    """A place in the build, or a thing that is stowed."""

    kind: str  # This is "weapon", or else the slot of a piece.
    thing: str = ""  # It is "" in an empty slot.
    weapon: str = ""  # An art's slot belongs to this weapon. While empty, it shows the own skill.
    place: int = 0  # This tells empty slots of one kind apart.


def slot_groups(game: CampaignGame) -> dict[Group, list[BuildSlot]]:
    """List every slot, filled or not. Each weapon is followed by the slot of its art."""
    sizes, hero, pieces = game.tuning.builds, game.hero, game.world.rules.pieces
    assert sizes
    weapons = []
    for held in _padded("weapon", hero.weapons, sizes.weapons):
        art = dict(hero.arts).get(held.thing, "")
        weapons += [held, BuildSlot("art", art, held.thing, held.place)]
    talismans = [name for name in hero.pieces if pieces[name].slot == "talisman"]
    spells = [name for name in hero.pieces if pieces[name].slot == "spell"]
    born = (piece for piece in game.world.born_with if piece.slot != "basic")
    return {
        "weapons": weapons,
        "class": [BuildSlot(piece.slot, piece.id) for piece in born],
        "talismans": list(_padded("talisman", talismans, sizes.talismans)),
        "spells": list(_padded("spell", spells, sizes.spells)),
    }


def _padded(kind: str, things: list[str], size: int) -> Iterator[BuildSlot]:
    for place in range(size):
        yield BuildSlot(kind, things[place] if place < len(things) else "", place=place)


def stowed_slot(game: CampaignGame, thing: str) -> BuildSlot:
    piece = game.world.rules.pieces.get(thing)
    return BuildSlot(piece.slot if piece else "weapon", thing)


def slots_for(game: CampaignGame, thing: str) -> list[BuildSlot]:
    """List the slots that could hold a weapon or a piece. An art needs a weapon."""
    kind = stowed_slot(game, thing).kind
    every = (one for group in slot_groups(game).values() for one in group)
    return [one for one in every if one.kind == kind and (one.weapon or kind != "art")]


def free_slot_for(game: CampaignGame, thing: str) -> BuildSlot | None:
    return next((one for one in slots_for(game, thing) if not one.thing), None)


def card_of(content: Content, game: CampaignGame, held: BuildSlot) -> Card:
    rules, thing = game.world.rules, held.thing
    if thing in rules.pieces:
        return piece_card(content, rules.pieces[thing], game.hero_class)
    if thing:
        effects = descriptions.purpose_of(game.campaign, rules, thing)
        damage = say("codex.deals", damage=rules.weapons[thing].damage)
        return Card("weapon", icon_of(thing), title_of(game, thing), effects, damage)
    if held.weapon and (skill := rules.skill_of(rules.weapons[held.weapon])):
        effects = descriptions.skill_effects(rules, rules.weapons[held.weapon])
        cost = say("sheet.focus_cost", focus=skill.focus)
        return Card("skill", icon_of(skill.id), name_of(skill.id), effects, cost, skill.focus)
    return Card(held.kind, "socket_round", say("build.empty"), say(f"build.about.{held.kind}"))


def lay_out_build(
    canvas: Canvas, game: CampaignGame, box: Box, lit_kind: str = ""
) -> Iterator[tuple[BuildSlot, Box]]:
    """Lay out every slot in two rows, at the top of a panel."""
    groups = slot_groups(game)
    for index, names in enumerate(ROWS):
        row = Box(box.x + 8, box.y + 14 + index * ROW_PITCH, box.w - 16, ROW_HEIGHT)
        yield from lay_out_row(canvas, {name: groups[name] for name in names}, row, lit_kind)


def paint_build(canvas: Canvas, game: CampaignGame, box: Box) -> None:
    """Paint the whole build on a panel, for a screen on which it cannot be changed."""
    panel(canvas, box)
    for held, column in lay_out_build(canvas, game, box):
        paint_slot(canvas, game, column, held, lit=False)


def lay_out_row(
    canvas: Canvas, groups: dict[Group, list[BuildSlot]], row: Box, lit_kind: str = ""
) -> Iterator[tuple[BuildSlot, Box]]:
    """Paint the headings of some groups side by side, and yield each slot with its column."""
    pitch, x = row.w // max(sum(map(len, groups.values())), 1), row.x
    for name, slots in groups.items():
        if slots:
            is_lit = any(one.kind == lit_kind for one in slots)
            paint_heading(canvas, (x, row.y), say(f"build.{name}"), pitch * len(slots), is_lit)
        for one in slots:
            yield one, Box(x, row.y + HEADING_HEIGHT, pitch, row.h - HEADING_HEIGHT)
            x += pitch


def paint_heading(canvas: Canvas, at: Point, words: str, width: float, lit: bool = False) -> None:
    (x, y), style = at, GROUP_HEADING.coloured("gold" if lit else "soft")
    right = round(canvas.text((x + 4, y + 8), words, style, room=width - 20)) + 8
    canvas.gradient(Box(right, y + 8, x + width - 8 - right, 2), "earth2", (255, 0))


def paint_slot(
    canvas: Canvas, game: CampaignGame, column: Box, held: BuildSlot, lit: bool, label: str = ""
) -> None:
    """Paint a slot with its name under it, or else with a `label` in gold."""
    icon, name = _icon_and_name(game, held)
    x, middle = column.centre[0], (column.centre[0], column.y + SLOT / 2)
    if lit:
        canvas.glow(middle, 52, "gold2", 0.5)
    if held.kind == "talisman":
        canvas.sprite("socket_round_lit" if lit else "socket_round", middle, 2, MIDDLE)
    else:
        slot(canvas, (x - SLOT / 2, column.y), "", lit)
    if icon:
        canvas.sprite(icon, middle, 2, MIDDLE)
    style = LABEL.coloured("gold" if label else "soft" if icon else "dim")
    words = brief(label or name, style.tightest, column.w - 6)
    canvas.text((x, column.y + SLOT + 12), words, style, "centre", room=column.w - 6)


def _icon_and_name(game: CampaignGame, held: BuildSlot) -> tuple[str, str]:
    rules = game.world.rules
    if held.thing in rules.pieces:
        return piece_icon(held.thing), name_of(held.thing)
    if shown := held.thing or (held.weapon and rules.weapons[held.weapon].skill):
        return icon_of(shown), name_of(shown)
    return "", say("build.empty")
