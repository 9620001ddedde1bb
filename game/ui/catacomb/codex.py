"""Makes the codex pages for the catacomb's enemies and gear."""

from collections.abc import Iterator

from game.content.content import Content
from game.content.wording import name_of, say
from game.engine.campaign.catacomb_rules import CatacombTuning
from game.engine.catacomb.game import Catacomb
from game.engine.catacomb.rules import Gear, Species, percent_of
from game.ui.catacomb.duel_text import pattern_text, tell_name, temperament_name
from game.ui.catacomb.rewards import gear_changes
from game.ui.play.codex_pages import Page


def pages(content: Content, _game: object = None) -> Iterator[Page]:
    enemies, thresholds = content.catacomb.tuning.enemies, content.catacomb.tuning.thresholds
    stats = {
        "health": _span(*enemies.health),
        "stamina": _span(*enemies.stamina),
        "defends": say("codex.both_under", share=thresholds.defends_under),
        "rests": say("codex.stamina_under", share=thresholds.rests_under),
    }
    for kind in enemies.kinds:
        yield Page("catacomb", kind, "bestiary", kind, stats)
    for gear in content.catacomb.gear.values():
        stats = _gear_stats(gear) | {"value": str(gear.value)}
        yield Page("catacomb", gear.id, "armoury", gear.id, stats)


def journey_pages(tuning: CatacombTuning) -> Iterator[Page]:
    """A stat runs from the first catacomb's least to the last one's most. Keepers roll the most."""
    first, last = tuning.tiers[0], tuning.tiers[-1]
    for name, place in tuning.places.items():
        for kind in (*place.kinds, place.keeper):
            species, lowest = tuning.enemies.species[kind], max if kind == place.keeper else min
            stats = {
                "health": _span(lowest(first.health), max(last.health), species.health),
                "stamina": _span(lowest(first.stamina), max(last.stamina), species.stamina),
                "temperament": temperament_name(species),
                "exp": _span(first.exp, last.exp, species.exp),
            }
            notes = tuple(_notes(species))
            yield Page("journey", kind, "bestiary", kind, stats, name_of(name), notes=notes)
        for piece in place.gear:
            stats = _gear_stats(tuning.gear[piece])
            yield Page("journey", piece, "armoury", piece, stats, name_of(name))


def met_in(game: Catacomb) -> Iterator[str]:
    yield from game.state.hero.gear
    yield from (enemy.kind for enemy in game.state.felled)
    if foe := game.state.current_foe():
        yield foe.kind


def _gear_stats(gear: Gear) -> dict[str, str]:
    return {name: f"{change:+}" for name, change in gear_changes(gear).items()}


def _span(least: int, most: int, percent: int = 100) -> str:
    return say("catacomb.span", least=percent_of(least, percent), most=percent_of(most, percent))


def _notes(species: Species) -> Iterator[tuple[str, str]]:
    if species.pace:
        yield say("codex.tells.board"), say("codex.tells.hunts", pace=species.pace)
    yield say("codex.tells.pattern"), pattern_text(species.pattern)
    if species.second_pattern:
        yield say("codex.tells.wounded"), pattern_text(species.second_pattern)
    if reactions := [
        say("codex.tells.answer", choice=say(f"codex.cue.{cause}"), tell=tell_name(tell))
        for cause, tell in species.reactions.items()
    ]:
        yield say("codex.tells.answers"), " ".join(reactions)
