"""Plays random builds in random fights, and checks each preview and invariant (rules A2 and A9).

python -m tools.check_previews TURNS
"""

import sys
from collections import Counter
from collections.abc import Iterator
from random import Random

from msgspec.structs import replace

from game.content.checks.overworld import faults_in_world
from game.content.content import Content
from game.engine.dice import Dice
from game.engine.overworld import events
from game.engine.overworld.commands import Act, Command, Strike
from game.engine.overworld.game import play_turn
from game.engine.overworld.legal_commands import legal_commands
from game.engine.overworld.map import Map
from game.engine.overworld.preview import preview
from game.engine.overworld.rules import Rules
from game.engine.overworld.state import Death, OverworldSetup
from game.engine.overworld.turn import Turn
from game.engine.overworld.world import World
from game.engine.records import copied

SIDE, TURNS_A_FIGHT = 11, 40
# Dice decide these, so a preview leaves them out.
LEFT_TO_DICE = (events.Spawned, events.Moved, Death, events.WorldReset)


def random_world(rules: Rules, random: Random) -> World:
    grounds = [one.glyph for one in rules.grounds.values() if not (one.grace or one.trap)]
    glyphs = [rules.grounds["dirt"].glyph] * 9 + random.sample(grounds, 5)
    rows = [random.choices(glyphs, k=SIDE) for _ in range(SIDE)]
    rows[SIDE // 2][SIDE // 2] = glyphs[0]
    map_ = Map(tuple(map("".join, rows)), (SIDE // 2, SIDE // 2))
    world = World(OverworldSetup(rules, map_, random.choice(list(rules.classes)), runes=1000))
    fighters = [kind for kind in rules.creatures.values() if kind.fights]
    things = [kind for kind in rules.creatures.values() if kind.role]
    for kind in (*random.choices(fighters, k=5), *random.choices(things, k=2)):
        if room := world.room_for(kind, map_.start, within=4):
            creature = world.add_at_home(kind.id, random.choice(room))
            creature.following = kind.fights and random.random() < 0.8 and not kind.lurks
            if kind.fights and not kind.boss and random.random() < 0.2:
                creature.champion = random.choice(list(rules.champions))
    _dress(world, random)
    return world


def _dress(world: World, random: Random) -> None:
    hero, rules = world.hero, world.rules

    def drawn(slot: str, count: int) -> list[str]:
        return random.sample([one.id for one in rules.pieces.values() if one.slot == slot], count)

    hero.hp = hero.max_hp = random.choice((500, 5000))
    hero.focus = hero.max_focus = 12
    hero.speed = random.choice((0, 40))
    hero.weapons = random.sample([one.id for one in rules.weapons.values() if one.glyph], 2)
    hero.pieces = (*drawn("talisman", 4), *drawn("spell", 2))
    hero.arts = tuple(zip(hero.weapons, drawn("art", random.randint(0, 2)), strict=False))


def play_random_fight(rules: Rules, seed: int, turns: int) -> Iterator[str]:
    """Yield a sentence for each thing that goes wrong."""
    random, dice = Random(seed), Dice(str(seed))
    world = random_world(rules, random)
    for number in range(turns):
        if world.state.death or not world.creatures:
            world = random_world(rules, random)
        world.hero.focus = max(world.hero.focus, random.randint(0, 5))
        command = _random_command(world, random)
        before = copied(world.state)
        shown = preview(world, command)
        untouched = world.state == before
        dice.advance()
        real = play_turn(world, command, dice)
        for fault in _faults(shown, real, untouched):
            yield f"seed {seed}, turn {number}, {command}: {fault}"


def _random_command(world: World, random: Random) -> Command:
    """Each kind of action is about as likely, however many cells it can be aimed at."""
    by_kind: dict[object, list[Command]] = {}
    for command in legal_commands(world):
        kind = command.piece if isinstance(command, Act) else type(command)
        by_kind.setdefault(kind, []).append(command)
    kinds = list(by_kind.values())
    weights = [3 if isinstance(kind[0], Strike) or len(kind) > 2 else 1 for kind in kinds]
    return random.choice(random.choices(kinds, weights)[0])


def _faults(shown: Turn, real: Turn, untouched: bool) -> Iterator[str]:
    world = real.world
    foretold, rest = real.events[: len(shown.events)], real.events[len(shown.events) :]
    fired = Counter(event for event in real.events if isinstance(event, events.Triggered))
    checks = {
        "the preview changed the world": untouched,
        "the preview's events differ": foretold == shown.events,
        "more happened than the preview showed": all(isinstance(e, LEFT_TO_DICE) for e in rest),
        "a creature was left with no health": all(one.hp for one in world.creatures.values()),
        "a piece fired more often than it has triggers": all(
            count <= max(len(world.rules.pieces[event.source].triggers), 1)
            for event, count in fired.items()
            if event.source in world.rules.pieces
        ),
        "the hero stands where nobody can": world.hero_may_enter(world.hero.cell),
        "a creature stands where it cannot": all(
            world.can_stand(world.species(one), cell) and world.creature_at(cell) is one
            for one in world.creatures.values()
            for cell in one.cells
        ),
    }
    if not world.state.death:
        checks["the preview's hero differs"] = shown.world.hero == world.hero
    yield from (sentence for sentence, holds in checks.items() if not holds)
    yield from faults_in_world(replace(copied(world.state), death=None), world.rules, world.map)


def main() -> int:
    rules, fights = Content().campaign.overworld, int(sys.argv[1]) // TURNS_A_FIGHT
    faults = [
        one for seed in range(fights) for one in play_random_fight(rules, seed, TURNS_A_FIGHT)
    ]
    print(*faults[:20], f"{fights * TURNS_A_FIGHT:,} turns, {len(faults)} faults", sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
