"""What the hero hears in the catacomb."""

from collections.abc import Iterator, Sequence

from game.engine.catacomb import events as ev
from game.engine.catacomb.enemy_ai import is_roused
from game.engine.catacomb.game import Catacomb
from game.engine.catacomb.rules import Action
from game.engine.catacomb.state import HERO_ID, ChestOpened, Round
from game.ui.catacomb.loot import DEAL_SECONDS
from game.ui.catacomb.presenter import ARRIVAL_SECONDS
from game.ui.catacomb.scene.round_animation import IMPACT, MEETING, OVER, RECOVERY, REVEALED
from game.ui.sound.cues import Cue, Soundscape

SWING_BEFORE, CRY_AFTER = 0.08, 0.04  # seconds from a blow
SIDE = 0.35  # the hero stands on the left of a duel, and the foe on the right
GESTURES: dict[Action, str] = {"defend": "guard", "rest": "breathe", "potion": "drink"}


class CatacombSounds:
    def __init__(self, game: Catacomb) -> None:
        self._game = game

    def soundscape(self) -> Soundscape:
        game = self._game
        if game.over:
            return Soundscape(None, "catacomb")
        foe = game.state.current_foe()
        if foe is None:
            return Soundscape("catacomb", "catacomb")
        nature = game.tuning.species.get(foe.kind)
        return Soundscape(
            "catacomb", "catacomb", True, (foe.kind, bool(nature and is_roused(nature, foe)))
        )

    def cues_for(self, events: Sequence[object], pace: float) -> list[Cue]:
        sounds = (heard for event in events for heard in _sounds_of(event))
        return [heard._replace(delay=heard.delay * pace) for heard in sounds]


def _sounds_of(event: object) -> Iterator[Cue]:
    match event:
        case ev.Moved() if event.actor == HERO_ID:
            yield Cue("step", ("floor",))
        case ev.Moved():
            yield Cue("prowl", (), 0.12)
        case ev.Healed():
            yield Cue("drink")
        case ev.DuelBegan():
            yield Cue("duel", (), ARRIVAL_SECONDS)
            yield Cue("call", (event.kind,), 2 * ARRIVAL_SECONDS, pan=SIDE)
        case Round():
            yield from _round(event)
        case ev.Killed():
            yield Cue("fall", (event.kind,), RECOVERY, pan=SIDE)
        case ChestOpened():
            yield Cue("chest", (), ARRIVAL_SECONDS)
            yield Cue("loot", (), ARRIVAL_SECONDS + 2 * DEAL_SECONDS)
        case ev.MovesRefilled():
            yield Cue("refill", (), 0.15)
        case ev.Ended():
            yield Cue("victory" if event.won else "death", (), OVER)


def _round(fought: Round) -> Iterator[Cue]:
    hero, foe = ("hero",), (fought.foe_kind,)
    blades_meet = fought.hero_action == fought.foe_action == "attack"
    if blades_meet:
        yield Cue("clash", (), MEETING)
    for who, whom, action, answer, dealt, pan in (
        (hero, foe, fought.hero_action, fought.foe_action, fought.foe_took, -SIDE),
        (foe, hero, fought.foe_action, fought.hero_action, fought.hero_took, SIDE),
    ):
        if action != "attack":
            yield Cue(GESTURES[action], who, REVEALED, pan=pan)
            continue
        yield Cue("swing", who, (MEETING if blades_meet else IMPACT) - SWING_BEFORE, pan=pan)
        yield Cue("attack", who, REVEALED, 0.8, pan)
        if answer == "defend":
            crushed = who is foe and fought.foe_manner == "crushes"
            yield Cue("guard_break" if crushed else "block", (), IMPACT, pan=-pan)
        elif dealt:
            yield Cue("hit", who, IMPACT, pan=-pan)
        if dealt:
            yield Cue("hurt", whom, IMPACT + CRY_AFTER, 0.8, -pan)
