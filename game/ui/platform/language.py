"""Asks the system which language its user reads."""

import locale
import subprocess
import sys

from babel import default_locale


def system_language() -> str:
    """Return a code such as `es_MX`, or an empty string."""
    if sys.platform == "win32":
        import ctypes

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    if sys.platform == "darwin":  # A program that the Finder starts is given no LANG.
        command = ["/usr/bin/defaults", "read", "-g", "AppleLocale"]
        return subprocess.run(command, capture_output=True, text=True, check=False).stdout.strip()
    return default_locale(("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")) or ""
