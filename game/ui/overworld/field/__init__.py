"""The Journey's additions to the overworld's screens."""
