"""Draws the overworld's land and everybody on it, in art pixels. Text is left to `hud`.

Start with `board.py`, which is the world as it is shown. `animator.py` changes the board as a
turn's events play, and `scene.py` draws it from the bottom layer to the top. `outcome.py` picks
what a preview shows, and `areas.py` draws every shape on the floor.
"""
