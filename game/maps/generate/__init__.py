"""Builds maps from a seed, so that the same seed always gives the same map.

Read `tower_floors.py` first. It follows a recipe, with the steps that `floor_builder.py` offers.
"""
