"""Finds which of a campaign's lessons are due, each when it first matters (rule J8)."""

from collections.abc import Iterable, Sequence

from game.content.content import Content
from game.engine.campaign.events import Found, Wielded
from game.engine.campaign.game import CampaignGame
from game.engine.grid import square, steps_between
from game.engine.overworld import events as ev
from game.engine.overworld import threats
from game.engine.overworld.state import HERO_ID
from game.engine.overworld.stats import armour_of, guard_of
from game.engine.records import Record
from game.ui.overworld.knowledge import Knowledge
from game.ui.overworld.orders import SKILL, strikes_in_reach
from game.ui.overworld.previews import target_of
from game.ui.overworld.scene.board import marks_of
from game.ui.overworld.sites import guard_posts

NEAR = 5
CLEAR_ROWS = 3  # Within this many rows of the hero, a lesson does not cover what it tells of.
SEASONED = 5  # By this level, the basics need no telling.
BADLY_HURT = 0.45


class Lesson(Record, frozen=True):
    """One entry of resources/data/journey/lessons.toml."""

    id: str
    when: frozenset[str]
    unless: frozenset[str] = frozenset()
    learnt_by: str = ""


def lessons_due(content: Content, known: Knowledge, game: CampaignGame) -> list[str]:
    facts = _facts(known, game)
    return [one.id for one in _lessons(content) if one.when <= facts and not one.unless & facts]


def lessons_learnt(content: Content, events: Sequence[object]) -> list[str]:
    """List the lessons that the player no longer needs, because they have done the thing."""
    done = {f"find:{event.kind}" for event in events if isinstance(event, Found)}
    for event in events:
        if isinstance(event, ev.Consumed | Wielded):
            done.add(str(event.__struct_config__.tag))
        elif isinstance(event, ev.Attacked) and event.actor == HERO_ID and event.skill:
            done.add("skill")
    return [lesson.id for lesson in _lessons(content) if lesson.learnt_by in done]


def _lessons(content: Content) -> Iterable[Lesson]:
    return content.table("journey/lessons", Lesson).values()


def _facts(known: Knowledge, game: CampaignGame) -> set[str]:
    world, hero, progress, boss = game.world, game.hero, game.progress, game.boss
    foe, lures = threats.opponent(world), threats.lures(world).values()
    seen = [one for one in world.creatures.values() if known.apparent_kind(one)]
    near = [one for one in seen if steps_between(one.cell, hero.cell) <= NEAR]
    level = [one for one in near if abs(one.cell[1] - hero.cell[1]) <= CLEAR_ROWS]
    windups = [windup for _, windup in world.warnings()]
    on_hero = [windup.left for windup in windups if hero.cell in windup.cells]
    skill = world.rules.skill_of(world.rules.weapons[progress.wielded])
    strikes = strikes_in_reach(world, progress.wielded, SKILL) if skill else []
    targets = filter(None, (target_of(world, strike) for strike in strikes))
    facts = {
        "fight": foe,
        "foe_is_guarded": foe and guard_of(world, foe)[0],
        "foe_is_open": foe and not (boss and windups) and "open" in marks_of(world, foe),
        "boss": boss,
        "boss_is_armoured": boss and armour_of(world, boss),
        "lure": lures,
        "long_lure": any(lure.is_long and lure.is_usable for lure in lures),
        "struck_next": 1 in on_hero,
        "struck_later": any(left > 1 for left in on_hero),
        "skill_would_hit_a_fighter": any(map(world.is_threat, targets)),
        "short_of_focus": skill and skill.focus > hero.focus,
        "hurt": hero.hp < hero.max_hp,
        "badly_hurt": hero.hp <= hero.max_hp * BADLY_HURT,
        "free_step": hero.has_free_step,
        "pile_near": any(threats.turns_to_rise(world, one) for one in near),
        "guard_near": guard_posts(game).keys() & {one.id for one in near},
        "grace_near": any(map(world.is_grace, square(hero.cell, NEAR))),
        "cover_near": any(map(world.hides, square(hero.cell, CLEAR_ROWS))),
        "first_turn": not world.state.turn,
        "seasoned": progress.level >= SEASONED or game.setup.legacy,
        "no_point_spent": progress.unspent and progress.unspent >= progress.level - 1,
        "has_killed": world.state.kills,
        "has_flask": hero.flasks,
        "has_supplies": hero.supplies,
        "has_two_weapons": len(hero.weapons) > 1,
        "has_two_graces": len(game.graces) > 1,
    }
    return {
        *(name for name, holds in facts.items() if holds),
        *(f"announced:{windup.attack}" for windup in windups),
        *(f"falls_next:{windup.attack}" for windup in windups if windup.left == 1),
        *(f"present:{one.kind}" for one in seen),
        *(f"near:{known.apparent_kind(one)}" for one in level),
        *(f"status:{name}" for name in hero.statuses),
        *(f"done:{mark}" for mark in game.state.marks),
    }
