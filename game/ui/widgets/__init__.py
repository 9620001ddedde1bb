"""The pieces from which every screen is painted: text, frames, buttons, lists and tooltips.

Most widgets are plain functions, which a screen calls on every frame. One that can be clicked adds
a hotspot as it paints, so nothing has to be kept in step. Read `buttons.py` first.
"""
