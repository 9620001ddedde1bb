"""What the hero can be told to do."""

from game.engine.grid import Direction
from game.engine.records import Record


class Move(Record, frozen=True, tag="catacomb.move"):
    direction: Direction


class Drink(Record, frozen=True, tag="catacomb.potion"):
    pass


class Attack(Record, frozen=True, tag="catacomb.attack"):
    stamina: int


class Defend(Record, frozen=True, tag="catacomb.defend"):
    pass


class Rest(Record, frozen=True, tag="catacomb.rest"):
    pass


class Leave(Record, frozen=True, tag="catacomb.leave"):
    pass


Choice = Attack | Defend | Rest | Drink  # what a fighter does in a round
Command = Move | Leave | Choice
