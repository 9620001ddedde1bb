"""What the player keeps: saves, replays and history, versioned and written atomically."""
