"""Starts a new game: from a starter, from an example, or around the designer's spreadsheet."""

import json
import os
from contextlib import suppress
from pathlib import Path

from punchboard.api.load import LoadedGame, load
from punchboard.api.output import disk_faults
from punchboard.core.bundled import bundled
from punchboard.core.filenames import PICTURE_ENDINGS
from punchboard.core.findings import Fault, Findings
from punchboard.core.wording import suggestion, titled


def starter_names() -> list[str]:
    return _games_in(bundled("templates", "starters"))


def example_names() -> list[str]:
    return _games_in(bundled("components"))


def from_starter(folder: Path, name: str) -> list[str]:
    """Gives the names of the files that it wrote, as the next two do."""
    files = _files_of(bundled("templates", "starters"), name, "starter")
    files["game.yaml"] = _filled(files.pop("game.yaml.jinja").decode(), folder)
    return _write(folder, files)


def from_example(folder: Path, name: str) -> list[str]:
    return _write(folder, _files_of(bundled("components"), name, "example"))


def from_spreadsheet(folder: Path, path: Path, sheet: str | None = None) -> list[str]:
    """A manifest around the spreadsheet, with copies of it and of the pictures that it names."""
    loaded = load(path, sheet=sheet)
    deck = next(iter(loaded.game.components.values()), None)
    loaded.findings.raise_first_error()
    if deck is None or not deck.guessed:
        raise Fault("usage", f"{path} is not a spreadsheet", hint="give a CSV, TSV, XLSX or ODS")
    template = bundled("templates", "starters", "spreadsheet.yaml.jinja").read_text("utf-8")
    manifest = _filled(template, folder, file=path.name, sheet=sheet, deck=deck)
    files = {"game.yaml": manifest}
    if folder.resolve() != path.resolve().parent:
        with disk_faults(path):
            files[path.name] = path.read_bytes()
            files |= _pictures(loaded)
    return _write(folder, files)


def _pictures(loaded: LoadedGame) -> dict[str, bytes]:
    found = {}
    for deck in loaded.game.components.values():
        for item in deck.items:
            for value in item.fields.values():
                if isinstance(value, str) and value.lower().endswith(PICTURE_ENDINGS):
                    # `check` reports those that are missing.
                    with suppress(Fault):
                        asset = loaded.game.folder.find(value, item.place, Findings())
                        found[asset.name] = asset.path
    home = loaded.game.folder.root
    return {p.relative_to(home).as_posix(): p.read_bytes() for p in found.values() if p.is_file()}


def _games_in(shelf: Path) -> list[str]:
    return sorted(path.parent.name for path in shelf.glob("*/game.yaml*"))


def _files_of(shelf: Path, name: str, sort: str) -> dict[str, bytes]:
    if name not in (names := _games_in(shelf)):
        raise Fault("usage", f"there is no {sort} '{name}'", hint=suggestion(name, names))
    paths = sorted(path for path in (shelf / name).rglob("*") if path.is_file())
    files = {path.relative_to(shelf / name).as_posix(): path for path in paths}
    return {
        name: path.read_bytes() for name, path in files.items() if not name.startswith("output/")
    }


def _filled(template: str, folder: Path, **values: object) -> bytes:
    from jinja2 import Environment, StrictUndefined

    # Other brackets than a manifest's own, so that its templates pass through.
    jinja = Environment(
        "<%",
        "%>",
        "<<",
        ">>",
        "<#",
        "#>",
        trim_blocks=True,
        keep_trailing_newline=True,
        undefined=StrictUndefined,
    )
    jinja.filters["quoted"] = lambda text: json.dumps(_literal(text), ensure_ascii=False)
    name = titled(folder.resolve().name) or "My game"
    return jinja.from_string(template).render(name=name, **values).encode(errors="replace")


def _literal(text: str) -> str:
    """Text that a manifest reads back as typed, even if it looks like a template."""
    return f"{{% raw %}}{text}{{% endraw %}}" if "{{" in text or "{%" in text else text


def _write(folder: Path, files: dict[str, bytes]) -> list[str]:
    for name in files:
        if os.path.lexists(folder / name):
            hint = "choose a new folder; nothing was changed"
            raise Fault("in-the-way", f"{folder / name} already exists", hint=hint)
    written: list[Path] = []
    with disk_faults(folder):
        try:
            for name, content in files.items():
                (path := folder / name).parent.mkdir(parents=True, exist_ok=True)
                with path.open("xb") as stream:
                    written.append(path)
                    stream.write(content)
        except OSError:
            for path in written:
                path.unlink()
            raise
    return sorted(files)
