"""Decides what is heard, from the game's events and state and the player's settings."""

from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random
from time import monotonic
from typing import Protocol

from game.content.content import Content
from game.engine.session import Game, Session
from game.storage.settings import Settings
from game.ui.sound.cues import Cue, CueSheet, Soundscape
from game.ui.sound.mixer import Level, Shot, Wish
from game.ui.sound.samples import has_loop, takes_of
from game.ui.sound.speakers import SILENCE, Speakers

MENUS = Soundscape("title", None)
FIGHT_LINGERS = 5.0  # seconds, so that a lull does not change the music twice
CROSS_FADE = 2.0
PITCHES = (0.95, 0.975, 1.0, 1.025, 1.05)
FAINTEST = 0.004


class GameSounds(Protocol):
    """Listens to one game."""

    def cues_for(self, events: Sequence[object], pace: float) -> list[Cue]:
        """`pace` is the seconds that one second of animation lasts."""

    def soundscape(self) -> Soundscape: ...


class Sound:
    def __init__(
        self,
        content: Content,
        settings: Settings,
        new_ear: Callable[[Session], GameSounds],
        speakers: Speakers | None = None,
    ) -> None:
        self._content = content
        self._settings = settings
        self._new_ear = new_ear
        self._speakers = speakers or Speakers()
        self._random = Random()
        self._game: Game | None = None
        self._ear: GameSounds | None = None
        self._focused = True
        self._now = self._fight_until = self._music_since = 0.0
        self._music: str | None = None
        self._last_take: dict[str, Path] = {}
        self._last_heard: dict[tuple[str, str], float] = {}

    def update(self, seconds: float, session: Session | None, focused: bool) -> None:
        """Each frame. `session` is the game being played or watched."""
        self._now += seconds
        self._focused = focused
        if session is None:
            self._game = self._ear = None
        soundscape = self._ear_for(session).soundscape() if session else MENUS
        self._choose_music(soundscape, in_game=session is not None)
        self._speakers.sustain(self._wish(soundscape) if focused else SILENCE)

    def hear(self, session: Session, events: Sequence[object]) -> None:
        """After each command that was carried out."""
        sounds = self._ear_for(session).cues_for(events, 100 / self._settings.animation_speed)
        if sounds:
            self._speakers.cut_short()
        for heard in sounds:
            self._sound(heard)

    def refuse(self, reason: str = "") -> None:
        self._sound(Cue("refusal", (reason,)))

    def play(self, cue: str) -> None:
        self._sound(Cue(cue))

    def close(self) -> None:
        self._speakers.close()

    @property
    def _sheet(self) -> CueSheet:
        return self._content.record("sounds", CueSheet)

    def _ear_for(self, session: Session) -> GameSounds:
        if self._ear is None or session.game is not self._game:
            self._game, self._ear = session.game, self._new_ear(session)
        return self._ear

    def _choose_music(self, soundscape: Soundscape, in_game: bool) -> None:
        foes_own = self._sheet.piece_for(*soundscape.foe) if soundscape.foe else None
        if foes_own or not (soundscape.music and in_game):
            self._fight_until = 0.0
        elif soundscape.fighting:
            self._fight_until = self._now + FIGHT_LINGERS
        music = "fight" if self._now < self._fight_until else foes_own or soundscape.music
        if music != self._music:
            self._music, self._music_since = music, self._now

    def _wish(self, soundscape: Soundscape) -> Wish:
        sheet, settings, loops = self._sheet, self._settings, {}
        for folder, piece, volume in (
            ("music", sheet.music.get(self._music or ""), settings.music_volume),
            ("ambience", sheet.ambience.get(soundscape.ambience or ""), settings.ambience_volume),
        ):
            if piece is None or not (gain := piece.gain * self._loudness(volume)):
                continue
            name, turn = f"{folder}/{piece.sound}", piece.plays + piece.rests
            if (self._now - self._music_since) % turn < piece.plays and has_loop(name):
                loops[name] = Level(gain, piece.fade_in)
        return Wish(loops, CROSS_FADE)

    def _sound(self, heard: Cue) -> None:
        effect = self._sheet.effect(heard.cue, heard.about)
        if effect is None or not self._focused:
            return
        gain = effect.gain * heard.gain * self._loudness(self._settings.effects_volume)
        key, at = (heard.cue, effect.sound), self._now + heard.delay
        if gain < FAINTEST or abs(at - self._last_heard.get(key, -effect.gap)) < effect.gap:
            return
        takes = takes_of(effect.sound)
        if not takes:
            return
        self._last_heard[key] = at
        fresh = [take for take in takes if take != self._last_take.get(effect.sound)]
        take = self._last_take[effect.sound] = self._random.choice(fresh or takes)
        pitch = effect.pitch * (1 if effect.steady else self._random.choice(PITCHES))
        self._speakers.fire(Shot(monotonic() + heard.delay, take, gain, pitch, heard.pan))

    def _loudness(self, volume: int) -> float:
        """The curve makes a slider's steps sound about equal."""
        return float((self._settings.master_volume * volume / 10_000) ** 1.5)
