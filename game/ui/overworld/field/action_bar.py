"""The Journey's actions: Classic's four, with focus and reach, and the pouch of supplies."""

from collections.abc import Iterator
from functools import cache, partial

from game.content.wording import name_of, say
from game.engine.effects.statuses import DAZED
from game.engine.effects.triggers import Give, Shove, Trigger
from game.engine.overworld.attacks import PLAIN, AttackEffects
from game.engine.overworld.commands import Command, Consume, Spin, Strike
from game.engine.overworld.legal_commands import why_illegal
from game.engine.overworld.threats import harm_of
from game.engine.overworld.world import World
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box
from game.ui.input.controls import key_label
from game.ui.overworld.action_bar import Slot, bar_box, flask_and_wait
from game.ui.overworld.field.orders import strikes_in_reach, target_of
from game.ui.overworld.field.play import FieldPlay
from game.ui.overworld.field.tooltips import blow_row, harm_row
from game.ui.overworld.hud import COUNT
from game.ui.overworld.orders import death_chance
from game.ui.overworld.tooltips import death_row
from game.ui.widgets.buttons import keycap, keycap_width
from game.ui.widgets.descriptions import edge_effects, purpose_of, skill_effects, skill_tricks
from game.ui.widgets.frames import MIDDLE, frame, panel
from game.ui.widgets.tooltip import Row, Tip, tooltip

SUPPLIES = ("throwing_dart", "fire_pot", "bitter_moss", "starlight_dew", "keen_grease")
POCKET = (54, 46)


def slots(play: FieldPlay) -> list[Slot]:
    world, weapon = play.world, play.world.rules.weapons[play.held]
    about = purpose_of(play.journey.campaign, world.rules, weapon.id)
    attack = _strike_slot(play, "attack", None, weapon.id, about)._replace(label=say("bar.attack"))
    row = [attack]
    if skill := world.rules.skill_of(weapon):
        # With a foe in reach, the tooltip has the damage against that foe.
        short = skill.focus > world.hero.focus
        aimed = not short and strikes_in_reach(world, play.held, "skill", None)
        does = " ".join(skill_tricks(skill)) if aimed else skill_effects(world.rules, weapon)
        about = say("wilds.tip.skill", focus=skill.focus, does=does)
        slot = _strike_slot(play, "skill", "skill", skill.id, about)._replace(cost=str(skill.focus))
        if short:
            explain = partial(play.narrator.tell, "refusal.no_focus")
            about = _against_a_boss(world, skill.id, about) if play.journey.boss else about
            tip = Tip(name_of(skill.id), remark=f"{about} {say('refusal.no_focus')}")
            slot = slot._replace(action=explain, disabled=True, tip=tip)
        row.append(slot)
    row += flask_and_wait(play)
    return [_with_risks(world, slot) for slot in row]


def pouch(play: FieldPlay) -> list[Slot]:
    """In a fight an emptied pocket stays, so that a second click never meets another supply."""
    world, found = play.world, []
    carried = {supply for supply, count in world.hero.supplies.items() if count}
    play.pockets = carried | play.pockets if play.fighting else carried
    for supply in filter(play.pockets.__contains__, SUPPLIES):
        about = purpose_of(play.journey.campaign, world.rules, supply)
        if supply not in carried:
            tip = Tip(name_of(supply), remark=about)
            explain = partial(play.narrator.tell, "log.none_left")
            slot = Slot(supply, "", f"icon_{supply}", explain, tip, disabled=True)
        elif supply in world.rules.tonics:
            use = Consume(supply)
            tip, deadly = Tip(name_of(supply), remark=about), death_chance(world, use) > 0
            slot = Slot(
                supply, "", f"icon_{supply}", partial(play.order, use), tip, deadly, command=use
            )
        else:
            slot = _strike_slot(play, supply, supply, supply, about)
        found.append(slot._replace(uses=str(world.hero.supplies.get(supply, 0))))
    return [_with_risks(world, slot) for slot in found]


