"""Maps made in Tiled (https://www.mapeditor.org), in its XML and JSON formats.

A file becomes `nodes`, the same for both formats; `reader` turns those into the `model`;
`flatten` makes the engine's map of that, and `art` its picture. `writer` goes the other way.
"""
