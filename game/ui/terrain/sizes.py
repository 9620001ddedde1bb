"""The sizes of the land's cells, chunks and repeating pieces."""

TILE = 32  # A cell is this many art pixels wide.
PERIOD = 8  # Every material's sheet repeats after this many cells.
CHUNK = TILE * PERIOD  # The ground is painted in squares of this many art pixels.
LIFT = 4  # Figures stand this many art pixels above their cell's lower edge.
WALL_VARIANTS = (8, 4)  # Wall pieces repeat after so many columns and rows.
BIOME_WALL_VARIANTS = (8, 2)
MASS_VARIANTS = 6  # Each size of tree and crag has three kinds, in pairs.
