"""The rows under the vitals that say what to do next. A click on a row does what it says."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.content.wording import Line, has, line, name_of
from game.engine.campaign import camps, embers
from game.engine.campaign.game import CampaignGame
from game.engine.campaign.sites import Camp
from game.engine.grid import steps_between
from game.engine.overworld.legal_commands import usable_weapons
from game.engine.overworld.threats import average_damage, turns_to_rise
from game.engine.overworld.world import World
from game.ui.campaign.overlay import region_name
from game.ui.graphics.canvas import Canvas, cached_paint
from game.ui.graphics.geometry import Box
from game.ui.input.controls import key_label
from game.ui.overworld import carriers
from game.ui.overworld.compass import Compass
from game.ui.overworld.hero_control import HeroControl
from game.ui.overworld.hud.messages import line_width
from game.ui.overworld.hud.vitals import LOW_HEALTH
from game.ui.overworld.knowledge import bearing
from game.ui.overworld.orders import nearest_merchant
from game.ui.play.lessons import HINT_LINE
from game.ui.widgets.buttons import keycap, keycap_width
from game.ui.widgets.descriptions import turns
from game.ui.widgets.frames import MIDDLE, frame
from game.ui.widgets.text import line_for_device

HEIGHT, GAP = 30, 2
CAMP_EDGE = 3  # A camp is told of from this many steps outside it.
LEARNT_AFTER_KILLS = 3
FIRST_TURNS = 3  # The hint on walking stays for this many turns.


class GoalRow(NamedTuple):
    icon: str
    words: Line
    intent: str = ""  # A click on the row does this, if anything.
    lit: bool = False


def goal_rows(control: HeroControl, in_fight: bool) -> list[GoalRow]:
    """In a campaign's fight, only what the fight is for is said."""
    game, compass = control.campaign, control.compass
    if not (game and compass):
        return list(filter(None, [_hint(control)]))
    rows = _camp_goal(game)
    return rows if in_fight else [*rows, *_campaign_goals(game, compass)]


def _camp_goal(game: CampaignGame) -> list[GoalRow]:
    """Say what is at stake in the camp that the hero is in, is about to enter, or has roused."""
    hero = game.hero.cell
    here = (one for one in game.region.sites.values() if isinstance(one, Camp))
    near = [one for one in here if steps_between(one.cell, hero) <= one.radius + CAMP_EDGE]
    near += filter(None, (camps.camp_at(game.region, foe.home) for foe in game.hunters))
    near = [one for one in near if not game.has(one.id)]
    camp = min(near, key=lambda one: steps_between(one.cell, hero), default=None)
    if camp is None or not camp.reward or game.boss:
        return []
    return [_stake_row(game, camp), *_wave_row(game, camp)]


def _stake_row(game: CampaignGame, camp: Camp) -> GoalRow:
    if camp.thief and (thieves := camps.foes_of(game, camp)):
        load = carriers.load_of_thief(camp, thieves[0])
        key = "wilds.goal.thief_runs" if load.is_running else "wilds.goal.thief"
        return GoalRow(thieves[0].kind, line(key, runes=load.runes, turns=turns(load.turns)))
    if ward := camps.ward_of(game, camp):
        words = line(
            "wilds.goal.ward", name=name_of(ward.kind), hp=ward.hp, most=game.world.max_hp(ward)
        )
        return GoalRow(ward.kind, words)
    key = "ward_lost" if camps.has_ward(game, camp) else "camp"
    return GoalRow("icon_goal", line(f"wilds.goal.{key}"))


def _wave_row(game: CampaignGame, camp: Camp) -> list[GoalRow]:
    left = camps.waves_left(game, camp)
    key = "wilds.goal.one_wave" if left == 1 else "wilds.goal.waves"
    return [GoalRow("icon_strength", line(key, count=left))] if left else []


def paint_goals(
    canvas: Canvas, rows: Sequence[GoalRow], under: Box, act: Callable[[str], object]
) -> list[Box]:
    """Paint the rows and return their boxes. `act` carries out an intent."""
    boxes = []
    for place, row in enumerate(row for row in rows if row.words):
        key = key_label(row.intent) if row.intent else ""
        width = line_width(row.words) + 50 + (keycap_width(key) + 6 if key else 0)
        box = Box(under.x, under.bottom + 6 + place * (HEIGHT + GAP), width, HEIGHT)
        action = partial(act, row.intent)
        is_pointed = row.intent and canvas.spots.add(
            ("goal", row.intent), box, action, focusable=False
        )
        _paint_row(canvas, box, row._replace(lit=True) if is_pointed else row, key)
        boxes.append(box)
    return boxes


