"""What the hero hears in the catacomb."""

from collections.abc import Iterator, Sequence

from game.engine.catacomb import events as ev
from game.engine.catacomb.game import Catacomb
from game.engine.catacomb.state import HERO_ID, Action, Find, Round
from game.ui.sound.cues import Heard, Mood

# Seconds into the animation of a round.
SWING, LANDING, CRY, FALL = 0.1, 0.25, 0.29, 0.5
LOOT, ENDING = 0.35, 0.9
SIDE = 0.35  # the hero stands on the left of a duel, and the foe on the right
GESTURES: dict[Action, str] = {"defend": "guard", "rest": "breathe", "potion": "drink"}


class CatacombEar:
    def __init__(self, game: Catacomb) -> None:
        self._game = game

    def mood(self) -> Mood:
        scene = self._game.scene
        return Mood(
            None if scene in ("victory", "defeat") else "catacomb", "catacomb", scene == "duel"
        )

    def hear(self, events: Sequence[object], pace: float) -> list[Heard]:
        sounds = (heard for event in events for heard in _sounds_of(event))
        return [heard._replace(delay=heard.delay * pace) for heard in sounds]


def _sounds_of(event: object) -> Iterator[Heard]:
    match event:
        case ev.Moved() if event.actor == HERO_ID:
            yield Heard("step", ("floor",))
        case ev.Moved():
            yield Heard("prowl", (), 0.12)
        case ev.Healed():
            yield Heard("drink")
        case ev.DuelBegan():
            yield Heard("duel")
            yield Heard("call", (event.kind,), 0.25, pan=SIDE)
        case Round():
            yield from _round(event)
        case ev.Felled():
            yield Heard("fall", (event.kind,), FALL, pan=SIDE)
        case Find():
            yield Heard("chest")
            yield Heard("loot", (), LOOT)
        case ev.MovesRefilled():
            yield Heard("refill", (), 0.15)
        case ev.Ended():
            yield Heard("victory" if event.won else "death", (), ENDING)


def _round(fought: Round) -> Iterator[Heard]:
    hero, foe = ("hero",), (fought.foe_kind,)
    for who, whom, action, answer, dealt, pan in (
        (hero, foe, fought.hero_action, fought.foe_action, fought.foe_took, -SIDE),
        (foe, hero, fought.foe_action, fought.hero_action, fought.hero_took, SIDE),
    ):
        if action != "attack":
            yield Heard(GESTURES[action], who, pan=pan)
            continue
        yield Heard("swing", who, SWING, pan=pan)
        if answer == "defend":
            yield Heard("block", (), LANDING, pan=-pan)
        elif dealt:
            yield Heard("hit", who, LANDING, pan=-pan)
        else:
            yield Heard("miss", (), LANDING, pan=-pan)
        if dealt:
            yield Heard("hurt", whom, CRY, 0.8, -pan)
