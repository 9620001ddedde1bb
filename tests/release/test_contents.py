from pathlib import Path

from tools.release.contents import trimmed


def test_the_macos_build_leaves_out_arcades_ffmpeg_and_the_links_to_it():
    pillows = str(Path("PIL/.dylibs/libz.1.dylib"))
    wanted = [(pillows, "/site/libz.1.dylib", "BINARY"), ("libz.1.dylib", pillows, "SYMLINK")]
    ffmpeg = [
        ("arcade/lib/libavutil.56.dylib", "/site/arcade/lib/libavutil.56.dylib", "BINARY"),
        ("libavutil.56.dylib", "arcade/lib/libavutil.56.dylib", "SYMLINK"),
    ]
    assert trimmed([*ffmpeg, *wanted]) == wanted
