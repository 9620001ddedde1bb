"""A campaign's own screens: the character sheet, the shop, the grace, the world map and the story.

Most of them open in front of the scene, and build on `overlay.py`. Read that first, and then
`grace.py`. They show whatever the content has, and ask the engine for every number.
"""
