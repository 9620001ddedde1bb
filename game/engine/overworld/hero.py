"""The hero's part of a turn. Commands arrive here only once `offers` has allowed them."""

from game.engine.grid import shifted
from game.engine.overworld import events
from game.engine.overworld.combat import cell_after, strike, strike_area
from game.engine.overworld.commands import (
    Attack,
    Buy,
    Command,
    Drink,
    Drop,
    Move,
    Recover,
    Sell,
    Spin,
    Strike,
    Take,
    UseSkill,
)
from game.engine.overworld.region import Placed
from game.engine.overworld.rules import Blow, Rules, blow_with
from game.engine.overworld.state import HERO_ID
from game.engine.overworld.turn import Turn
from game.engine.overworld.world import World
from game.engine.records import Cell


def blow_of(rules: Rules, command: Strike) -> Blow:
    weapon = rules.weapons[command.weapon]
    return blow_with(weapon, None if isinstance(command, Attack) else rules.skill_of(weapon))


def flask_gain(world: World) -> int:
    return min(world.rules.figures.flask_heals, world.hero.max_hp - world.hero.hp)  # H2


def perform(turn: Turn, command: Command) -> None:
    world, hero = turn.world, turn.world.hero
    match command:
        case Move(direction):
            _step(turn, shifted(hero.cell, direction))
        case Attack() | UseSkill():
            _attack(turn, command)
        case Spin():
            strike_area(turn, hero, blow_of(world.rules, command))
        case Drink():
            gain = flask_gain(world)
            hero.hp += gain
            hero.flasks -= 1
            turn.events.append(events.Healed(gain))
        case Recover():
            amount = world.runes_at(hero.cell) or 0
            hero.runes += amount
            world.state.lost_runes = None
            turn.events.append(events.RunesRecovered(amount))
        case Take(weapon):
            world.state.loose_weapons.remove(Placed(weapon, hero.cell))
            hero.weapons.append(weapon)
            turn.events.append(events.WeaponTaken(weapon))
        case Drop(weapon):
            hero.weapons.remove(weapon)
            world.state.loose_weapons.append(Placed(weapon, hero.cell))
            turn.events.append(events.WeaponDropped(HERO_ID, weapon))
        case Buy(weapon):
            _buy(turn, weapon)
        case Sell(weapon):
            price = world.rules.weapons[weapon].resale
            hero.weapons.remove(weapon)
            hero.runes += price
            turn.events.append(events.Sold(weapon, price))


def _step(turn: Turn, cell: Cell) -> None:
    hero = turn.world.hero
    hero.cell = cell
    turn.events.append(events.Moved(HERO_ID, *cell))
    if turn.world.is_grace(cell) and cell != hero.home:  # R3
        hero.home = cell
        turn.events.append(events.GraceTouched(*cell))


def _attack(turn: Turn, command: Attack | UseSkill) -> None:
    world = turn.world
    target, blow = world.creatures[command.target], blow_of(world.rules, command)
    landings = {felled: cell_after(world, target, blow, felled) for felled in (False, True)}
    cell = landings[strike(turn, world.hero, target, blow)]
    if cell != world.hero.cell:
        _step(turn, cell)


def _buy(turn: Turn, weapon: str) -> None:
    hero = turn.world.hero
    price = turn.world.rules.weapons[weapon].price or 0
    if price > hero.runes:  # M3: the turn is spent all the same
        turn.events.append(events.CouldNotAfford(weapon, price))
        return
    hero.runes -= price
    hero.weapons.append(weapon)
    turn.events.append(events.Bought(weapon, price))
