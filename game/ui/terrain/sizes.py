"""The sizes of the land's cells, chunks and repeating pieces."""

TILE = 32  # art pixels to a cell
PERIOD = 8  # cells after which every material's sheet repeats
CHUNK = TILE * PERIOD  # art pixels to a side of the squares in which the ground is composed
WALL_VARIANTS = (8, 4)  # columns and rows after which wall pieces repeat
BIOME_WALL_VARIANTS = (8, 2)
MASS_VARIANTS = 6  # of each size of tree and crag: three kinds, in pairs
