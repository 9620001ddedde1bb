"""Lists what a land's map shows: its sites, graces and gate, what a death left, and the bosses."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from game.content.wording import name_of, say, say_or
from game.engine.achievements.story import Story
from game.engine.campaign import embers
from game.engine.campaign.camps import camp_at
from game.engine.campaign.game import CampaignGame
from game.engine.campaign.sites import CatacombDoor, Landmark, Prize, Shop, TowerDoor
from game.engine.grid import around
from game.engine.overworld.collapse import stands_for
from game.engine.overworld.routes import ways_to
from game.engine.overworld.world import World
from game.engine.records import Cell
from game.ui.campaign.overlay import region_name, site_name
from game.ui.widgets.descriptions import turns

State = Literal["open", "done", "lost", "beaten"]


class Place(NamedTuple):
    """A marker on the map, and all that its card says."""

    id: str
    icon: str
    cell: Cell | None  # The boss of another land has none.
    name: str
    kind: str
    hint: str
    state: State = "open"
    landmark: Landmark | None = None
    foes: tuple[str, ...] = ()
    champions: tuple[tuple[str, str], ...] = ()  # Each is a kind of creature and its power.
    prizes: tuple[Prize, ...] = ()
    runes: int = 0  # A death has left these here.
    boss: str = ""
    region: str = ""  # The boss waits there.


def state_of(game: CampaignGame, landmark: Landmark) -> State:
    """A merchant or a smith is never done with."""
    site = game.region.sites[landmark.site]
    mark = site.top if isinstance(site, TowerDoor) else site.id
    if isinstance(site, CatacombDoor):
        mark = game.tuning.seals[site.id]
    if game.has(mark) and not isinstance(site, Shop):
        return "done"
    return "open" if stands_for(game.world, site.cell, 0) else "lost"


def sites_of(game: CampaignGame, story: Story) -> Iterator[Place]:
    for one in game.region.landmarks.values():
        cell = game.region.sites[one.site].cell
        camp = camp_at(game.region, cell)
        is_guarded = not (camp and game.has(camp.id))
        yield Place(
            one.id,
            f"purpose_{one.purpose}",
            cell,
            site_name(one.id),
            say(f"land.kind.{one.purpose}"),
            say_or(f"site.{one.id}.hint"),
            "lost" if _has_escaped(game, one, story) else state_of(game, one),
            one,
            one.foes if is_guarded else (),
            tuple(camp.champions.items()) if camp and is_guarded else (),
            one.prizes,
        )


def _has_escaped(game: CampaignGame, landmark: Landmark, story: Story) -> bool:
    """The rules mark a thief's camp as over either way, but only a win is in the run's story."""
    return (
        landmark.purpose == "thief" and game.has(landmark.site) and not story.tells_of(landmark.id)
    )


def graces_of(game: CampaignGame) -> Iterator[Place]:
    collapse = game.region.map.collapse
    hint = say("land.grace", turns=turns(collapse.rest_turns)) if collapse else ""
    for site in game.region.graces:
        if stands_for(game.world, site.cell, 0):
            name = site_name(site.id, "grace")
            yield Place(site.id, "grace", site.cell, name, say("land.kind.grace"), hint)


def losses_of(game: CampaignGame) -> Iterator[Place]:
    """Yield each nemesis of this land, and any runes that lie on the ground."""
    for number, one in enumerate(game.state.nemeses):
        if creature := embers.creature_of(game, one):
            yield Place(
                f"nemesis {number}",
                one.kind,
                creature.cell,
                say("land.champion", champion=name_of(one.champion), name=name_of(one.kind)),
                say("land.kind.nemesis"),
                say("land.nemesis", runes=one.runes),
                foes=(one.kind,),
                champions=((one.kind, one.champion),),
                prizes=("runes",),
                runes=one.runes,
            )
    if (heap := game.state.world.lost_runes) and heap.value:
        name, kind = say("world.lost_runes", runes=heap.value), say("land.kind.runes")
        yield Place(
            "lost runes",
            "dropped_runes",
            heap.cell,
            name,
            kind,
            say("land.runes"),
            runes=heap.value,
        )


def bosses_of(game: CampaignGame) -> Iterator[Place]:
    """Yield the boss of each land, in the order of the run."""
    for region in game.campaign.regions.values():
        is_here = region.id == game.state.region
        for fog in region.fogs:
            yield Place(
                fog.id,
                fog.boss,
                fog.cell if is_here else None,
                name_of(fog.boss),
                say("land.gate") if is_here else say("land.later", place=region_name(region.id)),
                say_or(f"boss.{fog.boss}.title"),
                "beaten" if game.has(fog.boss) else "open",
                champions=((fog.boss, fog.champion),) if fog.champion else (),
                boss=fog.boss,
                region=region.id,
            )


class Walks:
    """Finds the walk to any cell. One search, outward from the hero, serves for all of them."""

    def __init__(self, world: World) -> None:
        self._hero = world.hero.cell
        self._back = ways_to(world, self._hero)

    def to(self, goal: Cell) -> list[Cell] | None:
        """The walk ends beside a cell that cannot be entered."""
        ends = [goal] if self._is_reached(goal) else filter(self._is_reached, around(goal))
        return min(map(self._ending_on, ends), key=len, default=None)

    def _is_reached(self, cell: Cell) -> bool:
        return cell == self._hero or cell in self._back

    def _ending_on(self, cell: Cell) -> list[Cell]:
        steps = []
        while cell != self._hero:
            steps.append(cell)
            cell = self._back[cell]
        return steps[::-1]
