"""The actions at the bottom of the window: the slots, the pouch, and the button for Use."""

from functools import partial
from typing import NamedTuple

from game.content.wording import name_of, say
from game.engine.effects.pieces import Piece
from game.engine.effects.statuses import DAZED
from game.engine.effects.triggers import Give, Shove, Trigger
from game.engine.overworld.abilities import focus_cost
from game.engine.overworld.attacks import PLAIN, AttackEffects
from game.engine.overworld.commands import Act, Command, Consume, Drink, Spin, Strike, Wait
from game.engine.overworld.hero_actions import flask_gain
from game.engine.overworld.legal_commands import why_illegal
from game.engine.overworld.odds import odds_of
from game.engine.overworld.rules import Rules
from game.engine.overworld.threats import harm_of
from game.engine.overworld.world import World
from game.ui.graphics.canvas import Canvas, cached_paint
from game.ui.graphics.fonts import Style, width_of
from game.ui.graphics.geometry import Box
from game.ui.graphics.hotspots import Action
from game.ui.input.controls import active, key_label
from game.ui.overworld import aiming
from game.ui.overworld.aiming import SKILL
from game.ui.overworld.hero_control import HeroControl
from game.ui.overworld.hud import fight_panels
from game.ui.overworld.hud.messages import BAR_HEIGHT
from game.ui.overworld.hud.vitals import damage_in_hand, flask_uses
from game.ui.overworld.orders import Order, strikes_in_reach
from game.ui.overworld.previews import target_of
from game.ui.overworld.tooltips.blows import is_game_of_odds, risk_rows, strike_row
from game.ui.widgets import descriptions
from game.ui.widgets.buttons import button, keycap, keycap_width
from game.ui.widgets.frames import MIDDLE, frame, panel
from game.ui.widgets.items import skill_summary
from game.ui.widgets.pieces import piece_icon
from game.ui.widgets.text import NAME, SMALL, brief, percent
from game.ui.widgets.tooltip import Row, Tip

SLOT, PITCH, WIDE_PITCH, POCKET = 68, 72, 84, 42
FIXED_SLOTS, MOST_SLOTS = 4, 8  # The first are attack, skill, flask and wait.
COUNT = Style(15, "white", "bold", edge="outline")


class Slot(NamedTuple):
    """One action of the bar or the pouch, as it stands in this turn."""

    intent: str
    icon: str
    action: Action
    tip: Tip
    label: str = ""
    command: Command | None = None  # It would give this command now.
    deadly: bool = False
    lit: bool = False
    disabled: bool = False
    uses: str = ""
    cost: int = 0  # It costs this much focus.


def key_of(item: Slot) -> str:
    """A new supply has no key until the key files give it one."""
    return key_label(item.intent) if item.intent in active.keymap.keys else say("key.none")


def slots(control: HeroControl) -> list[Slot]:
    world, weapon = control.world, control.world.rules.weapons[control.held]
    attack = _strike_slot(control, None, descriptions.weapon_effects(world.rules, weapon))
    heals = [Row(say("tip.heals"), str(flask_gain(world)), "good")] if world.hero.flasks else []
    remark = say("tip.flask", amount=world.rules.tuning.flask_heals)
    tip = Tip(name_of("flask"), heals, flask_uses(world), remark)
    icon = "icon_flask" if world.hero.flasks else "icon_flask_empty"
    flask = Slot(
        "flask", icon, partial(_drink, control), tip, say("bar.flask"), Drink(), uses=tip.corner
    )
    tip = Tip(say("order.wait"), remark=say("tip.wait"))
    wait = Slot("wait", "icon_wait", partial(control.order, Wait()), tip, tip.title, Wait())
    row = [attack._replace(label=say("bar.attack")), _skill_slot(control), flask, wait]
    for intent, piece in control.abilities.items():
        if intent == SKILL:
            row[1] = _ability_slot(control, intent, piece)
        else:
            row.append(_ability_slot(control, intent, piece))
    death_chance = control.outlook.death_chance
    return [item._replace(deadly=death_chance(item.command) > 0) for item in row[:MOST_SLOTS]]


