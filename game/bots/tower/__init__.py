"""A bot that climbs the tower as a careful player would.

Read `player.py` first: it chooses each command. `perception.py` limits the bot to what a player
could have seen, `navigation.py` picks the route, and `combat.py` fights.
"""
