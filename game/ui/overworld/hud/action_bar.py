"""The actions at the bottom of the window: four slots, the pouch, and the button for Use."""

from functools import partial
from math import ceil
from typing import NamedTuple

from game.content.wording import name_of, say
from game.engine.effects.statuses import DAZED
from game.engine.effects.triggers import Give, Shove, Trigger
from game.engine.overworld.attacks import PLAIN, AttackEffects
from game.engine.overworld.commands import Command, Consume, Drink, Spin, Strike, Wait
from game.engine.overworld.hero_actions import flask_gain
from game.engine.overworld.legal_commands import why_illegal
from game.engine.overworld.odds import odds_of
from game.engine.overworld.rules import Rules
from game.engine.overworld.threats import harm_of
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box
from game.ui.graphics.hotspots import Action
from game.ui.input.controls import active, key_label
from game.ui.overworld import tooltips
from game.ui.overworld.hero_control import HeroControl
from game.ui.overworld.hud.damage_tags import COUNT
from game.ui.overworld.hud.vitals import flask_uses
from game.ui.overworld.orders import SKILL, Order, strikes_in_reach
from game.ui.overworld.previews import death_chance, target_of
from game.ui.widgets import descriptions
from game.ui.widgets.buttons import button, keycap, keycap_width
from game.ui.widgets.frames import MIDDLE, SLOT, frame, panel, slot
from game.ui.widgets.items import skill_summary
from game.ui.widgets.text import SMALL, percent
from game.ui.widgets.tooltip import Row, Tip

PITCH, POCKET = 84, (54, 46)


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
    return [item._replace(deadly=death_chance(world, item.command) > 0) for item in row]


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
        deadly = death_chance(control.world, item.command) > 0
        pockets.append(item._replace(uses=str(carried.get(supply, 0)), deadly=deadly))
    return pockets


def _skill_slot(control: HeroControl) -> Slot:
    world, rules, weapon = (
        control.world,
        control.world.rules,
        control.world.rules.weapons[control.held],
    )
    skill = rules.skill_of(weapon)
    if skill is None:
        tip, explain = (
            Tip(name_of("no_skill"), remark=say("skill.none")),
            partial(control.log.tell, "log.no_skill"),
        )
        return Slot(SKILL, "icon_fist", explain, tip, tip.title, disabled=True)
    if not skill.focus:
        return _strike_slot(control, SKILL, skill_summary(rules, weapon))
    does = descriptions.skill_effects(rules, weapon)
    if strikes_in_reach(world, weapon.id, SKILL):  # Then the tooltip has a row for the damage.
        does = " ".join(descriptions.skill_sentences(rules, skill))
    item = _strike_slot(control, SKILL, say("wilds.tip.skill", focus=skill.focus, does=does))
    if skill.focus > world.hero.focus:
        item = item._replace(action=partial(control.log.tell, "refusal.no_focus"), disabled=True)
    return item._replace(cost=skill.focus)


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
        is_short = skill and skill.focus > world.hero.focus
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
    """What costs something is used at once only if there is no doubt at whom."""
    again = control.readied == means
    if strikes and (is_free or again or len(strikes) == 1):
        control.order(strikes[0])
    elif means is None or again:
        control.log.tell("log.put_away" if control.readied else "log.nobody_near")
        control.readied = None
    else:
        control.readied = means
        control.log.tell("log.readied")


def _drink(control: HeroControl) -> None:
    if control.world.hero.flasks and not flask_gain(control.world):
        control.log.tell("log.unhurt")  # The rules allow it, but nobody means to.
    else:
        control.order(Drink())


def _outcome_rows(control: HeroControl, command: Command | None) -> list[Row]:
    """These rows are slow to work out, so that is done only for the slot that is pointed at."""
    world, rows = control.world, []
    if command is None or why_illegal(world, command):
        return []
    if isinstance(command, Strike) and (target := target_of(world, command)):
        whom = say("tip.all_around") if isinstance(command, Spin) else name_of(target.kind)
        rows.append(Row(say("tip.target"), whom, "gold"))
        if tooltips.is_game_of_odds(world):
            odds = odds_of(world, command)
            hit, kill = odds.hit or 0, odds.kill or 0
            rows.append(Row(say("tip.hit"), percent(hit)))
            rows.append(Row(say("tip.kill"), percent(kill), "good" if kill else "text"))
        else:
            rows.append(tooltips.strike_row(control.known, target, command))
    return rows + tooltips.risk_rows(world, harm_of(world, command), death_chance(world, command))


