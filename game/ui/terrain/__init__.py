"""Paints an overworld map's ground with Pillow, from the baked sheets of art.

Start with `land.py`, which says how each cell of a map looks, by the table that `ground_looks.py`
describes. `chunks.py` then paints one square of it at a time, in passes: `materials.py`,
`chasms.py`, `bridges.py` and `dense_scenery.py`. Nothing here needs a window.
"""
