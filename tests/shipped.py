"""The game's own content, which all tests share so that each part is read only once."""

from game.content.content import Content

CONTENT = Content()