def _ability_slot(control: HeroControl, intent: str, piece: Piece) -> Slot:
    """It has a command only if there is no doubt where it would be aimed."""
    world, aims = control.world, aiming.known_aims(control.known, piece)
    tip, cost = fight_panels.piece_tip(piece), focus_cost(world, piece.focus)
    can_pay, remarks = aiming.can_pay(world, piece), [tip.remark]
    if not can_pay:
        remarks.append(say("refusal.no_focus"))
    elif not aims:
        key, values = aiming.why_no_aim(world, piece)
        remarks.append(say(f"wilds.log.{key}", **values))
    rows = [Row(say("tip.focus_cost"), str(cost), "spirit1")] if cost else []
    return Slot(
        intent,
        piece_icon(piece.id),
        partial(control.choose, intent),
        tip._replace(rows=rows, remark=" ".join(remarks)),
        tip.title,
        Act(piece.id, *aims[0]) if len(aims) == 1 else None,
        lit=intent == control.readied,
        disabled=not can_pay or (aiming.needs_no_aim(piece) and not aims),
        cost=cost,
    )


def swap_pocket(control: HeroControl) -> list[Slot]:
    """Return a pocket for the weapon that would be held next, if the hero has more than one."""
    weapons, rules = control.weapons, control.world.rules
    if len(weapons) < 2:
        return []
    other = weapons[(weapons.index(control.held) + 1) % len(weapons)]
    about = descriptions.weapon_effects(rules, rules.weapons[other])
    rows = [Row(say("figure.damage"), damage_in_hand(control.world, other)[1])]
    tip = Tip(name_of(other), rows, remark=f"{about} {say('pack.free')}".strip())
    return [Slot("swap", f"icon_{other}", control.hold_next, tip)]


def pouch(control: HeroControl) -> list[Slot]:
    """In a fight an emptied pocket stays, so that a second click never meets another supply."""
    rules, carried, pockets = control.world.rules, control.world.hero.supplies, []
    control.pockets = {*carried, *control.pockets} if control.fighting else {*carried}
    for supply in (name for name in (*rules.weapons, *rules.tonics) if name in control.pockets):
        tip, icon = (
            Tip(name_of(supply), remark=descriptions.supply_effects(rules, supply)),
            f"icon_{supply}",
        )
        if supply not in carried:
            item = Slot(
                supply, icon, partial(control.log.tell, "log.none_left"), tip, disabled=True
            )
        elif supply in rules.tonics:
            item = Slot(
                supply, icon, partial(control.order, Consume(supply)), tip, "", Consume(supply)
            )
        else:
            item = _strike_slot(control, supply, tip.remark)
        deadly = control.outlook.death_chance(item.command) > 0
        pockets.append(item._replace(uses=str(carried.get(supply, 0)), deadly=deadly))
    return pockets


def _skill_slot(control: HeroControl) -> Slot:
    world, rules, weapon = (
        control.world,
        control.world.rules,
        control.world.rules.weapons[control.held],
    )
    skill = rules.skill_of(weapon)
    if skill is None or SKILL in control.abilities:
        tip, explain = (
            Tip(name_of("no_skill"), remark=say("skill.none")),
            partial(control.log.tell, "log.no_skill"),
        )
        return Slot(SKILL, "icon_fist", explain, tip, tip.title, disabled=True)
    does, cost = descriptions.skill_effects(rules, weapon), focus_cost(world, skill.focus)
    if not cost:
        return _strike_slot(
            control, SKILL, skill_summary(rules, weapon) if world.has_misses else does
        )
    if strikes_in_reach(world, weapon.id, SKILL):  # Then the tooltip has a row for the damage.
        does = " ".join(descriptions.skill_sentences(rules, skill))
    item = _strike_slot(control, SKILL, say("wilds.tip.skill", focus=cost, does=does))
    if cost > world.hero.focus:
        item = item._replace(action=partial(control.log.tell, "refusal.no_focus"), disabled=True)
    return item._replace(cost=cost)


