"""Plays a turn once for every way that the dice can fall."""

from fractions import Fraction

from game.engine.session import Session
from tests.arena import Loaded


class Branching(Loaded):
    """Follows `path` through the tree of rolls, then first branches, noting the ones passed by."""

    def __init__(self, path):
        super().__init__(0)
        self.path, self.taken, self.passed_by, self.weight = path, (), [], Fraction(1)

    def _branch(self, weights):
        possible = [index for index, weight in enumerate(weights) if weight]
        if len(self.taken) < len(self.path):
            choice = self.path[len(self.taken)]
        else:
            choice = possible[0]
            self.passed_by += [(*self.taken, other) for other in possible[1:]]
        self.taken += (choice,)
        self.weight *= Fraction(weights[choice], sum(weights))
        return choice

    def chance(self, percent):
        return self._branch([percent, 100 - percent]) == 0

    def pick(self, options):
        # `below` is left loaded: it also rolls a kill's runes, which decide nothing.
        return options[self._branch([1] * len(options))]


def outcomes(game, command):
    """Every possible turn: its chance, its events, and whether it was fatal."""
    snapshot, paths = game.session.snapshot(), [()]
    while paths:
        session = Session.restore(snapshot)
        session.dice = dice = Branching(paths.pop())
        events = session.apply(command)
        paths += dice.passed_by
        yield dice.weight, events, session.scene == "death"
