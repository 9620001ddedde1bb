"""What each of the hero's commands does. A command comes here only once it is known to be legal."""

from game.engine.grid import around, shifted, sign_toward, squared_distance
from game.engine.overworld import chains, commands, events
from game.engine.overworld.abilities import focus_price, weapon_for
from game.engine.overworld.attacks import Blow, blow_with
from game.engine.overworld.awareness import provoke
from game.engine.overworld.combat import finish_blow, strike_for_hero
from game.engine.overworld.commands import Attack, Command, Strike, UseSkill
from game.engine.overworld.conditions import applies
from game.engine.overworld.hero_effects import announce_own, move_hero, recover_runes
from game.engine.overworld.map import Placed
from game.engine.overworld.rules import Rules
from game.engine.overworld.shapes import covered
from game.engine.overworld.state import HERO_ID, Creature, Hero, OwnBlow
from game.engine.overworld.stats import healing_of
from game.engine.overworld.triggers import fire
from game.engine.overworld.turn import Occasion, Turn
from game.engine.overworld.world import World
from game.engine.records import Cell


def perform(turn: Turn, command: Command) -> None:
    world, hero = turn.world, turn.world.hero
    match command:
        case commands.Move(direction):
            hero.stride += hero.speed
            turn.note(Occasion("step", hero, hero, origin=hero.cell))
            if turn.is_free_step:
                turn.note(Occasion("free_step", hero, hero, origin=hero.cell))
            move_hero(turn, shifted(hero.cell, direction))
        case commands.Wait():
            turn.note(Occasion("wait", hero, hero))
        case commands.Act():
            _act(turn, command)
        case Attack() | UseSkill():
            _attack(turn, command)
        case commands.Spin():
            _spin(turn, _pay_for_blow(turn, command))
        case commands.Consume(tonic):
            _use_up(hero, tonic)
            turn.events.append(events.Consumed(tonic))
            fire(turn, Occasion("use", hero, hero), tonic, world.rules.tonics[tonic].triggers)
        case commands.Drink():
            gain = flask_gain(world)
            hero.hp += gain
            hero.flasks -= 1
            turn.events.append(events.Healed(gain))
        case _:
            _handle_goods(turn, command)


def _handle_goods(turn: Turn, command: Command) -> None:
    world, hero = turn.world, turn.world.hero
    match command:
        case commands.Recover():
            recover_runes(turn)
        case commands.Take(weapon):
            lying = list(world.state.loose_weapons)
            lying.remove(Placed(weapon, hero.cell))
            world.state.loose_weapons = tuple(lying)
            hero.weapons.append(weapon)
            turn.events.append(events.WeaponTaken(weapon))
        case commands.Drop(weapon):
            hero.weapons.remove(weapon)
            world.state.loose_weapons += (Placed(weapon, hero.cell),)
            turn.events.append(events.WeaponDropped(HERO_ID, weapon))
        case commands.Buy(ware):
            _buy(turn, ware)
        case commands.Sell(weapon):
            price = world.rules.weapons[weapon].resale
            hero.weapons.remove(weapon)
            hero.runes += price
            turn.events.append(events.Sold(weapon, price))


def blow_of(rules: Rules, command: Strike) -> Blow:
    weapon = rules.weapons[command.weapon]
    return blow_with(weapon, None if isinstance(command, Attack) else rules.skill_of(weapon))


def flask_gain(world: World) -> int:
    return healing_of(world, world.hero, world.rules.tuning.flask_heals)


def receive(world: World, ware: str) -> None:
    hero = world.hero
    if world.rules.is_supply(ware):
        hero.supplies[ware] = hero.supplies.get(ware, 0) + 1
    else:
        hero.weapons.append(ware)


def _buy(turn: Turn, ware: str) -> None:
    hero, price = turn.world.hero, turn.world.rules.prices()[ware]
    if price > hero.runes:  # The turn is spent all the same (rule M3).
        turn.events.append(events.CouldNotAfford(ware, price))
        return
    hero.runes -= price
    receive(turn.world, ware)
    turn.events.append(events.Bought(ware, price))


def _use_up(hero: Hero, supply: str) -> None:
    hero.supplies[supply] -= 1
    if not hero.supplies[supply]:
        del hero.supplies[supply]


def _pay_focus(turn: Turn, focus: int) -> None:
    price = focus_price(turn.world, focus)
    turn.world.hero.focus -= price.value
    turn.credit(price)


