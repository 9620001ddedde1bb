"""The bot that plays a campaign, such as the Journey, from its first step to its end.

Read `player.py` first: it chooses each command. Between fights, `journey_route.py` or
`expedition_route.py` says where to go, and `navigation.py` counts the steps. In a fight,
`styles.py` tries commands on a copy of the world, and `scoring.py` says which one turns out best.
"""
