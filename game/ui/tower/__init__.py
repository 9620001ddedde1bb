"""The tower's screens, for Tower mode and for a campaign's tower.

Read `view.py` first. It gives keys and the mouse to `input.py`, and `play.py` turns those into
commands. `presenter.py` shows the events that come back: it draws the world with `scene/`, and
paints `hud.py`, `crosshair.py`, `minimap.py`, `monster_bar.py` and `messages.py` over it. The
replay viewer uses the presenter alone.
"""
