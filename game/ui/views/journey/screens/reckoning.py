"""What the hero comes to in each rule set, now or after a change, by the engine's own sums."""

from typing import NamedTuple

from msgspec.structs import replace

from game.content.wording import say
from game.engine.journey import ascent, delve, outfit, tombs
from game.engine.journey.game import Journey
from game.engine.journey.rules import Trait
from game.engine.journey.state import Pilgrim
from game.engine.overworld.arms import Weapon

PLACES = ("overworld", "catacomb", "tower")


class Change(NamedTuple):
    figure: str  # a key under `sheet.figure` in the wording
    before: str
    after: str


def trait_changes(game: Journey, trait: Trait) -> dict[str, list[Change]]:
    """By place: each figure that one more point would change."""
    now = game.pilgrim
    raised = replace(now, traits={**now.traits, trait: now.traits[trait] + 1})
    before, after = figures_for(game, now), figures_for(game, raised)
    return {
        place: [
            Change(name, old, after[place][name])
            for name, old in before[place].items()
            if old != after[place][name]
        ]
        for place in PLACES
    }


def figures_for(game: Journey, pilgrim: Pilgrim) -> dict[str, dict[str, str]]:
    build = outfit.build_of(game.setup, pilgrim, game.state.difficulty)
    points = pilgrim.traits
    visitor = delve.visitor(game)._replace(
        health=points["health"],
        strength=points["strength"],
        defence=points["defence"],
        speed=points["speed"],
        weapon_damage=outfit.upgraded(game.campaign, pilgrim, pilgrim.wielded).damage,
    )
    below = tombs.hero_figures(game.campaign.catacomb, visitor)
    assert below.guard
    above = ascent.tower_figures(game, points, pilgrim.wielded)
    return {
        "overworld": {
            "health": f"{build.max_hp:,}",
            "damage": str(weapon_of(game, pilgrim, pilgrim.wielded).damage),
            "taken": f"{build.takes}%",
            "free_steps": f"{build.speed}%",
        },
        "catacomb": {
            "health": str(below.health[0]),
            "stamina": str(below.stamina[0]),
            "guard_takes": f"{below.guard.takes}%",
            "guard_regains": str(below.guard.regains),
            "agility": str(below.agility),
            "bonus": str(below.bonus),
        },
        "tower": {
            "health": f"{above.max_hp:,}",
            "damage": str(above.damage),
            "block": f"{above.block_percent}%",
            "block_lasts": say("codex.seconds", seconds=f"{above.block_seconds:.1f}"),
            "speed": f"{above.speed:.2f}",
        },
    }


def weapon_of(game: Journey, pilgrim: Pilgrim, weapon: str) -> Weapon:
    """With its upgrades and the hero's strength."""
    build = outfit.build_of(game.setup, pilgrim, game.state.difficulty)
    return outfit.rules_for(game.campaign, pilgrim, build, game.region, 100).weapons[weapon]


def once_upgraded(game: Journey, weapon: str) -> Weapon:
    upgrades = {**game.pilgrim.upgrades, weapon: game.pilgrim.upgrades.get(weapon, 0) + 1}
    return weapon_of(game, replace(game.pilgrim, upgrades=upgrades), weapon)


def indoors_with(game: Journey, weapon: str) -> dict[str, str]:
    """By place: what wielding it would do there."""
    below = figures_for(game, replace(game.pilgrim, wielded=weapon))["catacomb"]
    above = ascent.tower_figures(game, weapon=weapon)
    return {
        "catacomb": say("sheet.in_catacomb", bonus=below["bonus"]),
        "tower": say(
            "sheet.in_tower",
            damage=above.damage,
            reach=f"{above.reach:.1f}",
            seconds=f"{above.swing_seconds:.2f}",
        ),
    }
