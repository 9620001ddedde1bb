"""Finds which of a campaign's lessons are due, each when it first matters (rule J8)."""

from collections.abc import Container, Iterable, Sequence

from game.content.content import Content
from game.engine.campaign import arenas, camps
from game.engine.campaign.events import CampCleared, Found, Spoke, Wielded
from game.engine.campaign.game import CampaignGame
from game.engine.campaign.sites import Camp
from game.engine.grid import moved, square, steps_between
from game.engine.overworld import collapse, threats
from game.engine.overworld import events as ev
from game.engine.overworld.abilities import art_on, focus_cost
from game.engine.overworld.attacks import blow_with
from game.engine.overworld.state import HERO_ID, Creature
from game.engine.overworld.stats import armour_of, damage_of, guard_of
from game.engine.overworld.world import World
from game.engine.records import Record
from game.ui.overworld import aiming
from game.ui.overworld.aiming import CLASS_MOVE, SHOVE, SKILL
from game.ui.overworld.carriers import loads
from game.ui.overworld.collapse_facts import FOG_WARNING
from game.ui.overworld.knowledge import Knowledge
from game.ui.overworld.orders import strikes_in_reach
from game.ui.overworld.previews import target_of
from game.ui.overworld.scene.board import marks_of
from game.ui.overworld.sites import guard_posts

TOPIC = "journey"  # All campaigns share these lessons, so none is taught twice.
NEAR, WARD_IN_VIEW = 5, 8
SETTING_OUT = 12  # After this many turns, a hero who left the first coffer shut is on the way.
CLEAR_ROWS = 3  # Within this many rows of the hero, a lesson does not cover what it tells of.
SEASONED = 5  # From this level on, the basic lessons are left out.
BADLY_HURT = 0.45


class Lesson(Record, frozen=True):
    """One entry of resources/data/journey/lessons.toml."""

    id: str
    when: frozenset[str]
    unless: frozenset[str] = frozenset()
    after: str = ""  # The player must have had this lesson first.
    learnt_by: str = ""


def lessons_due(
    content: Content, known: Knowledge, game: CampaignGame, had: Container[str] = ()
) -> list[str]:
    """`had` holds the ids of the lessons that the player has had."""
    facts = _facts(known, game) | _build_facts(known, game.progress.wielded)
    facts |= _land_facts(game)
    ready = (one for one in _lessons(content) if not one.after or one.after in had)
    return [one.id for one in ready if one.when <= facts and not one.unless & facts]


def lessons_learnt(content: Content, game: CampaignGame, events: Sequence[object]) -> list[str]:
    """List the lessons that the player no longer needs, because they have done the thing."""
    done = {_deed(game, event) for event in events}
    if "act:basic" in done:
        done |= {_deed_of_a_shove(game.world, event) for event in events}
    return [one.id for one in _lessons(content) if one.learnt_by and one.learnt_by in done]


def _deed(game: CampaignGame, event: object) -> str:
    match event:
        case Found():
            return f"find:{event.kind}"
        case Spoke():
            return "talk"
        case ev.Consumed() | Wielded():
            return str(event.__struct_config__.tag)
        case ev.Attacked() if event.actor == HERO_ID and event.skill:
            return "skill"
        case ev.Acted():
            return f"act:{game.world.rules.pieces[event.piece].slot}"
        case ev.Staggered(poise=0):
            return "break_poise"
        case CampCleared(site, saved=True) if isinstance(camp := game.region.sites.get(site), Camp):
            return "save_ward" if camps.has_ward(game, camp) else ""
    return ""


def _deed_of_a_shove(world: World, event: object) -> str:
    match event:
        case ev.Collided():
            return "shove_into"
        case ev.AnnouncementChanged():
            return "shove_stripes"
        case ev.Shoved(_, x, y) if world.is_drop((x, y)):
            return "shove_off"
    return "shove_for_crossfire" if _is_crossfire(world, event) else ""


