"""Drawing: the canvas, its GPU plumbing, and the scenes that use them."""
