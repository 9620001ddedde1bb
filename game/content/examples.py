"""The tiny scenes that show what each piece and champion does, played by the real rules."""

from typing import Literal

from msgspec import field
from msgspec.structs import replace

from game.engine.effects.statuses import DAZED
from game.engine.grid import direction_to
from game.engine.overworld.attack_patterns import cells_of
from game.engine.overworld.commands import Act, Attack, Command, Move, Wait
from game.engine.overworld.preview import preview
from game.engine.overworld.rules import Rules
from game.engine.overworld.state import OverworldSetup, Windup
from game.engine.overworld.turn import Turn
from game.engine.overworld.world import World
from game.engine.records import Cell, Id, OneOrMore, Record
from game.maps.legend import Legend
from game.maps.text_map import map_from_rows

FOCUS, MOST_FOCUS, RUNES = 5, 10, 500


class Example(Record, frozen=True):
    """One entry of examples.toml. Its id is that of a piece or a champion.

    Creatures are named by their glyphs. A foe that is neither in `announced` nor in `acting` loses
    this turn, so that it does not distract from what is shown.
    """

    id: Id
    rows: OneOrMore[str]
    action: Literal["wait", "move", "attack", "use"] = "wait"
    at: Cell = (0, 0)  # The action is aimed at this cell.
    using: Id | None = None  # The action uses this piece, and not the one that is shown.
    weapon: Id = "uchigatana"
    announced: dict[str, Id] = field(default_factory=dict)  # These attacks are about to fall.
    aimed_at: Cell | None = None  # They are aimed at this cell, or else at the hero.
    acting: str = ""
    dying: str = ""  # These have 1 HP left.


def play_example(
    rules: Rules, example: Example, hero_class: str | None = None
) -> tuple[World, Turn]:
    """Return the world before the action, and the turn that holds its events and the world after.

    The class decides only what the hero looks like, because the hero has no other pieces.
    """
    names = [name for name in (example.id, example.using) if name and name in rules.pieces]
    first_class = next(iter(rules.classes.values()))
    owners = (one for one in rules.classes.values() if example.id in one.pieces)
    looks = rules.classes[hero_class] if hero_class else next(owners, first_class)
    basic = [one.id for one in rules.pieces.values() if one.slot == "basic"]
    armed_class = replace(looks, weapon=example.weapon, pieces=tuple(dict.fromkeys(basic + names)))
    rules = replace(rules, classes={armed_class.id: armed_class})
    world = World(
        OverworldSetup(rules, map_from_rows(example.rows, Legend(rules)), armed_class.id, RUNES)
    )
    world.hero.focus, world.hero.max_focus = FOCUS, MOST_FOCUS
    _prepare_foes(world, example)
    return world, preview(world, command_of(world, example))


def command_of(world: World, example: Example) -> Command:
    match example.action:
        case "wait":
            return Wait()
        case "move":
            return Move(direction_to(world.hero.cell, example.at))
        case "attack":
            return Attack(world.creatures_on([example.at])[0].id, example.weapon)
        case "use":
            return Act(example.using or example.id, *example.at)


def _prepare_foes(world: World, example: Example) -> None:
    """In the example of a champion, the first foe is that champion."""
    aim = example.aimed_at or world.hero.cell
    foes = list(filter(world.is_threat, world.creatures.values()))
    if example.id in world.rules.champions:
        foes[0].champion = example.id
    for foe in foes:
        glyph = world.species(foe).glyph
        foe.home, foe.following = foe.cell, True
        foe.hp = 1 if glyph in example.dying else world.max_hp(foe)
        if name := example.announced.get(glyph):
            foe.windup = Windup(name, cells_of(world, foe, world.rules.attacks[name], aim), aim, 1)
        elif glyph not in example.acting:
            foe.statuses[DAZED] = 1
