"""The tower: a real-time climb in first person, in ticks and whole numbers."""
