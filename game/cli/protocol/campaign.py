"""A campaign in the protocol. Each scene has its own mode's fields, and those of the campaign."""

from typing import get_args

from msgspec.structs import asdict

from game.cli.protocol import catacomb, overworld, tower
from game.cli.protocol.spelling import Fields, unspell, verb_of, xy
from game.engine.campaign import arenas, talking
from game.engine.campaign.commands import Command as CampaignCommand
from game.engine.campaign.game import CampaignGame
from game.engine.campaign.goals import open_goals, waypoint
from game.engine.campaign.tower_visit import lost_runes
from game.engine.catacomb.game import Catacomb
from game.engine.overworld import collapse
from game.engine.overworld.game import Overworld
from game.engine.overworld.state import Windup
from game.engine.overworld.stats import armour_of
from game.engine.tower.game import Tower

VERBS = {verb_of(kind): kind for kind in get_args(CampaignCommand)}


def parse(words: list[str]) -> CampaignCommand | None:
    return unspell(words, VERBS)


def describe(game: CampaignGame) -> Fields:
    part, progress = game.part, game.progress
    if isinstance(part, Overworld):
        fields = _overworld(game, part)
    else:
        fields = catacomb.describe(part) if isinstance(part, Catacomb) else tower.describe(part)
    if isinstance(part, Tower):
        fields["items"] = tower.items(part.world, lost_runes(game))
    fields["hero"] |= {
        "level": progress.level,
        "exp": progress.exp,
        "unspent": progress.unspent,
        "traits": progress.traits,
        "runes": game.hero.runes,
        "wielded": progress.wielded,
        "upgrades": progress.upgrades,
        "gear": progress.gear,
        "seals": game.seals,
        "build": game.worn,
        "stowed": progress.stowed,
    }
    if game.tuning.embers is not None:
        fields["hero"]["embers"] = game.state.embers
    return fields | _actions(game, fields) | _progress(game) | _talk(game) | _land(game)


def _talk(game: CampaignGame) -> Fields:
    if not (talk := game.state.talk):
        return {}
    replies = [
        {"number": number, "id": reply.id, "price": reply.price, "gift": reply.gift}
        for number, reply in enumerate(talking.replies(game, talk), 1)
    ]
    return {"talk": {"site": talk.site, "topic": talk.topic, "replies": replies}}


def _land(game: CampaignGame) -> Fields:
    """Describe what the map of a collapsing land shows."""
    region, world = game.region, game.world
    if not (schedule := region.map.collapse):
        return {}
    landmarks = []
    for landmark in region.landmarks.values():
        cell = region.sites[landmark.site].cell
        falls_in = collapse.turns_left(world, cell)
        landmarks.append(asdict(landmark) | xy(cell) | {"falls_in": falls_in})
    clock = {
        "clock": world.state.clock,
        "falls_on": schedule.falls_on,
        "fallen": world.state.fallen_bands,
        "bands": schedule.bands,
    }
    return {"collapse": clock, "fog_in": arenas.turns_until_choking(game), "landmarks": landmarks}


def _actions(game: CampaignGame, fields: Fields) -> Fields:
    """List the legal actions with their odds. The campaign's own actions risk nothing."""
    actions = list(map(tower.listed_as, game.commands()))
    if not (odds := fields["odds"]):  # The tower has none.
        return {"actions": actions}
    return {"actions": actions, "odds": {name: odds.get(name, {"death": 0.0}) for name in actions}}


def _progress(game: CampaignGame) -> Fields:
    goals = [(goal.id, waypoint(game, goal.site)) for goal in open_goals(game)]
    return {
        "region": game.state.region,
        "offers": game.state.offers,
        "cycle": game.setup.cycle,
        "difficulty": game.state.difficulty,
        "goals": [{"id": name, **xy(way.cell)} for name, way in goals],
    }


def _overworld(game: CampaignGame, part: Overworld) -> Fields:
    fields, hero = overworld.describe(part), game.hero
    fields["hero"] |= {
        "focus": hero.focus,
        "max_focus": hero.max_focus,
        "supplies": hero.supplies,
        "poison": hero.statuses.get("poisoned", 0),
        "statuses": hero.statuses,
        "announced": [
            {"attack": one.source, "cells": one.cells, "turns": one.left} for one in hero.windups
        ],
        "free_step": hero.has_free_step,
    }
    fields["actors"] = [_actor(game, one) for one in fields["actors"]]
    fields["spills"] = [{"ground": spill.ground, **xy(spill.cell)} for spill in part.state.spills]
    changed, reactions = part.state.changed_grounds, part.state.reactions
    fields["changed_grounds"] = [{"ground": one.ground, **xy(one.cell)} for one in changed]
    fields["reactions"] = [{"reaction": one.reaction, **xy(one.cell)} for one in reactions]
    return fields


def _actor(game: CampaignGame, plain: overworld.Actor) -> Fields:
    actor, creature = asdict(plain), game.world.creatures[plain.id]
    if site := game.site_of(creature):
        return actor | {"site": site.id}
    actor |= {"max_hp": game.world.max_hp(creature), "open": creature.is_open}
    if windup := creature.windup:
        actor["announced"] = _windup(windup)
    warned = game.world.warnings() if creature.delayed else []
    if delayed := [_windup(one) for _, one in warned if one in creature.delayed]:
        actor["loosed"] = delayed
    if creature.size > 1:
        actor["size"] = creature.size
    if poise := game.world.max_poise(creature):
        actor["poise"] = poise - creature.poise_lost
    if creature.champion:
        actor["champion"] = creature.champion
    if creature.statuses:
        actor["statuses"] = creature.statuses
    if armour := armour_of(game.world, creature):
        actor["armour"] = armour
    return actor


def _windup(windup: Windup) -> Fields:
    return {"attack": windup.attack, "cells": windup.cells, "turns": windup.left}
