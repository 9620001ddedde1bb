"""What the hero can be told to do."""

from game.engine.grid import Direction
from game.engine.records import Record


class Wait(Record, frozen=True, tag="wait"):
    pass


class Move(Record, frozen=True, tag="move"):
    direction: Direction


class Attack(Record, frozen=True, tag="attack"):
    target: int
    weapon: str


class UseSkill(Record, frozen=True, tag="skill"):
    """Use a weapon's skill on a target. A skill that needs no target is a `Spin`."""

    target: int
    weapon: str


class Spin(Record, frozen=True, tag="spin"):
    weapon: str


class Act(Record, frozen=True, tag="act"):
    """Use the shove, the class's move, an art or a spell on a cell, which may be the hero's own."""

    piece: str
    x: int
    y: int


class Drink(Record, frozen=True, tag="flask"):
    pass


class Consume(Record, frozen=True, tag="consume"):
    tonic: str


class Rest(Record, frozen=True, tag="rest"):
    pass


class Recover(Record, frozen=True, tag="recover"):
    pass


class Take(Record, frozen=True, tag="take"):
    weapon: str


class Drop(Record, frozen=True, tag="drop"):
    weapon: str


class Buy(Record, frozen=True, tag="buy"):
    weapon: str


class Sell(Record, frozen=True, tag="sell"):
    weapon: str


Strike = Attack | UseSkill | Spin
Command = Wait | Move | Strike | Act | Drink | Consume | Rest | Recover | Take | Drop | Buy | Sell
