"""Turns what screens paint into pixels. Read `canvas.py` first.

A frame has two parts. The scene is pixel art, drawn small on the `PixelLayer`. The interface is
painted on a `Canvas` at the window's own resolution. Both become quads, which `quads.py` draws from
the one texture in `atlas.py`. The `Compositor` then enlarges the scene and adds the interface.
"""
