"""The tower's monsters and items."""

from collections.abc import Iterator

from game.content.content import Content
from game.content.wording import say
from game.engine.campaign import tower_stats
from game.engine.campaign.state import Campaign
from game.engine.campaign.tower_rules import TowerWeapon
from game.engine.tower.game import Tower
from game.engine.tower.geometry import CELL, SECOND
from game.engine.tower.rules import ITEMS, TRAITS, Rules
from game.ui.play.codex_pages import Page
from game.ui.widgets.descriptions import edge_notes


def pages(content: Content, _game: object = None) -> Iterator[Page]:
    return _pages(content.tower, "tower")


def journey_pages(campaign: Campaign) -> Iterator[Page]:
    """At their lowest rank, in a first cycle of standard difficulty."""
    rules = tower_stats.with_monsters(campaign, "standard", cycle=100, harm=100)
    return (page._replace(chapter=say("codex.chapter.tower")) for page in _pages(rules, "journey"))


def arm_note(arm: TowerWeapon, damage: int) -> tuple[str, str]:
    """How one of the Journey's weapons fares in the tower."""
    seconds = (arm.windup + arm.strike + arm.recover) / SECOND
    plain = say("ascent.arm.plain", damage=damage, seconds=seconds, reach=arm.reach / CELL)
    return say("ascent.arm.heading"), " ".join((plain, *edge_notes(arm)))


def _pages(rules: Rules, mode: str) -> Iterator[Page]:
    for kind in rules.monsters.values():
        figures: dict[str, str] = {trait: str(getattr(kind.traits, trait)) for trait in TRAITS}
        figures["speed"] = f"{kind.traits.speed * SECOND / CELL:.2f}"
        quickest = min(rules.moves[move].windup for move in kind.pattern)
        figures |= {"windup": _seconds(quickest), "exp": str(kind.exp)}
        yield Page(mode, kind.id, "bestiary", f"tower_{kind.id}", figures)
    for item in ITEMS:
        lasts = {"lasts": _seconds(rules.tuning.item_durations[item])}
        yield Page(mode, item, "armoury", f"pickup_{item}", lasts)


def met_in(game: Tower) -> Iterator[str]:
    attempt = game.state.attempt
    yield from (monster.kind for monster in attempt.monsters if monster.awake)
    yield from (item for item, count in attempt.hero.items.items() if count)
    yield from attempt.hero.effects


def _seconds(ticks: int) -> str:
    return say("codex.seconds", seconds=f"{round(ticks / SECOND, 1):g}")
