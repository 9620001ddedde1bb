"""Play a whole turn once for every way that the dice can fall."""

from game.engine.dice import every_outcome


def outcomes(game, command):
    """Give the chance and the events of every possible turn, and whether it was fatal."""

    def play(dice):
        session = game.session.fork(dice)
        return session.apply(command), session.scene == "death"

    return ((chance, *result) for chance, result in every_outcome(play))


def assert_right(told, true, *, crossfire):
    """The chance is exact, or in crossfire right to a per cent and never too low (rule O1)."""
    if crossfire:
        assert told >= true
        assert (round(told * 100), told == 0, told == 1) == (
            round(true * 100),
            true == 0,
            true == 1,
        )
    else:
        assert told == true
