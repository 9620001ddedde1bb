"""The slots at the bottom of the screen, and the button for what can be done on the spot."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import NamedTuple

from game.content.wording import name_of, say
from game.engine.overworld.commands import Command, Drink, Spin, Wait
from game.engine.overworld.hero_actions import flask_gain
from game.engine.overworld.legal_commands import why_illegal
from game.engine.overworld.odds import odds_of
from game.engine.overworld.routes import Trip
from game.engine.overworld.world import World
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box
from game.ui.graphics.hotspots import Action
from game.ui.input.controls import key_label
from game.ui.overworld.hud import COUNT, flask_uses
from game.ui.overworld.orders import Order, chosen_target, death_chance, obvious_strike, strike_name
from game.ui.overworld.play import Play
from game.ui.overworld.tooltips import death_row
from game.ui.widgets.buttons import button, keycap
from game.ui.widgets.frames import MIDDLE, SLOT, panel, slot
from game.ui.widgets.items import skill_summary
from game.ui.widgets.text import SMALL, percent
from game.ui.widgets.tooltip import Row, Tip

PITCH = 84


class Slot(NamedTuple):
    intent: str
    label: str
    icon: str
    action: Action
    tip: Tip
    deadly: bool = False
    lit: bool = False
    disabled: bool = False
    uses: str = ""
    command: Command | None = None  # what it would do now
    cost: str = ""  # in focus
    risks: Callable[[], Sequence[Row]] = tuple  # slow to work out, and seldom looked at

    @property
    def whole_tip(self) -> Tip:
        return self.tip._replace(rows=[*self.tip.rows, *self.risks()])


def bar_box(canvas: Canvas) -> Box:
    return Box(canvas.width // 2 - 176, round(canvas.height) - 116, 352, 108)


def deed_box(canvas: Canvas) -> Box:
    return bar_box(canvas).moved(0, -50)._replace(h=44)


def slots(play: Play) -> list[Slot]:
    strikes = [_strike_slot(play, use_skill) for use_skill in (False, True)]
    return [*strikes, *(_with_death_row(play.world, one) for one in flask_and_wait(play))]


def _with_death_row(world: World, item: Slot) -> Slot:
    if (command := item.command) is None or why_illegal(world, command):
        return item
    return item._replace(risks=cache(lambda: [death_row(death_chance(world, command))]))


def flask_and_wait(play: Play) -> list[Slot]:
    world = play.world
    drink, wait = death_chance(world, Drink()), death_chance(world, Wait())
    gain = flask_gain(world)
    flask_rows = [Row(say("tip.heals"), str(gain), "good")] if world.hero.flasks else []
    flask = Tip(
        name_of("flask"),
        flask_rows,
        flask_uses(world),
        say("tip.flask", amount=world.rules.tuning.flask_heals),
    )
    return [
        Slot(
            "flask",
            say("bar.flask"),
            "icon_flask" if world.hero.flasks else "icon_flask_empty",
            partial(_drink, play),
            flask,
            deadly=drink > 0,
            uses=flask_uses(world),
            command=Drink(),
        ),
        Slot(
            "wait",
            say("order.wait"),
            "icon_wait",
            partial(play.order, Wait()),
            Tip(say("order.wait"), remark=say("tip.wait")),
            deadly=wait > 0,
            command=Wait(),
        ),
    ]


def _strike_slot(play: Play, use_skill: bool) -> Slot:
    world, weapon = play.world, play.world.rules.weapons[play.held]
    intent, summary = "skill" if use_skill else "attack", skill_summary(world.rules, weapon)
    if use_skill and not weapon.skill:
        label, explain = name_of("no_skill"), partial(play.narrator.tell, "log.no_skill")
        return Slot(intent, label, "icon_fist", explain, Tip(label, remark=summary), disabled=True)
    shown = weapon.skill if use_skill and weapon.skill else weapon.id
    label = name_of(shown) if use_skill else say("bar.attack")
    lit, remark = use_skill == play.skill_ready, f"{summary} " if use_skill else ""
    target = chosen_target(world, play.target)
    if target is None:
        tip = Tip(name_of(shown), remark=remark + say("tip.nobody_near"))
        return Slot(intent, label, f"icon_{shown}", partial(_ready, play, use_skill), tip, lit=lit)
    strike = obvious_strike(world, target, play.held, use_skill)
    odds = odds_of(world, strike)
    whom = say("tip.all_around") if isinstance(strike, Spin) else name_of(target.kind)
    rows = [
        Row(say("tip.target"), whom, "gold"),
        Row(say("tip.hit"), percent(odds.hit or 0)),
        Row(say("tip.kill"), percent(odds.kill or 0), "good" if odds.kill else "text"),
        death_row(odds.death),
    ]
    tip = Tip(strike_name(world, strike), rows, remark=remark)
    return Slot(
        intent, label, f"icon_{shown}", partial(play.order, strike), tip, odds.death > 0, lit
    )


def _ready(play: Play, use_skill: bool) -> None:
    play.skill_ready = use_skill and not play.skill_ready
    play.narrator.tell("log.skill_ready" if play.skill_ready else "log.nobody_near")


def _drink(play: Play) -> None:
    if play.world.hero.flasks and not flask_gain(play.world):
        play.narrator.tell("log.unhurt")  # the rules allow it, but nobody means to
    else:
        play.order(Drink())


def paint_action_bar(canvas: Canvas, play: Play, row: list[Slot], deed: Order | None) -> Tip | None:
    """Returns the tooltip of what is pointed at."""
    box = bar_box(canvas)
    panel(canvas, box)
    pointed: Tip | None = None
    for index, item in enumerate(row):
        x, y = box.x + 14 + index * PITCH, box.y + 10
        area = Box(x - 6, y, PITCH, 92)
        hovered = canvas.spots.add(
            item.intent, area, item.action, intent=item.intent, focusable=False
        )
        pointed = item.whole_tip if hovered else pointed
        slot(canvas, (x, y), item.icon, item.lit or hovered, item.disabled)
        keycap(canvas, (x - 2, y + 8), key_label(item.intent))
        canvas.text((x + SLOT - 5, y + 60), item.uses, COUNT, "right")
        if item.cost:
            canvas.sprite("icon_focus", (x + SLOT - 30, y + 60), 0.75, MIDDLE)
            canvas.text((x + SLOT - 6, y + 60), item.cost, COUNT, "right")
        if item.deadly:
            canvas.sprite("icon_skull", (x + SLOT - 22, y))
        style = SMALL._replace(size=14, colour="gold" if item.lit or hovered else "dim")
        canvas.text((x + SLOT / 2, y + 81), item.label, style, "centre", room=PITCH)
    if deed and _paint_deed(canvas, play, deed.label, deed.trip):
        plan = play.preview(deed.trip)
        if plan and (plan.death or play.TELLS_OF_NO_RISK):
            pointed = Tip(deed.label, [death_row(plan.death)])
    return pointed


def _paint_deed(canvas: Canvas, play: Play, label: str, trip: Trip) -> bool:
    action = partial(play.set_out, trip)
    return button(
        canvas, deed_box(canvas), label, action, "use", name="use", focusable=False, primary=True
    )
