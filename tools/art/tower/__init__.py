"""This package draws the tower's art and the catacomb's icons, mostly in code.

Start with `sculpt.py`, which has the canvas. Each monster has a module, and `rig.py` has its poses.
"""
