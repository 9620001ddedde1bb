"""This package draws all pictures. `python -m tools.art` bakes them into resources/sprites.

Start with the table in `bake.py`, which names the function that draws each sheet. Small
sprites are text files, which `pixels.py` reads.
"""
