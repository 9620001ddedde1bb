"""Turns map files into the checked maps and tower floors that the engine plays on.

Read `loader.py` first. It opens an overworld map, and hands it to `text_map.py` or to the package
`tiled`. The package `maze` reads tower floors, and `generate` builds them from a seed.

A map file can hold anything, so a reader either returns a map that can be played or raises
BadFileError with the place of each problem. A "thing" is a creature or a weapon that a map places.
"""