def paint_actions(
    canvas: Canvas, control: HeroControl, row: list[Slot], pockets: list[Slot], order: Order | None
) -> tuple[list[Box], tuple[Tip, Box] | None]:
    """Return the boxes that were painted, and any tooltip with the box that it belongs beside."""
    bar = Box(canvas.width // 2 - 176, round(canvas.height) - 116, 352, 108)
    bag = Box(bar.right + 2, bar.y, ceil(len(pockets) / 2) * POCKET[0] + 16, bar.h)
    boxes, pointed = [bar, bag] if pockets else [bar], None
    panel(canvas, bar)
    for index, item in enumerate(row):
        _paint_slot(canvas, item, bar.x + 14 + index * PITCH, bar.y + 10)
    if pockets:
        shown = bag if len(pockets) > 1 else bag._replace(y=bag.y + POCKET[1], h=bag.h - POCKET[1])
        panel(canvas, shown)
        for index, item in enumerate(pockets):
            x, y = shown.x + 8 + index // 2 * POCKET[0], shown.y + 8 + index % 2 * POCKET[1]
            _paint_pocket(canvas, item, Box(x, y, *POCKET))
    for item in (*row, *pockets):
        if item.intent == canvas.spots.hovered:
            rows = [*item.tip.rows, *control.cache.get(_outcome_rows, control, item.command)]
            pointed = item.tip._replace(rows=rows), bag if item in pockets else bar
    if order:
        boxes.append(bar.moved(0, -50)._replace(h=44))
        go = partial(control.set_out, order.trip)
        if button(
            canvas, boxes[-1], order.label, go, "use", name="use", focusable=False, primary=True
        ):
            plan = control.plan(order.trip)
            rows = tooltips.risk_rows(control.world, None, plan.death) if plan else []
            pointed = (Tip(order.label, rows), bar) if rows else None
    return boxes, pointed


def _paint_slot(canvas: Canvas, item: Slot, x: float, y: float) -> None:
    area = Box(x - 6, y, PITCH, 92)
    pointed = canvas.spots.add(item.intent, area, item.action, intent=item.intent, focusable=False)
    slot(canvas, (x, y), item.icon, item.lit or pointed, item.disabled)
    keycap(canvas, (x - 2, y + 8), key_of(item))
    canvas.text((x + SLOT - 5, y + 60), item.uses, COUNT, "right")
    if item.cost:
        canvas.sprite("icon_focus", (x + SLOT - 30, y + 60), 0.75, MIDDLE)
        canvas.text((x + SLOT - 6, y + 60), str(item.cost), COUNT, "right")
    if item.deadly:
        canvas.sprite("icon_skull", (x + SLOT - 22, y))
    style = SMALL._replace(size=14, colour="gold" if item.lit or pointed else "dim")
    canvas.text((x + SLOT / 2, y + 81), item.label, style, "centre", room=PITCH)


def _paint_pocket(canvas: Canvas, item: Slot, area: Box) -> None:
    pointed = canvas.spots.add(item.intent, area, item.action, intent=item.intent, focusable=False)
    canvas.fill(area.inset(2), "gold0" if item.lit else "shade")
    frame(canvas, area.inset(1), "gold" if item.lit or pointed else "earth2")
    tint = "stone1" if item.disabled else "plain"
    canvas.sprite(item.icon, area.moved(4, 0).centre, 1, MIDDLE, tint=tint)
    if item.intent in active.keymap.keys and keycap_width(key := key_of(item)) < area.w:
        keycap(canvas, (area.x - 2, area.y + 9), key)
    canvas.text((area.right - 4, area.bottom - 10), item.uses, COUNT, "right")
    if item.deadly:
        canvas.sprite("icon_skull", (area.right - 14, area.y + 3), 1)
