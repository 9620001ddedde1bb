"""Set up a private environment in .venv, then play, test, lint or build.

python run.py [ARGUMENTS]        the game; ARGUMENTS are those of `lost-grace`
python run.py test [ARGUMENTS]   the tests; --quick leaves out the slow ones and the window's
python run.py lint               ruff, mypy and import-linter
python run.py build              the download for this system, in dist/

This file runs on any Python from 3.8 on. The game's libraries need 3.11 to 3.13, so it looks for
one of those, and has uv fetch one if there is none.
"""

from __future__ import annotations

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
SCRIPTS = "Scripts" if os.name == "nt" else "bin"
PROGRAMS = ENVIRONMENT / SCRIPTS
PYTHON = str(PROGRAMS / ("python.exe" if os.name == "nt" else "python"))
TASKS = {
    "test": [[PYTHON, "-m", "pytest", "-n", "auto", "--maxprocesses=4", "--dist=worksteal"]],
    "lint": [
        [PYTHON, "-m", "ruff", "check"],
        [PYTHON, "-m", "ruff", "format", "--check"],
        [PYTHON, "-m", "mypy"],
        [str(PROGRAMS / "lint-imports")],
    ],
    "build": [[PYTHON, "-m", "tools.release"]],
}
PIP_INSTALL = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check"]

# Arcade pins a pymunk that has no build for 3.14, or for a Python without the GIL.
VERSIONS = ("3.13", "3.12", "3.11")
# Debian's Python lacks ensurepip, and so can make no environment, until python3-venv is installed.
SUITABILITY_CHECK = f"""
import ensurepip, sys, sysconfig
is_usual = sys.implementation.name == "cpython" and not sysconfig.get_config_var("Py_GIL_DISABLED")
sys.exit(0 if is_usual and "%d.%d" % sys.version_info[:2] in {VERSIONS} else 1)
"""
HOW_TO_INSTALL = {
    "win32": ["winget install Python.Python.3.13"],
    "darwin": ["brew install python@3.13"],
    "linux": [
        "sudo apt install python3.13-venv   (Debian or Ubuntu; or 3.12 or 3.11, whichever it has)",
        "sudo dnf install python3.13        (Fedora)",
    ],
}


def tell(words: str) -> None:
    """Standard output is left to the game, whose protocol other programs read."""
    print(words, file=sys.stderr, flush=True)


def succeeds(command: list[str], quietly: bool = False) -> bool:
    output = subprocess.DEVNULL if quietly else 2  # That is standard error.
    try:
        status = subprocess.call(
            command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=output, stderr=output
        )
    except OSError:  # There is no such program.
        return False
    return status == 0


def is_suitable(python: list[str]) -> bool:
    return succeeds([*python, "-c", SUITABILITY_CHECK], quietly=True)


def installed_pythons() -> Iterator[list[str]]:
    """Yield the commands that may start a Python, beginning with the one that runs this file."""
    yield [sys.executable]
    pyenv = Path(os.environ.get("PYENV_ROOT", "~/.pyenv")).expanduser()
    for version in VERSIONS:
        yield ["py", f"-{version}"] if os.name == "nt" else [f"python{version}"]
        for path in sorted(pyenv.glob(f"versions/{version}*/bin/python")):
            yield [str(path)]
    for folder in os.get_exec_path():  # One may be hidden behind another of the same name.
        for name in ("python3", "python"):
            if found := shutil.which(name, path=folder):
                yield [found]


def python_from_uv() -> list[str] | None:
    """Have uv fetch a Python into uv's own folder. If uv is missing, a copy is borrowed."""
    tell(f"No suitable Python is installed. Fetching Python {VERSIONS[0]} with uv.")
    os.environ["UV_PYTHON_INSTALL_BIN"] = "0"  # Otherwise uv adds a command to the player's PATH.
    with tempfile.TemporaryDirectory() as scratch:
        uv = shutil.which("uv") or borrow_uv(Path(scratch))
        if not (uv and succeeds([uv, "python", "install", VERSIONS[0]])):
            return None
        find = [uv, "python", "find", "--system", VERSIONS[0]]
        python = [os.fsdecode(subprocess.run(find, stdout=subprocess.PIPE).stdout.strip())]
    return python if is_suitable(python) else None


def borrow_uv(folder: Path) -> str | None:
    make = [sys.executable, "-m", "venv", str(folder)]
    fetch = [str(folder / SCRIPTS / "python"), *PIP_INSTALL, "--only-binary=:all:", "uv"]
    return str(folder / SCRIPTS / "uv") if succeeds(make) and succeeds(fetch) else None


def what_to_install() -> str:
    ways = [*HOW_TO_INSTALL.get(sys.platform, []), "https://www.python.org/downloads/"]
    return "\n".join(
        [
            "Lost Grace needs Python 3.11, 3.12 or 3.13, with its venv module.",
            f"This is Python {sys.version.split()[0]}, and no suitable one was found or fetched.",
            "Install Python 3.13 in one of these ways, and then run the same command again:",
            *(f"  {way}" for way in ways),
        ]
    )


def make_environment() -> None:
    python = next(filter(is_suitable, installed_pythons()), None) or python_from_uv()
    if python is None:
        sys.exit(what_to_install())
    if not succeeds([*python, "-m", "venv", "--clear", str(ENVIRONMENT)]):
        sys.exit(f"{ENVIRONMENT} could not be made; Python says why above.")


def install(extras: str) -> None:
    """Install the game, unless this very pyproject.toml is installed here already."""
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    receipt = ENVIRONMENT / f"installed{extras}"
    # An upgrade of the system can take away the Python that the environment links to.
    if Path(PYTHON).exists() and receipt.exists() and receipt.read_text() == wanted:
        return
    tell("Setting up .venv. This happens once and takes about a minute.")
    if not (is_suitable([PYTHON]) and succeeds([PYTHON, "-m", "pip", "--version"], quietly=True)):
        make_environment()
    if not succeeds([PYTHON, *PIP_INSTALL, "--editable", f".{extras}"]):
        sys.exit("The game's libraries could not be installed; pip says why above.")
    receipt.write_text(wanted)


def main(arguments: list[str]) -> int:
    if not arguments or arguments[0] not in TASKS:
        install("")
        game = [PYTHON, "-m", "game", *arguments]
        if os.name != "nt":
            os.execv(PYTHON, game)  # Ctrl+C and kill then reach the game, which saves.
        return subprocess.call(game)
    install("[build]" if arguments[0] == "build" else "[dev]")
    return max(subprocess.call([*step, *arguments[1:]], cwd=ROOT) for step in TASKS[arguments[0]])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
