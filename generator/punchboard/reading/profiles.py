"""Reads an export profile: a built-in one by name, or the user's own file."""

import re
from pathlib import Path
from typing import Any

from punchboard.core.bundled import bundled
from punchboard.core.filenames import file_stem
from punchboard.core.findings import Fault, Findings
from punchboard.core.folder import Folder
from punchboard.core.lengths import INCH, POINT, parse_length, parse_size
from punchboard.core.wording import listed, suggestion
from punchboard.model.profile import Product, Profile
from punchboard.reading.context import Context
from punchboard.reading.forms import (
    FLAG,
    SIZE,
    TEXT,
    WHOLE,
    Form,
    list_of,
    map_of,
    one_of,
    parsed,
    whole,
)
from punchboard.reading.keys import Key, Keys
from punchboard.reading.nodes import Node, is_null
from punchboard.reading.presets import read_bundled
from punchboard.reading.sizes import SHAPES
from punchboard.reading.yaml_file import YAML_SUFFIXES, read_yaml

MAKES = ("shop", "card-pdf", "png", "svg", "tabletop", "cutter")
CHECKS = ("low-resolution", "outside-safe-area", "hairline", "tiny-type", "too-much-ink")
_HOLES = ("number", "name", "copies")


def _between(low: float, high: float, number: float, text: str) -> Any:
    if not low <= number <= high:
        raise Fault("bad-value", f"'{text}' is out of range", hint=f"use {low:g} to {high:g}")
    return number


def _count(low: int, high: int) -> Form:
    return parsed(lambda text: _between(low, high, whole(text.removesuffix("%")), text))


def _length(high: float, low: float = 0) -> Form:
    return parsed(lambda text: _between(low, high, parse_length(text), text))


def _points(text: str) -> Any:
    return _between(0, 72, round(parse_length(text, "pt") / POINT, 3), text)


def _pair(low: int, *highs: int) -> Form:
    def parse(text: str) -> tuple[int, ...]:
        sides = zip(parse_size(text), highs, strict=True)
        return tuple(round(_between(low, high, side, text)) for side, high in sides)

    return parsed(parse)


def _file_name(text: str) -> str:
    bare = re.sub(rf"\{{({'|'.join(_HOLES)})\}}", "n", text)
    if not re.fullmatch(r"[\w\[(][\w\[\](),+ -]{0,60}", bare):
        holes = listed(f"{{{hole}}}" for hole in _HOLES)
        hint = f"use letters, digits, - _ , + ( ) [ ] and {holes}, with no ending such as .png"
        raise Fault("bad-value", f"'{text}' cannot name a file", hint=hint)
    return text


def _plate(text: str) -> str:
    taken = ("", "all", "none", "cyan", "magenta", "yellow", "black")
    if text.strip().lower() in taken or len(text.encode()) > 100:
        raise Fault("bad-value", f"'{text}' cannot name a spot colour", hint="try CutContour")
    return text.strip()


def _product(node: Node, context: Context) -> Product | None:
    return None if is_null(node) else Product(**PRODUCT.read(node, context))


def _icc(node: Node, context: Context) -> Path:
    return context.folder.find(TEXT.read(node, context), node.place, context.findings).path


