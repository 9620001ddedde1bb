"""One module a sheet. Each has `sprites()`, which gives its pictures by name."""
