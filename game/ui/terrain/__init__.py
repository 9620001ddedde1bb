"""The look of the overworld's land, composed with Pillow from the baked sheets."""