def _strike_slot(control: HeroControl, means: str | None, about: str) -> Slot:
    """`means` is the skill or a missile, or None for a plain attack."""
    world, rules = control.world, control.world.rules
    weapon = rules.weapons[control.held if means in (None, SKILL) else str(means)]
    skill = rules.skill_of(weapon) if means == SKILL else None
    shown = skill.id if skill else weapon.id
    if control.known.boss:
        about = _against_a_boss(rules, (skill.effects if skill else weapon.effects) or PLAIN, about)
    strikes = strikes_in_reach(world, control.held, means, control.target)
    is_free = not (weapon.thrown or (skill and skill.focus))
    action, tip = (
        partial(_press, control, means, strikes, is_free),
        Tip(name_of(shown), remark=about),
    )
    if not strikes:
        is_short = skill and focus_cost(world, skill.focus) > world.hero.focus
        tip = tip._replace(
            remark=f"{about} {say('refusal.no_focus' if is_short else 'log.nobody_near')}"
        )
    command, lit = strikes[0] if strikes else None, means == control.readied
    return Slot(means or "attack", f"icon_{shown}", action, tip, tip.title, command, lit=lit)


def _against_a_boss(rules: Rules, effects: AttackEffects, about: str) -> str:
    """Take out the promises that do not hold against a boss."""
    futile = tuple(
        one
        for one in effects.all_effects()
        if isinstance(one, Shove) or (isinstance(one, Give) and one.status == DAZED)
    )
    for sentence in descriptions.attack_sentences(
        rules, AttackEffects(triggers=(Trigger("hit", futile),))
    ):
        about = about.replace(sentence, "")
    return " ".join([*about.split(), say("wilds.tip.immune")]) if futile else about


def _press(control: HeroControl, means: str | None, strikes: list[Strike], is_free: bool) -> None:
    """What costs something is aimed first, unless it has one target and no preview to show."""
    again = control.readied == means
    if strikes and (is_free or again or (len(strikes) == 1 and control.world.has_misses)):
        control.order(strikes[0])
    elif means is None or again:
        control.log.tell("log.put_away" if control.readied else "log.nobody_near")
        control.readied = None
    else:
        control.readied = means


def _drink(control: HeroControl) -> None:
    if control.world.hero.flasks and not flask_gain(control.world):
        control.log.tell("log.unhurt")  # The rules allow it, but nobody means to.
    else:
        control.order(Drink())


def _outcome_rows(control: HeroControl, command: Command | None) -> list[Row]:
    """These rows are slow to work out, so that is done only for the slot that is pointed at."""
    world, rows = control.world, []
    if command is None or not world.has_misses or why_illegal(world, command):
        return []  # Where nothing misses, the result card says it all.
    if isinstance(command, Strike) and (target := target_of(world, command)):
        whom = say("tip.all_around") if isinstance(command, Spin) else name_of(target.kind)
        rows.append(Row(say("tip.target"), whom, "gold"))
        if is_game_of_odds(world):
            odds = odds_of(world, command)
            hit, kill = odds.hit or 0, odds.kill or 0
            rows.append(Row(say("tip.hit"), percent(hit)))
            rows.append(Row(say("tip.kill"), percent(kill), "good" if kill else "text"))
        else:
            rows.append(strike_row(control.known, target, command))
    death = control.outlook.death_chance(command)
    return rows + risk_rows(world, harm_of(world, command), death)


def tip_of(control: HeroControl, item: Slot) -> Tip:
    rows = [*item.tip.rows, *control.cache.get(_outcome_rows, control, item.command)]
    return item.tip._replace(rows=rows)


