"""Puts files in place whole or not at all, and never over a file that is not Punchboard's."""

import errno
import hashlib
import json
import os
import shutil
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO, NamedTuple

from punchboard.api.ledger import PRIVATE, Ledger
from punchboard.core.filenames import file_stem
from punchboard.core.findings import Fault, Place
from punchboard.core.version import SIGNATURE

if TYPE_CHECKING:
    from punchboard.api.job import Progress
    from punchboard.api.load import LoadedGame
    from punchboard.press.document import Document
    from punchboard.writers.pdf.flavour import Flavour

Write = Callable[[BinaryIO], object]


class OutputFile(NamedTuple):
    """A file to write. `name` may hold folders. The rest is for the guide and the report."""

    name: str
    write: Write
    pages: int = 0
    paper: str = ""
    what: str = ""
    sides: str = ""
    copies: int = 1
    details: tuple[str, ...] = ()
    contents: tuple[tuple[str, str], ...] = ()  # what is on which pages
    document: "Document | None" = None


def pdf_file(
    name: str,
    document: "Document",
    progress: "Progress | None" = None,
    flavour: "Flavour | None" = None,
    **about: Any,
) -> OutputFile:
    def write(stream: BinaryIO) -> None:
        from punchboard.writers.pdf.document import write_pdf

        def report(done: int, total: int) -> None:
            if progress:
                progress(f"Writing {name}", done, total)

        write_pdf(document, stream, report, flavour)

    about.setdefault("sides", f"flip on the {document.duplex} edge" if document.duplex else "")
    return OutputFile(name, write, len(document.pages), document=document, **about)


def json_file(name: str, content: object, what: str = "") -> OutputFile:
    text = json.dumps(content, indent=2, ensure_ascii=False) + "\n"
    data = text.encode(errors="backslashreplace")
    return OutputFile(name, lambda stream: stream.write(data), what=what)


def files_json(files: Sequence[OutputFile]) -> dict[str, Any]:
    return {file.name: {"pages": file.pages, "what": file.what} for file in files}


def default_folder(loaded: "LoadedGame") -> Path:
    """`output/<game>`, under the current folder."""
    path = loaded.path.resolve()
    name = path.name if path.is_dir() else path.parent.name if path.stem == "game" else path.stem
    folder = Path("output", file_stem(name))
    home = loaded.game.folder.root
    # A stranger's game could bring a link called `output`.
    if Path.cwd().is_relative_to(home) and not folder.resolve().is_relative_to(home):
        message = f"{folder} is a link that leads out of the game's folder"
        raise Fault("outside-folder", message, hint="name the output folder with -o")
    return folder


def publish(
    folder: Path, files: Sequence[OutputFile], batch: str = "build", sweep: bool = True
) -> tuple[Path, ...]:
    """Write all of `files` into `folder`, or none. Raises `Fault`.

    With `sweep`, what the same `batch` wrote last time and does not write now is removed.
    """
    with disk_faults(folder), Ledger.locked(folder) as ledger:
        staging = folder / PRIVATE / "staging"
        shutil.rmtree(staging, ignore_errors=True)
        staging.mkdir()
        try:
            staged = {file.name: staging / str(number) for number, file in enumerate(files)}
            digests = {file.name: _stage(staged[file.name], file.write) for file in files}
            ledger.claim(digests, batch)
            _swap({folder / name: path for name, path in staged.items()})
            ledger.settle(digests, batch, sweep)
        finally:
            shutil.rmtree(staging, ignore_errors=True)
    return tuple(folder / file.name for file in files)


def replace_file(path: Path, write: Write) -> None:
    """Write one file that the user named, unless it holds their own work. Raises `Fault`."""
    with disk_faults(path):
        if path.exists() and not (path.is_file() and _replaceable(path.read_bytes())):
            message = f"{path} is in the way, and Punchboard did not write it"
            raise Fault("in-the-way", message, Place(path.name), "move it, or choose another name")
        path.parent.mkdir(parents=True, exist_ok=True)
        staged = path.with_name(f".{path.name[:100]}.{os.getpid()}.part")
        try:
            _stage(staged, write)
            os.replace(staged, path)
        finally:
            staged.unlink(missing_ok=True)


@contextmanager
def disk_faults(target: Path) -> Iterator[None]:
    """Turn what the disk refuses into a `Fault` that says what to do."""
    try:
        yield
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            hint = "free some space, or choose another disk with -o"
        elif isinstance(error, PermissionError):
            hint = "close it in any viewer, check that you may write there, or use -o"
        else:
            hint = "choose another place with -o"
        message = f"cannot write {error.filename2 or target}: {error.strerror or error}"
        raise Fault("cannot-write", message, hint=f"{hint}; earlier files are unchanged") from None


def _replaceable(content: bytes) -> bool:
    """Whether it is empty, signed by Punchboard, or a deal that was saved from `setup --json`."""
    if not content.strip() or SIGNATURE.encode() in content:
        return True
    try:
        return {"seed", "steps"} <= set(json.loads(content).keys())
    except (ValueError, AttributeError, RecursionError):
        return False


def _stage(path: Path, write: Write) -> str:
    with path.open("xb+") as stream:
        write(stream)
        stream.flush()
        os.fsync(stream.fileno())
        stream.seek(0)
        return hashlib.file_digest(stream, "sha256").hexdigest()


def _swap(staged: dict[Path, Path]) -> None:
    """Move each staged file onto its target. If one is refused, put the others back."""
    done: list[tuple[Path, Path | None]] = []
    try:
        for target, path in staged.items():
            target.parent.mkdir(parents=True, exist_ok=True)
            earlier = _kept(target, path.with_suffix(".old")) if target.exists() else None
            os.replace(path, target)
            done.append((target, earlier))
    except BaseException:
        for target, earlier in done:
            with suppress(OSError):
                if earlier:
                    os.replace(earlier, target)
                else:
                    target.unlink()
        raise


def _kept(target: Path, copy: Path) -> Path:
    try:
        os.link(target, copy)
    except OSError:
        shutil.copy2(target, copy)
    return copy
