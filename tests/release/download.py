"""A download from dist/, unpacked where a player might put it and started from outside."""

import hashlib
import io
import json
import os
import platform
import re
import shutil
import signal
import subprocess
from contextlib import contextmanager

from PIL import Image

from tools.release.desktop import PAINTED, PATIENCE, wait_for
from tools.release.names import DIST, PROGRAM, ROOT, TWIN, checksum_of, download_name

# Root may write anywhere, unless it gives up that right.
HUMBLE = [shutil.which("setpriv"), "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
END_SESSION = """
from ctypes import windll
game = windll.user32.FindWindowW(None, "Lost Grace")
if windll.user32.SendMessageW(game, 0x11, 0, 0):  # WM_QUERYENDSESSION
    windll.user32.SendMessageW(game, 0x16, 1, 0)  # WM_ENDSESSION
"""


class Download:
    system = "linux"
    ending = "tar.gz"

    def __init__(self, place, desktop):
        self.desktop = desktop
        name = download_name(self.system, platform.machine())
        archive = DIST / f"{name}.{self.ending}"
        digest = hashlib.sha256(archive.read_bytes()).hexdigest()
        assert checksum_of(archive).read_text() == f"{digest}  {archive.name}\n"

        self.folder = place / "Мои игры" / name
        shutil.unpack_archive(archive, self.folder.parent)
        for path in (*self.folder.iterdir(), self.folder):
            path.chmod(path.stat().st_mode & 0o555)
        assert subprocess.run([*HUMBLE, "touch", self.folder / "x"], capture_output=True).returncode

        self.user = place / "Иван Петров"
        self.elsewhere = place / "рабочий стол"
        self.user.mkdir()
        self.elsewhere.mkdir()
        self.environment = {
            # The download must run with no Python and no other program.
            "PATH": str(self.elsewhere),
            "HOME": str(self.user),
            "TMPDIR": str(self.user),
            "DISPLAY": desktop.display,
        }

    @property
    def home(self):
        """Return the player's folder, where docs/play/saves.md says it is."""
        return self.user / ".local/share/lost-grace"

    def command(self, console):
        return [self.folder / PROGRAM]

    def close(self):
        self.folder.chmod(0o755)

    def saves(self):
        return sorted(self.home.glob("saves/*.lgsave"))

    def run(self, *arguments, lines=(), status=0):
        done = subprocess.run(
            [*HUMBLE, *self.command(console=True), *map(str, arguments)],
            input="".join(f"{line}\n" for line in lines),
            capture_output=True,
            encoding="utf-8",
            cwd=self.elsewhere,
            env=self.environment,
            timeout=PATIENCE,
        )
        assert done.returncode == status, done.stderr
        return done

    def states(self, *arguments, lines=()):
        return [json.loads(line) for line in self.run(*arguments, lines=lines).stdout.splitlines()]

    def picture(self):
        return self.desktop.picture()

    def is_painted(self):
        return self.desktop.is_painted()

    def photograph(self, name):
        path = ROOT / "build" / "smoke" / self.system / f"{name}.png"
        path.parent.mkdir(parents=True, exist_ok=True)
        self.picture().save(path)

    @contextmanager
    def recording_sound(self, path):
        """The game's sound goes to a file, through ALSA under Wine and through OpenAL on Linux."""
        files = {
            self.user / ".asoundrc": f'pcm.!default {{ type file; slave.pcm null; file "{path}" }}',
            self.user / ".alsoftrc": f"drivers = wave\n[wave]\nfile = {path}",
        }
        for file, text in files.items():
            file.write_text(text, encoding="utf-8")
        try:
            yield
        finally:
            for file in files:
                file.unlink()

    @contextmanager
    def window(self, *arguments, ending=None):
        """Wait for the first picture. Afterwards, close the game as a player would."""
        wait_for("an empty screen", lambda: not self.is_painted())
        self.desktop.put_pointer_away()
        game = subprocess.Popen(
            [*HUMBLE, *self.command(console=False), *map(str, arguments)],
            stdin=subprocess.PIPE,  # Python under Wine takes only pipes.
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            cwd=self.elsewhere,
            env=self.environment,
            start_new_session=True,
        )
        try:
            wait_for("the window", lambda: self.is_painted() or game.poll() is not None)
            assert game.poll() is None
            yield
            assert game.poll() is None
            if ending:
                ending()
                game.wait(PATIENCE)
            else:
                self.desktop.press("alt+F4")
                assert game.wait(PATIENCE) == 0
        finally:
            if game.poll() is None:
                self.photograph("failure")
                os.killpg(game.pid, signal.SIGKILL)
            print(game.communicate(timeout=PATIENCE)[0].decode(errors="replace"))
        assert not list(self.home.glob("reports/*"))


class WindowsDownload(Download):
    """Runs the download under Wine, in the prefix that tools/release/wine.sh makes."""

    system = "windows"
    ending = "zip"
    prefix = ROOT / "build" / "wine" / "prefix"

    def __init__(self, place, desktop):
        super().__init__(place, desktop)
        self.environment |= {
            "PATH": os.defpath,  # Wine's own scripts need this. It hands none of it to the program.
            "LANG": "C.UTF-8",
            "WINEPREFIX": str(self.prefix),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml,xinput1_4=;winemenubuilder.exe=d",
        }
        del self.environment["TMPDIR"]
        # Wine's helpers start once, here, so that they hold on to no test's pipes.
        self._wine("wineserver", "--persistent")
        self._wine("wineboot")

    @property
    def home(self):
        (local,) = self.prefix.glob("drive_c/users/*/AppData/Local")
        return local / "lost-grace"

    def command(self, console):
        return [shutil.which("wine"), self.folder / f"{TWIN if console else PROGRAM}.exe"]

    def picture(self):
        """Wine 8 keeps pyglet's frames in a hidden window at -1, -1, and under Xvfb shows none."""
        display = ["-display", self.desktop.display]
        tree = subprocess.run(["xwininfo", *display, "-root", "-tree"], capture_output=True).stdout
        for window in re.findall(rb"(0x\w+) .* \d{3,}x\d{3,}\+0\+0 +\+-1\+-1", tree):
            grab = ["import", *display, "-silent", "-window", window, "-depth", "8", "ppm:-"]
            if data := subprocess.run(grab, capture_output=True, timeout=PATIENCE).stdout:
                return Image.open(io.BytesIO(data))
        return self.desktop.picture()

    def is_painted(self):
        # The window's frame has some of them.
        return self.picture().getcolors(PAINTED * 10) is None

    def shut_down(self):
        """Wine's own shutdown ignores the order that programs ask for, so the game is told here."""
        python = self.prefix.parent / "python"
        subprocess.run(
            [*HUMBLE, shutil.which("wine"), python / "python.exe", "-c", END_SESSION],
            input=b"",
            capture_output=True,
            env={**self.environment, "WINEPATH": f"Z:{python}/Library/bin"},
            check=True,
        )

    def close(self):
        # This ends the programs of this prefix, and of no other.
        self._wine("wineserver", "--kill")
        super().close()

    def _wine(self, program, *arguments):
        subprocess.run(
            [*HUMBLE, shutil.which(program), *arguments],
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            env=self.environment,
        )
