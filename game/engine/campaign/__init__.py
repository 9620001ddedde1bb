"""A campaign, such as the Journey: one hero who goes through all three engines.

The overworld, the catacomb and the tower know nothing of one another or of campaigns. This package
hands each command to the engine that is in play (`game.py`), and carries health, levels and runes
between them. `hero_stats.py` turns the hero's traits into the overworld's numbers, `sites.py` lists
what can stand on a map, and `state.py` holds all that a save must keep. Ids such as J2 are those of
the rules in docs/reference.
"""
