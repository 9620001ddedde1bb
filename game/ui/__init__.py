"""The window: the only package that imports Arcade or pyglet.

`app.py` opens the window, and `window.py` runs its frames. Every screen is a `Screen`, from
`screen.py`, and reaches the rest of the program through the `Services` in `services.py`.
"""

from game.ui.platform.startup import set_pyglet_options

set_pyglet_options()