def _strike_slot(play: FieldPlay, intent: str, means: str | None, shown: str, about: str) -> Slot:
    world, name = play.world, name_of(shown)
    if play.journey.boss:
        about = _against_a_boss(world, shown, about)
    strikes = strikes_in_reach(world, play.held, means, play.target)
    action, lit = partial(_press, play, means, strikes), means == play.readied
    if not strikes or (target := target_of(world, strikes[0])) is None:
        tip = Tip(name, remark=f"{about} {say('log.nobody_near')}")
        return Slot(intent, name, f"icon_{shown}", action, tip, lit=lit)
    strike = strikes[0]
    whom = say("tip.all_around") if isinstance(strike, Spin) else name_of(target.kind)
    rows = [Row(say("tip.target"), whom, "gold"), blow_row(world, target, strike)]
    tip = Tip(name, rows, remark=about)
    deadly = death_chance(world, strike) > 0
    return Slot(intent, name, f"icon_{shown}", action, tip, deadly, lit, command=strike)


def _against_a_boss(world: World, arm: str, about: str) -> str:
    """Without the promises that do not hold."""
    edge = (world.rules.skills.get(arm) or world.rules.weapons[arm]).effects or PLAIN
    futile = [
        one
        for one in edge.all_effects()
        if isinstance(one, Shove) or (isinstance(one, Give) and one.status == DAZED)
    ]
    idle = set(edge_effects(AttackEffects(triggers=(Trigger("hit", tuple(futile)),))))
    for sentence in idle:
        about = about.replace(sentence, "")
    return " ".join([*about.split(), say("wilds.tip.immune")]) if idle else about


def _press(play: FieldPlay, means: str | None, strikes: list[Strike]) -> None:
    """What costs something is used at once only if there is no doubt at whom."""
    again, target = play.readied == means, strikes and target_of(play.world, strikes[0])
    if target and (means is None or again or len(strikes) == 1):
        play.order(strikes[0])
    elif means is None or again:
        play.narrator.tell("log.put_away" if play.readied else "log.nobody_near")
        play.readied = None
    else:
        play.readied = means
        play.narrator.tell("log.readied")


def _with_risks(world: World, slot: Slot) -> Slot:
    return slot._replace(risks=cache(lambda: [*_risks(world, slot.command)]))


def _risks(world: World, command: Command | None) -> Iterator[Row]:
    if command and why_illegal(world, command) is None:
        yield harm_row(harm_of(world, command))
        if chance := death_chance(world, command):
            yield death_row(chance)


def pouch_box(canvas: Canvas, count: int) -> Box:
    bar = bar_box(canvas)
    return Box(bar.right + 2, bar.y, (count + 1) // 2 * POCKET[0] + 16, bar.h)


def paint_pouch(canvas: Canvas, pockets: list[Slot]) -> None:
    if not pockets:
        return
    box = pouch_box(canvas, len(pockets))
    box = box if len(pockets) > 1 else box._replace(y=box.y + POCKET[1], h=box.h - POCKET[1])
    panel(canvas, box)
    for index, item in enumerate(pockets):
        area = Box(box.x + 8 + index // 2 * POCKET[0], box.y + 8 + index % 2 * POCKET[1], *POCKET)
        pointed = canvas.spots.add(
            item.intent, area, item.action, intent=item.intent, focusable=False
        )
        canvas.fill(area.inset(2), "gold0" if item.lit else "shade")
        frame(canvas, area.inset(1), "gold" if item.lit or pointed else "earth2")
        tint = "stone1" if item.disabled else "plain"
        canvas.sprite(item.icon, area.moved(4, 0).centre, 1, MIDDLE, tint=tint)
        if keycap_width(key := key_label(item.intent)) < area.w:
            keycap(canvas, (area.x - 2, area.y + 9), key)
        canvas.text((area.right - 4, area.bottom - 10), item.uses, COUNT, "right")
        if item.deadly:
            canvas.sprite("icon_skull", (area.right - 14, area.y + 3), 1)


def paint_pouch_tip(canvas: Canvas, pockets: list[Slot], panels: list[Box]) -> None:
    for item in pockets:
        if item.intent == canvas.spots.hovered:
            tooltip(canvas, item.whole_tip, pouch_box(canvas, len(pockets)), panels)
