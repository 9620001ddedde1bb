"""Set up a private environment in .venv, then play, test, lint or build.

python run.py [ARGUMENTS]        the game; ARGUMENTS are those of `lost-grace`
python run.py test [ARGUMENTS]   the tests; ARGUMENTS go to pytest
python run.py lint               ruff, mypy and import-linter
python run.py build              the download for this system, in dist/
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(PROGRAMS / "python")
TASKS = {
    "test": [[PYTHON, "-m", "pytest"]],
    "lint": [
        [PYTHON, "-m", "ruff", "check"],
        [PYTHON, "-m", "ruff", "format", "--check"],
        [PYTHON, "-m", "mypy"],
        [str(PROGRAMS / "lint-imports")],
    ],
    "build": [[PYTHON, "-m", "tools.release"]],
}


def install(extras: str) -> None:
    """Install the game, unless this very pyproject.toml is installed here already."""
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    receipt = ENVIRONMENT / f"installed{extras}"
    if receipt.exists() and receipt.read_text() == wanted:
        return
    if not (3, 11) <= sys.version_info[:2] <= (3, 13):
        sys.exit(f"Lost Grace needs Python 3.11, 3.12 or 3.13, not {sys.version.split()[0]}.")
    print("Setting up .venv. This happens once and takes about a minute.", file=sys.stderr)
    venv.create(ENVIRONMENT, with_pip=True)
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, "--editable", f".{extras}"], cwd=ROOT, stdout=sys.stderr):
        sys.exit("The game's libraries could not be installed; pip says why above.")
    receipt.write_text(wanted)


def main(arguments: list[str]) -> int:
    if not arguments or arguments[0] not in TASKS:
        install("")
        game = [PYTHON, "-m", "game", *arguments]
        if os.name != "nt":
            os.execv(PYTHON, game)  # so that Ctrl+C and kill reach the game, which then saves
        return subprocess.call(game)
    install("[build]" if arguments[0] == "build" else "[dev]")
    return max(subprocess.call([*step, *arguments[1:]], cwd=ROOT) for step in TASKS[arguments[0]])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
