"""Effects, ambience and music. The window needs only `Sound`."""

from game.ui.sound.director import Sound

__all__ = ["Sound"]
