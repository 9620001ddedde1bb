"""Makes files that are beyond the limits. The benchmark times them."""

import base64
import zlib

from backports import zstd

from tests.maps.helpers import GIDS, START, TILESET, objects, packed, tmx

MB = 1 << 20
JSON_HEAD = (
    '{"orientation":"orthogonal","width":9,"height":9,"tilewidth":8,"tileheight":8,"layers":'
)


def bomb(compression):
    """Pack 512 MB of zeros in a layer of 1024 x 1024."""
    if compression == "zstd":
        packer = zstd.ZstdCompressor(1)
        data = b"".join(packer.compress(bytes(MB)) for _ in range(512)) + packer.flush()
    else:
        packer = zlib.compressobj(wbits=31 if compression == "gzip" else 15)
        first, block = (packer.compress(bytes(MB)) + packer.flush(zlib.Z_FULL_FLUSH) for _ in "12")
        data = first + block * 511
    return tmx(1024, 1024, full_layer(base64.b64encode(data).decode(), compression))


def full_layer(text, compression):
    data = f'<data encoding="base64" compression="{compression}">{text}</data>'
    return f'<layer width="1024" height="1024">{data}</layer>'


def nested_entities():
    entities = "".join(f'<!ENTITY e{n} "{f"&e{n - 1};" * 10}">' for n in range(1, 12))
    return f'<!DOCTYPE map [<!ENTITY e0 "ha">{entities}]>' + tmx(1, 1, more='class="&e11;"')


def far_chunks():
    chunks = "".join(f'<chunk x="{x}" y="{x}" width="1" height="1">1</chunk>' for x in (0, 10**9))
    return tmx(1, 1, f'<layer><data encoding="csv">{chunks}</data></layer>', more='infinite="1"')


def using(tileset):
    return tmx(1, 1, START, tileset=f'<tileset firstgid="1" source="{tileset}"/>')


def templated():
    return tmx(1, 1, objects('<object template="a.tx"/>'))


# Each map has words from its refusal, a function that gives its text, and any other files.
OVERSIZED = {
    "huge.txt": ("64 MB", lambda: "." * (64 * MB + 1), {}),
    "wide.txt": ("1024 x 1024", lambda: "@" + "." * 60 * MB, {}),
    "tall.txt": ("1024 x 1024", lambda: ".\n" * 30 * MB, {}),
    "crowd.txt": ("40,000", lambda: ("h" * 1024 + "\n") * 1024, {}),
    "crowd.tmx": (
        "40,000",
        lambda: tmx(1024, 1024, full_layer(packed([GIDS["h"]] * MB, "zlib"), "zlib")),
        {},
    ),
    "wide.tmx": ("1024 x 1024", lambda: tmx(1025, 1), {}),
    "layer.tmx": ("1024 x 1024", lambda: tmx(1, 1, '<layer width="9999" height="99999"/>'), {}),
    "far.tmx": ("1024 x 1024", far_chunks, {}),
    "zlib.tmx": ("unpacks to more", lambda: bomb("zlib"), {}),
    "gzip.tmx": ("unpacks to more", lambda: bomb("gzip"), {}),
    "zstd.tmx": ("unpacks to more", lambda: bomb("zstd"), {}),
    "layers.tmx": (
        "64 MB",
        lambda: tmx(1024, 1024, full_layer(packed([1] * MB, "zlib"), "zlib") * 500),
        {},
    ),
    "entities.tmx": ("entities", nested_entities, {}),
    "deep.tmx": ("nested", lambda: tmx(1, 1, "<group>" * 100_000), {}),
    "deep.tmj": ("nested", lambda: JSON_HEAD + "[" * 200_000, {}),
    "elements.tmx": ("values", lambda: tmx(1, 1, "<a/>" * 15 * MB), {}),
    "cells.tmx": ("1024 x 1024", lambda: tmx(2000, 2000, "<layer><data>", "<tile/>" * 4 * MB), {}),
    "tag.tmx": ("a tag", lambda: tmx(1, 1, more='a="" ' * 12 * MB), {}),
    "lists.tmj": ("values", lambda: JSON_HEAD + "[" + "[]," * 20 * MB + "[]]}", {}),
    "numbers.tmj": (
        "expected 81",
        lambda: JSON_HEAD + '[{"data":[' + "999," * 15 * MB + "1]}]}",
        {},
    ),
    "rectangles.tmx": (
        "rows",
        lambda: tmx(
            1024, 1024, objects('<object type="wall" width="16384" height="16384"/>' * 9999)
        ),
        {},
    ),
    "self.tmx": ("cycle", lambda: using("self.tmx"), {}),
    "tilesets.tmx": (
        "cycle",
        lambda: using("a.tsx"),
        {"a.tsx": '<tileset source="b.tsx"/>', "b.tsx": '<tileset source="a.tsx"/>'},
    ),
    "image.tmx": (
        "cycle",
        lambda: using("c.tsx"),
        {"c.tsx": TILESET.replace("<tile ", '<image source="image.tmx"/><tile ', 1)},
    ),
    "templates.tmx": (
        "cycle",
        templated,
        {"a.tx": '<template><object template="a.tx"/></template>'},
    ),
}


def write(folder, name):
    _, text, others = OVERSIZED[name]
    for file_name, content in {name: text(), **others}.items():
        (folder / file_name).write_bytes(content.encode())
    return folder / name
