#!/usr/bin/env bash
# On Linux: build the Windows download under Wine, then run the smoke test on it.
# Needs micromamba, the packages in .ci/run, and: wine wine64 xauth x11-utils imagemagick
set -euo pipefail
cd "$(dirname "$0")/../.."

for tool in wine micromamba xvfb-run xauth xwininfo import; do
  command -v "$tool" >/dev/null || { echo "Install $tool first." >&2; exit 1; }
done

# The smoke test compares the two downloads, so both are made from the same source.
python3 run.py build

python="$PWD/build/wine/python"
export WINEPREFIX="$PWD/build/wine/prefix" WINEDEBUG=-all WINEPATH="Z:$python/Library/bin"
# With Wine's xinput1_4, Arcade cannot be imported.
export WINEDLLOVERRIDES='mscoree,mshtml,xinput1_4=;winemenubuilder.exe=d'

if ! cmp -s pyproject.toml "$python/pyproject.toml"; then
  rm -rf build/wine
  micromamba create -qy --platform win-64 -p "$python" -c conda-forge python=3.11
  rm -rf "${python:?}/lib" # Wine would confuse it with Lib
  mapfile -t libraries < <(.venv/bin/python -c '
import tomllib
project = tomllib.load(open("pyproject.toml", "rb"))["project"]
print(*project["dependencies"], *project["optional-dependencies"]["build"], sep="\n")')
  # pip judges markers by the system it runs on, so what only Windows needs is named here.
  .venv/bin/python -m pip install --quiet --disable-pip-version-check --no-compile --upgrade \
    --platform win_amd64 --python-version 3.11 --only-binary=:all: \
    --target "$python/Lib/site-packages" "${libraries[@]}" pefile pywin32-ctypes colorama comtypes
  xvfb-run -a sh -c 'wineboot --init && wine winecfg -v win10 && wineserver --wait'
  cp pyproject.toml "$python/"
fi

# Python under Wine can write to a pipe, but not to a redirected file.
# shellcheck disable=SC2016
xvfb-run -a sh -c 'wine "$0" -m tools.release; status=$?; wineserver --wait; exit $status' \
  "$python/python.exe" </dev/null 2>&1 | cat
SMOKE_SYSTEM=windows python3 run.py test tests/release/smoke.py "$@"
