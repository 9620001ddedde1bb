"""The pictures of the packs that come with the game."""
