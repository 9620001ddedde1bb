"""Chooses the catacomb's sounds, and delays each to match its animation."""

from collections.abc import Iterator, Sequence

from game.engine.catacomb import events as ev
from game.engine.catacomb.enemy_ai import is_roused
from game.engine.catacomb.game import Catacomb
from game.engine.catacomb.rules import Action
from game.engine.catacomb.state import HERO_ID, ChestOpened, Round
from game.ui.catacomb.presenter import ARRIVAL_SECONDS
from game.ui.catacomb.rewards import CARD_SECONDS
from game.ui.catacomb.scene.animation import IMPACT, MEETING, OVER, RECOVERY, REVEALED
from game.ui.sound.cues import Cue, Soundscape

SWING_BEFORE, CRY_AFTER = 0.08, 0.04  # These are seconds from a blow.
PAN = 0.35  # The hero stands on the left of a duel, and the foe on the right.
ACTION_CUES: dict[Action, str] = {"defend": "guard", "rest": "breathe", "potion": "drink"}


class CatacombSounds:
    """Turns a catacomb's events into cues."""

    def __init__(self, game: Catacomb) -> None:
        self._game = game

    def soundscape(self) -> Soundscape:
        game = self._game
        if game.over:
            return Soundscape(None, "catacomb")
        foe = game.state.current_foe()
        if foe is None:
            return Soundscape("catacomb", "catacomb")
        species = game.tuning.species.get(foe.kind)
        roused = species is not None and is_roused(species, foe.bars())
        return Soundscape("catacomb", "catacomb", True, (foe.kind, roused))

    def cues_for(self, events: Sequence[object], pace: float) -> list[Cue]:
        cues = (cue for event in events for cue in _event_cues(event))
        return [cue._replace(delay=cue.delay * pace) for cue in cues]


def _event_cues(event: object) -> Iterator[Cue]:
    match event:
        case ev.Moved() if event.actor == HERO_ID:
            yield Cue("step", ("floor",))
        case ev.Moved():
            yield Cue("prowl", (), 0.12)
        case ev.Healed():
            yield Cue("drink")
        case ev.Prayed():
            yield Cue("grace")
        case ev.Burnt():
            yield Cue("hit", ("fire",))
        case ev.DuelBegan():
            yield Cue("duel", (), ARRIVAL_SECONDS)
            yield Cue("call", (event.kind,), 2 * ARRIVAL_SECONDS, pan=PAN)
        case Round():
            yield from _round_cues(event)
        case ev.Killed():
            yield Cue("fall", (event.kind,), RECOVERY, pan=PAN)
        case ChestOpened():
            yield Cue("chest", (), ARRIVAL_SECONDS)
            yield Cue("loot", (), ARRIVAL_SECONDS + 2 * CARD_SECONDS)
        case ev.MovesRefilled():
            yield Cue("refill", (), 0.15)
        case ev.Ended():
            yield Cue("victory" if event.won else "death", (), OVER)


def _round_cues(last: Round) -> Iterator[Cue]:
    hero, foe = ("hero",), (last.foe_kind,)
    blades_meet = last.hero_action == last.foe_action == "attack"
    if blades_meet:
        yield Cue("clash", (), MEETING)
    for who, target, action, other_action, dealt, pan in (
        (hero, foe, last.hero_action, last.foe_action, last.foe_took, -PAN),
        (foe, hero, last.foe_action, last.hero_action, last.hero_took, PAN),
    ):
        if action != "attack":
            yield Cue(ACTION_CUES[action], who, REVEALED, pan=pan)
            continue
        yield Cue("swing", who, (MEETING if blades_meet else IMPACT) - SWING_BEFORE, pan=pan)
        yield Cue("attack", who, REVEALED, 0.8, pan)
        if other_action == "defend":
            crushed = who is foe and last.foe_manner == "crushes"
            yield Cue("guard_break" if crushed else "block", (), IMPACT, pan=-pan)
        elif dealt:
            yield Cue("hit", who, IMPACT, pan=-pan)
        if dealt:
            yield Cue("hurt", target, IMPACT + CRY_AFTER, 0.8, -pan)
