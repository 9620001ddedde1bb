"""The bots that climb the tower."""
