"""What the hero comes to in each rule set, now or after a change, by the engine's own sums."""

from copy import copy
from typing import NamedTuple

from msgspec.structs import replace

from game.content.wording import say
from game.engine.campaign import (
    catacomb_rules,
    catacomb_visit,
    hero_stats,
    tower_stats,
)
from game.engine.campaign.game import CampaignGame
from game.engine.campaign.rules import Trait
from game.engine.overworld.attacks import Weapon

PLACES = ("overworld", "catacomb", "tower")


class Change(NamedTuple):
    figure: str  # a key under `sheet.figure` in the wording
    before: str
    after: str


def supposing(game: CampaignGame, **changes: object) -> CampaignGame:
    """The game with a changed hero, for reckoning only: all else in it is the real game's."""
    supposed = copy(game)
    supposed.state = replace(game.state, progress=replace(game.progress, **changes))
    return supposed


def trait_changes(game: CampaignGame, trait: Trait) -> dict[str, list[Change]]:
    """By place: each figure that one more point would change."""
    traits = game.progress.traits
    raised = supposing(game, traits={**traits, trait: traits[trait] + 1})
    return _changes(game, raised)


def gear_changes(game: CampaignGame, piece: str) -> dict[str, list[Change]]:
    """By place: each figure without a piece of gear that is worn, and with it."""
    return _changes(
        supposing(game, gear=[worn for worn in game.progress.gear if worn != piece]), game
    )


def _changes(old_game: CampaignGame, new_game: CampaignGame) -> dict[str, list[Change]]:
    before, after = figures_for(old_game), figures_for(new_game)
    return {
        place: [
            Change(name, old, after[place][name])
            for name, old in before[place].items()
            if old != after[place][name]
        ]
        for place in PLACES
    }


def figures_for(game: CampaignGame) -> dict[str, dict[str, str]]:
    build, above = game.stats, tower_stats.shown_stats(game)
    below = catacomb_rules.hero_tuning(game.campaign.catacomb, catacomb_visit.visitor(game))
    assert below.defend
    return {
        "overworld": {
            "health": f"{build.max_hp:,}",
            "focus": str(build.max_focus),
            "damage": str(wielded_in(game).damage),
            "taken": f"{build.damage_taken}%",
            "free_steps": f"{build.speed}%",
        },
        "catacomb": {
            "health": str(below.health[0]),
            "stamina": str(below.stamina[0]),
            "guard_takes": f"{below.defend.takes}%",
            "guard_regains": f"{below.defend.regains}%",
            "agility": str(below.agility),
            "bonus": str(below.weapon_bonus),
        },
        "tower": {
            "health": f"{above.max_hp:,}",
            "damage": str(above.damage),
            "block": f"{above.block_percent}%",
            "block_lasts": say("codex.seconds", seconds=f"{above.block_seconds:.1f}"),
            "speed": f"{above.speed:.2f}",
        },
    }


def wielded_in(game: CampaignGame) -> Weapon:
    """With its upgrades and the hero's strength."""
    rules = hero_stats.rules_for(game.campaign, game.progress, game.stats, game.region, 100)
    return rules.weapons[game.progress.wielded]


class Appraisal(NamedTuple):
    """What a weapon would do in the hero's hand, everywhere."""

    weapon: Weapon
    catacomb_bonus: int
    tower: tower_stats.ShownStats


def appraise(game: CampaignGame, weapon: str, more_upgrades: int = 0) -> Appraisal:
    upgrades = game.progress.upgrades
    level = upgrades.get(weapon, 0) + more_upgrades
    armed = supposing(game, wielded=weapon, upgrades={**upgrades, weapon: level})
    below = catacomb_rules.hero_tuning(game.campaign.catacomb, catacomb_visit.visitor(armed))
    return Appraisal(wielded_in(armed), below.weapon_bonus, tower_stats.shown_stats(armed))
