"""The Journey's biomes. They are drawn in the palette's keys, then dyed in each biome's ramps."""

from pathlib import Path

FOLDER = Path(__file__).resolve().parent
