"""The catacomb's enemies and gear."""

from collections.abc import Iterator

from game.content.catacomb import load_catacomb_rules
from game.content.wording import say
from game.engine.catacomb.game import Catacomb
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
        changes = {"health": gear.health, "stamina": gear.stamina, "agility": gear.agility}
        effects = {name: f"{change:+}" for name, change in changes.items() if change}
        yield Page("catacomb", gear.id, "armoury", gear.id, {**effects, "value": str(gear.value)})


def met_in(game: Catacomb) -> Iterator[str]:
    yield from game.state.hero.gear
    yield from (enemy.kind for enemy in game.state.slain)
    if foe := game.state.opponent():
        yield foe.kind
