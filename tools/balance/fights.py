"""Compares the three bots in small fights: python -m tools.balance.fights."""

import argparse
import time
import tomllib
from collections import Counter
from pathlib import Path
from random import Random

import msgspec
from msgspec.structs import replace

from game.bots.campaign.rehearsal import foes_in, play_out
from game.bots.campaign.styles import STYLES, Style
from game.content.content import Content
from game.engine.grid import around
from game.engine.overworld.rules import Rules
from game.engine.overworld.state import OverworldSetup
from game.engine.overworld.world import World
from game.maps.legend import Legend
from game.maps.text_map import parse_text_map
from tools.balance.tally import count_choice, count_events

FIGHTS = Path(__file__).with_suffix(".toml")
MOST_TURNS = 80
HP_A_LEVEL, DAMAGE_A_LEVEL = 18, 7  # A hero of the Journey grows by about this much.


class Fight(msgspec.Struct, frozen=True):
    map: str
    level: int = 1
    champions: dict[str, str] = {}


def load_fights() -> dict[str, Fight]:
    return msgspec.convert(tomllib.loads(FIGHTS.read_text(encoding="utf-8")), dict[str, Fight])


def set_up(rules: Rules, fight: Fight, hero_class: str, pieces: list[str], seed: int) -> World:
    """The seed moves each foe by up to a step, so that no two tries are the same."""
    percent = 100 + DAMAGE_A_LEVEL * (fight.level - 1)
    weapons = {n: replace(w, damage=w.damage * percent // 100) for n, w in rules.weapons.items()}
    collision = rules.tuning.collision_damage * percent // 100
    rules = replace(
        rules, weapons=weapons, tuning=replace(rules.tuning, collision_damage=collision)
    )
    map_ = parse_text_map(fight.map, FIGHTS, Legend(rules), {}).map
    world, random = World(OverworldSetup(rules, map_, hero_class, runes=600)), Random(seed)
    hero = world.hero
    hero.hp = hero.max_hp = hero.max_hp + HP_A_LEVEL * (fight.level - 1)
    hero.focus, hero.max_focus = 3, 10
    hero.pieces = tuple(name for name in pieces if rules.pieces[name].slot != "art")
    hero.arts = tuple((hero.weapons[0], n) for n in pieces if rules.pieces[n].slot == "art")[:1]
    for foe in filter(world.is_threat, list(world.creatures.values())):
        cell = random.choice((foe.cell, *around(foe.cell)))
        if world.has_room(foe, cell) and world.is_safe_for(world.species(foe), cell):
            world.move(foe, cell)
        foe.home, foe.following, foe.champion = foe.cell, True, fight.champions.get(foe.kind)
        foe.hp, foe.lurking = world.max_hp(foe), False
    return world


def play(world: World, style: Style, tally: Counter[str]) -> None:
    for search, command, turn in play_out(world, style, MOST_TURNS):
        tally["positions"] += search.positions
        count_choice(tally, search.world, command)
        count_events(tally, world, turn.events)
    tally["fights"] += 1
    if world.hero.hp and not foes_in(world):
        tally["won"] += 1


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=2, help="tries of each fight with each class")
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--pieces", type=int, default=2, help="pieces drawn for each try")
    parser.add_argument("--styles", nargs="+", default=STYLES, choices=STYLES)
    options, rules = parser.parse_args(), Content().campaign.overworld
    deck = [one.id for one in rules.pieces.values() if one.slot in ("talisman", "art", "spell")]
    print(
        "| bot | won | wounds | turns | wards lost | stands | indirect kills | positions a second |"
    )
    for style in options.styles:
        tally, began = Counter[str](), time.process_time()
        for number, fight in enumerate(load_fights().values()):
            for seed in range(options.first_seed, options.first_seed + options.seeds):
                hero_class = list(rules.classes)[(number + seed) % len(rules.classes)]
                pieces = Random(f"{number}/{seed}").sample(deck, options.pieces)
                play(set_up(rules, fight, hero_class, pieces, seed), style, tally)
        fights, seconds = tally["fights"], time.process_time() - began
        print(
            f"| {style} | {tally['won']} of {fights} | {tally['wounds'] / fights:.0f}%"
            f" | {tally['turns'] / fights:.1f} | {tally['wards lost']}"
            f" | {tally['stood'] / tally['on stripes']:.0%}"
            f" | {tally['indirect'] / tally['kills']:.0%} | {tally['positions'] / seconds:.0f} |"
        )


if __name__ == "__main__":
    main()
