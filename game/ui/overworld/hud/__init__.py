"""The panels and labels that lie over the overworld's scene, in layout units.

Each file paints one of them. `OverworldView.paint` gives their order. `labels.py`, `damage_tags.py`
and `markers.py` paint on the land, and the rest keep to the window's edges.
"""
