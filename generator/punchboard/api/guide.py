"""guide.pdf: what to print on what, how to cut and fold it, and what else to bring."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from punchboard.api.job import Job
from punchboard.api.output import OutputFile, pdf_file
from punchboard.core.colours import parse_colour
from punchboard.core.wording import counted, listed, spans, titled
from punchboard.drawing.shades import darkened
from punchboard.drawing.text.markup import Span
from punchboard.model.component import Component
from punchboard.press.document import Document
from punchboard.press.finish import finished
from punchboard.press.leaflet import BODY, GREY, Leaflet, Text

if TYPE_CHECKING:
    from punchboard.api.changes import Changes

_TWO = (0.24, 0.76)
# A guide that spills less than this share of a page onto a new sheet is set in tighter type.
_SPILL, _TIGHT = 0.3, 0.86
_STOCK = {"cards.pdf": "card, or paper for sleeves", "pieces.pdf": "card, or paper to glue to it"}
_MAKING = {
    "rect": (
        "Straight cuts",
        "Cut from the front, between matching marks, with a knife and a steel ruler. Stop short of "
        "the paper's edge, so that the marks last until the final cut.",
    ),
    "circle": ("Round pieces", "Use a punch, or scissors along the grey line."),
    "polygon": ("Hexes, triangles", "The grey lines run straight on: lay a ruler along each."),
    "fold": (
        "Fold-over sheets",
        "Fold on the dashes with the print outside, glue the halves together, then cut.",
    ),
    "standees": (
        "Standees",
        "Cut on the solid line. Fold in the middle, glue back to back, and turn the feet out.",
    ),
    "dice": (
        "Dice",
        "Cut on the solid line, score the dashes, and glue each grey tab under the face that it "
        "meets. A four-sided die counts the face that it lands on.",
    ),
    "box": (
        "Boxes",
        "Cut on the solid line and score the dashes. Glue the long grey tab inside the far side, "
        "then fold in the flaps and tuck in the ends.",
    ),
}


def guide_file(
    job: Job, files: Sequence[OutputFile], changes: "Changes | None" = None
) -> OutputFile:
    leaflet = _leaflet(job, files, changes, 1.0)
    if leaflet.length > 1 and leaflet.length % 1 < _SPILL:
        tighter = _leaflet(job, files, changes, _TIGHT)
        leaflet = tighter if int(tighter.length) < int(leaflet.length) else leaflet
    document = Document(f"{job.game.about.name}: printing guide", leaflet.pages("Printing guide"))
    return pdf_file(
        "guide.pdf",
        finished(document, job.settings, job.studio),
        paper=job.settings.paper_name,
        what="What to print on what: read this first",
    )


def _leaflet(
    job: Job, files: Sequence[OutputFile], changes: "Changes | None", scale: float
) -> Leaflet:
    game, settings = job.game, job.settings
    accent = darkened(parse_colour(game.about.colour), 0.2, 0.2)
    leaflet = Leaflet(settings.paper, job.studio.typesetter, accent, scale)
    leaflet.title(game.about.name, _subtitle(job, changes))
    printed = [file for file in files if file.pages]
    if printed:
        leaflet.heading("What to print")
        head = ("File", "Holds", "Pages", "Paper", "Sides")
        leaflet.table([_file_row(file) for file in printed], (0.19, 0.37, 0.08, 0.19, 0.17), head)
        leaflet.heading("Printer settings")
        leaflet.table(list(_printer_rows(job, printed)), _TWO)
        leaflet.ruler()
    sections: dict[str, list[list[Text]]] = {
        "Take out of the box": _withdrawn_rows(changes),
        "Cutting and folding": _making_rows(job),
        "What to bring": [_part_row(part) for part in game.components.values() if _to_bring(part)],
        "What was assumed": [[_bold(titled(a.subject)), game.ruling(a)] for a in game.assumptions],
    }
    for heading, rows in sections.items():
        if rows:
            leaflet.heading(heading)
            leaflet.table(rows, _TWO)
    if not (printed or any(sections.values())):
        leaflet.row(["There is nothing to print."], [1.0], BODY)
    return leaflet


def _bold(text: str) -> list[Span]:
    return [Span(text, bold=True)]


def _subtitle(job: Job, changes: "Changes | None") -> str:
    about, counts = job.game.about, job.loaded.player_counts
    parts = [
        "Printing guide",
        f"{spans(counts)} players" * (max(counts) > 1),
        about.version and f"version {about.version}",
        listed(job.game.chosen_variants),
        f"only new and changed pieces (v{changes.version})"
        if changes and changes.only_changed
        else "",
    ]
    return " · ".join(filter(None, parts))


def _file_row(file: OutputFile) -> list[Text]:
    sharing: dict[str, list[str]] = {}
    for name, numbers in file.contents:
        sharing.setdefault(numbers, []).append(name)
    notes = [
        f"{listed(names, most=40)}: page{'s' * (not numbers.isdigit())} {numbers}"
        for numbers, names in sharing.items()
    ]
    holds = [Span("\n".join(notes) or file.what)]
    holds += (Span(f"\n{detail}", colour=GREY) for detail in file.details)
    pages = str(file.pages) + f" × {file.copies}" * (file.copies > 1)
    stock = f" {_STOCK[file.name]}" if file.name in _STOCK else ""
    sides = f"Both: {file.sides}" if file.sides.startswith("flip") else file.sides or "One"
    return [_bold(file.name), holds, pages, [Span(file.paper + stock)], [Span(sides)]]


def _printer_rows(job: Job, files: Sequence[OutputFile]) -> Iterator[list[Text]]:
    settings = job.settings
    yield [
        "**Size**",
        "Choose **Actual size** or **100%**, never Fit to page. Check the ruler below.",
    ]
    if not any(file.sides.startswith("flip") for file in files):
        return
    by_hand = "To do it by hand, print the odd pages, turn the stack over, and print the even ones."
    yield ["**Both sides**", f"Try pages 1 and 2 first, and hold them to the light. {by_hand}"]
    right, down = settings.offset
    if right or down:
        source = f", as calibrated for the printer '{settings.printer}'" * bool(settings.printer)
        moves = [
            f"{abs(by):g} mm {ways[by > 0]}"
            for by, ways in ((right, ("left", "right")), (down, ("up", "down")))
            if by
        ]
        yield ["**Backs**", [Span(f"They are moved {listed(moves)}{source}.")]]
    else:
        yield ["**Backs off centre?**", "Run **punchboard calibrate** once, then build again."]


def _withdrawn_rows(changes: "Changes | None") -> list[list[Text]]:
    return (
        [[_bold(titled(g.component)), [Span(str(g))]] for g in changes.take_out] if changes else []
    )


def _making_rows(job: Job) -> list[list[Text]]:
    ways = set()
    for pieces in filter(None, job.pieces.values()):
        component = pieces[0].component
        if component.kind in _MAKING:
            ways.add(component.kind)
        elif component.shape.startswith(("hex", "triangle")):
            ways.add("polygon")
        else:
            ways.add("circle" if component.shape == "circle" else "rect")
        if job.settings.sides == "fold" and any(piece.back for piece in pieces):
            ways.add("fold")
    return [[_bold(name), how] for way, (name, how) in _MAKING.items() if way in ways]


def _to_bring(component: Component) -> bool:
    return not component.printed and component.total > 0


def _several(count: int, label: str) -> str:
    label = f"“{label}”" if label[:1].isdigit() else label
    return f"{count} × {label}" if count > 1 else label


def _part_row(component: Component) -> list[Text]:
    copies: dict[str, int] = {}
    for item in component.items:
        if item.copies:
            label = component.label(item)
            copies[label] = copies.get(label, 0) + item.copies
    amount = ", ".join(_several(count, label) for label, count in copies.items())
    if len(copies) == 1 and min(copies).casefold() in component.name.casefold():
        amount = counted(component.total, "piece")
    return [_bold(component.name), f"{amount}. {component.text}" if component.text else amount]
