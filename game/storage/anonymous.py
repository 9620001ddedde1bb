"""Takes folders and the account's name out of text that the player may share."""

import getpass
import re
import sys
from contextlib import suppress
from pathlib import Path

import game

# The folders of an absolute path, as any system writes it. The file's own name is left.
FOLDERS = re.compile(r"""(?<![\w.)\]])(?:[A-Za-z]:|~)?[\\/]+(?=\S)(?:[^\\/\n":]+[\\/]+)+""")


def anonymous(text: str) -> str:
    """A module keeps its path inside its package, so that a traceback can still be followed."""
    roots = [Path(game.__file__).parent.parent, *map(Path, sys.path)]
    for root in sorted(roots, key=lambda root: -len(root.parts)):
        if root.is_absolute():
            text = re.sub(rf'(?<=File "){re.escape(str(root))}[\\/]', "", text)
    text = FOLDERS.sub("", text)
    for name in _account_names():
        text = re.sub(rf"(?<![^\W_]){re.escape(name)}(?![^\W_])", "<user>", text, flags=re.I)
    return text


def _account_names() -> set[str]:
    names = set()
    for find in (getpass.getuser, lambda: Path.home().name):
        with suppress(KeyError, OSError, RuntimeError, ImportError):  # an account may have no name
            names.add(find())
    return names - {""}
