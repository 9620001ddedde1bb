"""Joins the maps of an adventure into a campaign."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from msgspec.structs import astuple, replace

from game.content.adventures.drawn_map import DrawnMap, Spot
from game.content.adventures.goals import tasks_on
from game.content.adventures.properties import Defaults, lines_in
from game.content.adventures.reach import check_reach
from game.content.adventures.sites import SiteMaker
from game.content.checks.campaign import faults_of
from game.content.expedition.library import Library
from game.content.expedition.strengths import strengths_in, weakened_tower, with_offspring
from game.content.floors import load_floor
from game.content.packs.data_files import CampaignPlan
from game.content.tables import DataError
from game.engine.campaign.conversations import Conversation
from game.engine.campaign.rules import Goal, Strength
from game.engine.campaign.sites import (
    CatacombDoor,
    Grace,
    Hunt,
    Region,
    Road,
    Site,
    Talk,
    TowerDoor,
)
from game.engine.campaign.state import Campaign, Story
from game.engine.overworld.map import Map
from game.engine.tower.floor import Floor
from game.files import BadFileError, located, quoted, suggestion
from game.maps.legend import Scope

if TYPE_CHECKING:
    from game.maps.tiled.art import MapArt

NO_START = ": there is no start"  # Only the first map needs one.


class Outline(NamedTuple):
    """What an adventure is made from."""

    prefix: str  # This is its pack's id. A map that is in no pack has one of its own.
    plan: CampaignPlan
    paths: Sequence[Path]
    scope: Scope
    conversations: Mapping[str, Conversation]
    originals: Mapping[str, str]  # Each of the packs' copies leads to the game's entry.
    first_map: int = 0  # A maker who tries out a later map begins there.


@dataclass(frozen=True)
class Adventure:
    """A campaign that was built from drawn maps, with what its maker should be warned of."""

    campaign: Campaign
    title: str
    warnings: tuple[str, ...]
    sources: tuple[Path, ...]  # It was read from these files.
    arts: tuple[tuple[Map, "MapArt"], ...]  # These maps have their own art.


class AdventureBuilder:
    """Makes a region of each map, and chains their goals into one campaign.

    `build` raises BadFileError if the adventure cannot be played, or cannot be won.
    """

    def __init__(self, outline: Outline, library: Library, defaults: Defaults) -> None:
        self._outline, self._library, self._defaults = outline, library, defaults
        self._base, names = library.base, set[str]()
        self._maps = [DrawnMap(path, library.rules, outline.scope, names) for path in outline.paths]
        self._maker = SiteMaker(
            self._base,
            defaults,
            self._maps,
            outline.prefix,
            outline.originals,
            outline.conversations,
        )
        self._words: dict[str, str] = {}
        self._spots: dict[str, Spot] = {}
        self._goals: list[Goal] = []

    def build(self) -> Adventure:
        plan, first, last = self._outline.plan, self._maps[0], self._maps[-1]
        regions = {region.id: region for region in map(self._region, self._maps)}
        title, story = plan.title or first.title, f"adventure.{plan.id}"
        self._words[f"{story}.title"] = title
        self._add_paragraphs(f"{story}.opening", plan.opening or first.properties.opening)
        self._add_paragraphs(f"{story}.ending", plan.ending or last.properties.ending)
        campaign = self._campaign(regions)
        if faults := faults_of(campaign):
            file, cause = faults[0]
            if file == "conversations.toml":
                raise DataError([(Path("expedition", file), cause)])
            raise BadFileError(self._locate(file, cause))
        later = (text for drawn in self._maps[1:] for text in drawn.warnings)
        warnings = [*first.warnings, *(text for text in later if NO_START not in text)]
        warnings += check_reach(campaign, self._locate_at)
        campaign = self._begun_at(self._maps[self._outline.first_map], campaign)
        arts = tuple((drawn.map, drawn.art) for drawn in self._maps if drawn.art)
        sources = tuple(path for drawn in self._maps for path in drawn.sources)
        return Adventure(campaign, title, tuple(warnings), sources, arts)

    def _begun_at(self, drawn: DrawnMap, campaign: Campaign) -> Campaign:
        """Leave out the goals of the maps before this one."""
        if drawn is self._maps[0]:
            return campaign
        later = {self._id_of(one) for one in self._maps[self._maps.index(drawn) :]}
        sites = {name for region in later for name in campaign.regions[region].sites}
        goals = [goal for goal in self._goals if goal.site in sites]
        marks = tuple(dict.fromkeys(goal.done_by for goal in goals))
        goals = [replace(one, after=tuple(m for m in one.after if m in marks)) for one in goals]
        tuning = replace(campaign.tuning, first_region=self._id_of(drawn), won_by=marks)
        return replace(campaign, tuning=tuning, goals={goal.id: goal for goal in goals})

    def _id_of(self, drawn: DrawnMap) -> str:
        return f"{self._outline.prefix}:{drawn.name}"

    def _add_paragraphs(self, key: str, words: str) -> None:
        self._words |= {f"{key}.{number}": line for number, line in enumerate(lines_in(words), 1)}

    def _locate_at(self, name: str, cause: str) -> str:
        """`name` is the id of a site or of a region."""
        spot = self._spots.get(name)
        return spot.located(cause) if spot else self._locate(name, cause)

    def _locate(self, file: str, cause: str) -> str:
        """The campaign's checks name a site or a region, which is here an object or a map."""
        for name, spot in self._spots.items():
            if cause.startswith(heading := f"in [{name}]: "):
                return spot.located(cause.removeprefix(heading))
        named = (drawn for drawn in self._maps if self._id_of(drawn) in file + cause)
        with_short_ids = cause.replace(f"{self._outline.prefix}:", "")
        return located(next(named, self._maps[0]).path, with_short_ids)

    def _region(self, drawn: DrawnMap) -> Region:
        name, sites = self._id_of(drawn), dict[str, Site]()
        self._words[f"region.{name}.name"] = drawn.title
        for spot, site in self._maker.sites_on(drawn):
            sites[site.id], self._spots[site.id] = site, spot
            self._add_paragraphs(f"site.{site.id}.lines", spot.properties.says)
            if title := spot.properties.title or (drawn.title if isinstance(site, Grace) else ""):
                self._words[f"site.{site.id}.name"] = title
        self._add_goals(drawn, sites)
        veterans = dict[str, int | Strength](self._strengths(drawn))
        return Region(name, drawn.map, sites, veterans=veterans, looks_like=drawn.properties.biome)

    def _add_goals(self, drawn: DrawnMap, sites: dict[str, Site]) -> None:
        """The goals come one after another."""
        tasks = tasks_on(drawn, sites, self._maker, self._base, self._id_of(drawn))
        if not tasks:
            cause = "there is nothing to win it by. Add a foe, a coffer or a waystone."
            raise BadFileError(located(drawn.path, cause))
        texts = lines_in(drawn.properties.goal_text)
        for number, (site, done_by) in enumerate(tasks, 1):
            goal = f"{self._id_of(drawn)[:60]}_{number}"
            earlier = tuple(one.done_by for one in self._goals)
            self._goals.append(Goal(goal, site.id, done_by, earlier))
            if number <= len(texts):
                self._words[f"goal.{goal}"] = texts[number - 1]
            if isinstance(site, Talk) and not self._can_be_settled(site):
                raise self._spots[site.id].error("as a goal, it needs a reply with settles = true.")
            if isinstance(site, Hunt):
                sites[site.id] = site
        self._shut_one_way_roads(sites, [task.done_by for task in tasks])

    def _shut_one_way_roads(self, sites: dict[str, Site], done: Sequence[str]) -> None:
        """A road to a grace on another map has no way back, so it waits for this map's goals."""
        graces = {self._maker.id_of(grace) for drawn in self._maps for grace in drawn.graces}
        for road in list(sites.values()):
            if isinstance(road, Road) and road.to in graces and road.to not in sites:
                needs = (*road.needs, *(mark for mark in done if mark != road.id))
                sites[road.id] = replace(road, needs=tuple(dict.fromkeys(needs)))

    def _can_be_settled(self, talk: Talk) -> bool:
        topics = self._outline.conversations[talk.conversation].topics.values()
        return any(reply.settles or reply.ending for topic in topics for reply in topic.replies)

    def _strengths(self, drawn: DrawnMap) -> Iterator[tuple[str, Strength]]:
        """A pack's own creatures are as strong as it says."""
        library, own, percent = self._library, self._defaults, drawn.properties.strength
        usual = strengths_in(library, library.lands[drawn.properties.biome], own.foes, own.bosses)
        kinds = {one for spot in drawn.things for one in with_offspring(library.rules, spot.kind)}
        for kind in sorted(kind for kind in kinds if library.rules.creatures[kind].fights):
            strength = usual.get(kind) if ":" not in kind else None
            figures = astuple(strength if isinstance(strength, Strength) else Strength())
            yield kind, Strength(*(max(figure * percent // 100, 1) for figure in figures))

    def _campaign(self, regions: dict[str, Region]) -> Campaign:
        base, plan = self._base, self._outline.plan
        sites = [site for region in regions.values() for site in region.sites.values()]
        doors = [site.id for site in sites if isinstance(site, CatacombDoor)]
        talks = {site.conversation for site in sites if isinstance(site, Talk)}
        towers = [self._spots[site.id] for site in sites if isinstance(site, TowerDoor)]
        floors = self._floors(towers)
        is_dark = plan.dark or any(drawn.properties.dark for drawn in self._maps)
        return replace(
            base,
            tuning=replace(
                base.tuning,
                first_region=next(iter(regions)),
                smithing=self._library.tuning.smithing,
                seals={door: base.tuning.seals[door] for door in doors},
                won_by=tuple(dict.fromkeys(goal.done_by for goal in self._goals)),
                discovery=base.tuning.discovery if is_dark else None,
            ),
            regions=regions,
            goals={goal.id: goal for goal in self._goals},
            catacomb=replace(
                base.catacomb, places={one: base.catacomb.places[one] for one in doors}
            ),
            floors=floors,
            tower_tuning=weakened_tower(
                base.tower_tuning, self._defaults.tower, [one.name for one in floors]
            ),
            conversations={name: self._outline.conversations[name] for name in sorted(talks)},
            quests={},
            story=Story(plan.id, self._words),
        )

    def _floors(self, doors: list[Spot]) -> tuple[Floor, ...]:
        """A campaign needs a floor even if it has no door."""
        if len(doors) > 1:
            raise doors[1].error("a campaign can have only one tower.")
        written = doors[0].properties.floors if doors else ""
        names = [name.strip().removesuffix(".maze") for name in written.split(",") if name.strip()]
        own = {floor.name: floor for floor in self._base.floors}
        mazes = {
            path.stem: path for drawn in self._maps for path in drawn.path.parent.glob("*.maze")
        }
        floors = []
        for name in names or [self._defaults.floor]:
            if name in mazes:
                floor = load_floor(mazes[name], self._base.tower).floor
                floors.append(replace(floor, name=f"{self._outline.prefix}:{name}"))
            elif name in own:
                floors.append(own[name])
            else:
                guess = suggestion(name, [*mazes, *own])
                raise doors[0].error(f"{quoted(name)} is no floor.{guess}")
        return tuple(floors)
