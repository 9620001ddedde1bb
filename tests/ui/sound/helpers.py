"""Hears a game with no device."""

from game.storage.settings import Settings
from tests.shipped import CONTENT


class Listener:
    """Takes the place of the speakers."""

    def __init__(self, monkeypatch):
        from game.ui.modes import sounds_for
        from game.ui.sound.director import Sound

        monkeypatch.setattr("game.ui.sound.director.monotonic", lambda: 0.0)
        self.settings, self.shots, self.wish = Settings(), [], None
        self.sound = Sound(CONTENT, self.settings, sounds_for, self)

    def fire(self, shot):
        self.shots.append(shot)

    def cut_short(self):
        pass

    def sustain(self, wish):
        self.wish = wish

    def loops(self, session, seconds=0.1, focused=True):
        self.sound.update(seconds, session, focused)
        return set(self.wish.loops)

    def during(self, session, act):
        """The effects that `act` causes, by sound, with `at` as a delay."""
        self.sound.update(1, session, True)
        events = act()
        self.shots = []
        self.sound.hear(session, events)
        return {shot.path.stem.rpartition("-")[0]: shot for shot in self.shots}
