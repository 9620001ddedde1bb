"""Reads and checks all that Expeditions are made from."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from game.content.checks.campaign import faults_in_conversation, tables_of
from game.content.checks.references import (
    Fault,
    bad_references,
    bad_references_in,
    in_section,
    unmet,
)
from game.content.expedition.data import Group, Land, Rank, SitePlan, Tuning
from game.content.expedition.templates import Template
from game.content.tables import TableReader, read_record, read_table, refuse
from game.engine.campaign.conversations import Conversation
from game.engine.campaign.state import Campaign
from game.files import BadFileError, located
from game.maps.generate.land_layout import LARGEST_ARENA, LARGEST_SITE, SITES
from game.maps.legend import ANYWHERE, Scope
from game.maps.loader import load_map

TALKS = ("shrine", "meeting")


class Library:
    """Holds the lands, sites, groups, ranks and small maps from which runs are generated.

    The tables are read at once, and a map is read when a run first draws it. `base` is the campaign
    whose creatures, pieces, catacombs and tower the runs share.
    """

    def __init__(
        self,
        data: Path,
        maps: Path,
        base: Campaign,
        read: TableReader = read_table,
        site_maps: Mapping[str, tuple[Path, Scope]] | None = None,
    ) -> None:
        """`site_maps` are those of the sites that packs add."""
        self.base, self.rules, self._maps = base, base.overworld, maps
        self._site_maps = site_maps or {}
        self.tuning = read_record(data / "tuning.toml", Tuning)
        self.lands = read_table(data / "lands.toml", Land)
        self.sites = read(data / "sites.toml", SitePlan)
        self.conversations = {  # A pack's other conversations belong to its adventures.
            name: talk
            for name, talk in read(data / "conversations.toml", Conversation).items()
            if ":" not in name or name in self.sites
        }
        self.ranks = list(read_table(data / "ranks.toml", Rank).values())
        self.groups = {land: read(data / "groups" / f"{land}.toml", Group) for land in self.lands}
        self._templates: dict[Path, Template] = {}
        refuse(self._faults(), data)

    def site(self, name: str) -> Template:
        path, scope = self._site_maps.get(name) or (self._maps / "sites" / f"{name}.tmx", ANYWHERE)
        return self._template(path, LARGEST_SITE, scope)

    def arena(self, boss: str) -> Template:
        return self._template(self._maps / "arenas" / f"{boss}.tmx", LARGEST_ARENA)

    def _template(self, path: Path, largest: tuple[int, int], scope: Scope = ANYWHERE) -> Template:
        if path not in self._templates:
            loaded = load_map(path, self.rules, scope=scope)
            if loaded.map.width > largest[0] or loaded.map.height > largest[1]:
                cause = f"it can be at most {largest[0]} cells wide and {largest[1]} high."
                raise BadFileError(located(path, cause))
            self._templates[path] = Template.of(loaded, self.rules)
        return self._templates[path]

    def _faults(self) -> Iterator[Fault]:
        tuning, talks = self.tuning, self.conversations
        tables = {**tables_of(self.base), "lands": self.lands}
        replies = (mark for talk in talks.values() for mark in talk.reply_marks)
        tables["marks"] = {*self.sites, *replies}
        yield from (("tuning.toml", cause) for cause in bad_references(tuning, tables))
        yield from bad_references_in("lands.toml", self.lands, tables)
        yield from bad_references_in("sites.toml", self.sites, tables)
        yield from bad_references_in("conversations.toml", talks, tables)
        yield from bad_references_in("ranks.toml", {one.id: one for one in self.ranks}, tables)
        for land, groups in self.groups.items():
            yield from bad_references_in(f"groups/{land}.toml", groups, tables)
        for name, talk in talks.items():
            yield from in_section("conversations.toml", name, faults_in_conversation(talk))
        hazards = {*self.rules.grounds, *self.rules.creatures}
        for site in self.sites.values():
            can_talk = site.purpose not in TALKS or site.id in talks
            requirements = {
                "it needs a conversation of its name": can_talk,
                "its hazard must be a ground or a thing": site.hazard in hazards,
            }
            yield from in_section("sites.toml", site.id, unmet(requirements))
        if len(tuning.early_sites) + len(tuning.late_sites) != SITES:
            yield "tuning.toml", f"early_sites and late_sites must add up to {SITES}."
        if len(self.lands) < len(tuning.stages):
            yield "lands.toml", "it needs a land for each stage."
