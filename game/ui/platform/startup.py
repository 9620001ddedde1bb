"""What must be done before Arcade is imported, and how to tell why no window could be opened."""

import os
import sys

UNUSED_DECODERS = ("media.codecs.ffmpeg_lib", "media.codecs.gstreamer", "image.codecs.gdkpixbuf2")
# These errors are known by name, because their modules cannot be imported when they are raised.
NO_DISPLAY = {"NoSuchDisplayException"}
NO_OPENGL = {"ContextException", "NoOpenGLException", "NoSuchConfigException", "ConfigException"}
NO_OPENGL |= {"GLException", "GLXInfoException", "MissingFunctionException"}


def set_pyglet_options() -> None:
    """Set the options that pyglet reads only once, when it is first imported."""
    # The game opens its own audio driver on another thread, so that a sound server that hangs
    # cannot hold up the start.
    os.environ.setdefault("PYGLET_AUDIO", "silent")
    # pyglet would otherwise ask for errors after every OpenGL call.
    os.environ.setdefault("PYGLET_DEBUG_GL", "0")
    # pyglet would load these decoders and their system libraries, which take about 15 MB.
    for decoder in UNUSED_DECODERS:
        sys.modules.setdefault(f"pyglet.{decoder}", None)  # type: ignore[arg-type]


def why_no_window(error: Exception) -> str | None:
    """Return the wording key that explains the error, or None if it is a fault of the game."""
    name = type(error).__name__
    if name in NO_DISPLAY:
        return "start.no_display"
    # pyglet raises a plain ImportError for a system library that it cannot load.
    lacks_library = type(error) is ImportError and "Library" in str(error)
    return "start.no_opengl" if name in NO_OPENGL or lacks_library else None
