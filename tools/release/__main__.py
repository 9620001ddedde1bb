"""Build the download for this system into dist/: python -m tools.release"""

import hashlib
import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path

from game import __version__
from tools.release.icon import write_icon
from tools.release.names import DIST, LICENCES, PROGRAM, ROOT, TWIN, checksum_of, download_name

MAX_BYTES = 40_000_000
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
PROCESSOR = platform.machine().lower().replace("amd64", "x86_64")
WORK = ROOT / "build" / SYSTEM
# These name what PyInstaller makes, and the file in it that serves the command line.
MADE, COMMAND = {
    "linux": ([PROGRAM], PROGRAM),
    "windows": ([f"{PROGRAM}.exe", f"{TWIN}.exe"], f"{TWIN}.exe"),
    "macos": (["Lost Grace.app"], f"Lost Grace.app/Contents/MacOS/{PROGRAM}"),
}[SYSTEM]


def build() -> Path:
    """Gives the folder that players will unpack."""
    made, folder = WORK / "made", DIST / download_name(SYSTEM, PROCESSOR)
    options = ["--noconfirm", "--clean", "--log-level=WARN", "--workpath", WORK, "--distpath", made]
    # --clean empties PyInstaller's cache, which by default any other build would be using too.
    environment = {**os.environ, "PYINSTALLER_CONFIG_DIR": str(WORK / "cache")}
    command = [sys.executable, "-m", "PyInstaller", *map(str, options), "build.spec"]
    if subprocess.call(command, cwd=ROOT, env=environment):
        sys.exit("The program could not be built; PyInstaller says why above.")
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    for name in (*MADE, LICENCES):
        shutil.move(made / name, folder / name)
    shutil.copy(ROOT / "tools" / "release" / "README.txt", folder)
    if SYSTEM == "linux":  # A Linux program cannot hold an icon.
        write_icon(folder / f"{PROGRAM}.png")
    return folder


def check_that_it_starts(folder: Path) -> None:
    answer = subprocess.run([folder / COMMAND, "--version"], capture_output=True, text=True)
    if answer.stdout.strip() != f"{PROGRAM} {__version__}":
        sys.exit(f"The built program does not start:\n{answer.stderr}")


def pack(folder: Path) -> Path:
    kind = "zip" if SYSTEM == "windows" else "gztar"  # A tar file keeps links and the right to run.
    name = shutil.make_archive(str(folder), kind, DIST, folder.name, owner="root", group="root")
    archive = Path(name)
    digest = hashlib.sha256(archive.read_bytes()).hexdigest()
    checksum_of(archive).write_text(f"{digest}  {archive.name}\n", newline="\n")
    return archive


def main() -> None:
    print(f"Building for {SYSTEM}. This takes a minute or two.", flush=True)
    folder = build()
    check_that_it_starts(folder)
    archive = pack(folder)
    size = archive.stat().st_size
    print(f"{archive.relative_to(ROOT)}: {size / 1e6:.1f} MB")
    if size > MAX_BYTES:
        sys.exit(f"That is above the limit of {MAX_BYTES / 1e6:.0f} MB.")


main()