def _pay_for_blow(turn: Turn, command: Strike) -> Blow:
    world, blow = turn.world, blow_of(turn.world.rules, command)
    if blow.skill:
        _pay_focus(turn, blow.skill.focus)
    if world.rules.weapons[blow.weapon].thrown:
        _use_up(world.hero, blow.weapon)
    return blow


def _act(turn: Turn, command: commands.Act) -> None:
    world, hero, aim = turn.world, turn.world.hero, (command.x, command.y)
    piece, target = world.rules.pieces[command.piece], world.creature_at(aim)
    _pay_focus(turn, piece.focus)
    turn.events.append(events.Acted(piece.id, *aim))
    # The effects follow a creature that was aimed at, even after one of them has moved it.
    on_cell = aim if piece.aim and piece.aim.at in ("cell", "empty") else None
    weapon = weapon_for(world, piece)
    occasion = Occasion("use", hero, target or hero, [aim], 0, hero.cell, on_cell, weapon)
    for trigger in piece.triggers:
        if trigger.on == "use" and applies(world, trigger, hero, occasion.other):
            for effect in trigger.do:
                chains.carry_out(turn, effect, occasion, piece.id)
    turn.note(occasion._replace(moment="act"))
    if target:
        provoke(turn, target)


def _spin(turn: Turn, blow: Blow) -> None:
    world, hero = turn.world, turn.world.hero
    near = world.creatures_around(hero.cell)
    strike_for_hero(turn, [one for one in near if world.hero_can_hit(one, turn.number)], blow)
    finish_blow(turn, hero, blow, around(hero.cell))


def _attack(turn: Turn, command: Attack | UseSkill) -> None:
    world, hero = turn.world, turn.world.hero
    target, blow = world.creatures[command.target], _pay_for_blow(turn, command)
    cells = covered(world, blow.effects, hero.cell, target.face(hero.cell))
    if not blow.skill and (warning := world.rules.weapons[blow.weapon].warning):
        announce_own(turn, OwnBlow(blow.weapon, blow.weapon, 100, cells, warning))
        return
    others = [one for one in world.creatures_on(cells) if one is not target]
    targets = [target, *(one for one in others if world.hero_can_hit(one, turn.number))]
    # The hero chooses where to land before the blow moves anybody.
    landings = {killed: _cell_after(world, target, blow, killed) for killed in (False, True)}
    landing = landings[strike_for_hero(turn, targets, blow)]
    finish_blow(turn, hero, blow, cells)
    if landing != hero.cell and world.is_empty(landing):
        move_hero(turn, landing)


def _cell_after(world: World, target: Creature, blow: Blow, killed: bool) -> Cell:
    """Find where a skill that moves the hero would end (rule W3)."""
    hero, skill = world.hero.cell, blow.skill
    if skill and skill.closes_in:
        return _cell_beside(world, target)
    if skill and skill.springs_back:
        dx, dy = sign_toward(target.face(hero), hero)
        behind = hero[0] + dx, hero[1] + dy
        return behind if world.hero_may_enter(behind) and world.is_empty(behind) else hero
    if skill and skill.steps_away:
        return _safest_step(world, target, killed)
    return hero


def _safest_step(world: World, target: Creature, killed: bool) -> Cell:
    vacated = target.cell if killed and world.species(target).falls_to is None else None
    free = [
        cell
        for cell in around(world.hero.cell)
        if world.hero_may_enter(cell) and (world.is_empty(cell) or cell == vacated)
    ]

    def danger(cell: Cell) -> tuple[bool, int, int]:
        alive = [one for one in world.creatures_around(cell) if not (killed and one is target)]
        threats = list(filter(world.is_threat, alive))
        in_reach = target.steps_to(cell) <= 1
        return in_reach, len(threats), -squared_distance(cell, target.cell)

    return min(free, key=danger, default=world.hero.cell)


def _cell_beside(world: World, target: Creature) -> Cell:
    hero, announced = world.hero.cell, world.announced()
    free = [
        cell
        for cell in around(target.face(hero))
        if cell == hero
        or (world.hero_may_enter(cell) and world.is_empty(cell) and world.in_sight(hero, cell))
    ]
    return min(free, key=lambda c: (c in announced, squared_distance(c, hero)), default=hero)
