"""The map of a land that has landmarks, on which the player plans a route (rules N1 to N3).

`view.py` is the screen. `places.py` says what is on it, `card.py` tells of one place, and
`picture.py` paints the land and its bands.
"""
