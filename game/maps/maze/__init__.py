"""Reads tower floors, and proves that they can be climbed without a fight (rule P6).

Read `reader.py` first, which turns a .maze file into a Floor. `solver.py` finds a way through a
floor and plays it by the real rules. `walker.py` steers the hero for the solver and the tower bot.
"""
