"""What happens when the hero enters a room: a duel begins, or a chest opens (rule B4)."""

from game.engine.catacomb.events import DuelBegan, Event, Moved
from game.engine.catacomb.rules import Board, Gear, Rules
from game.engine.catacomb.state import HERO_ID, CatacombState, Chest, ChestOpened, Hero
from game.engine.records import Cell


def enter_room(rules: Rules, state: CatacombState, room: Cell) -> list[Event]:
    state.hero.cell = room
    look_around(rules.tuning.board, state)
    events: list[Event] = [Moved(HERO_ID, *room), *meet_enemy(state)]
    for chest in state.unopened_chests():
        if chest.cell == room:
            state.opened_chest = _open_chest(rules, state.hero, chest)
            events.append(state.opened_chest)
    return events


def look_around(board: Board, state: CatacombState) -> None:
    """Turn up every room that the hero could step into, so that no step is blind (rule J18)."""
    seen = state.hero.cell, *board.neighbours(state.hero.cell)
    state.face_down = [room for room in state.face_down if room not in seen]


def meet_enemy(state: CatacombState) -> list[Event]:
    """Begin a duel, if an enemy is in the hero's room."""
    enemy = state.enemy_at(state.hero.cell)
    if enemy is None:
        return []
    state.foe = enemy.id
    return [DuelBegan(enemy.id, enemy.kind)]


def _open_chest(rules: Rules, hero: Hero, chest: Chest) -> ChestOpened:
    """Take all that the chest holds, except a potion for which there is no room (rule K1)."""
    loot = chest.loot
    has_room = hero.potions < rules.tuning.hero.potions
    opened = ChestOpened(
        gold=loot.gold,
        gear=loot.gear,
        potion=("taken" if has_room else "lost") if loot.potion else "none",
        hero_before=hero.bars(),
        agility_before=hero.agility,
    )
    chest.opened = True
    hero.gold += loot.gold
    if opened.potion == "taken":
        hero.potions += 1
    _wear(hero, rules.gear[loot.gear])
    return opened


def _wear(hero: Hero, gear: Gear) -> None:
    """Put on a piece of gear. What it changes stays at 1 or more, so it never kills (rule K2)."""
    hero.gear.append(gear.id)
    if gear.health:
        hero.max_hp = max(hero.max_hp + gear.health, 1)
        hero.hp = max(hero.hp + gear.health, 1)
    if gear.stamina:
        hero.max_stamina = max(hero.max_stamina + gear.stamina, 1)
        hero.stamina = max(hero.stamina + gear.stamina, 1)
    hero.agility = max(hero.agility + gear.agility, 1)