def bar_width(world: World) -> int:
    count = min(FIXED_SLOTS + sum(1 for piece in world.worn() if piece.aim), MOST_SLOTS)
    return count * (WIDE_PITCH if count * WIDE_PITCH < MOST_SLOTS * PITCH else PITCH) + 16


def paint_bar(canvas: Canvas, world: World, row: list[Slot]) -> Box:
    width = bar_width(world)
    bar = Box((canvas.width - width) // 2, round(canvas.height) - BAR_HEIGHT, width, BAR_HEIGHT)
    panel(canvas, bar._replace(h=bar.h + 8))  # Its lower edge is out of the window.
    pitch = (width - 16) // len(row)
    for index, item in enumerate(row):
        area = Box(bar.x + 8 + index * pitch, bar.y + 7, pitch, bar.h - 7)
        pointed = canvas.spots.add(
            item.intent, area, item.action, intent=item.intent, focusable=False
        )
        box = Box(area.centre[0] - SLOT // 2, area.y, SLOT, SLOT)
        _paint_slot_art(canvas, box, item.icon, item.lit, pointed, item.disabled)
        _paint_slot_signs(canvas, box, item)
        colour = "stone3" if item.disabled else "dim"
        style = SMALL._replace(size=13, colour="gold" if item.lit or pointed else colour)
        label = brief(item.label, style.tightest, pitch - 4)
        canvas.text((box.centre[0], box.bottom + 8), label, style, "centre", room=pitch - 2)
    return bar


def paint_pouch(canvas: Canvas, pockets: list[Slot], above: float) -> list[Box]:
    """The pockets stand in a row at the window's right edge."""
    width = len(pockets) * POCKET
    row = Box(round(canvas.width) - 10 - width, above - POCKET - 2, width, POCKET)
    for index, item in enumerate(pockets):
        box = row._replace(x=row.x + index * POCKET, w=POCKET)
        pointed = canvas.spots.add(
            item.intent, box, item.action, intent=item.intent, focusable=False
        )
        _paint_slot_art(canvas, box, item.icon, item.lit, pointed, item.disabled)
        _paint_slot_signs(canvas, box, item)
    return [row] if pockets else []


def paint_use_button(canvas: Canvas, control: HeroControl, order: Order, bar: Box) -> Box:
    """It stands on a `bar`, and is no wider."""
    width = min(round(width_of(order.label, NAME) / 2) * 2 + 100, 352, bar.w - 16)
    box, go = (
        Box(bar.centre[0] - width // 2, bar.y - 42, width, 38),
        partial(control.set_out, order.trip),
    )
    button(canvas, box, order.label, go, "use", name="use", focusable=False, primary=True)
    return box


@cached_paint
def _paint_slot_art(
    canvas: Canvas, box: Box, icon: str, is_lit: bool, is_pointed: bool, is_dimmed: bool
) -> None:
    canvas.fill_shaded(box.inset(2), "shade", "gold0" if is_lit else "stone0", (30, 220), box.h - 4)
    frame(canvas, box, "gold" if is_lit or is_pointed else "earth2")
    canvas.sprite(icon, box.centre, box.w // 32, MIDDLE, alpha=80 if is_dimmed else 255)


def _paint_slot_signs(canvas: Canvas, box: Box, item: Slot) -> None:
    """Paint the key, the cost or the uses that are left, and a skull if the action could kill."""
    if item.intent in active.keymap.keys and keycap_width(key := key_of(item)) <= box.w:
        keycap(canvas, (box.x - 1, box.y + 8), key)
    corner = box.right - 5, box.bottom - 11
    canvas.text(corner, str(item.cost or item.uses), COUNT, "right")
    if item.cost:
        gem = "board_focus_empty" if item.disabled else "board_focus"
        canvas.sprite(gem, (corner[0] - 20, corner[1]), 2, MIDDLE)
    if item.deadly:
        zoom = box.w // 32
        canvas.sprite("icon_skull", (box.x + 3, box.bottom - 3), zoom, (0, 1))
