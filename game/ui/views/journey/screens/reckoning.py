"""What the hero comes to in each rule set, now or after a change, by the engine's own sums."""

from copy import copy
from typing import NamedTuple

from msgspec.structs import replace

from game.content.wording import say
from game.engine.journey import ascent, delve, outfit, tombs
from game.engine.journey.game import Journey
from game.engine.journey.rules import Trait
from game.engine.overworld.arms import Weapon

PLACES = ("overworld", "catacomb", "tower")


class Change(NamedTuple):
    figure: str  # a key under `sheet.figure` in the wording
    before: str
    after: str


def supposing(game: Journey, **changes: object) -> Journey:
    """The game with a changed hero, for reckoning only: all else in it is the real game's."""
    supposed = copy(game)
    supposed.pilgrim = replace(game.pilgrim, **changes)
    return supposed


def trait_changes(game: Journey, trait: Trait) -> dict[str, list[Change]]:
    """By place: each figure that one more point would change."""
    traits = game.pilgrim.traits
    raised = supposing(game, traits={**traits, trait: traits[trait] + 1})
    return _changes(game, raised)


def gear_changes(game: Journey, piece: str) -> dict[str, list[Change]]:
    """By place: each figure without a piece of gear that is worn, and with it."""
    return _changes(
        supposing(game, gear=[worn for worn in game.pilgrim.gear if worn != piece]), game
    )


def _changes(old_game: Journey, new_game: Journey) -> dict[str, list[Change]]:
    before, after = figures_for(old_game), figures_for(new_game)
    return {
        place: [
            Change(name, old, after[place][name])
            for name, old in before[place].items()
            if old != after[place][name]
        ]
        for place in PLACES
    }


def figures_for(game: Journey) -> dict[str, dict[str, str]]:
    build, above = game.build, ascent.tower_figures(game)
    below = tombs.hero_figures(game.campaign.catacomb, delve.visitor(game))
    assert below.guard
    return {
        "overworld": {
            "health": f"{build.max_hp:,}",
            "focus": str(build.max_focus),
            "damage": str(wielded_in(game).damage),
            "taken": f"{build.takes}%",
            "free_steps": f"{build.speed}%",
        },
        "catacomb": {
            "health": str(below.health[0]),
            "stamina": str(below.stamina[0]),
            "guard_takes": f"{below.guard.takes}%",
            "guard_regains": f"{below.guard.regains}%",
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


def wielded_in(game: Journey) -> Weapon:
    """With its upgrades and the hero's strength."""
    rules = outfit.rules_for(game.campaign, game.pilgrim, game.build, game.region, 100)
    return rules.weapons[game.pilgrim.wielded]


class Appraisal(NamedTuple):
    """What a weapon would do in the hero's hand, everywhere."""

    weapon: Weapon
    catacomb_bonus: int
    tower: ascent.TowerFigures


def appraise(game: Journey, weapon: str, more_upgrades: int = 0) -> Appraisal:
    upgrades = game.pilgrim.upgrades
    level = upgrades.get(weapon, 0) + more_upgrades
    armed = supposing(game, wielded=weapon, upgrades={**upgrades, weapon: level})
    below = tombs.hero_figures(game.campaign.catacomb, delve.visitor(armed))
    return Appraisal(wielded_in(armed), below.bonus, ascent.tower_figures(armed))
