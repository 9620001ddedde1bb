"""Draws a floor of the tower in first person.

Read `scene.py` first. For each picture it makes a `Frame`, and hands that to the modules that draw
one kind of thing: `traps.py`, `ceiling.py`, `props.py`, `monsters.py` and `hands.py`. They add
textured quads to it (`mesh.py`), and `renderer.py` draws those together with the walls.
"""
