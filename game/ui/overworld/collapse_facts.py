"""What the player is told of the collapse: its clock, its tooltips and its lines in the log."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.content.wording import say
from game.engine.grid import steps_between
from game.engine.overworld.collapse import is_announced, rest_turns, steps_to_safety, turns_left
from game.engine.overworld.events import BandAnnounced, BandFell
from game.engine.overworld.world import World
from game.engine.records import Cell
from game.ui.widgets.descriptions import turns
from game.ui.widgets.tooltip import DIVIDER, Row, Tip

NEAR = 7  # A band within this many steps of the hero is near.
FOG_WARNING = 4  # The fog begins to show this many turns before it harms.


class Clock(NamedTuple):
    """How the collapse stands, as seen from the hero's cell."""

    bands: int
    fallen: int
    warning: int
    next_fall: int | None  # This is in turns, and None once every band is gone.
    own_band: int | None
    own_fall: int | None
    is_stopped: bool
    fog_in: int | None  # In a boss's fight, the fog fills the arena in this many turns.


def clock_of(world: World, fog_in: int | None = None) -> Clock | None:
    collapse, state, hero = world.map.collapse, world.state, world.hero.cell
    if collapse is None:
        return None
    coming = collapse.falls_on[state.fallen_bands :]
    return Clock(
        bands=len(collapse.falls_on),
        fallen=state.fallen_bands,
        warning=collapse.warning,
        next_fall=coming[0] - state.clock if coming else None,
        own_band=collapse.band_at(hero),
        own_fall=turns_left(world, hero),
        is_stopped=collapse.stops_clock(hero),
        fog_in=fog_in,
    )


def nearest_of(world: World, band: int, cell: Cell) -> Cell:
    assert world.map.collapse
    cells = world.map.collapse.cells_of(band)
    return min(cells, key=lambda other: steps_between(other, cell), default=(-NEAR - 1, 0))


def is_near(world: World, band: int, cell: Cell) -> bool:
    return steps_between(nearest_of(world, band, cell), cell) <= NEAR


def can_get_clear(world: World) -> bool:
    """Whether the hero could still walk off any announced band before it falls."""
    hero = world.hero.cell
    if not is_announced(world, hero):
        return True
    steps = steps_to_safety(world, hero)
    return steps is not None and steps - world.hero.has_free_step <= (turns_left(world, hero) or 0)


def log_entries(world: World, events: Sequence[object]) -> Iterator[tuple[str, str]]:
    """Yield the key of each entry on a band, and the words for the turns that it has left."""
    hero = world.state.death.cell if world.state.death else world.hero.cell
    for event in (one for one in events if isinstance(one, BandAnnounced | BandFell)):
        where = "near" if is_near(world, event.band, hero) else "far"
        if isinstance(event, BandFell):
            yield f"log.band_{where}", ""
        else:
            is_here = world.map.collapse and world.map.collapse.band_at(hero) == event.band
            yield f"log.crumble_{'here' if is_here else where}", turns(event.turns)


def falls_in(left: int | None) -> str:
    if left is None:
        return say("land.never")
    return say("clock.falls_in", turns=turns(left)) if left else say("land.fallen")


def with_its_fall(world: World, cell: Cell, ground: str) -> str:
    """Add to the words for a cell's ground when it will fall."""
    left = turns_left(world, cell) if world.hero_may_enter(cell) else None
    return say("clock.caption", ground=ground, turns=turns(left)) if left else ground


def fall_rows(world: World, cell: Cell) -> list[Row]:
    if not is_announced(world, cell):
        return []
    return [Row(say("clock.cracking"), falls_in(turns_left(world, cell)), "bad")]


def band_tip(world: World, cell: Cell, doing: list[Row]) -> Tip | None:
    if not (is_announced(world, cell) and world.hero_may_enter(cell)):
        return None
    steps = steps_to_safety(world, cell)
    away = say("tip.steps", steps=steps)
    rows = [
        Row(say("clock.falls"), falls_in(turns_left(world, cell)), "bad"),
        Row(say("clock.to_safety"), away if steps else say("clock.no_safety")),
    ]
    rows += [DIVIDER, *doing] if doing else []
    return Tip(say("clock.cracking"), rows, remark=say("clock.takes_all"))


def clock_tip(world: World, fog_in: int | None) -> Tip | None:
    if fog_in is not None:
        comes = falls_in(fog_in) if fog_in else say("clock.fog_now")
        return Tip(say("name.fog"), [Row(say("clock.fog"), comes)], remark=say("clock.about_fog"))
    clock, collapse = clock_of(world), world.map.collapse
    if clock is None or collapse is None:
        return None
    rows = [
        Row(say("clock.next"), falls_in(clock.next_fall)),
        Row(say("clock.ground"), falls_in(clock.own_fall)),
        Row(say("clock.bands_left"), str(clock.bands - clock.fallen)),
    ]
    key = "clock.about_stopped" if clock.is_stopped else "clock.about"
    return Tip(say("clock.title"), rows, remark=say(key, turns=collapse.rest_turns))


def rest_label(world: World) -> str:
    taken = rest_turns(world)
    return say("clock.rest.order", turns=turns(taken)) if taken else say("order.rest")


def rest_cost(world: World) -> str:
    taken = rest_turns(world)
    return say("clock.rest.cost", turns=turns(taken)) if taken else ""
