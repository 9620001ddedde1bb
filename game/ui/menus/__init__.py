"""The screens that every mode shares, from the title to the replay viewer."""
