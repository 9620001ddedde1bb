"""Measures the Journey's balance with its bot: `python -m tools.balance`."""
