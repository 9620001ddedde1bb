"""Writes small maps for the tests, and loads them."""

import base64
import gzip
import json
import struct
import zlib
from pathlib import Path

import pytest
from backports import zstd
from hypothesis import strategies as st

from game.files import BadFileError
from game.maps.legend import Legend
from game.maps.loader import load_map
from tests.shell import ROOT
from tests.shipped import CONTENT

RULES = CONTENT.overworld
LEGEND = Legend(RULES)
CASES = Path(__file__).parent / "fixtures" / "cases"
# These maps are written as the makers of other games write them.
USER_MAPS = Path(__file__).parent / "fixtures" / "brought"
EXPECTED = json.loads((CASES / "expected.json").read_text(encoding="utf-8"))
EXAMPLES = ROOT.parent / "shared" / "maps" / "tiled-examples"
needs_examples = pytest.mark.skipif(not EXAMPLES.is_dir(), reason="Tiled's examples are absent")

# Every glyph has a tile, and so has "*", which means nothing. A space is an empty cell.
GIDS = {" ": 0} | {glyph: gid for gid, glyph in enumerate([*LEGEND.names.values(), "*"], 1)}
TILESET = (
    f'<tileset firstgid="1" tilewidth="16" tileheight="16"><tile id="{GIDS["*"] - 1}"/>'
    + "".join(f'<tile id="{index}" type="{name}"/>' for index, name in enumerate(LEGEND.names))
    + "</tileset>"
)
PACKERS = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstd.compress}


def packed(gids, compression=""):
    return base64.b64encode(PACKERS[compression](struct.pack(f"<{len(gids)}I", *gids))).decode()


def csv(*rows):
    return ",\n".join(",".join(str(GIDS[glyph]) for glyph in row) for row in rows)


def layer(*rows, more=""):
    size = f'width="{len(rows[0])}" height="{len(rows)}"'
    return f'<layer {size} {more}><data encoding="csv">\n{csv(*rows)}\n</data></layer>'


def objects(*entries, more=""):
    return f"<objectgroup {more}>{''.join(entries)}</objectgroup>"


def point(kind, x, y):
    return f'<object type="{kind}" x="{x * 16 + 8}" y="{y * 16 + 8}"><point/></object>'


START = objects(point("start", 0, 0))


def tmx(width, height, *parts, tileset=TILESET, more=""):
    sizes = f'width="{width}" height="{height}" tilewidth="16" tileheight="16"'
    lines = [f'<map orientation="orthogonal" {sizes} {more}>', tileset, *parts, "</map>"]
    return "\n".join(lines)


def load(folder, content, name="map.tmx"):
    content = json.dumps(content, indent=1) if isinstance(content, dict) else content
    (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return load_map(folder / name, RULES)


def rows(loaded):
    return LEGEND.rows_of(loaded.map)


def warned(loaded):
    return [warning.split(": ", 1)[1] for warning in loaded.warnings]


def problems(folder, content, name="map.tmx"):
    """Return the sentences that refuse a map, without the folder's name."""
    with pytest.raises(BadFileError) as refusal:
        load(folder, content, name)
    return [problem.replace(str(folder), "").lstrip("/\\") for problem in refusal.value.problems]


def assert_playable(game_map):
    assert len({len(row) for row in game_map.grounds}) == 1
    assert set("".join(game_map.grounds)) <= set(LEGEND.grounds)
    cells = [thing.cell for thing in game_map.things]
    assert cells == sorted(set(cells), key=lambda cell: cell[::-1])
    assert game_map.start not in cells
    assert all(game_map.glyph_at(cell) in LEGEND.open_glyphs for cell in [game_map.start, *cells])


@st.composite
def text_maps(draw):
    """Draw the rows of a valid text map."""
    width, height = draw(st.integers(1, 7)), draw(st.integers(1, 7))
    glyphs = st.sampled_from([*"___..##", *LEGEND.glyphs.values()])
    cells = draw(st.lists(glyphs, min_size=width * height, max_size=width * height))
    cells[draw(st.integers(0, len(cells) - 1))] = "@"
    return ["".join(cells[at : at + width]) for at in range(0, len(cells), width)]


def write_beside(folder, text, name="m.toml"):
    (folder / name).write_text(text, encoding="utf-8")
