"""The real command, in a process of its own, on awkward paths and failing disks."""

import os
import resource
import subprocess
import time

import pytest

from support.games import make_game, run, visible_files
from support.programs import PUNCHBOARD

GAME = "name: T\ncomponents: {deck: {each: {number: 1-%d}}}"


def started(*arguments, **how):
    command = [*PUNCHBOARD, *map(str, arguments)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, **how)


@pytest.fixture
def rebuild(tmp_path):
    """The arguments of a build that would replace a finished kit, and that kit."""
    arguments = "build", make_game(tmp_path, GAME % 1), "-o", tmp_path / "out"
    assert run(*arguments).code == 0
    make_game(tmp_path, GAME % 60)
    return arguments, visible_files(tmp_path / "out")


def test_a_disk_that_fills_up_leaves_the_earlier_kit(tmp_path, rebuild):
    arguments, earlier = rebuild
    cap = 4096, 4096
    process = started(*arguments, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, cap))
    assert b"error[cannot-write]" in process.communicate()[0]
    assert process.returncode == 1
    assert visible_files(tmp_path / "out") == earlier


def test_a_build_killed_while_it_writes_leaves_the_earlier_kit(tmp_path, rebuild):
    arguments, earlier = rebuild
    with started(*arguments) as process:
        while process.poll() is None and not list(tmp_path.glob("out/.punchboard/staging/*")):
            time.sleep(0.001)
        process.kill()
    after = visible_files(tmp_path / "out")
    assert run(*arguments).code == 0
    later = visible_files(tmp_path / "out")
    assert later != earlier
    assert all(after[name] in (earlier[name], later[name]) for name in earlier)


def test_odd_paths_and_ids_build_in_a_terminal_that_knows_only_ascii(tmp_path):
    ids = ["con", "CON", "a/../../b", "a:b?", "...", "Höhle"]
    boards = ", ".join(f"'{id}': {{rows: 1, columns: 1}}" for id in ids)
    manifest = f"name: Höhle\nboards: {{{boards}}}\ncomponents: {{nul: {{source: Kärt chen.csv}}}}"
    home = tmp_path / "Meine Spiele ü 龙"
    game = make_game(home, manifest, {"Kärt chen.csv": "Name\nBär\n"})
    plain = {**os.environ, "PYTHONIOENCODING": "ascii", "NO_COLOR": "1"}
    process = started("build", game, "-o", home / "für später", env=plain)
    shown = process.communicate()[0]
    assert process.returncode == 0, shown
    names = sorted(path.name for path in (home / "für später" / "boards").iterdir())
    assert names == ["CON_-2.svg", "Höhle.svg", "a-b-2.svg", "a-b.svg", "con_.svg", "unnamed.svg"]


def test_a_file_name_that_the_locale_cannot_spell_is_no_traceback(tmp_path):
    game = make_game(tmp_path, "name: T\ncomponents: {deck: {source: Bär.csv}}")
    old = {**os.environ, "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    assert b"error[missing-file]" in started("count", game, env=old).communicate()[0]
