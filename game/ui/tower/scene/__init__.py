"""Draws a floor of the tower in first person. One unit is 64 texels; a cell is two."""
