"""A Classic player that hunts for runes, buys the merchant's stock, rests and recovers."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction

from game.engine.grid import around, cheapest_path, direction_to, nearest, steps_between
from game.engine.overworld.commands import (
    Buy,
    Command,
    Drink,
    Move,
    Recover,
    Rest,
    Sell,
    Spin,
    Strike,
    Take,
    Wait,
)
from game.engine.overworld.game import Overworld
from game.engine.overworld.hero_actions import blow_of, flask_gain
from game.engine.overworld.legal_commands import legal_commands, usable_weapons
from game.engine.overworld.odds import odds_of
from game.engine.overworld.rules import Species
from game.engine.overworld.world import World
from game.engine.records import Cell, Continue

PATIENCE = 3000  # A search for a way may look at this many cells.
DANGER_COST = 8  # It is worth this many steps to keep out of one creature's reach.
LURKING_DISTANCE = 2  # It waits this far from a spawning ground, out of a newcomer's reach.


class Bot:
    """Plays Classic. Each turn it follows the first of its `AIMS` that has something to do."""

    turn_limit = 1000

    def choose(self, game: Overworld) -> Command | Continue:
        if game.scene == "death":
            return Continue()
        return next(filter(None, (aim(game.world) for aim in AIMS)), Wait())

    def won(self, game: Overworld) -> bool:
        """Classic has no end, so the bot's goal is one of every weapon that is for sale."""
        return all(ware.id in game.state.hero.weapons for ware in game.world.rules.stock())

    def deaths(self, game: Overworld) -> int:
        return game.state.deaths


def fight(world: World) -> Command | None:
    """Strike whatever is in reach and can be beaten, unless the flask is the safer choice."""
    targets = world.hero_targets()
    if not targets or not all(_is_prey(world, world.species(other)) for other in targets):
        return None

    def rank(command: Strike | Drink) -> tuple[Fraction, Fraction, int]:
        odds = odds_of(world, command)
        return odds.death, -(odds.kill or Fraction()), -_expected_damage(world, command)

    return min((one for one in legal_commands(world) if isinstance(one, Strike | Drink)), key=rank)


def heal(world: World) -> Command | None:
    hero = world.hero
    if hero.flasks and flask_gain(world) == world.rules.tuning.flask_heals:
        return Drink()
    hunted = any(
        other.following and not _is_prey(world, world.species(other))
        for other in world.creatures.values()
    )
    if hero.flasks and not hunted:
        return None
    return Rest() if world.is_grace(hero.cell) else _step_towards(world, [hero.home])


def recover(world: World) -> Command | None:
    lost = world.state.lost_runes
    if lost is None:
        return None
    return Recover() if lost.cell == world.hero.cell else _step_towards(world, [lost.cell])


def trade(world: World) -> Command | None:
    """Go to the merchant for a weapon that the hero lacks, and sell doubles while there."""
    hero = world.hero
    wanted = [
        ware.id
        for ware in world.rules.stock()
        if ware.id not in hero.weapons and (ware.price or 0) <= hero.runes
    ]
    if world.merchant_nearby():
        doubles = [weapon for weapon in hero.weapons if hero.weapons.count(weapon) > 1]
        deals: list[Command] = [*map(Sell, doubles), *map(Buy, wanted)]
        return deals[0] if deals else None
    merchants = (other.cell for other in world.creatures.values() if world.species(other).merchant)
    return _step_towards(world, merchants, within=1) if wanted else None


def loot(world: World) -> Command | None:
    here = world.hero.cell
    if lying := world.weapons_at(here):
        return Take(lying[0])
    near = (weapon.cell for weapon in world.state.loose_weapons if weapon.cell in around(here))
    return _step_towards(world, near)


def hunt(world: World) -> Command | None:
    prey = (o.cell for o in world.creatures.values() if _is_prey(world, world.species(o)))
    return _step_towards(world, prey, within=1)


def lurk(world: World) -> Command | None:
    kinds = {kind.id for kind in world.rules.creatures.values() if _is_prey(world, kind)}
    spawn_cells = (cell for cell, spawn in world.spawn_points.items() if spawn.kind in kinds)
    return _step_towards(world, spawn_cells, within=LURKING_DISTANCE)


# These are in order of urgency. The first that has something to do is followed.
AIMS: tuple[Callable[[World], Command | None], ...] = (
    fight,
    heal,
    recover,
    trade,
    loot,
    hunt,
    lurk,
)


def _is_prey(world: World, kind: Species) -> bool:
    """Whether the hero, at full health, would win an exchange of average blows."""
    if kind.merchant:
        return False
    theirs = world.rules.weapon_of(kind)
    if theirs is None:
        return True
    weapons = (world.rules.weapons[name] for name in usable_weapons(world))
    ours = max(weapon.damage * weapon.accuracy for weapon in weapons)
    return ours * world.hero.max_hp > theirs.damage * theirs.accuracy * kind.hp


def _expected_damage(world: World, command: Strike | Drink) -> int:
    if isinstance(command, Drink):
        return 0
    blow = blow_of(world.rules, command)
    struck = len(world.hero_targets()) if isinstance(command, Spin) else 1
    return blow.damage * blow.accuracy * struck


def _step_towards(world: World, goals: Iterable[Cell], within: int = 0) -> Move | None:
    """Step towards the nearest goal. Give None if the hero is there, or knows no way."""
    here = world.hero.cell
    goal = nearest(here, goals)
    if goal is None:
        return None
    threats = filter(world.is_threat, world.creatures.values())
    danger = Counter(cell for threat in threats for cell in around(threat.cell))

    def exits(cell: Cell) -> Iterator[tuple[Cell, int]]:
        for step in around(cell):
            if world.hero_may_enter(step) and world.is_empty(step):
                yield step, 1 + DANGER_COST * danger[step]

    path = cheapest_path(
        here, exits, lambda cell: max(0, steps_between(cell, goal) - within), PATIENCE
    )
    return Move(direction_to(here, path[0])) if path else None
