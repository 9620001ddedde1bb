"""A campaign's menus and story, each in front of the scene that opened it."""
