"""Draws the catacomb's pictures: the board in `rooms.py`, and every other scene in `hall.py`.

Lengths here are in art pixels, each of which covers `layout.ART` units of the page.
"""