@cached_paint
def _paint_row(canvas: Canvas, box: Box, row: GoalRow, key: str) -> None:
    canvas.fill(box.inset(1), "gold0" if row.lit else "void", 225)
    frame(canvas, box, "gold" if row.lit else "void")
    canvas.sprite(row.icon, (box.x + 19, box.centre[1]), 0.75, MIDDLE)
    right = canvas.text((box.x + 38, box.centre[1]), row.words, HINT_LINE)
    if key:
        keycap(canvas, (round(right) + 10, box.centre[1] - 1), key)


def _campaign_goals(game: CampaignGame, compass: Compass) -> list[GoalRow]:
    rows = [GoalRow("icon_goal", compass.words, "go_goal" if compass.cell else "")]
    if compass.cell and compass.is_way_unknown:
        way = line("wilds.goal.direction", way=bearing(game.hero.cell, compass.cell, walk=0))
        rows = [GoalRow("icon_goal", compass.words + way, "map")]
    if compass.other:
        other = line("wilds.goal.other") + compass.other_words
        rows.append(GoalRow("icon_goal", other, "other_goal"))
    if unspent := game.progress.unspent:
        words = line("wilds.goal.levels", count=unspent)
        rows.append(GoalRow("icon_level", words, "pack", lit=True))
    lost, far = game.state.world.lost_runes, game.state.far_runes
    if far and far.heap.value and not game.boss:
        words = line("wilds.goal.far_runes", amount=far.heap.value, place=region_name(far.region))
        rows.append(GoalRow("icon_runes", words))
    elif lost and lost.value and not game.boss:
        rows.append(GoalRow("icon_runes", line("wilds.goal.runes", amount=lost.value), "go_runes"))
    for nemesis in [] if game.boss else game.state.nemeses[-1:]:
        if nemesis.runes and embers.creature_of(game, nemesis):
            words = line("wilds.goal.nemesis", name=name_of(nemesis.kind), amount=nemesis.runes)
            rows.append(GoalRow("icon_runes", words, "" if lost and lost.value else "go_runes"))
    return rows


def _hint(control: HeroControl) -> GoalRow | None:
    """Outside a campaign there is one row, with the most pressing thing to do."""
    world, hero, hints = control.world, control.world.hero, control.services.settings.hints
    if hints and hero.hp <= hero.max_hp * LOW_HEALTH:
        if hero.flasks:
            return GoalRow("icon_flask", line_for_device("goal.flask"), "flask")
        if world.is_grace(hero.home):
            return GoalRow("icon_travel", line_for_device("goal.go_grace"), "go_grace")
    if (lost := world.state.lost_runes) and lost.value:
        words = line_for_device(
            "goal.runes", amount=lost.value, where=bearing(hero.cell, lost.cell)
        )
        return GoalRow("icon_runes", words, "go_runes")
    path = control.run.map_path or Path()
    if path.parent == control.services.content.maps and has(f"maps.goal.{path.stem}"):
        return GoalRow("icon_goal", line(f"maps.goal.{path.stem}"))
    return _beginners_hint(world) if hints and world.state.kills < LEARNT_AFTER_KILLS else None


def _beginners_hint(world: World) -> GoalRow | None:
    hero = world.hero
    if any(turns_to_rise(world, other) for other in world.hero_targets()):
        return GoalRow("icon_goal", line_for_device("goal.pile"))
    if not world.state.kills:
        has_foes = world.spawn_points or any(map(world.is_threat, world.creatures.values()))
        ground = world.ground_at(hero.cell)
        if world.state.turn > FIRST_TURNS:
            words = line_for_device("goal.fight", next=key_label("next"), use=key_label("use"))
            return GoalRow("icon_goal", words) if has_foes else None
        key = "goal.begin" if ground and ground.open_to == "hero" else "goal.hunt"
        return GoalRow("icon_goal", line_for_device(key if has_foes else "goal.explore"))
    best = max(average_damage(world.rules.weapons[weapon]) for weapon in usable_weapons(world))
    affordable = [weapon for weapon in world.rules.stock() if (weapon.price or 0) <= hero.runes]
    if any(average_damage(weapon) > best for weapon in affordable) and nearest_merchant(world):
        return GoalRow("icon_travel", line_for_device("goal.trade"), "go_merchant")
    if hero.hp < hero.max_hp and world.is_grace(hero.home):
        return GoalRow("icon_travel", line_for_device("goal.rest"), "go_grace")
    return None
