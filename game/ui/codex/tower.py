"""The tower's monsters and items."""

from collections.abc import Iterator

from game.content.tower import load_tower_rules
from game.content.wording import say
from game.engine.tower.game import Tower
from game.engine.tower.geometry import CELL, SECOND
from game.engine.tower.rules import ITEMS, TRAITS
from game.ui.codex import Page


def pages() -> Iterator[Page]:
    rules = load_tower_rules()
    for kind in rules.monsters.values():
        figures: dict[str, str] = {trait: str(getattr(kind.traits, trait)) for trait in TRAITS}
        figures["speed"] = f"{kind.traits.speed * SECOND / CELL:.2f}"
        quickest = min(rules.moves[move].windup for move in kind.pattern)
        figures |= {"windup": _seconds(quickest), "exp": str(kind.exp)}
        yield Page("tower", kind.id, "bestiary", f"tower_{kind.id}", figures)
    for item in ITEMS:
        lasts = {"lasts": _seconds(rules.figures.lasts[item])}
        yield Page("tower", item, "armoury", f"pickup_{item}", lasts)


def met_in(game: Tower) -> Iterator[str]:
    attempt = game.state.attempt
    yield from (monster.kind for monster in attempt.monsters if monster.awake)
    yield from (item for item, count in attempt.hero.items.items() if count)
    yield from attempt.hero.effects


def _seconds(ticks: int) -> str:
    return say("codex.seconds", seconds=f"{round(ticks / SECOND, 1):g}")
