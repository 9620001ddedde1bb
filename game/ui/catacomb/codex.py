"""The catacomb's enemies and gear."""

from collections.abc import Iterator

from game.content.content import Content
from game.content.wording import name_of, say
from game.engine.campaign.catacomb_rules import CatacombTuning
from game.engine.catacomb.game import Catacomb
from game.engine.catacomb.rules import Gear, Species, percent_of
from game.ui.catacomb.duel_log import steps_in_words
from game.ui.play.codex_pages import Page


def pages(content: Content, _game: object = None) -> Iterator[Page]:
    rules = content.catacomb
    enemies, temperament = rules.tuning.enemies, rules.tuning.thresholds
    figures = {
        "health": "{}–{}".format(*enemies.health),
        "stamina": "{}–{}".format(*enemies.stamina),
        "defends": say("codex.both_under", share=temperament.defends_under),
        "rests": say("codex.stamina_under", share=temperament.rests_under),
    }
    for kind in enemies.kinds:
        yield Page("catacomb", kind, "bestiary", kind, figures)
    for gear in rules.gear.values():
        yield Page(
            "catacomb", gear.id, "armoury", gear.id, {**_effects(gear), "value": str(gear.value)}
        )


def journey_pages(tombs: CatacombTuning) -> Iterator[Page]:
    """The enemies, keepers and gear of the Journey's catacombs. `met_in` serves for them too."""
    for place, tomb in tombs.places.items():
        for kind in (*tomb.kinds, tomb.keeper):
            nature = tombs.enemies.species[kind]
            figures, notes = _figures(tombs, nature, kind == tomb.keeper), tuple(_notes(nature))
            yield Page("journey", kind, "bestiary", kind, figures, name_of(place), notes=notes)
        for piece in tomb.gear:
            effects = _effects(tombs.gear[piece])
            yield Page("journey", piece, "armoury", piece, effects, name_of(place))


def met_in(game: Catacomb) -> Iterator[str]:
    yield from game.state.hero.gear
    yield from (enemy.kind for enemy in game.state.felled)
    if foe := game.state.current_foe():
        yield foe.kind


def _effects(gear: Gear) -> dict[str, str]:
    changes = {"health": gear.health, "stamina": gear.stamina, "agility": gear.agility}
    return {name: f"{change:+}" for name, change in changes.items() if change}


def _span(least: int, most: int, percent: int) -> str:
    return say("catacomb.span", least=percent_of(least, percent), most=percent_of(most, percent))


def _figures(tombs: CatacombTuning, nature: Species, keeper: bool) -> dict[str, str]:
    """From the first catacomb's least to the last one's most. A keeper always rolls the most."""
    first, last, end = tombs.tiers[0], tombs.tiers[-1], int(keeper)
    return {
        "health": _span(first.health[end], last.health[1], nature.health),
        "stamina": _span(first.stamina[end], last.stamina[1], nature.stamina),
        "temperament": say(f"catacomb.temperament.{nature.temperament}"),
        "exp": _span(first.exp, last.exp, nature.exp),
    }


def _notes(nature: Species) -> Iterator[tuple[str, str]]:
    if nature.pace:
        yield say("codex.tells.board"), say("codex.tells.hunts", pace=nature.pace)
    for topic, pattern in (("pattern", nature.pattern), ("wounded", nature.second_pattern)):
        if pattern:
            yield say(f"codex.tells.{topic}"), steps_in_words(pattern)
    if nature.reactions:
        answers = (
            say(
                "codex.tells.answer",
                choice=say(f"codex.cue.{cue}"),
                tell=say(f"catacomb.tell.{tell}.name"),
            )
            for cue, tell in nature.reactions.items()
        )
        yield say("codex.tells.answers"), " ".join(answers)
