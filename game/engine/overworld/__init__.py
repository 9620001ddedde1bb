"""The turn-based overworld: one engine for Classic and for every campaign.

Start with `game.py`, which gives the order of a turn. `rules.py` and `attacks.py` hold what the
data files say, `state.py` holds what changes, and `World` in `world.py` joins the two. The hero
acts in `hero_actions.py`, the creatures act in `behaviours.py`, and every blow goes through
`combat.py`.

Classic is not a separate set of rules. Its data simply has no announced attacks, no statuses and
no creature with sight. Ids such as C1 and J3 are those of the rules in docs/reference.
"""
