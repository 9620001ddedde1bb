"""The catacomb's screens, for Catacomb mode and for a campaign's catacombs.

Read `play.py` first. Each scene of the engine has a view that takes the input: `board.py`,
`duel.py` or `ending.py`. They share one presenter (`presenter.py`), which draws the pictures in
`scene/` and paints `board_hud.py`, `duel_hud.py` or `rewards.py` over them. The replay viewer uses
the presenter alone.
"""
