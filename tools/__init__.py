"""Development tools. The game never imports them."""
