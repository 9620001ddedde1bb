"""K1, K2: opening a chest and wearing what it holds."""

from game.engine.catacomb.rules import Gear, Rules
from game.engine.catacomb.state import Chest, Find, Hero


def open_chest(rules: Rules, hero: Hero, chest: Chest) -> Find:
    loot = chest.loot
    has_room = hero.potions < rules.tuning.hero.potions
    find = Find(
        gold=loot.gold,
        gear=loot.gear,
        potion=("taken" if has_room else "lost") if loot.potion else "none",
        hero_before=hero.bars(),
        agility_before=hero.agility,
    )
    chest.opened = True
    hero.gold += loot.gold
    if find.potion == "taken":
        hero.potions += 1
    wear(hero, rules.gear[loot.gear])
    return find


def wear(hero: Hero, gear: Gear) -> None:
    hero.gear.append(gear.id)
    hero.max_hp = _changed(hero.max_hp, gear.health)
    hero.hp = _changed(hero.hp, gear.health)
    hero.max_stamina = _changed(hero.max_stamina, gear.stamina)
    hero.stamina = _changed(hero.stamina, gear.stamina)
    hero.agility = _changed(hero.agility, gear.agility)


def _changed(figure: int, change: int) -> int:
    return max(1, figure + change) if change else figure
