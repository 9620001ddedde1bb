"""The overworld's creatures and weapons."""

from collections.abc import Iterator
from itertools import product

from game.content.content import Content
from game.content.wording import name_of, say
from game.engine.overworld.attacks import Weapon
from game.engine.overworld.game import Overworld
from game.engine.overworld.legal_commands import usable_weapons
from game.engine.overworld.rules import Rules, Species
from game.ui.play.codex_pages import Page

ACROSS, DOWN = 9, 5  # cells in sight, to each side of the hero


def pages(content: Content, _game: object = None) -> Iterator[Page]:
    rules = content.overworld
    for kind in rules.creatures.values():
        if not kind.merchant:
            yield Page("classic", kind.id, "bestiary", kind.id, _creature_figures(rules, kind))
    for weapon in rules.weapons.values():
        yield Page("classic", weapon.id, "armoury", f"icon_{weapon.id}", _weapon_figures(weapon))


def met_in(game: Overworld) -> Iterator[str]:
    world, (x, y) = game.world, game.world.hero.cell
    yield from usable_weapons(world)
    seen = world.creatures_in(range(x - ACROSS, x + ACROSS + 1), range(y - DOWN, y + DOWN + 1))
    yield from (creature.kind for creature in seen if not creature.lurking)
    if world.merchant_nearby():
        yield from (weapon.id for weapon in world.rules.stock())


def _creature_figures(rules: Rules, kind: Species) -> dict[str, str]:
    figures = {"health": f"{kind.hp:,}", "family": name_of(kind.family)}
    if arm := rules.weapon_of(kind):
        blow = say("figure.blow", damage=arm.damage, accuracy=arm.accuracy)
        figures["attack"] = f"{name_of(arm.id)}, {blow}"
        if arm.skill:
            share = say("tip.area_share", chance=rules.tuning.area_attack_chance)
            figures["area"] = f"{name_of(arm.skill)}, {share}"
    if kind.remains:
        figures["rises"] = say("tip.turns", turns=kind.remains.turns)
    else:
        figures["runes"] = "{:,}–{:,}".format(*kind.runes)
    for ground, side in product(rules.grounds.values(), ("west", "east")):
        if (spawn := getattr(ground, side)) and spawn.kind == kind.id:
            figures["home"] = say(
                f"codex.in_{side}", ground=name_of(ground.id), chance=spawn.chance
            )
    return figures


def _weapon_figures(weapon: Weapon) -> dict[str, str]:
    figures = {
        "damage": str(weapon.damage),
        "accuracy": f"{weapon.accuracy}%",
        "skill": name_of(weapon.skill or "no_skill"),
    }
    if weapon.price is not None:
        figures["price"] = f"{weapon.price:,}"
    if weapon.glyph:
        figures["resale"] = f"{weapon.resale:,}"
    return figures
