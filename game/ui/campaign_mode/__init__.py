"""Joins the overworld, the catacomb and the tower into one mode, for a campaign.

It chooses the view, the sounds and the codex pages by where the hero is. The campaign's own screens
are in `campaign`, which is a lower layer, because the views of all three places open them.
"""
