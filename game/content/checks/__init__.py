"""Checks that data fits together, whether it is the game's own or came in a pack or a save.

The limits of a single field are in its record's type, so these checks are about several fields.
Each check yields its faults as sentences, and the caller decides what to raise. Read
`references.py` first, because all the others use it. `stored_game.py` is the way in for a save.
"""
