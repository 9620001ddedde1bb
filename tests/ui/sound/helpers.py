"""Records what a game would play, with no device."""

from game.storage.settings import Settings
from tests.shipped import CONTENT


class SoundRecorder:
    """Takes the place of the speakers."""

    def __init__(self, monkeypatch):
        from game.ui.modes import sounds_for
        from game.ui.sound.director import Sound

        monkeypatch.setattr("game.ui.sound.director.monotonic", lambda: 0.0)
        self.settings, self.shots, self.mix = Settings(), [], None
        self.sound = Sound(CONTENT, self.settings, sounds_for, self)

    def play(self, shot):
        self.shots.append(shot)

    def drop_pending(self):
        pass

    def set_loops(self, mix):
        self.mix = mix

    def loops(self, session, seconds=0.1, focused=True):
        self.sound.update(seconds, session, focused)
        return set(self.mix.loops)

    def during(self, session, act):
        """Return the effects that `act` causes, by sound. The `at` of each is its delay."""
        self.sound.update(1, session, True)
        events = act()
        self.shots = []
        self.sound.hear(session, events)
        return {shot.path.stem.rpartition("-")[0]: shot for shot in self.shots}
