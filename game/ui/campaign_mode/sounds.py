"""Chooses a campaign's sounds: those of the hero's place, and those of its own events."""

from collections.abc import Iterator, Sequence

from game.content.content import Content
from game.engine.campaign import events as ev
from game.engine.campaign.game import CampaignGame
from game.engine.catacomb.game import Catacomb
from game.engine.catacomb.state import Round
from game.engine.overworld.events import RunesRecovered, RunesWon
from game.engine.overworld.state import Death
from game.engine.tower.game import Tower
from game.ui.catacomb.scene.animation import DRAINED
from game.ui.catacomb.sounds import CatacombSounds
from game.ui.overworld.sounds import CUES, OverworldSounds
from game.ui.sound.cues import Cue, Soundscape
from game.ui.tower.sounds import TowerSounds

AFTER = 0.3  # A reward sounds this many seconds late. Any later, the next command would cut it.
AFTER_DEATH = 1.3  # The death screen has faded in by this time.
PLAIN: dict[type, str] = {
    ev.GraceFound: "grace",
    ev.Wielded: "wield",
    ev.Upgraded: "upgrade",
    ev.DifficultySet: "ui_click",
    ev.BuildChanged: "wear",
    ev.Declined: "decline",
    ev.Spoke: "speak",
    ev.Replied: "reply",
    ev.WaveCame: "wave",
    ev.ThiefEscaped: "escape",
}
LATE: dict[type, Cue] = {
    ev.BossBeaten: Cue("boss_beaten", (), AFTER),
    ev.SealWon: Cue("seal", (), AFTER),
    ev.LevelGained: Cue("level", ("journey",), AFTER),
    ev.EmberSpent: Cue("ember", (), AFTER_DEATH),
    ev.NemesisRose: Cue("champion", (), AFTER_DEATH + AFTER),
}
# These events of the overworld also happen indoors, where its own sounds are not in use.
BORROWED: dict[type, str] = {kind: CUES[kind] for kind in (RunesWon, RunesRecovered, Death)}


class CampaignSounds:
    """Passes events to the sounds of the overworld, the catacomb or the tower, and adds its own."""

    def __init__(self, content: Content, game: CampaignGame) -> None:
        self._content, self._game = content, game
        self._follow_part()

    def soundscape(self) -> Soundscape:
        state = self._game.state
        if state.won:
            return Soundscape("ending", None)
        if self._game.part is not self._part:  # A replay may have jumped, with no events.
            self._follow_part()
        soundscape = self._part_sounds.soundscape()
        if state.catacomb_visit:
            return soundscape._replace(ambience=state.catacomb_visit.catacomb)
        return soundscape

    def cues_for(self, events: Sequence[object], pace: float) -> list[Cue]:
        before, arrived = self._part_sounds, any(isinstance(event, ev.Arrived) for event in events)
        was_indoors = not isinstance(before, OverworldSounds)
        # The last events indoors are still heard. Those of a region that was left behind are not.
        sounds = before.cues_for(events, pace) if was_indoors or not arrived else []
        if arrived or self._game.part is not self._part:
            self._follow_part()
        own = [cue for event in events for cue in _cues_of(event, self._game)]
        if was_indoors:
            own += [Cue(BORROWED[type(one)], (), AFTER) for one in events if type(one) in BORROWED]
        if arrived:
            own.append(Cue("arrive", ("door",) if was_indoors or self._game.indoors else ()))
        wait = DRAINED if any(isinstance(event, Round) for event in events) else 0.0
        return sounds + [cue._replace(delay=(wait + cue.delay) * pace) for cue in own]

    def _follow_part(self) -> None:
        self._part = part = self._game.part
        self._part_sounds: CatacombSounds | TowerSounds | OverworldSounds
        match part:
            case Catacomb():
                self._part_sounds = CatacombSounds(part)
            case Tower():
                self._part_sounds = TowerSounds(part)
            case _:
                self._part_sounds = OverworldSounds(
                    self._content, part.world, self._game.region.biome
                )


def _cues_of(event: object, game: CampaignGame) -> Iterator[Cue]:
    match event:
        case ev.Found():
            yield Cue("find", (event.kind,))
            if event.runes:
                yield Cue("loot", (), AFTER)
            yield from (Cue("gain", (good,), AFTER) for good in event.goods)
        case ev.Received():
            yield Cue("loot" if event.runes else "receive")
            yield from (Cue("gain", (good,), AFTER) for good in event.goods)
        case ev.WayOpened():
            yield Cue("open", (event.kind,))
            yield Cue("reveal", (event.kind,), AFTER)
        case ev.BossWoke():
            yield Cue("pass_fog")
            yield Cue("enrage", (event.kind,), AFTER)
        case ev.TraitRaised():
            yield Cue("raise", (event.trait,))
        case ev.CampCleared():
            yield Cue("camp_won" if event.saved else "camp_lost", (), AFTER)
        case ev.Chosen(piece):
            yield Cue("choose")
            yield Cue("piece", (piece, game.world.rules.pieces[piece].school or ""), AFTER)
        case _ if type(event) in PLAIN:
            yield Cue(PLAIN[type(event)])
        case _ if type(event) in LATE:
            yield LATE[type(event)]
