"""Packs: folders and .zip files of data, maps, pictures, sounds and text that add to the game.

`files` opens one within its limits, and `pack` reads what it holds. `merging` lays the entries of
packs over the game's own, and `pack_set` says which packs a game takes. Nothing in a pack is
ever run (rule U1). docs/reference/packs.md describes the format.
"""
