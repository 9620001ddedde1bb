"""Music and sound effects. `director.py` decides what is heard, and `mixer.py` mixes it."""
