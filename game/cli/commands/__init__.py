"""One module for each command. `Subcommand` in `main.py` says what each must offer."""