def _is_crossfire(world: World, event: object) -> bool:
    if not isinstance(event, ev.Attacked) or HERO_ID in (event.actor, event.target):
        return False
    victim = world.creatures.get(event.target)
    return victim is None or world.is_threat(victim)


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
    skill = None if art_on(world, progress.wielded) else skill
    strikes = strikes_in_reach(world, progress.wielded, SKILL) if skill else []
    targets = filter(None, (target_of(world, strike) for strike in strikes))
    facts = {
        "fight": foe,
        "foe_is_guarded": foe and guard_of(world, foe)[0],
        "foe_is_open": foe and not (boss and windups) and "open" in marks_of(world, foe),
        "boss": boss,
        "boss_advice": boss and known.may_advise_on(boss.kind),
        "boss_is_armoured": boss and armour_of(world, boss),
        "lure": lures,
        "long_lure": any(lure.is_long and lure.is_usable for lure in lures),
        "struck_next": 1 in on_hero,
        "struck_later": any(left > 1 for left in on_hero),
        "skill_is_worth_it": any(_outlasts_a_blow(world, one, progress.wielded) for one in targets),
        "short_of_focus": skill and focus_cost(world, skill.focus) > hero.focus,
        "hits_give_focus": world.rules.tuning.focus_per_hit,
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
        "can_travel": game.tuning.travel and len(game.graces) > 1,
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


def _land_facts(game: CampaignGame) -> set[str]:
    """Return the facts about landmarks, the collapse, embers, thieves and waves."""
    world, hero, state = game.world, game.hero.cell, game.state
    falls, carried = game.region.map.collapse, loads(game)
    announced, fog_in = collapse.announced_bands(world), arenas.turns_until_choking(game)
    unwon = (one for one in game.region.sites.values() if not game.has(one.id))
    stands = (one for one in unwon if isinstance(one, Camp) and camps.waves_left(game, one))
    near = {
        load.role
        for at, load in carried.items()
        if world.creatures[at].steps_to(hero) <= WARD_IN_VIEW
    }
    is_on_the_way = state.rewards_dealt or world.state.turn > SETTING_OUT
    facts = {
        "choosing_a_place": game.region.landmarks and is_on_the_way and not state.offers,
        "has_collapse": falls,
        "band_announced": announced,
        "on_falling_ground": falls and falls.band_at(hero) in announced,
        "fog_will_come": fog_in is not None,
        "fog_is_near": fog_in is not None and fog_in <= FOG_WARNING,
        "has_embers": state.embers,
        "has_nemesis": any(load.role == "nemesis" for load in carried.values()),
        "thief_near": "thief" in near,
        "waves_to_come": any(steps_between(one.cell, hero) <= one.radius for one in stands),
    }
    return {name for name, holds in facts.items() if holds}


def _outlasts_a_blow(world: World, foe: Creature, weapon: str) -> bool:
    blow = blow_with(world.rules.weapons[weapon])
    return world.is_threat(foe) and foe.hp > damage_of(world, world.hero, foe, blow).value


def _build_facts(known: Knowledge, held: str) -> set[str]:
    """Return the facts about the hero's abilities, and about what they can be used for."""
    world, hero = known.world, known.world.hero.cell
    abilities, foes = aiming.abilities_by_intent(world, held), world.foes_near(hero, NEAR)
    aims = {
        intent: aiming.known_aims(known, piece) if foes and aiming.can_pay(world, piece) else []
        for intent, piece in abilities.items()
    }
    movable = [one for one in world.creatures_on(aims.get(SHOVE, ())) if world.is_threat(one)]
    behind = [moved(one.cell, hero, one.cell) for one in movable]
    wards = filter(known.is_at_stake, world.creatures.values())
    facts = {
        "can_shove_attacker": any(one.windup for one in movable),
        "can_shove_into": any(world.is_wall(cell) or world.creature_at(cell) for cell in behind),
        "can_shove_off": any(
            world.is_drop(cell) and world.species(one).gait == "walks"
            for one, cell in zip(movable, behind, strict=True)
        ),
        "can_use_move": aims.get(CLASS_MOVE),
        "short_for_an_ability": not all(aiming.can_pay(world, one) for one in abilities.values()),
        "rivals_near": any(
            one.windup and world.are_rivals(one, two) for one in foes for two in foes
        ),
        "ward_at_stake": any(one.steps_to(hero) <= WARD_IN_VIEW for one in wards),
        "poise_near": any(map(world.max_poise, foes)),
        "reaction_near": any(
            steps_between(one.cell, hero) <= NEAR for one in world.state.reactions
        ),
    }
    return {name for name, holds in facts.items() if holds}
