"""Makes the codex pages of a campaign's creatures and items, with the first cycle's numbers."""

from collections.abc import Iterator

from game.content.content import Content
from game.content.expedition.library import Library
from game.content.expedition.strengths import homes_of_foes
from game.content.wording import name_of, say
from game.engine.campaign.discovery import has_met, may_advise_on
from game.engine.campaign.game import CampaignGame
from game.engine.campaign.state import Campaign
from game.engine.campaign.tower_stats import shown_stats
from game.engine.catacomb.game import Catacomb
from game.engine.overworld.rules import Rules, Species
from game.engine.tower.game import Tower
from game.ui.campaign_mode import build_codex
from game.ui.campaign_mode.build_codex import MODE
from game.ui.catacomb import codex as catacomb
from game.ui.overworld import codex as overworld
from game.ui.overworld.tooltips.creatures import object_sentences
from game.ui.play.codex_pages import ListedAttack, Page
from game.ui.tower import codex as tower
from game.ui.widgets.descriptions import purpose_of, skill_effects, turns
from game.ui.widgets.items import blow_summary


def pages(content: Content, game: CampaignGame | None = None) -> Iterator[Page]:
    """While a `game` is in play, each weapon is shown as it would be in its hero's hand."""
    campaign = content.campaign
    for page in _bestiary(content.expedition):
        is_boss = campaign.overworld.creatures[page.id].boss
        yield page._replace(has_advice=not is_boss or game is None or may_advise_on(game, page.id))
    yield from _creatures_of_packs((game.campaign if game else campaign).overworld)
    yield from _objects(campaign.overworld)
    yield from build_codex.champion_pages(content)
    yield from build_codex.piece_pages(content, game.hero_class if game else None)
    yield from build_codex.reaction_pages(content)
    yield from _armoury(game.campaign if game else campaign, game)
    for page in catacomb.journey_pages(campaign.catacomb):
        yield page._replace(chapter=say("codex.chapter.catacombs"))
    yield from tower.journey_pages(campaign)


def met_in(game: CampaignGame) -> Iterator[str]:
    match game.indoors:
        case Catacomb():
            yield from catacomb.met_in(game.indoors)
        case Tower():
            yield from tower.met_in(game.indoors)
        case _:
            yield from (one for one in overworld.met_in(game.overworld) if has_met(game, one))
            yield from filter(None, (foe.champion for foe in game.hunters))
    yield from (*game.hero.supplies, *game.progress.keepsakes)
    yield from (*game.worn, *game.progress.stowed, *game.state.offers)
    yield from (piece.id for piece in game.world.born_with)


def _bestiary(library: Library) -> Iterator[Page]:
    """Sort creatures by region. One with no home goes with the one before it in the data."""
    campaign = library.base
    rules, home = campaign.overworld, campaign.tuning.first_region
    placed = {kind: land.id for kind, land in homes_of_foes(library).items()}
    placed |= {
        thing.kind: region.id
        for region in reversed(campaign.regions.values())
        for thing in region.map.things
    }
    by_region: dict[str, list[Page]] = {region: [] for region in campaign.regions}
    has_misses = rules.have_misses()
    for kind in (one for one in _foes(rules) if ":" not in one.id):
        home = placed.get(kind.id, home)
        by_region[home].append(_foe_page(rules, kind, name_of(home), has_misses))
    for found in by_region.values():
        yield from found


def _creatures_of_packs(rules: Rules) -> Iterator[Page]:
    chapter, has_misses = say("packs.heading"), rules.have_misses()
    return (_foe_page(rules, kind, chapter, has_misses) for kind in _foes(rules) if ":" in kind.id)


def _foes(rules: Rules) -> Iterator[Species]:
    return (kind for kind in rules.creatures.values() if not (kind.harmless or kind.role))


def _foe_page(rules: Rules, kind: Species, chapter: str, has_misses: bool) -> Page:
    stats, attacks = _stats(kind, has_misses), tuple(_attacks(rules, kind))
    return Page(MODE, kind.id, "bestiary", kind.id, stats, chapter, attacks)


def _objects(rules: Rules) -> Iterator[Page]:
    """Make the pages of wards, decoys and other objects, which have no lore and do not fight."""
    for kind in rules.creatures.values():
        if kind.role:
            stats = {"health": f"{kind.hp:,}"}
            if kind.lasts:
                stats["lasts"] = turns(kind.lasts)
            notes = ((say(f"codex.role.{kind.role}"), object_sentences(rules, kind)),)
            chapter = say("codex.chapter.objects")
            yield Page(MODE, kind.id, "bestiary", kind.id, stats, chapter, notes=notes)


def _stats(kind: Species, has_misses: bool) -> dict[str, str]:
    stats = {"health": f"{kind.hp:,}", "family": name_of(kind.family)}
    if kind.size > 1:
        stats["size"] = say("codex.cells", side=kind.size)
    if kind.poise:
        stats["poise"] = str(kind.poise)
    if kind.remains:
        return stats | {"rises": say("tip.turns", turns=kind.remains.turns)}
    if kind.conjured:
        return stats | ({"mends": str(kind.heals)} if kind.heals else {})
    if kind.armour:
        stats["armour"] = say("chance.percent", value=kind.armour)
    if body := kind.body:
        stats["plain_blow"] = blow_summary(body, has_misses)
    stats["pace"] = say(f"codex.pace.{kind.pace if 'hunt' in kind.behaviours else 'rooted'}")
    runes = "–".join(f"{amount:,}" for amount in dict.fromkeys(kind.runes))
    return stats | {"exp": f"{kind.exp:,}", "runes": runes}


def _attacks(rules: Rules, kind: Species) -> Iterator[ListedAttack]:
    first = rules.chain_of(*kind.pattern)
    every = rules.chain_of(*kind.pattern, *kind.second_pattern)
    delayed = {name for attack in every for name in attack.all_launched}
    for attack in every:
        yield ListedAttack(attack, attack.id in delayed, second_phase=attack not in first)


def _armoury(campaign: Campaign, game: CampaignGame | None) -> Iterator[Page]:
    rules, prices = game.world.rules if game else campaign.overworld, campaign.overworld.prices()
    damage, has_misses = "damage_in_hand" if game else "base_damage", rules.have_misses()

    def page(item: str, chapter: str, stats: dict[str, str], *more: tuple[str, str]) -> Page:
        notes = ((say("codex.use"), purpose_of(campaign, rules, item)), *more)
        stats = stats | ({"cost": f"{prices[item]:,}"} if item in prices else {})
        chapter = say(f"codex.chapter.{chapter}")
        return Page(MODE, item, "armoury", f"icon_{item}", stats, chapter, notes=notes)

    for weapon in rules.weapons.values():
        if in_tower := campaign.tower_weapons.get(weapon.id):  # The hero can carry only these.
            notes = []
            if skill := rules.skill_of(weapon):
                heading = say("codex.skill", name=name_of(skill.id), focus=skill.focus)
                notes.append((heading, skill_effects(rules, weapon)))
            blow = shown_stats(game, weapon=weapon.id).damage if game else in_tower.damage
            stats = {damage: str(weapon.damage)}
            if has_misses:
                stats["accuracy"] = f"{weapon.accuracy}%"
            yield page(weapon.id, "weapons", stats, *notes, tower.weapon_note(in_tower, blow))
    for supply in filter(rules.is_supply, [*rules.weapons, *rules.tonics]):
        yield page(supply, "supplies", {})
    for keepsake in campaign.keepsakes:
        yield page(keepsake, "keepsakes", {"lasts": say("codex.whole_cycle")})
