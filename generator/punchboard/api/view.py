"""A game as the live preview shows it: the scenes that would be printed, each under a key."""

import io
from collections.abc import Iterable
from functools import cached_property
from typing import Any, NamedTuple

from punchboard.api.build import kit_files
from punchboard.api.check import Report, check_drawing, check_rules
from punchboard.api.count import tallies
from punchboard.api.job import Job
from punchboard.api.load import LoadedGame
from punchboard.api.output import OutputFile
from punchboard.api.print_settings import print_settings
from punchboard.core.findings import Finding, Findings
from punchboard.core.values import as_text
from punchboard.drawing.faces.flat import FlatFaces
from punchboard.drawing.fingerprint import Fingerprints
from punchboard.drawing.piece import Piece
from punchboard.drawing.scene import Scene
from punchboard.model.component import Component, Item
from punchboard.press.document import Page
from punchboard.writers.svg import write_svg

_FLAT = ("cards", "tiles", "counters")
_MOST_QUICK_ITEMS = 30
_SAFE_MARGIN = 3.0


class Shown(NamedTuple):
    """A piece as the page gets it, and what drawing it found."""

    piece: Piece
    json: dict[str, Any]
    findings: tuple[Finding, ...]


class View:
    """Everything drawn and checked afresh."""

    def __init__(self, loaded: LoadedGame, paper: str) -> None:
        self.loaded = loaded
        self.job = Job(loaded, Findings(), print_settings(paper))
        self._prints = Fingerprints()
        self._scenes: dict[str, Scene] = {}
        self._faces: dict[str, FlatFaces] = {}
        check_drawing(self.job)
        of_item: dict[tuple[str, int], list[Finding]] = {}
        self._of_no_item = []
        for finding in self.job.findings:
            if isinstance(index := finding.data.get("item"), int):
                of_item.setdefault((finding.data["component"], index), []).append(finding)
            else:
                self._of_no_item.append(finding)
        self._shown: dict[str, list[Shown]] = {}
        for name, pieces in self.job.pieces.items():
            indices = {id(item): n for n, item in enumerate(loaded.kit.components[name].items)}
            self._shown[name] = [
                self._show(piece, of_item.get((name, indices.get(id(piece.item), -1)), []))
                for piece in pieces
            ]
        self.state = self._state(loaded, self._shown, settled=True)

    def patched(self, loaded: LoadedGame) -> dict[str, Any] | None:
        """The state after an edit to a few items, by redrawing just those with warm fonts.

        It takes all else to be as it was, so a fresh `View` must follow. None if more changed.
        """
        before, after = self.loaded.kit.components, loaded.kit.components
        if before.keys() != after.keys():
            return None
        edits = {}
        for name, pieces in self._shown.items():
            if [*map(_content, before[name].items)] != [*map(_content, after[name].items)]:
                if (redrawn := self._redrawn(before[name], after[name], pieces)) is None:
                    return None
                edits[name] = redrawn
        return self._state(loaded, self._shown | edits, settled=False) if edits else None

    def _redrawn(self, before: Component, after: Component, old: list[Shown]) -> list[Shown] | None:
        if after.kind not in _FLAT or (before.size, before.fields) != (after.size, after.fields):
            return None
        known = {_content(each.piece.item): each for each in old}
        wanted = [(n, item) for n, item in enumerate(after.items) if item.copies]
        found = [known.get(_content(item)) for _, item in wanted]
        if found.count(None) > _MOST_QUICK_ITEMS:
            return None
        if before.id not in self._faces:
            self._faces[before.id] = FlatFaces(self.job.studio, before)
        faces = self._faces[before.id]
        shown = []
        for (index, item), each in zip(wanted, found, strict=True):
            if each is None:
                self.job.findings.clear()
                each = self._show(faces.piece(index, item), self.job.findings)
            shown.append(each)
        return shown

    def _show(self, piece: Piece, findings: Iterable[Finding]) -> Shown:
        findings = tuple(findings)
        shape = {
            **self._picture(piece.front, piece.component.label(piece.item)),
            "back": self._key(piece.back) if piece.back else None,
            "copies": piece.copies,
            "cut": piece.front.cut,
            "safe": min(_SAFE_MARGIN, min(piece.component.size) / 15),
            "words": " ".join(map(as_text, piece.item.fields.values())),
            "findings": [finding.to_json() for finding in findings],
        }
        return Shown(piece, shape, findings)

    def _state(
        self, loaded: LoadedGame, shown: dict[str, list[Shown]], settled: bool
    ) -> dict[str, Any]:
        findings = check_rules(loaded)
        findings.extend(self._of_no_item)
        findings.extend(found for each in shown.values() for one in each for found in one.findings)
        game, kit = loaded.game, loaded.kit
        return {
            **Report.of(findings).to_json(),
            "name": game.about.name,
            "settled": settled,
            "player_counts": game.about.player_counts,
            "variants": [[variant.id, variant.name] for variant in game.variants.values()],
            "components": [
                {
                    "id": name,
                    "name": kit.components[name].name,
                    "total": kit.components[name].total,
                    "pieces": [each.json for each in pieces],
                }
                for name, pieces in shown.items()
            ],
        }

    def tab(self, name: str, seed: int) -> dict[str, Any]:
        """The sections of one tab, each with `pictures`, `rows` or `files`. Raises `Fault`."""
        if name == "sheets":
            pdfs = (file for file in self.files.values() if file.name != "rulebook.pdf")
            sections = [self._pages(f.name, f.document.pages) for f in pdfs if f.document]
        elif name == "rulebook":
            book = self.files.get("rulebook.pdf")
            sections = [self._pages("", book.document.pages)] if book and book.document else []
        elif name == "boards":
            sections = self._boards()
        elif name == "counts":
            sections = [
                {
                    "title": f"{tally.component.name}: {tally.component.total}",
                    "rows": [[str(count), label] for (label,), count in tally.rows],
                }
                for tally in tallies(self.loaded.kit)
            ]
        elif name == "setup":
            sections = self._setup(seed)
        else:
            files = [[file.name, file.pages, file.what] for file in self.files.values()]
            sections = [{"title": "", "files": files}]
        return {"sections": sections}

    @cached_property
    def files(self) -> dict[str, OutputFile]:
        """What `build` would write. With errors, that is a draft."""
        self.job.settings = self.job.settings._replace(draft=not self.state["ok"])
        return {file.name: file for file in kit_files(self.job)}

    def file(self, name: str) -> bytes | None:
        if name not in self.files:
            return None
        stream = io.BytesIO()
        self.files[name].write(stream)
        return stream.getvalue()

    def svg(self, key: str) -> bytes | None:
        if key not in self._scenes:
            return None
        scene, stream = self._scenes[key], io.BytesIO()
        write_svg(Scene(scene.width, scene.height, scene.cut_out(scene.outline)), stream)
        return stream.getvalue()

    def _boards(self) -> list[dict[str, Any]]:
        from punchboard.drawing.boards.board import draw_board

        return [
            {"title": board.name, "pictures": [self._picture(draw_board(self.job.studio, board))]}
            for board in self.job.game.boards.values()
        ]

    def _setup(self, seed: int) -> list[dict[str, Any]]:
        from punchboard.api.deal import deal, deal_scenes, deal_steps

        if not self.loaded.game.setup:
            return []
        dealt = deal(self.loaded, seed)
        steps = [[told.name, "\n".join([told.text, *told.lines])] for told in deal_steps(dealt)]
        scenes = deal_scenes(dealt, self.job.studio).values()
        return [
            {"title": f"{self.loaded.game.players} players, seed {seed}", "rows": steps},
            {"title": "", "pictures": [self._picture(scene) for scene in scenes]},
        ]

    def _pages(self, title: str, pages: Iterable[Page]) -> dict[str, Any]:
        scenes = (Scene(page.width, page.height, page.marks) for page in pages)
        pictures = [self._picture(scene, f"Page {n}") for n, scene in enumerate(scenes, 1)]
        return {"title": title, "pictures": pictures}

    def _picture(self, scene: Scene, label: str = "") -> dict[str, Any]:
        key = self._key(scene)
        return {"front": key, "label": label, "width": scene.width, "height": scene.height}

    def _key(self, scene: Scene) -> str:
        key = self._prints.of(scene)
        self._scenes[key] = scene
        return key


def _content(item: Item) -> tuple[object, ...]:
    """The item as it prints: 7 and 007 are equal, but not here."""
    return item.copies, *map(as_text, item.fields.values())
