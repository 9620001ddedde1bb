"""Lets a player play one run."""

from collections.abc import Callable, Iterator, Sequence

from game.bots.player import Player
from game.engine.records import Refusal
from game.engine.session import ENDINGS, Command, Event, Session

Apply = Callable[[Command], Sequence[Event] | Refusal]


def play(
    session: Session, player: Player, turns: int, apply: Apply | None = None
) -> Iterator[Sequence[Event]]:
    """Yield the events of each command, until the game ends or `turns` more turns have passed.

    Commands go to `apply`, if something stands between the player and the session.
    """
    apply = apply or session.apply
    last = session.turn + turns
    while session.turn < last and session.scene not in ENDINGS:
        command = player.choose(session.game)
        outcome = apply(command)
        if isinstance(outcome, Refusal):
            raise RuntimeError(f"the bot chose {command}, which was refused: {outcome.reason}")
        yield outcome
