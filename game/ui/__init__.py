"""The window: the only package that imports Arcade or pyglet."""
