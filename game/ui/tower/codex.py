"""Makes the codex pages for the tower's monsters and items."""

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
from game.ui.widgets.descriptions import tower_weapon_notes
from game.ui.widgets.hero import tower_trait_text


def pages(content: Content, _game: object = None) -> Iterator[Page]:
    return _pages(content.tower, "tower")


def journey_pages(campaign: Campaign) -> Iterator[Page]:
    """Monsters are shown at their lowest rank, in a first cycle of standard difficulty."""
    rules = tower_stats.with_monsters(campaign, "standard", cycle=100, harm=100)
    return (page._replace(chapter=say("codex.chapter.tower")) for page in _pages(rules, "journey"))


def weapon_note(weapon: TowerWeapon, damage: int) -> tuple[str, str]:
    """Return a heading and a few sentences on what a campaign's weapon does in the tower."""
    seconds = (weapon.windup + weapon.strike + weapon.recover) / SECOND
    plain = say("ascent.arm.plain", damage=damage, seconds=seconds, reach=weapon.reach / CELL)
    return say("ascent.arm.heading"), " ".join((plain, *tower_weapon_notes(weapon)))


def met_in(game: Tower) -> Iterator[str]:
    yield from (monster.kind for monster in game.world.awake_monsters())
    yield from (item for item, count in game.world.hero.items.items() if count)
    yield from game.world.hero.effects


def _pages(rules: Rules, mode: str) -> Iterator[Page]:
    for species in rules.monsters.values():
        quickest = min(rules.moves[move].windup for move in species.pattern)
        stats: dict[str, str] = {t: tower_trait_text(t, getattr(species.traits, t)) for t in TRAITS}
        stats |= {"windup": _seconds(quickest), "exp": str(species.exp)}
        yield Page(mode, species.id, "bestiary", f"tower_{species.id}", stats)
    for item in ITEMS:
        stats = {"lasts": _seconds(rules.tuning.item_durations[item])}
        yield Page(mode, item, "armoury", f"pickup_{item}", stats)


def _seconds(ticks: int) -> str:
    return say("codex.seconds", seconds=f"{round(ticks / SECOND, 1):g}")
