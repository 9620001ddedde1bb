"""Picks from a previewed turn what the board shows of it (rule A2).

That is what the hero's action and this turn's blows do. The foes' own steps, their next
announcements and the reactions that are already warned of are left out. A charge or a leap is part
of its blow, and so is shown. So is a step that wounds the one who takes it, as into a trap.
"""

from collections import Counter
from dataclasses import dataclass, field

from game.engine.overworld import events as ev
from game.engine.overworld.state import HERO_ID
from game.engine.overworld.turn import Turn
from game.engine.overworld.world import World
from game.engine.records import Cell
from game.ui.overworld.scene.areas import OWN, Area, announced


@dataclass
class Outcome:
    """Every key that is a number is the id of an actor."""

    target: int | None = None
    is_step: bool = False  # The hero's action is a plain step.
    moves: dict[int, Cell] = field(default_factory=dict)
    # Each collision has the cell that a figure comes from, and the cell that it runs into.
    collisions: list[tuple[Cell, Cell]] = field(default_factory=list)
    losses: Counter[int] = field(default_factory=Counter)
    poise: dict[int, int] = field(default_factory=dict)  # This much would be left.
    statuses: dict[int, list[str]] = field(default_factory=dict)
    deaths: set[int] = field(default_factory=set)
    placed: dict[Cell, str] = field(default_factory=dict)  # These kinds would be put down.
    grounds: dict[Cell, str] = field(default_factory=dict)
    changed: dict[int, Area] = field(default_factory=dict)  # A wind-up would become this.
    stopped: set[int] = field(default_factory=set)  # These would never let their wind-up fall.
    own_blows: list[Area] | None = None


def outcome_of(world: World, turn: Turn) -> Outcome:
    outcome = Outcome()
    match turn.events[:1]:
        case [ev.Acted(_, x, y)] if target := world.creature_at((x, y)):
            outcome.target = target.id
        case [ev.Attacked(actor, struck)] if actor == HERO_ID:
            outcome.target = struck
        case [ev.Moved(actor)]:
            outcome.is_step = actor == HERO_ID
    if world.has_misses:  # Nothing is sure, so only the damage of the hero's own hits is shown.
        for event in turn.events:
            if isinstance(event, ev.Attacked) and event.actor == HERO_ID:
                outcome.losses[event.target] += event.damage
        return outcome
    _note_moves(outcome, world, turn)
    _note_actors(outcome, world, turn)
    _note_grounds(outcome, turn)
    _note_windups(outcome, world, turn)
    outcome.own_blows = _own_blows(turn)
    return outcome


def _note_moves(outcome: Outcome, world: World, turn: Turn) -> None:
    cells = {HERO_ID: world.hero.cell} | {one.id: one.cell for one in world.creatures.values()}
    have_struck, have_stepped = {HERO_ID}, set[int]()
    for event in turn.events:
        match event:
            case ev.AttackFell(actor, launched=False):
                have_struck.add(actor)
            case ev.Moved(actor, x, y) | ev.Shoved(actor, x, y):
                cells[actor] = x, y
                if actor in have_struck or isinstance(event, ev.Shoved):
                    outcome.moves[actor] = x, y
                have_stepped.add(actor)
            case ev.Suffered(actor) if actor in have_stepped:
                outcome.moves[actor] = cells[actor]
            case ev.Collided(actor, x, y) if actor in cells:
                outcome.collisions.append((cells[actor], (x, y)))


def _note_actors(outcome: Outcome, world: World, turn: Turn) -> None:
    for event in turn.events:
        match event:
            case ev.Attacked(target=actor, damage=damage) | ev.Suffered(actor, _, damage) if damage:
                outcome.losses[actor] += damage
            case ev.Staggered(actor, poise):
                outcome.poise[actor] = min(poise, outcome.poise.get(actor, poise))
            case ev.Afflicted(actor, status) if status in world.rules.statuses:
                outcome.statuses.setdefault(actor, []).append(status)
            case ev.Killed(actor) | ev.Crashed(_, actor):
                outcome.deaths.add(actor)
            case ev.Spawned(_, kind, x, y):
                outcome.placed[x, y] = kind
    if turn.world.state.death:
        outcome.deaths.add(HERO_ID)


def _note_grounds(outcome: Outcome, turn: Turn) -> None:
    for event in turn.events:
        if isinstance(event, ev.Reacted):
            break
        if isinstance(event, ev.Laid):
            outcome.grounds |= dict.fromkeys(event.cells, event.ground)


def _note_windups(outcome: Outcome, world: World, turn: Turn) -> None:
    waiting = {one.id for one in world.winding_up() if one.windup}
    for event in turn.events:
        match event:
            case ev.AnnouncementChanged(actor, _, cells, turns) if actor in waiting:
                outcome.changed[actor] = announced(cells, turns, actor)
            case ev.AttackFell(actor, _, cells, launched=False) if actor in waiting:
                outcome.changed[actor] = announced(cells, 1, actor)  # It may have been hastened.
                waiting.remove(actor)
            case ev.Announced(actor) if actor in waiting:
                outcome.stopped.add(actor)
                waiting.remove(actor)
    after = turn.world.creatures
    outcome.stopped |= {one for one in waiting if one not in after or not after[one].windup}


def _own_blows(turn: Turn) -> list[Area]:
    """An old blow keeps the number that it shows now, as the foes' do."""
    own = [event for event in turn.events if getattr(event, "actor", None) == HERO_ID]
    areas = [Area(one.cells, OWN, 1, HERO_ID) for one in own if isinstance(one, ev.AttackFell)]
    new = {(one.cells, one.turns) for one in own if isinstance(one, ev.Announced)}
    for blow in turn.world.hero.windups:
        turns = blow.left if (blow.cells, blow.left) in new else blow.left + 1
        areas.append(Area(blow.cells, OWN, turns, HERO_ID))
    return areas
