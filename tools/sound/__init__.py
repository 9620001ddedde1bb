"""The sources of every sound: synthesis in NumPy, and the music as notes."""
