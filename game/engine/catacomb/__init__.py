"""The catacomb: a small board of rooms, where the hero opens chests and fights duels of stamina.

Read `game.py` first. It takes one command and hands it to `board.py` or to `duel.py`. What never
changes is in `rules.py`, and what does is in `state.py`. Catacomb mode and a campaign's catacombs
share this code. Only a campaign's enemies have a species: they show tells, and they guard or hunt.

An enemy is any creature on the board, and the foe is the one in the present duel. The comments cite
the rules in docs/reference: those of the catacomb, and those of the Journey, which begin with J.
"""
