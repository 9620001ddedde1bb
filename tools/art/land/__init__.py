"""The Journey's biomes are drawn in the palette's keys, and then dyed in each biome's ramps."""

from pathlib import Path

FOLDER = Path(__file__).resolve().parent
