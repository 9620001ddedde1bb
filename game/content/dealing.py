"""Deals a Journey's foes, champions and treasure from its seed. The terrain stays (rule J12)."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.content.expedition.data import ROLES, Group, Rank
from game.content.expedition.library import Library
from game.content.expedition.placing import in_reading_order, is_plain
from game.content.expedition.ranks import ranked_region, with_ranks
from game.content.expedition.strengths import strengths_in, with_offspring
from game.engine.campaign.camps import camp_at
from game.engine.campaign.rules import Strength
from game.engine.campaign.site_actions import GUARDS_WITHIN
from game.engine.campaign.sites import Camp, Find, Grace, Region, Site
from game.engine.campaign.state import Campaign
from game.engine.dice import Dice
from game.engine.grid import flood, steps_between
from game.engine.overworld.map import Placed
from game.engine.overworld.terrain import Terrain
from game.engine.records import Cell, Record

SHIFT = 2  # A foe stands up to this many steps from where the map has it.
CLEARANCE: dict[type[Site], int] = {Grace: 8, Camp: 0}  # It keeps two steps from any other site.


class Dealing(Record, frozen=True):
    """Says what the seed may change. It is read from journey/dealing.toml."""

    lessons: tuple[str, ...]  # These camps and coffers teach, so the first cycle keeps their kinds.
    unmoved: tuple[str, ...]  # These lessons also depend on where each foe stands.
    cycle_ranks: tuple[str, ...]  # Each new cycle adds the rule of the next of these ranks.

    def ranks_of(self, cycle: int, library: Library) -> list[Rank]:
        return [rank for rank in library.ranks if rank.id in self.cycle_ranks[: cycle - 1]]


def dealt(
    drawn: Campaign, library: Library, dealing: Dealing, seed: str, cycle: int = 1
) -> Campaign:
    """Return the Journey that a seed gives in one cycle. Only the first cycle keeps its lessons."""
    ranks, regions = dealing.ranks_of(cycle, library), {}
    kept = dealing if cycle == 1 else replace(dealing, lessons=(), unmoved=())
    for name, region in drawn.regions.items():
        dealer = Dealer(library, region, kept, Dice(f"{name}/{cycle}/{seed}"))
        regions[name] = ranked_region(dealer.deal(), library.rules, ranks, f"{cycle}/{seed}")
    return with_ranks(replace(drawn, regions=regions), ranks)


class Dealer:
    """Deals one region. Foes that a clue or a coffer depends on keep their kind."""

    def __init__(self, library: Library, region: Region, kept: Dealing, dice: Dice) -> None:
        self._library, self._region, self._kept, self._dice = library, region, kept, dice
        self._kinds, self._terrain = library.rules.creatures, Terrain(library.rules, region.map)
        self._groups = list(library.groups[region.id].values())
        self._things = list(region.map.things)

    def deal(self) -> Region:
        region, sites = self._region, self._region.sites | self._shuffled_treasure()
        for camp in region.sites.values():
            if isinstance(camp, Camp) and camp.id not in self._kept.lessons:
                sites[camp.id] = self._deal_camp(camp)
        for index in self._foes():
            self._shift(index)
        things = in_reading_order(self._things)
        veterans = {**dict(self._strengths_of_newcomers()), **region.veterans}
        land = replace(region.map, things=things)
        return replace(region, map=land, sites=sites, veterans=veterans)

    def _foes(self) -> Iterator[int]:
        for index, thing in enumerate(self._things):
            kind, camp = self._kinds[thing.kind], camp_at(self._region, thing.cell)
            if kind.fights and not kind.boss and not (camp and camp.id in self._kept.unmoved):
                yield index

    def _deal_camp(self, camp: Camp) -> Camp:
        """Fill a camp from one of the land's groups, with each foe in the role of the one drawn."""
        group, things = self._dice.pick(self._groups), self._things
        members = [one for one in self._foes() if camp_at(self._region, things[one].cell) is camp]
        for index in members:
            things[index] = replace(things[index], kind=self._kind_for(things[index], group))
        if not camp.champions:
            return camp
        leader, champions = things[self._dice.pick(members)].kind, self._library.rules.champions
        return replace(camp, champions={leader: self._dice.pick(list(champions))})

    def _kind_for(self, drawn: Placed, group: Group) -> str:
        roles = [role for one in self._groups for role in ROLES if drawn.kind in one.kinds(role)]
        if self._kinds[drawn.kind].raids or not roles:
            return drawn.kind
        kind = self._kinds[self._dice.pick(group.kinds(self._dice.pick(roles)))]
        fits = kind.size == 1 and is_plain(self._terrain, drawn.cell) and not kind.lurks
        return kind.id if fits else drawn.kind

    def _shift(self, index: int) -> None:
        foe = self._things[index]
        taken = {thing.cell for thing in self._things} | {self._region.map.start}
        camp = camp_at(self._region, foe.cell)
        needs_its_ground = self._kinds[foe.kind].lurks or (camp and camp.id in self._kept.lessons)

        def is_way(cell: Cell) -> bool:
            is_alike = self._region.map.glyph_at(cell) == self._region.map.glyph_at(foe.cell)
            is_fit = is_alike or (is_plain(self._terrain, cell) and not needs_its_ground)
            return is_fit and steps_between(cell, foe.cell) <= SHIFT

        near = [cell for cell, steps in flood(foe.cell, is_way).items() if steps <= SHIFT]
        cells = [cell for cell in near if cell not in taken and self._is_same_post(cell, foe.cell)]
        if cells and self._kinds[foe.kind].size == 1:
            self._things[index] = replace(foe, cell=self._dice.pick(sorted(cells)))

    def _is_same_post(self, cell: Cell, drawn: Cell) -> bool:
        """A foe stays in its camp, guards what it guarded, blocks no site, and avoids graces."""
        for site in self._region.sites.values():
            now, before = steps_between(site.cell, cell), steps_between(site.cell, drawn)
            if site.guarded and (now <= GUARDS_WITHIN) != (before <= GUARDS_WITHIN):
                return False
            if now < min(before, CLEARANCE.get(type(site), 2)):
                return False
        return camp_at(self._region, cell) is camp_at(self._region, drawn)

    def _strengths_of_newcomers(self) -> Iterator[tuple[str, int | Strength]]:
        """Bring each kind that the map did not have to the strength of this land."""
        land, rules = self._library.lands[self._region.id], self._library.rules
        foes = replace(land.foes, powers=land.foes.health)
        strengths = strengths_in(self._library, land, foes, land.boss)
        drawn = {thing.kind for thing in self._region.map.things}
        for kind in sorted({thing.kind for thing in self._things} - drawn):
            for one in with_offspring(rules, kind):
                if one not in drawn and strengths.get(one, Strength()) != Strength():
                    yield one, strengths[one]

    def _shuffled_treasure(self) -> dict[str, Site]:
        """A guarded coffer changes places only with another, so a fight is never for less."""
        coffer_kinds = self._library.base.tuning.opened_as
        cells = {thing.cell for thing in self._things if thing.kind in coffer_kinds}
        coffers = [
            site
            for site in self._region.sites.values()
            if isinstance(site, Find) and site.cell in cells and site.id not in self._kept.lessons
        ]
        shuffled: dict[str, Site] = {}
        for is_guarded in (False, True):
            alike = [coffer for coffer in coffers if coffer.guarded == is_guarded]
            for coffer, other in zip(alike, self._dice.shuffled(alike), strict=True):
                shuffled[coffer.id] = replace(coffer, runes=other.runes, goods=other.goods)
        return shuffled
