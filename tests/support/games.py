"""Makes games on disk, and runs the command line on them."""

import io
import json
import textwrap
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple

from punchboard.cli.main import run as run_command


class Result(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    def findings(self, code):
        return [finding for finding in self.json["findings"] if finding["code"] == code]


def make_game(tmp_path, manifest, files=None, **more):
    """Write `game.yaml` and other files. `cards_csv="…"` stands for `{"cards.csv": "…"}`."""
    folder = tmp_path / "game"
    named = {".".join(name.rsplit("_", 1)): content for name, content in more.items()}
    for name, content in {"game.yaml": manifest, **(files or {}), **named}.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, str):
            content = textwrap.dedent(content).removeprefix("\n").encode()
        path.write_bytes(content)
    return folder


def run(*arguments):
    out, err = io.StringIO(), io.StringIO()
    with redirect_stdout(out), redirect_stderr(err):
        code = run_command([str(argument) for argument in arguments])
    return Result(code, out.getvalue(), err.getvalue())


def build_kit(game, *flags, name="out"):
    """Build into a folder beside the game, and give that folder. The build must succeed."""
    result = run("build", game, "-o", game.parent / name, *flags)
    assert result.code == 0, result.out + result.err
    return game.parent / name


def all_files(folder):
    """The bytes of every file below a folder, by its name there."""
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def visible_files(folder):
    """The same, without the ledger that Punchboard keeps for itself."""
    return {name: data for name, data in all_files(folder).items() if ".punchboard/" not in name}
