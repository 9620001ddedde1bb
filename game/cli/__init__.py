"""The command line and the headless protocol."""
