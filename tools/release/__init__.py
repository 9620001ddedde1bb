"""Builds the download, and starts it from outside as a player would."""
