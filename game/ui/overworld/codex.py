"""The codex pages of Classic's creatures and weapons, and which of them the hero has met."""

from collections.abc import Iterator
from itertools import product

from game.content.content import Content
from game.content.wording import name_of, say
from game.engine.overworld.attacks import Weapon
from game.engine.overworld.game import Overworld
from game.engine.overworld.legal_commands import usable_weapons
from game.engine.overworld.rules import Rules, Species
from game.ui.play.codex_pages import Page

ACROSS, DOWN = 9, 5  # The hero sees this many cells to each side.


def pages(content: Content, _game: object = None) -> Iterator[Page]:
    rules = content.overworld
    for kind in rules.creatures.values():
        if not kind.merchant:
            yield Page("classic", kind.id, "bestiary", kind.id, _creature_stats(rules, kind))
    for weapon in rules.weapons.values():
        yield Page("classic", weapon.id, "armoury", f"icon_{weapon.id}", _weapon_stats(weapon))


def met_in(game: Overworld) -> Iterator[str]:
    world, (x, y) = game.world, game.world.hero.cell
    yield from usable_weapons(world)
    seen = world.creatures_in(range(x - ACROSS, x + ACROSS + 1), range(y - DOWN, y + DOWN + 1))
    yield from (creature.kind for creature in seen if not creature.lurking)
    if world.merchant_nearby():
        yield from (weapon.id for weapon in world.rules.stock())


def _creature_stats(rules: Rules, kind: Species) -> dict[str, str]:
    stats = {"health": f"{kind.hp:,}", "family": name_of(kind.family)}
    if weapon := rules.weapon_of(kind):
        blow = say("figure.blow", damage=weapon.damage, accuracy=weapon.accuracy)
        stats["attack"] = f"{name_of(weapon.id)}, {blow}"
        if weapon.skill:
            share = say("tip.area_share", chance=rules.tuning.area_attack_chance)
            stats["area"] = f"{name_of(weapon.skill)}, {share}"
    if kind.remains:
        stats["rises"] = say("tip.turns", turns=kind.remains.turns)
    else:
        stats["runes"] = "{:,}–{:,}".format(*kind.runes)
    for ground, side in product(rules.grounds.values(), ("west", "east")):
        if (spawn := getattr(ground, side)) and spawn.kind == kind.id:
            stats["home"] = say(f"codex.in_{side}", ground=name_of(ground.id), chance=spawn.chance)
    return stats


def _weapon_stats(weapon: Weapon) -> dict[str, str]:
    stats = {
        "damage": str(weapon.damage),
        "accuracy": f"{weapon.accuracy}%",
        "skill": name_of(weapon.skill or "no_skill"),
    }
    if weapon.price is not None:
        stats["price"] = f"{weapon.price:,}"
    if weapon.glyph:
        stats["resale"] = f"{weapon.resale:,}"
    return stats
