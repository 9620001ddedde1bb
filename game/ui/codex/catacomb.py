"""The catacomb's enemies and gear."""

from collections.abc import Iterator

from game.content.catacomb import load_catacomb_rules, load_tombs
from game.content.wording import name_of, say
from game.engine.catacomb.game import Catacomb
from game.engine.catacomb.rules import Gear, part_of
from game.ui.art import sprite_or
from game.ui.codex import Page


def pages() -> Iterator[Page]:
    rules = load_catacomb_rules()
    enemies, temperament = rules.figures.enemies, rules.figures.temperament
    figures = {
        "health": "{}–{}".format(*enemies.health),
        "stamina": "{}–{}".format(*enemies.stamina),
        "defends": say("codex.both_under", share=temperament.defends_under),
        "rests": say("codex.stamina_under", share=temperament.rests_under),
    }
    for kind in enemies.kinds:
        yield Page("catacomb", kind, "bestiary", sprite_or(kind, f"heavy_{kind}"), figures)
    for gear in rules.gear.values():
        yield Page(
            "catacomb", gear.id, "armoury", gear.id, {**_effects(gear), "value": str(gear.value)}
        )


def journey_pages() -> Iterator[Page]:
    """The enemies, keepers and gear of the Journey's catacombs. `met_in` serves for them too."""
    tombs = load_tombs()
    shallow, deep = tombs.depths[0], tombs.depths[-1]
    for place, tomb in tombs.places.items():
        haunt = {"haunt": name_of(place)}
        for kind in (*tomb.kinds, tomb.keeper):
            nature, least = (
                tombs.foes.natures[kind],
                int(kind == tomb.keeper),
            )  # its roll is the most
            figures = {
                "health": _span(shallow.health[least], deep.health[1], nature.health),
                "stamina": _span(shallow.stamina[least], deep.stamina[1], nature.stamina),
                "temperament": say(f"catacomb.temperament.{nature.temperament}.name"),
                "tells": ", ".join(say(f"catacomb.tell.{tell}.name") for tell in nature.pattern[0]),
            }
            yield Page(
                "journey", kind, "bestiary", sprite_or(kind, f"heavy_{kind}"), figures | haunt
            )
        for piece in tomb.gear:
            yield Page("journey", piece, "armoury", piece, _effects(tombs.gear[piece]) | haunt)


def met_in(game: Catacomb) -> Iterator[str]:
    yield from game.state.hero.gear
    yield from (enemy.kind for enemy in game.state.slain)
    if foe := game.state.opponent():
        yield foe.kind


def _effects(gear: Gear) -> dict[str, str]:
    changes = {"health": gear.health, "stamina": gear.stamina, "agility": gear.agility}
    return {name: f"{change:+}" for name, change in changes.items() if change}


def _span(least: int, most: int, percent: int) -> str:
    return say("catacomb.span", least=part_of(least, percent), most=part_of(most, percent))
