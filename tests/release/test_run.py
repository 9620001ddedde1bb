"""`python run.py` finds a suitable Python, or fetches one, or says what to install."""

import ast
import os
import sys
import tomllib

import pytest

import run
from tests.shell import ROOT

pytestmark = pytest.mark.skipif(os.name == "nt", reason="the stand-ins are shell scripts")
REAL_PYTHON = sys.executable


def script(path, body):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{body}\n")
    path.chmod(0o755)
    return path


def python_at(path, version):
    """A stand-in that answers the real check as that version would, and notes what it makes."""
    pretend = f"import sys; sys.version_info = {(*version, 0)}; exec(sys.argv[1])"
    return script(
        path,
        f'[ "$1" = -c ] && exec "{REAL_PYTHON}" -c "{pretend}" "$2"\n'
        f'[ "$3" = --clear ] && echo "$0" > "$4"',
    )


@pytest.fixture(params=[(3, 10), (3, 14)], ids=str)
def machine(request, tmp_path, monkeypatch):
    """A folder that is all of PATH, whose only Python is unsuitable and cannot fetch uv."""
    folder = tmp_path / "bin"
    monkeypatch.setattr(sys, "executable", str(python_at(folder / "python", request.param)))
    monkeypatch.setattr(run, "ENVIRONMENT", tmp_path / "made-by")
    monkeypatch.setenv("PATH", str(folder))
    monkeypatch.setenv("PYENV_ROOT", str(tmp_path / "pyenv"))
    monkeypatch.setenv("UV_PYTHON_INSTALL_BIN", "")
    return folder


def python_that_makes_the_environment():
    run.make_environment()
    return run.ENVIRONMENT.read_text().strip()


@pytest.mark.parametrize("place", ["python3.12", "python3", "../pyenv/versions/3.12.4/bin/python"])
def test_an_installed_python_is_used(machine, place):
    # pyenv's stand-in does this for a version that is not in use.
    script(machine / "python3.13", "exit 127")
    suitable = python_at((machine / place).resolve(), (3, 12))
    assert python_that_makes_the_environment() == str(suitable)


def test_with_none_installed_uv_fetches_one(machine, tmp_path):
    fetched, receipt = python_at(tmp_path / "uv" / "python", (3, 13)), tmp_path / "fetched"
    script(
        machine / "uv",
        f'[ "$*" = "python install 3.13" ] && echo > "{receipt}" && exit\n'
        f'[ -e "{receipt}" ] && echo "{fetched}"',
    )
    assert python_that_makes_the_environment() == str(fetched)


@pytest.mark.parametrize("has_uv", [False, True])
def test_when_none_can_be_had_it_says_what_to_install(machine, has_uv):
    if has_uv:
        script(machine / "uv", "exit 1")
    with pytest.raises(SystemExit, match=r"(?s)Install Python 3\.13.*install python"):
        run.make_environment()
    assert not run.ENVIRONMENT.exists()


def test_it_looks_for_the_versions_that_the_project_allows():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    minors = [int(version.split(".")[1]) for version in run.VERSIONS]
    assert project["requires-python"] == f">=3.{min(minors)},<3.{max(minors) + 1}"


def test_it_is_written_in_the_syntax_of_python_3_8():
    assert ast.parse((ROOT / "run.py").read_bytes(), feature_version=(3, 8)).body
