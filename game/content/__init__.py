"""Turns the game's data files into checked records, and holds the game's wording.

`content.py` is the way in: the command line makes one `Content`, and hands it to all that needs
data. `new_game.py` makes the opening of a game from it, and `wording.py` gives the game's words.

`checks/` makes sure that the data fits together, and `packs/` adds players' data to it.
`expedition/` builds a campaign from a seed, and `adventures/` builds one from drawn maps.
"""
