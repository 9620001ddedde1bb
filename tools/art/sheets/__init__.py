"""Each module here draws one sheet. Its `sprites()` returns the sheet's pictures by name."""
