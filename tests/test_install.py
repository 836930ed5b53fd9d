"""Installed outside the checkout, Punchboard brings its layouts, templates, fonts and examples."""

import os
import shutil
import sys
from pathlib import Path

import pytest

from support.pdfs import page_texts
from support.programs import tool

ROOT = Path(__file__).parents[1]
PIP = [sys.executable, "-m", "pip", "--quiet"]
OFFLINE = ["--no-deps", "--no-build-isolation", "--no-index"]


def from_a_wheel(scratch):
    tool(*PIP, "wheel", *OFFLINE, "--wheel-dir", scratch, ROOT)
    return next(scratch.glob("*.whl"))


def from_git(scratch):
    for name in "generator", "components", "layouts", "templates":
        shutil.copytree(ROOT / name, scratch / name)
    for name in "pyproject.toml", "README.md", "LICENSE", ".gitignore":
        shutil.copy(ROOT / name, scratch)
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for step in ["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "All"]:
        tool(*git, *step, cwd=scratch)
    return f"git+{scratch.as_uri()}"


@pytest.mark.parametrize("source", [from_a_wheel, from_git])
def test_an_installed_copy_builds_an_example_and_writes_nothing_into_itself(tmp_path, source):
    site, home, scratch = tmp_path / "site", tmp_path / "home", tmp_path / "scratch"
    home.mkdir()
    scratch.mkdir()
    tool(*PIP, "install", *OFFLINE, "--no-compile", "--target", site, source(scratch))
    installed = set(site.rglob("*"))
    outside = {
        "cwd": home,
        "env": {**os.environ, "PYTHONPATH": str(site), "PYTHONDONTWRITEBYTECODE": "1"},
    }
    where = "from punchboard.core.bundled import bundled; print(bundled())"
    assert Path(tool(sys.executable, "-c", where, **outside).strip()).is_relative_to(site)
    tool(site / "bin" / "punchboard", "new", "game", "--example", "octant", **outside)
    tool(site / "bin" / "punchboard", "build", "game", **outside)
    assert "octant" in page_texts(home / "output" / "game" / "rulebook.pdf")[0].lower()
    assert (site / "punchboard/bundled/layouts/fonts/sans/LICENSE.txt").is_file()
    assert set(site.rglob("*")) == installed
