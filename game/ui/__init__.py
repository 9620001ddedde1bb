"""The window: the only package that imports Arcade or pyglet."""

import os

# Read when pyglet is first imported. The game opens its own audio driver off the main thread,
# so that a sound server that hangs cannot hold up the start.
os.environ.setdefault("PYGLET_AUDIO", "silent")
# Or else pyglet asks for errors after every OpenGL call.
os.environ.setdefault("PYGLET_DEBUG_GL", "0")
