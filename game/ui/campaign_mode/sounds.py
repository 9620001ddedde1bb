"""What the hero hears in the Journey: the part in play through its own ear, and the milestones."""

from collections.abc import Iterator, Sequence

from game.engine.campaign import events as ev
from game.engine.campaign.game import CampaignGame
from game.engine.catacomb.game import Catacomb
from game.engine.catacomb.state import Round
from game.engine.overworld.events import RunesRecovered, RunesWon
from game.engine.overworld.state import Death
from game.engine.tower.game import Tower
from game.ui.catacomb.scene.round_animation import DRAINED
from game.ui.catacomb.sounds import CatacombEar
from game.ui.overworld.field.sounds import WildsEar
from game.ui.overworld.sounds import CUES
from game.ui.sound.cues import Heard, Mood
from game.ui.tower.sounds import TowerEar

AFTER = 0.3  # seconds from a deed to what it earns. Any later, and the next command would cut it.
PLAIN: dict[type, str] = {
    ev.GraceFound: "grace",
    ev.Wielded: "wield",
    ev.Upgraded: "upgrade",
    ev.DifficultySet: "ui_click",
}
# The overworld's events that are also told indoors, where its ear is not listening.
BORROWED: dict[type, str] = {kind: CUES[kind] for kind in (RunesWon, RunesRecovered, Death)}


class JourneyEar:
    def __init__(self, game: CampaignGame) -> None:
        self._game = game
        self._turn_to_part()

    def mood(self) -> Mood:
        state = self._game.state
        if state.won:
            return Mood("ending", None)
        if self._game.part is not self._part:  # a replay may be wound on unheard
            self._turn_to_part()
        mood = self._ear.mood()
        return (
            mood._replace(ambience=state.catacomb_visit.catacomb) if state.catacomb_visit else mood
        )

    def hear(self, events: Sequence[object], pace: float) -> list[Heard]:
        ear, arrived = self._ear, any(isinstance(event, ev.Arrived) for event in events)
        was_indoors = not isinstance(ear, WildsEar)
        # What happened indoors is heard out. A region that is left behind is not.
        sounds = ear.hear(events, pace) if was_indoors or not arrived else []
        if arrived or self._game.part is not self._part:
            self._turn_to_part()
        own = [heard for event in events for heard in _sounds_of(event)]
        if was_indoors:
            own += [
                Heard(BORROWED[type(one)], (), AFTER) for one in events if type(one) in BORROWED
            ]
        if arrived:
            own.append(Heard("arrive", ("door",) if was_indoors or self._game.indoors else ()))
        wait = DRAINED if any(isinstance(event, Round) for event in events) else 0.0
        return sounds + [heard._replace(delay=(wait + heard.delay) * pace) for heard in own]

    def _turn_to_part(self) -> None:
        self._part = part = self._game.part
        self._ear: CatacombEar | TowerEar | WildsEar
        match part:
            case Catacomb():
                self._ear = CatacombEar(part)
            case Tower():
                self._ear = TowerEar(part)
            case _:
                self._ear = WildsEar(part.world, self._game.state.region)


def _sounds_of(event: object) -> Iterator[Heard]:
    match event:
        case ev.Found():
            yield Heard("find", (event.kind,))
            if event.runes:
                yield Heard("loot", (), AFTER)
            yield from (Heard("gain", (good,), AFTER) for good in event.goods)
        case ev.WayOpened():
            yield Heard("open", (event.kind,))
            yield Heard("reveal", (event.kind,), AFTER)
        case ev.BossWoke():
            yield Heard("open", ("fog_gate",))
            yield Heard("enrage", (event.kind,), AFTER)
        case ev.BossBeaten():
            yield Heard("boss_beaten", (), AFTER)
        case ev.SealWon():
            yield Heard("seal", (), AFTER)
        case ev.LevelGained():
            yield Heard("level", ("journey",), AFTER)
        case ev.TraitRaised():
            yield Heard("raise", (event.trait,))
        case _ if type(event) in PLAIN:
            yield Heard(PLAIN[type(event)])
