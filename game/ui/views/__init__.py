"""One module a screen, and one package for each mode's screens."""
