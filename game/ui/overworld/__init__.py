"""The overworld in the window: one view, for Classic and for every campaign.

Follow one click. `input.py` finds its cell, and `orders.py` says what a click there means.
`hero_control.py` sends the commands. `presenter.py` hands their events to `log.py` and to the
animator in `scene`. `view.py` then draws the scene, and the panels of `hud` over it. Whatever opens
on top of the view is in `screens`.

Pointing at an action takes another way. `pointing.py` finds its command, and `previews.py` plays
that on a fork. `results.py` puts the outcome into words for the result card, and `coming_blows.py`
says what becomes of each announced attack. `aiming.py` knows where an ability can be used.

Nothing here asks which mode is being played. A panel appears when the game has something for it:
focus, supplies, announced attacks, a boss or a campaign.
"""
