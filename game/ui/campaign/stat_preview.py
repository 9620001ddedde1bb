"""Asks the engine what the hero's stats would be after a change, in each of the three places."""

from copy import copy
from typing import NamedTuple

from msgspec.structs import replace

from game.content.wording import say
from game.engine.campaign import catacomb_rules, catacomb_visit, hero_stats, tower_stats
from game.engine.campaign.game import CampaignGame
from game.engine.campaign.rules import Trait
from game.engine.overworld.attacks import Weapon

PLACES = ("overworld", "catacomb", "tower")


class Change(NamedTuple):
    """One stat as it is shown, before and after a change to the hero."""

    stat: str  # It is a key under `sheet.figure` in the wording.
    before: str
    after: str


class WeaponPreview(NamedTuple):
    """Says what a weapon would do in the hero's hand, in each place."""

    weapon: Weapon
    catacomb_bonus: int
    tower: tower_stats.ShownStats


def preview_weapon(game: CampaignGame, weapon: str, more_upgrades: int = 0) -> WeaponPreview:
    upgrades = game.progress.upgrades
    level = upgrades.get(weapon, 0) + more_upgrades
    armed = _with_progress(game, wielded=weapon, upgrades={**upgrades, weapon: level})
    duel = catacomb_rules.hero_tuning(game.campaign.catacomb, catacomb_visit.visitor(armed))
    return WeaponPreview(_wielded(armed), duel.weapon_bonus, tower_stats.shown_stats(armed))


def trait_changes(game: CampaignGame, trait: Trait) -> dict[str, list[Change]]:
    """List, by place, the stats that one more point would change."""
    traits = game.progress.traits
    return _changes(game, _with_progress(game, traits={**traits, trait: traits[trait] + 1}))


def gear_changes(game: CampaignGame, piece: str) -> dict[str, list[Change]]:
    """List, by place, the stats that a piece of gear changes by being worn."""
    others = [worn for worn in game.progress.gear if worn != piece]
    return _changes(_with_progress(game, gear=others), game)


def stats_by_place(game: CampaignGame) -> dict[str, dict[str, str]]:
    outdoors, tower = game.stats, tower_stats.shown_stats(game)
    duel = catacomb_rules.hero_tuning(game.campaign.catacomb, catacomb_visit.visitor(game))
    assert duel.defend
    return {
        "overworld": {
            "health": f"{outdoors.max_hp:,}",
            "focus": str(outdoors.max_focus),
            "damage": str(_wielded(game).damage),
            "taken": f"{outdoors.damage_taken}%",
            "free_steps": f"{outdoors.speed}%",
        },
        "catacomb": {
            "health": str(duel.health[0]),
            "stamina": str(duel.stamina[0]),
            "guard_takes": f"{duel.defend.takes}%",
            "guard_regains": f"{duel.defend.regains}%",
            "agility": str(duel.agility),
            "bonus": str(duel.weapon_bonus),
        },
        "tower": {
            "health": f"{tower.max_hp:,}",
            "damage": str(tower.damage),
            "block": f"{tower.block_percent}%",
            "block_lasts": say("codex.seconds", seconds=f"{tower.block_seconds:.1f}"),
            "speed": f"{tower.speed:.2f}",
        },
    }


def _changes(old_game: CampaignGame, new_game: CampaignGame) -> dict[str, list[Change]]:
    before, after, changes = stats_by_place(old_game), stats_by_place(new_game), {}
    for place in PLACES:
        every = (Change(stat, old, after[place][stat]) for stat, old in before[place].items())
        changes[place] = [change for change in every if change.before != change.after]
    return changes


def _with_progress(game: CampaignGame, **changes: object) -> CampaignGame:
    """Return the game with a changed hero. It shares all else with the real one: only read it."""
    changed = copy(game)
    changed.state = replace(game.state, progress=replace(game.progress, **changes))
    return changed


def _wielded(game: CampaignGame) -> Weapon:
    """Return the weapon in hand, with its upgrades and the hero's strength."""
    rules = hero_stats.rules_for(game.campaign, game.progress, game.stats, game.region, 100)
    return rules.weapons[game.progress.wielded]
