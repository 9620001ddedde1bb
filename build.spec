# PyInstaller's recipe: `pyinstaller build.spec` leaves the program and its licences in dist/.
import sys
from pathlib import Path

sys.path.insert(0, SPECPATH)

from game import __version__
from tools.release import contents
from tools.release.icon import write_icon
from tools.release.licences import write_licences
from tools.release.names import LICENCES, PROGRAM, ROOT, TWIN

found = Analysis(
    [str(ROOT / "tools" / "release" / "launcher.py")],
    pathex=[SPECPATH],
    datas=contents.data_files(),
    hiddenimports=contents.hidden_modules(),
    excludes=contents.UNUSED_MODULES,
    # Both Windows programs hold the archive of modules, but they share files.
    module_collection_mode={"game": "pyc"} if sys.platform == "win32" else {},
)
files = contents.trimmed([*found.binaries, *found.datas])
code = [PYZ(contents.without_docstrings(found.pure)), found.scripts]
write_licences(Path(DISTPATH) / LICENCES, [source for _, source, _ in [*files, *found.pure]])

if sys.platform == "win32":
    icon = write_icon(Path(workpath) / "icon.ico")
    EXE(*code, files, name=PROGRAM, icon=icon, console=False, upx=False)
    # The twin takes its libraries and art out of the program beside it, so they ship only once.
    borrowed = [(name, PROGRAM, "DEPENDENCY") for name, _, _ in files]
    EXE(*code, borrowed, name=TWIN, icon=icon, upx=False)
elif sys.platform == "darwin":
    program = EXE(*code, exclude_binaries=True, name=PROGRAM, console=False, upx=False)
    BUNDLE(
        COLLECT(program, files, name=PROGRAM, upx=False),
        name="Lost Grace.app",
        icon=write_icon(Path(workpath) / "icon.icns"),
        bundle_identifier="org.lost-grace.game",
        version=__version__,
    )
else:
    EXE(*code, files, name=PROGRAM, strip=True, upx=False)
