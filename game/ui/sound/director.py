"""Decides what is heard, from the game's events and state and the player's settings."""

from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random
from time import monotonic
from typing import Protocol

from game.content.content import Content
from game.content.packs.media import sounds_of
from game.content.packs.pack import originals_in
from game.engine.session import Game, Session
from game.storage.settings import Settings
from game.ui.sound.cues import VOICED, Cue, CueSheet, Effect, Soundscape
from game.ui.sound.playback import SILENCE, Level, LoopMix, OneShot, Speakers
from game.ui.sound.samples import has_loop, takes_of

MENUS = Soundscape("title", None)
PACK_GAIN = 0.6
OWN_SOUND_CUES = ("unleash", "piece", "skill", "swing", "consume")  # An id names a sound for these.
FIGHT_MUSIC_STAYS = 5.0  # This is in seconds. It keeps a lull from changing the music twice.
CROSS_FADE = 2.0
PITCHES = (0.95, 0.975, 1.0, 1.025, 1.05)
FAINTEST = 0.004


class GameSounds(Protocol):
    """What a mode offers the director, to say how one game sounds."""

    def cues_for(self, events: Sequence[object], pace: float) -> list[Cue]:
        """Return the cues of some events. One second of animation lasts `pace` seconds."""

    def soundscape(self) -> Soundscape: ...


class Sound:
    """The service through which screens and games make any sound."""

    def __init__(
        self,
        content: Content,
        settings: Settings,
        sounds_for: Callable[[Content, Session], GameSounds],
        speakers: Speakers | None = None,
    ) -> None:
        self.use_content(content)
        self._settings = settings
        self._new_game_sounds = sounds_for
        self._speakers = speakers or Speakers()
        self._random = Random()
        self._game: Game | None = None
        self._game_sounds: GameSounds | None = None
        self._focused = True
        self._now = self._fight_until = self._music_since = 0.0
        self._music: str | None = None
        self._last_take: dict[str, Path] = {}
        self._last_played: dict[tuple[str, str], float] = {}

    def use_content(self, content: Content) -> None:
        self._content, self._originals = content, originals_in(content.packs)
        self._of_packs = {
            name: path for pack in content.packs for name, path in sounds_of(pack).items()
        }

    def update(self, seconds: float, session: Session | None, focused: bool) -> None:
        """Call this each frame, with the game that is being played or watched."""
        self._now += seconds
        self._focused = focused
        if session is None:
            self._game = self._game_sounds = None
        soundscape = self._sounds_of(session).soundscape() if session else MENUS
        self._choose_music(soundscape, in_game=session is not None)
        self._speakers.set_loops(self._loop_mix(soundscape) if focused else SILENCE)

    def hear(self, session: Session, events: Sequence[object]) -> None:
        """Play the sounds of a command that has been carried out."""
        cues = self._sounds_of(session).cues_for(events, 100 / self._settings.animation_speed)
        if cues:
            self._speakers.drop_pending()
        for cue in cues:
            self._play_cue(cue)

    def refuse(self, reason: str = "") -> None:
        self._play_cue(Cue("refusal", (reason,)))

    def play(self, name: str) -> None:
        self._play_cue(Cue(name))

    def close(self) -> None:
        self._speakers.close()

    @property
    def _sheet(self) -> CueSheet:
        return self._content.record("sounds", CueSheet)

    def _sounds_of(self, session: Session) -> GameSounds:
        if self._game_sounds is None or session.game is not self._game:
            self._game, self._game_sounds = (
                session.game,
                self._new_game_sounds(self._content, session),
            )
        return self._game_sounds

    def _choose_music(self, soundscape: Soundscape, in_game: bool) -> None:
        boss_music = self._sheet.piece_for(*soundscape.foe) if soundscape.foe else None
        if boss_music or not (soundscape.music and in_game):
            self._fight_until = 0.0
        elif soundscape.fighting:
            self._fight_until = self._now + FIGHT_MUSIC_STAYS
        music = "fight" if self._now < self._fight_until else boss_music or soundscape.music
        if music != self._music:
            self._music, self._music_since = music, self._now

    def _loop_mix(self, soundscape: Soundscape) -> LoopMix:
        sheet, settings, loops = self._sheet, self._settings, {}
        for folder, piece, volume in (
            ("music", sheet.music.get(self._music or ""), settings.music_volume),
            ("ambience", sheet.ambience.get(soundscape.ambience or ""), settings.ambience_volume),
        ):
            if piece is None or not (gain := piece.gain * self._loudness(volume)):
                continue
            name, period = f"{folder}/{piece.sound}", piece.plays + piece.rests
            if (self._now - self._music_since) % period < piece.plays and has_loop(name):
                loops[name] = Level(gain, piece.fade_in)
        return LoopMix(loops, CROSS_FADE)

    def _effect_of(self, cue: Cue) -> Effect | None:
        """A pack's entry has its own sound, or else that of the entry that it copies."""
        for name in cue.about:
            sound = name if cue.name in OWN_SOUND_CUES else f"{name}_{cue.name}"
            if sound in self._of_packs:
                return Effect(sound, PACK_GAIN, gap=VOICED.get(cue.name, 0.05))
        return self._sheet.effect(
            cue.name, tuple(self._originals.get(one, one) for one in cue.about)
        )

    def _play_cue(self, cue: Cue) -> None:
        effect = self._effect_of(cue)
        if effect is None or not self._focused:
            return
        gain = effect.gain * cue.gain * self._loudness(self._settings.effects_volume)
        key, at = (cue.name, effect.sound), self._now + cue.delay
        if gain < FAINTEST or abs(at - self._last_played.get(key, -effect.gap)) < effect.gap:
            return
        own = self._of_packs.get(effect.sound)
        takes = [own] if own else takes_of(effect.sound)
        if not takes:
            return
        self._last_played[key] = at
        fresh = [take for take in takes if take != self._last_take.get(effect.sound)]
        take = self._last_take[effect.sound] = self._random.choice(fresh or takes)
        pitch = effect.pitch * (1 if effect.steady else self._random.choice(PITCHES))
        self._speakers.play(OneShot(monotonic() + cue.delay, take, gain, pitch, cue.pan))

    def _loudness(self, volume: int) -> float:
        """The curve makes a slider's steps sound about equal."""
        return float((self._settings.master_volume * volume / 10_000) ** 1.5)
