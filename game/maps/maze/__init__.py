"""Reads tower floors, and proves that they can be climbed."""
