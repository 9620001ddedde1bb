"""Lost Grace, an unofficial fan project."""

__version__ = "0.2.0"
