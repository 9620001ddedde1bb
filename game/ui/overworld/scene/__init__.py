"""Draws the overworld: camera, ground, figures and effects."""
