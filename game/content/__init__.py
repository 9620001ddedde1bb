"""Turns the files in resources/ into checked definitions and wording."""
