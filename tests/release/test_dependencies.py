import ast
import re
import sys
import tomllib

from tests.shell import ROOT
from tools.release.contents import UNUSED_MODULES

IMPORTED_AS = {
    "pillow": "PIL",
    "backports.zstd": "backports",
    "beautifulsoup4": "bs4",
    "FindSystemFontsFilename": "find_system_fonts_filename",
}


def imported_by_the_game():
    for path in (ROOT / "game").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name.split(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield node.module.split(".")[0]


def test_the_download_holds_every_library_that_the_game_imports():
    """This also finds a late import, in a function that the smoke test never reaches."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    names = [re.match(r"[\w.-]+", line)[0] for line in project["dependencies"]]
    declared = {IMPORTED_AS.get(name, name) for name in names}
    held = (declared | sys.stdlib_module_names | {"game"}) - set(UNUSED_MODULES)
    assert set(imported_by_the_game()) - held == set()
