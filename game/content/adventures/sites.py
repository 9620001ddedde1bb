"""Gives each thing on an adventure's maps its meaning as a site, by its kind and its properties."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from typing import TypedDict

from game.content.adventures.drawn_map import DrawnMap, Spot
from game.content.adventures.properties import Defaults, Role, names_in
from game.content.checks.campaign import tables_of
from game.engine.campaign.conversations import Conversation
from game.engine.campaign.sites import (
    Barrier,
    Camp,
    CatacombDoor,
    Find,
    Fog,
    Grace,
    Road,
    Shop,
    Site,
    Talk,
    TowerDoor,
)
from game.engine.campaign.state import Campaign
from game.engine.grid import squared_distance
from game.engine.records import Cell
from game.files import quoted, suggestion
from game.maps.legend import normal_name


class _Common(TypedDict):
    """The fields that every site has."""

    id: str
    cell: Cell
    needs: tuple[str, ...]
    guarded: bool


class SiteMaker:
    """Turns the spots of drawn maps into sites, and looks up the names in their properties.

    It serves all the maps of one campaign, since a site may name one on another map.
    """

    def __init__(
        self,
        base: Campaign,
        defaults: Defaults,
        maps: Sequence[DrawnMap],
        prefix: str,
        originals: Mapping[str, str],
        conversations: Mapping[str, Conversation],
    ) -> None:
        """Each site's id has `prefix` in front, as the ids of the adventure's own pack have."""
        self._base, self._defaults, self._maps, self._prefix = base, defaults, maps, prefix
        self._originals, self._kinds = originals, base.overworld.creatures
        self._tables = {**tables_of(base), "conversations": conversations}
        self._replies = [mark for talk in conversations.values() for mark in talk.reply_marks]
        self._catacombs: dict[str, str] = {}  # The name of each door leads to its catacomb.
        for spot in (one for drawn in maps for one in drawn.things):
            if self.role_of(spot) == "catacomb":
                self._catacombs[spot.name] = self._free_catacomb(spot)

    def id_of(self, spot: Spot) -> str:
        """The game knows a catacomb by the id of its door."""
        return self._catacombs.get(spot.name) or f"{self._prefix}:{spot.name}"

    def role_of(self, spot: Spot) -> Role | None:
        return self._defaults.roles.get(self._originals.get(spot.kind, spot.kind))

    def bosses_on(self, drawn: DrawnMap) -> list[Spot]:
        return [spot for spot in drawn.things if self._kinds[spot.kind].boss]

    def sites_on(self, drawn: DrawnMap) -> Iterator[tuple[Spot, Site]]:
        for spot in drawn.graces:
            yield spot, Grace(id=self.id_of(spot), cell=spot.cell)
        for spot in drawn.things:
            if self._kinds[spot.kind].harmless:
                yield spot, self._fixture(spot, drawn)
            elif spot.properties.camp or spot.properties.champion:
                yield spot, self._camp(spot)

    def look_up(
        self, name: str, known: Collection[str], what: str, fail: Callable[[str], Exception]
    ) -> str:
        """A short id means the pack's own entry, or else the game's, or else another pack's."""
        short = {normal_name(one.rpartition(":")[2]): one for one in known}
        for whole in (f"{self._prefix}:{name}", name, short.get(name)):
            if whole and whole in known:
                return whole
        raise fail(f"{quoted(name)} is none of the {what}.{suggestion(name, short)}")

    def _listed(self, spot: Spot, written: str, *tables: str) -> list[str]:
        known = {name for table in tables for name in self._tables[table]}
        what = " and ".join(tables)
        return [self.look_up(name, known, what, spot.error) for name in names_in(written)]

    def _fixture(self, spot: Spot, drawn: DrawnMap) -> Site:
        own, role = spot.properties, self.role_of(spot)
        common = _Common(
            id=self.id_of(spot), cell=spot.cell, needs=self._needs(spot), guarded=own.guarded
        )
        if self._kinds[spot.kind].merchant:
            stock = self._listed(spot, own.sells, "wares") or self._defaults.stock
            return Shop(tuple(stock), **common)
        if role == "fog" and (boss := self._boss_of(spot, drawn)):
            champions = self._listed(spot, own.champion, "champions")
            return Fog(boss, champions[0] if champions else None, **common)
        if role in ("fog", "barrier"):
            return Barrier(own.opens_from, **common)
        if role == "road" and (end := self._end_of(spot, drawn)):
            return Road(end, **common)
        if role == "catacomb":
            return CatacombDoor(**common)
        if role == "tower":
            return TowerDoor(reward=True, **common)
        if talks := self._listed(spot, own.conversation, "conversations"):
            return Talk(talks[0], **common)
        return self._find(spot, common)

    def _find(self, spot: Spot, common: _Common) -> Find:
        own, held = spot.properties, self._listed(spot, spot.properties.holds, "goods", "pieces")
        pieces = tuple(name for name in held if name in self._tables["pieces"])
        goods = tuple(name for name in held if name not in pieces)
        is_plain_coffer = self.role_of(spot) == "coffer" and not held and own.runes is None
        runes = self._defaults.coffer_runes if is_plain_coffer else own.runes or 0
        reward = is_plain_coffer if own.reward is None else own.reward
        return Find(runes, goods, reward, pieces, **common)

    def _camp(self, spot: Spot) -> Camp:
        own = spot.properties
        champions = self._listed(spot, own.champion, "champions")
        return Camp(
            id=self.id_of(spot),
            cell=spot.cell,
            radius=own.camp or 1,
            champions={spot.kind: champions[0]} if champions else {},
            reward=own.reward is not False,
        )

    def _needs(self, spot: Spot) -> tuple[str, ...]:
        """A catacomb is named by its door, and stands for the seal that it holds."""
        seals = self._base.tuning.seals
        spots = (one for drawn in self._maps for one in (*drawn.graces, *drawn.things))
        sites = (
            one
            for one in spots
            if not one.kind or self._kinds[one.kind].harmless or one.properties.camp
        )
        marks = {name: name for name in (*map(self.id_of, sites), *self._replies)}
        marks |= {one.kind: one.kind for drawn in self._maps for one in self.bosses_on(drawn)}
        marks |= {door: seals[place] for door, place in self._catacombs.items()}
        names = names_in(spot.properties.needs)
        what = "bosses, objects and replies"
        return tuple(marks[self.look_up(name, marks, what, spot.error)] for name in names)

    def _boss_of(self, gate: Spot, drawn: DrawnMap) -> str | None:
        bosses = sorted(
            self.bosses_on(drawn), key=lambda one: squared_distance(one.cell, gate.cell)
        )
        kinds = [boss.kind for boss in bosses]
        if wanted := normal_name(gate.properties.boss):
            return self.look_up(wanted, kinds, "bosses on the map", gate.error)
        return next(iter(kinds), None)

    def _end_of(self, road: Spot, drawn: DrawnMap) -> str | None:
        """A waystone on the last map leads nowhere, and is only a place to reach."""
        if wanted := normal_name(road.properties.to):
            roads = (
                one for each in self._maps for one in each.things if self.role_of(one) == "road"
            )
            graces = (one for each in self._maps for one in each.graces)
            ends = [self.id_of(one) for one in (*roads, *graces)]
            return self.look_up(wanted, ends, "waystones and graces", road.error)
        later = self._maps[self._maps.index(drawn) + 1 :]
        return self.id_of(later[0].graces[0]) if later else None

    def _free_catacomb(self, door: Spot) -> str:
        free = [name for name in self._base.catacomb.places if name not in self._catacombs.values()]
        if wanted := normal_name(door.properties.catacomb):
            return self.look_up(wanted, free, "catacombs that have no door yet", door.error)
        if not free:
            raise door.error(
                f"a campaign has only {len(self._catacombs)} catacombs to give doors to."
            )
        return free[0]
