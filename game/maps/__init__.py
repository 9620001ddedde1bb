"""Turns map files into the checked maps that the engine plays on."""
