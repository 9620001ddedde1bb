"""A campaign's own screens: the hero's sheet, rewards, the shop, the grace, the map and the story.

Most of them open in front of the scene, and build on `overlay.py`. Read that first, and then
`grace.py`. They show whatever the content has, and ask the engine for every number.
"""
