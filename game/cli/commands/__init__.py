"""One module a command. Each has a docstring, `configure(parser)` and `run(options)`."""
