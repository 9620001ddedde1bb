"""Reads and writes the maps of the Tiled editor (https://www.mapeditor.org), as XML or JSON.

Read `model.py` first, which describes a Tiled map. A file then passes through these steps:

1. `xml_format.py` or `json_format.py` parses it into the tree of `nodes.py`.
2. `reader.py` turns that tree into the model, with its tilesets, images and objects.
3. `walls_and_classes.py` decides what each layer, tile and object means to the game.
4. `flatten.py` makes the engine's map from that, and `art.py` draws the map's own art.

The game has its own reader, although Arcade comes with pytiled_parser. Players open maps that
strangers have made, so the reader must report every problem with its line and column, and must
refuse an oversized file before unpacking it. That library does neither. A "gid" is Tiled's word for
the number of a tile in a map.
"""
