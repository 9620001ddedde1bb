"""Checks a stored hero and its progress against their campaign.

The caller must stop at the first fault, because each check relies on those before it.
"""

from collections.abc import Iterator, Mapping

from game.content.checks.campaign import sites_of, tables_of
from game.content.checks.catacomb import faults_in_catacomb_state
from game.content.checks.overworld import area_of, faults_in_world
from game.content.checks.references import are_distinct, bad_references, unmet
from game.content.checks.tower import faults_in_tower_state
from game.engine.campaign import catacomb_visit, tower_stats
from game.engine.campaign.conversations import Topic
from game.engine.campaign.playthrough import Playthrough
from game.engine.campaign.rules import TRAITS
from game.engine.campaign.sites import Site, Talk, TowerDoor
from game.engine.campaign.state import Campaign, CampaignSetup, CampaignState, Exchange, Progress
from game.engine.campaign.tower_rules import changed_floor
from game.engine.catacomb.game import Catacomb
from game.engine.dice import Dice
from game.engine.effects.triggers import Damage
from game.engine.overworld.collapse import COLLAPSE
from game.engine.overworld.shoving import COLLISION
from game.engine.overworld.state import Death
from game.engine.tower.rules import exp_for

MOST_STARTING_POINTS = 1000  # A class can begin with this many in a trait.


def faults_in_legacy(setup: CampaignSetup) -> Iterator[str]:
    """Check what the hero has brought from the last cycle."""
    campaign = setup.campaign
    if setup.legacy:
        yield from bad_references(setup.legacy, tables_of(campaign))
        yield from _in_progress(setup.legacy.progress, campaign)
    # Every win gives several levels. The cycle sets the enemies' stamina, and so the cost of odds.
    if setup.cycle > 1 + (setup.legacy.progress.level if setup.legacy else 1):
        yield "the hero's level is too low for this cycle."


def faults_in_campaign_state(state: CampaignState, setup: CampaignSetup) -> Iterator[str]:
    campaign = setup.campaign
    yield from bad_references(state, tables_of(campaign))
    yield from _in_progress(state.progress, campaign)
    yield from faults_in_world(state.world, campaign.overworld, campaign.regions[state.region].map)
    places = state.catacomb_visit, state.tower_visit or state.talk, state.world.death
    scenes = [one for one in places if one]
    world = state.world
    is_armed = state.progress.wielded in world.hero.weapons
    is_known_death = _is_known_death(world.death, campaign)
    has_embers = campaign.tuning.embers is not None
    yield from unmet(
        {
            "no mark can be made twice": are_distinct(state.marks),
            "the hero must carry the weapon that is wielded": is_armed,
            "the hero can be in only one place": len(scenes) <= 1,
            "the killer must be known, and a catacomb's must have a tell": is_known_death,
            "a talk must be on a topic of its site": _is_known_talk(state, campaign),
            "what was said must be in its site's conversation": all(
                _was_said(one, campaign) for one in state.exchanges
            ),
            "what has been seen must fit its map": all(
                len(seen) in (0, sum(map(len, campaign.regions[name].map.grounds)))
                for name, seen in (*state.seen_elsewhere.items(), (state.region, world.seen))
            ),
            "a nemesis must wait on its map": all(
                one.home in area_of(campaign.regions[one.region].map) for one in state.nemeses
            ),
            "only a hero with embers can run out of them": has_embers or not state.lost,
            "lost runes must lie in a region or in the tower": _can_find_runes(state, campaign),
            "only weapons can lie on the ground": all(
                one.kind in campaign.tower_weapons for one in world.loose_weapons
            ),
        }
    )
    yield from _indoors(Playthrough(setup, state))


def _in_progress(progress: Progress, campaign: Campaign) -> Iterator[str]:
    levels, points = campaign.tuning.levels, progress.traits.values()
    next_level = exp_for(progress.level + 1, levels.first_exp, levels.more_exp)
    most_points = progress.level + MOST_STARTING_POINTS
    return unmet(
        {
            "the hero must have every trait": progress.traits.keys() == set(TRAITS),
            "the hero's level must fit its exp": progress.exp < next_level,
            "the hero's traits must fit its level": max(points, default=0) < most_points,
            "no piece of gear can be worn twice": are_distinct(progress.gear),
            "the hero has too many of a keepsake": all(
                progress.keepsakes.count(kept.id) <= kept.most
                for kept in campaign.keepsakes.values()
            ),
        }
    )


def _is_known_death(death: Death | None, campaign: Campaign) -> bool:
    foes, rules = campaign.catacomb.enemies, campaign.overworld
    if death is None:
        return True
    if death.killer in foes.species:
        return death.weapon in foes.tells
    powers = [*rules.all_powers(), *rules.pieces.values()]
    damages = (one for power in powers for one in power.all_effects() if isinstance(one, Damage))
    tables = rules.creatures, rules.grounds, rules.reactions, rules.statuses, rules.pieces
    causes = {COLLAPSE, COLLISION, *rules.champions, *(one.cause for one in damages)}
    return death.killer in causes.union(*tables, rules.attacks)


def _is_known_talk(state: CampaignState, campaign: Campaign) -> bool:
    if state.talk is None:
        return True
    site = campaign.regions[state.region].sites.get(state.talk.site)
    is_in_place = isinstance(site, TowerDoor) == (state.tower_visit is not None)
    return is_in_place and state.talk.topic in _topics_of(site, campaign)


def _was_said(exchange: Exchange, campaign: Campaign) -> bool:
    topic = _topics_of(sites_of(campaign)[exchange.site], campaign).get(exchange.topic)
    return topic is not None and any(reply.id == exchange.reply for reply in topic.replies)


def _topics_of(site: Site | None, campaign: Campaign) -> Mapping[str, Topic]:
    name = site.conversation if isinstance(site, Talk | TowerDoor) else None
    return campaign.conversations[name].topics if name else {}


def _can_find_runes(state: CampaignState, campaign: Campaign) -> bool:
    far, visit = state.far_runes, state.tower_visit or state.left_off
    if far and far.region in campaign.regions:
        return far.heap.cell in area_of(campaign.regions[far.region].map)
    return not far or (visit is not None and far.region == visit.door)


def _indoors(game: Playthrough) -> Iterator[str]:
    """A catacomb and the tower are checked against the rules that the campaign derives for them."""
    state, campaign = game.state, game.campaign
    if visit := state.catacomb_visit:
        catacomb_visit.resume(game, visit, Dice(""))
        assert isinstance(game.indoors, Catacomb)
        yield from faults_in_catacomb_state(visit.state, game.indoors.rules)
        if game.indoors.over or visit.state.hero_left:
            yield "the visit to a catacomb has already ended."
    for climb in filter(None, (state.tower_visit, state.left_off)):
        floors = [
            changed_floor(floor, campaign.tower_tuning) if number == climb.state.floor else floor
            for number, floor in enumerate(campaign.floors, 1)  # The others are only counted.
        ]
        rules = tower_stats.rules_for(game, state.progress)
        yield from faults_in_tower_state(climb.state, rules, floors)
        is_won_by_tower = state.won and not (campaign.tuning.won_by or state.ending)
        yield from unmet({"only a won game has a won tower": is_won_by_tower == climb.state.won})
