"""The window: the only package that imports Arcade or pyglet."""

import os
import sys

# Read when pyglet is first imported. The game opens its own audio driver off the main thread,
# so that a sound server that hangs cannot hold up the start.
os.environ.setdefault("PYGLET_AUDIO", "silent")
# Or else pyglet asks for errors after every OpenGL call.
os.environ.setdefault("PYGLET_DEBUG_GL", "0")
# pyglet would load these decoders and their system libraries, some 15 MB. The game has its own.
for _decoder in ("media.codecs.ffmpeg_lib", "media.codecs.gstreamer", "image.codecs.gdkpixbuf2"):
    sys.modules.setdefault(f"pyglet.{_decoder}", None)  # type: ignore[arg-type]
