"""Checks a game against a profile, then writes the files that its shop, vendor or program takes."""

import os
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from punchboard.api.check import Report, check_rules
from punchboard.api.exports.order import PROOF, REJECTED_PROOF, Order, articles_of
from punchboard.api.exports.preflight import preflight, proof, unsold
from punchboard.api.job import Job, Progress
from punchboard.api.load import AnyPath, LoadedGame
from punchboard.api.output import (
    OutputFile,
    default_folder,
    disk_faults,
    files_json,
    pdf_file,
    publish,
)
from punchboard.api.print_settings import print_settings
from punchboard.api.sheets import check_sheets
from punchboard.core.findings import Fault, Findings
from punchboard.model.profile import Profile
from punchboard.press.shop.fitting import fitted
from punchboard.press.shop.proof import Flawed
from punchboard.reading.profiles import read_profile

# The module of `api.exports` for each kind of profile, where that has another name.
_MODULES = {"card-pdf": "card_pdf", "png": "images", "svg": "images"}
_ONLY_FOR = {
    "pdfx": ("shop", "card-pdf"),
    "icc": ("shop", "card-pdf"),
    "paper": ("shop", "cutter"),
    "url": ("tabletop",),
}


def export(
    game: LoadedGame,
    to: AnyPath,
    output: AnyPath | None = None,
    *,
    pdfx: str | None = None,
    icc: AnyPath | None = None,
    paper: str | None = None,
    url: str | None = None,
    only: str | tuple[str, ...] | list[str] = (),
    strict: bool = False,
    progress: Progress | None = None,
) -> Report:
    """`to` is a built-in profile or a YAML file. An error leaves earlier files as they were.

    Where preflight finds flaws, `extra["proof"]` is the PDF that marks them.
    """
    findings = Findings()
    try:
        profile = read_profile(os.fspath(to), findings)
        if not findings.ok:
            return Report.of(findings)
        name = f"{profile.id}-part" if only else profile.id
        folder = default_folder(game) / name if output is None else Path(output)
        profile = _adjusted(profile, folder, pdfx=pdfx, icc=icc, paper=paper, url=url)
        findings.extend(check_rules(game))
        job = Job(game, findings, only=only, progress=progress)
        job.studio.album.dpi = max(profile.dpi, profile.min_dpi, job.studio.album.dpi)
        check_sheets(job)
        with disk_faults(folder), TemporaryDirectory(prefix="punchboard-") as scratch:
            order = Order(job, profile, articles_of(job, profile), Path(scratch))
            return _fulfil(order, folder, strict)
    except Fault as fault:
        if fault.finding.code == "usage":
            raise
        return Report.of([*findings, fault.finding])


def _fulfil(order: Order, folder: Path, strict: bool) -> Report:
    profile, findings = order.profile, order.job.findings
    flawed = _fit_to_sizes(order) if profile.sizes else []
    flawed += preflight(order)
    _note_blank_backs(order)
    files: list[OutputFile] = []
    if order.articles:
        module = _MODULES.get(profile.makes, profile.makes)
        files = import_module(f"punchboard.api.exports.{module}").files(order)
    if not files and findings.ok:
        message = f"the game has nothing that {profile.name} takes"
        hint = "add a deck, or choose another profile, such as print-shop"
        findings.error("nothing-to-export", message, order.job.game.place, hint)
    report = Report.of(findings, strict)
    extra: dict[str, Any] = {"profile": profile.id}
    if not report.ok:
        files = []
    if flawed:
        name = PROOF if report.ok else REJECTED_PROOF
        files.append(pdf_file(name, proof(order, flawed), what="The flaws, marked: not for upload"))
        extra["proof"] = str(folder / name)
    # A folder holds one export and no leftovers, since all of it is sent off.
    paths = publish(folder, files, f"export {profile.id}", sweep=report.ok) if files else ()
    if not report.ok:
        return report._replace(extra=extra)
    extra |= {"folder": str(folder), "advice": profile.advice}
    extra["files"] = files_json(files)
    return report._replace(files=paths, extra=extra)


def _fit_to_sizes(order: Order) -> list[Flawed]:
    """Keep the articles that are sold, at the vendor's sizes. Gives the proofs of the others."""
    findings, asked = order.job.findings, order.articles[:]
    order.articles[:] = filter(None, (fitted(each, order.profile, findings) for each in asked))
    return [flawed for article in asked for flawed in unsold(article, findings)]


def _note_blank_backs(order: Order) -> None:
    for article in order.articles if order.profile.needs_back else ():
        if article.kind != "board" and not all(design.back for design in article.designs):
            message = f"{order.profile.name} prints both sides, so {article.id} gets blank backs"
            hint = "give it a `back`, such as back-pattern"
            order.job.findings.note(
                "blank-back", message, article.place, hint, component=article.id
            )


def _adjusted(profile: Profile, folder: Path, **given: Any) -> Profile:
    """The profile with what the command line changes."""
    changes = {name: value for name, value in given.items() if value is not None}
    for name in changes:
        if profile.makes not in _ONLY_FOR[name]:
            message = f"--{name} means nothing to the {profile.id} profile"
            raise Fault("usage", message, hint="leave it out")
    if changes.get("pdfx", "x4") not in ("x4", "x1a"):
        raise Fault("usage", f"'{changes['pdfx']}' is not a PDF/X standard", hint="use x4 or x1a")
    if "icc" in changes:
        changes["icc"] = Path(changes["icc"])
        if not changes["icc"].is_file():
            message = f"the ICC profile '{given['icc']}' does not exist"
            raise Fault("missing-file", message, hint="check its name and folder")
    if "paper" in changes:
        changes["sheet"] = print_settings(paper=changes.pop("paper")).paper
    profile = profile._replace(**changes)
    if profile.url == "local":
        return profile._replace(url=f"file:///{folder.resolve().as_posix().removeprefix('/')}")
    if profile.url and not profile.url.startswith(("http://", "https://", "file://")):
        hint = "give one that starts with https://, or `local` for this computer"
        raise Fault("usage", f"'{profile.url}' is not a web address", hint=hint)
    return profile
