"""The sources of all pictures. `python -m tools.art` bakes them into resources/sprites."""
