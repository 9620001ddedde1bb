"""Builds maps from a seed."""
