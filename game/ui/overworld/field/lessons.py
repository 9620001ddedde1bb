"""J8: what the first minutes teach, each thing when it first matters."""

from collections.abc import Iterator, Sequence, Set

from game.engine.campaign.events import Found, Wielded
from game.engine.campaign.game import CampaignGame
from game.engine.grid import square, steps_between
from game.engine.overworld import events as ev
from game.engine.overworld.state import HERO_ID
from game.engine.overworld.stats import armour_of, guard_of
from game.engine.overworld.threats import aiming_at, lures, opponent, turns_to_rise
from game.engine.records import Cell
from game.ui.overworld.field.guards import posts
from game.ui.overworld.field.orders import seeming, strikes_in_reach
from game.ui.overworld.hud import LOW_HEALTH
from game.ui.overworld.scene.status_marks import creature_marks

NEAR = 5
CLEAR_ROWS = 3  # from the hero, within which a lesson does not cover what it tells of
SEASONED = 5  # the level by which the basics need no telling
BASICS = ("fight", "skill", "walk", "talk", "chest", "goal", "grace", "grass", "level", "weapons")
BOSS_ATTACKS = ("firestorm", "furnace", "slagfall", "shards", "wild_charge")
BOSS_THINGS = ("corpse_candle", "grave_candle")
KEYS = ("use", "next", "skill", "flask", "pack", "go_goal", "wait", "swap", "map")


def lessons_shown_by(events: Sequence[object]) -> Iterator[str]:
    """Those that the player needs no longer, having done the thing."""
    for event in events:
        match event:
            case Found(kind="coffer"):
                yield "chest"
            case ev.Attacked(actor) if actor == HERO_ID and event.skill:
                yield "skill"
            case ev.Consumed():
                yield "supplies"
            case Wielded():
                yield "weapons"


def lessons_due(journey: CampaignGame, secret: Set[Cell]) -> list[str]:
    """The most pressing first."""
    world, hero, foe = journey.world, journey.hero, opponent(journey.world)
    near = [one for one in world.creatures.values() if steps_between(one.cell, hero.cell) <= NEAR]
    near, progress = [one for one in near if one.cell not in secret], journey.progress
    kinds = {seeming(one) for one in near if abs(one.cell[1] - hero.cell[1]) <= CLEAR_ROWS}
    wielded = progress.wielded
    skill = world.rules.skill_of(world.rules.weapons[wielded])
    can_afford = skill is not None and skill.focus <= hero.focus
    windups = [windup for _, windup in aiming_at(world, hero.cell)]
    is_good_time = not windups and not (foe and guard_of(world, foe)[0])
    boss, coming = journey.boss, {windup.attack for _, windup in world.warnings()}
    about = {one.kind for one in world.creatures.values()} if boss else set()
    spots = lures(world).values() if boss else ()
    in_a_fight = {
        "toppled": spots and "shards" in coming,
        "peal": any(one.attack == "peal" and one.left == 1 for _, one in world.warnings()),
        "echo": "echo" in coming and "peal" not in coming,
        **{name: name in coming for name in BOSS_ATTACKS},
        **{name: name in about for name in BOSS_THINGS},
        "lure": spots,
        "long_lure": any(spot.is_long and spot.is_usable for spot in spots),
        "armour": boss and armour_of(world, boss),
        "announced": any(windup.left == 1 for windup in windups),
        "later": any(windup.left > 1 for windup in windups),
        "flask": hero.flasks and hero.hp <= hero.max_hp * (LOW_HEALTH + 0.15),
        "bones": not boss and any(turns_to_rise(world, one) for one in near),
        "guards": not boss and not posts(journey).keys().isdisjoint(one.id for one in near),
        "opening": foe and not (boss and world.warnings()) and "open" in creature_marks(world, foe),
        "fight": foe and not (world.state.kills or journey.boss),
        "skill": can_afford and is_good_time and strikes_in_reach(world, wielded, "skill", None),
        "focus": skill and not can_afford,
        "poison": hero.statuses.get("poisoned", 0),
        "free_step": foe and hero.has_free_step,
    }
    at_leisure = {
        "level": progress.unspent and progress.unspent >= progress.level - 1,
        "walk": not world.state.turn,
        "talk": "lamplighter" in kinds and not journey.has("lamplighter_limgrave"),
        "chest": "coffer" in kinds,
        "goal": journey.has("lamplighter_limgrave") and not world.state.kills,
        "grace": hero.hp < hero.max_hp and any(map(world.is_grace, square(hero.cell, NEAR))),
        "grass": world.state.kills and any(map(world.hides, square(hero.cell, CLEAR_ROWS))),
        "supplies": hero.supplies,
        "weapons": len(hero.weapons) > 1,
        "travel": len(journey.graces) > 1,
    }
    due = in_a_fight if foe else in_a_fight | at_leisure
    lapsed = BASICS if progress.level >= SEASONED or journey.setup.legacy else ()
    return [name for name, holds in due.items() if holds and name not in lapsed]
