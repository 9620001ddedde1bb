"""The overworld's screens."""
