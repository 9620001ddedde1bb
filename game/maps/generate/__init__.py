"""Builds maps from a seed, so that the same seed always gives the same map.

For the tower, read `tower_floors.py` first. It follows a recipe, with the steps that
`floor_builder.py` offers. For an Expedition's land, `land_layout.py` says where its places lie,
`land_terrain.py` paints the country round them, and `land_bands.py` says in what order it falls.
"""
