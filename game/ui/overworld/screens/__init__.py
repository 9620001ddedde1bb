"""The screens that open on top of the overworld. A campaign has its own pack, map and trader."""
