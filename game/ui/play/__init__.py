"""The game in play: its recording, its saves, its map file, and what the player learns in it."""