PRODUCT = Keys(
    "a size",
    {
        "size": Key(SIZE, "Width x height once trimmed, such as 63x88.", required=True),
        "shape": Key(one_of(*SHAPES), "The shape that it is cut to."),
        "pixels": Key(_pair(1, 10_000, 10_000), "The whole image, bleed included."),
        "board": Key(FLAG, "It takes any board that fits on it."),
        "most": Key(WHOLE, "The most cards in one deck."),
    },
)
_NAME = parsed(_file_name)
PROFILE = Keys(
    "a profile",
    {
        "extends": Key(TEXT, "The built-in profile to start from."),
        "makes": Key(one_of(*MAKES), "The kind of files to write."),
        "name": Key(TEXT, "What the vendor is called."),
        "sources": Key(list_of(TEXT), "Where the figures come from."),
        "advice": Key(TEXT, "What to do with the files; shown after the export."),
        "bleed": Key(_length(10), "How far art runs past the cut."),
        "dpi": Key(_count(36, 1200), "The resolution of images and of flattened areas."),
        "sizes": Key(map_of(Form(_product, PRODUCT.schema)), "The sizes that are sold."),
        "near": Key(_length(5), "How far a piece may be from a size that is sold."),
        "order": Key(one_of("front-first", "back-first"), "Which side of a piece comes first."),
        "needs_back": Key(FLAG, "A one-sided piece gets a blank back."),
        "min_dpi": Key(_count(0, 2400), "The coarsest picture that passes."),
        "min_type": Key(parsed(_points), "The smallest type that passes, in points."),
        "min_line": Key(_length(5), "The thinnest line that passes."),
        "safe": Key(_length(50), "How far text keeps from the cut of a card, board or page."),
        "safe_small": Key(_length(50), "The same, for other pieces."),
        "ink_limit": Key(_count(100, 400), "The most ink on one spot, in percent."),
        "errors": Key(list_of(one_of(*CHECKS)), "The checks that stop the export."),
        "pdfx": Key(one_of("x4", "x1a"), "The PDF/X standard."),
        "icc": Key(Form(_icc, TEXT.schema), "The press's CMYK profile, beside this file."),
        "die_line": Key(parsed(_plate), "The spot colour of cuts."),
        "fold_line": Key(parsed(_plate), "The spot colour of folds."),
        "wrap": Key(_length(50), "How far a mounted board's print wraps round its edge."),
        "panel": Key(_length(5000, 50), "The longest side of a folded board."),
        "sheet": Key(SIZE, "The size of a punchboard, or of the cutter's paper."),
        "margin": Key(SIZE, "What pieces keep clear of the sheet's edge: across x down."),
        "gap": Key(_length(50), "The room between pieces on a sheet."),
        "mark_inset": Key(_length(50), "From the paper's edge to the registration marks."),
        "mark_length": Key(_length(50, 1), "The length of a registration mark's arms."),
        "front_name": Key(_NAME, "The name of a front's image."),
        "back_name": Key(_NAME, "The name of a back's image."),
        "shared_back_name": Key(_NAME, "The name of a back that a whole deck shares."),
        "every_copy": Key(FLAG, "Write an image for each copy."),
        "cut_out": Key(FLAG, "With no bleed, leave what lies outside a shaped piece transparent."),
        "grid": Key(_pair(2, 10, 7), "The most cards on a deck sheet: across x down."),
        "max_pixels": Key(_count(256, 10_000), "The longest side of an image."),
        "url": Key(TEXT, "The web folder that the images will be in."),
    },
)


def built_in_profiles() -> list[str]:
    return sorted(path.stem for path in bundled("layouts", "profiles").glob("*.yaml"))


def read_profile(to: str, findings: Findings) -> Profile:
    """`to` is a built-in profile's name, or a YAML file. Raises `Fault`."""
    if to.lower() in built_in_profiles():
        return Profile(to.lower(), **_built_in(to.lower(), findings))
    path = Path(to)
    if path.suffix.lower() not in YAML_SUFFIXES:
        hint = f"{suggestion(to, built_in_profiles())} (or name a .yaml file of your own)"
        raise Fault("usage", f"there is no profile '{to}'", hint=hint)
    if not path.is_file():
        raise Fault("usage", f"the profile '{to}' does not exist", hint="check its name and folder")
    folder = Folder(path.parent)
    node = read_yaml(folder.admit(path), findings)
    fields = _fields(node, Context(folder, findings))
    if "makes" not in fields:
        hint = f"add `extends:` with {listed(built_in_profiles(), 'or')}"
        raise Fault("missing-key", "a profile needs 'extends' or 'makes'", node.place, hint)
    profile = Profile(file_stem(path.stem), **{"name": path.stem, **fields})
    for name, product in profile.sizes.items():
        needed = [round(side / INCH * profile.dpi) for side in product.size]
        if product.pixels and any(map(int.__lt__, product.pixels, needed)):
            message = f"at {profile.dpi} dpi the size {name} needs more than its `pixels`"
            hint = "give the pixels of the whole image with its bleed, or leave them out"
            findings.error("bad-value", message, node.place, hint)
    if profile.die_line == profile.fold_line:
        hint = "give `die_line` and `fold_line` different names"
        findings.error("bad-value", "cuts and folds have one spot colour", node.place, hint)
    return profile


def _built_in(name: str, findings: Findings) -> dict[str, Any]:
    node = read_bundled("layouts", "profiles", f"{name}.yaml")
    return _fields(node, Context(Folder(bundled("layouts", "profiles")), findings))


def _fields(node: Node, context: Context) -> dict[str, Any]:
    given = PROFILE.read(node, context)
    base: dict[str, Any] = {}
    if (parent := given.pop("extends", None)) is not None:
        if parent not in built_in_profiles():
            hint = suggestion(parent, built_in_profiles())
            message = f"there is no built-in profile '{parent}'"
            raise Fault("unknown-name", message, given.place("extends"), hint)
        base = _built_in(parent, context.findings)
    inherited = base.get("sizes", {})
    if any(given[key] != base.get(key) for key in ("dpi", "bleed") if key in given):
        # Their pixels were for the old resolution and bleed.
        inherited = {name: size._replace(pixels=None) for name, size in inherited.items()}
    sizes = {**inherited, **given.get("sizes", {})}
    return {**base, **given, "sizes": {name: size for name, size in sizes.items() if size}}
