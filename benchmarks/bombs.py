"""Games that would take vast time or memory. Each is {file name: content}."""

import gzip
import io
import struct
import zipfile
import zlib
from collections.abc import Callable

Files = dict[str, str | bytes]

START = "name: T\ncomponents: {deck: {total: 1}}\n"
LOOPS = "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}"
SLOW = "{% set s = 'a ' * 400000 %}{% for a in range(9999) %}{{ s|wordcount }}{% endfor %}"
HEAVY = "{% for a in range(90000) %}{% endfor %}"
SHEET = "application/vnd.oasis.opendocument.spreadsheet"


def manifest(text: str) -> Files:
    return {"game.yaml": text}


def face(element: str, more: str = "", cards: int = 54) -> Files:
    deck = f"name: T\ncomponents: {{deck: {{each: {{n: 1-{cards}}}, front: f}}}}\n"
    return manifest(f"{deck}layouts: {{f: {{elements: {{e: {element}}}}}}}\n{more}")


def board(keys: str) -> Files:
    return manifest(f"name: T\nboards: {{land: {{{keys}}}}}")


def picture(name: str, content: str | bytes) -> Files:
    return face(f"{{image: {name}}}") | {name: content}


def table(name: str, content: str | bytes) -> Files:
    return manifest(f"name: T\ncomponents: {{deck: {{source: {name}}}}}") | {name: content}


def rulebook(text: str) -> Files:
    return manifest(START + "rulebook: rules.md") | {"rules.md": text}


def svg(body: str, prologue: str = "") -> str:
    return f'{prologue}<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{body}</svg>'


def ods(content: bytes) -> bytes:
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("mimetype", SHEET)
        archive.writestr("content.xml", content)
    return stream.getvalue()


def png(side: int) -> bytes:
    def chunk(kind: bytes, data: bytes) -> bytes:
        return (
            struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        )

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", side, side, 1, 0, 0, 0, 0))
    rows = chunk(b"IDAT", zlib.compress(bytes((side // 8 + 1) * side)))
    return b"\x89PNG\r\n\x1a\n" + header + rows + chunk(b"IEND", b"")


def woff(stated: int, size: int) -> Files:
    packed = zlib.compress(bytes(size), 1)
    header = struct.pack(">4s4sIHHI24x", b"wOFF", b"\0\1\0\0", 64 + len(packed), 1, 0, stated)
    entry = struct.pack(">4sIIII", b"glyf", 64, len(packed), stated, 0)
    return face("{text: Hi, font: own}", "fonts: {own: a.woff}") | {
        "a.woff": header + entry + packed
    }


def woff2(stated: int, size: int) -> Files:
    import brotli

    packed = brotli.compress(bytes(size), quality=1)
    header = struct.pack(
        ">4s4sIHHII24x", b"wOF2", b"\0\1\0\0", 50 + len(packed), 1, 0, stated, len(packed)
    )
    font = header + bytes([0, 100]) + packed
    return face("{text: Hi, font: own}", "fonts: {own: a.woff2}") | {"a.woff2": font}


def doubling(first: str, step: str, times: int = 40) -> str:
    """`step` for each level, with NEW and OLD standing for its number and the one before."""
    levels = (step.replace("NEW", str(n + 1)).replace("OLD", str(n)) for n in range(times))
    return first + "".join(levels)


def repeats(depth: int) -> str:
    return f"{{repeat: 1999, group: {{e: {repeats(depth - 1)}}}}}" if depth else "{shape: rect}"


_ROW = "<table:table-row table:number-rows-repeated='99999'>"
_CELL = "<table:table-cell table:number-columns-repeated='1999'><text:p>x</text:p>"
_FILLED = f"<table:table>{_ROW}{_CELL}</table:table-cell></table:table-row></table:table>"
_ENTITIES = doubling('<!ENTITY e0 "ha">', '<!ENTITY eNEW "&eOLD;&eOLD;">')
_COPIES = doubling(
    '<circle id="c0" r="1"/>', '<g id="cNEW"><use href="#cOLD"/><use href="#cOLD"/></g>', 20
)
_FILTER = '<filter id="f">' + '<feMorphology radius="9"/>' * 99 + "</filter>"
_DEAL = (
    "name: T\nplayers: 2\ncomponents: {deck: {total: 9}}\nboards: {land: {rows: 2, columns: 2}}\n"
)

BOMBS: dict[str, Callable[[], Files]] = {
    "Aliases that double 40 times": lambda: manifest(
        doubling("a0: &a0 [x]\n", "aNEW: &aNEW [*aOLD, *aOLD]\n")
    ),
    "A list of 3,000,000 values": lambda: manifest("a: [" + "x," * 3_000_000 + "]"),
    "Lists 100,000 deep": lambda: manifest("a: " + "[" * 100_000),
    "A count of a billion": lambda: manifest("name: T\ncomponents: {deck: {total: 1000000000}}"),
    "998,001 combinations": lambda: manifest(
        "name: T\ncomponents: {deck: {each: {a: 1-999, b: 1-999}}}"
    ),
    "40 options": lambda: manifest(START + doubling("options:\n", "  oNEW: false\n")),
    "A loop inside a loop": lambda: manifest(START + f'values: {{a: "{LOOPS}"}}'),
    "A loop of slow steps": lambda: manifest(START + f'values: {{a: "{SLOW}"}}'),
    "1,000 values, each just under the limit": lambda: manifest(
        START + doubling("values:\n", f'  vNEW: "{HEAVY}"\n', 1000)
    ),
    "Values that double 40 times": lambda: manifest(
        START + doubling("values:\n  v0: ha\n", '  vNEW: "{{ vOLD }}{{ vOLD }}"\n')
    ),
    "A long loop on each of 999 faces": lambda: face(f'{{text: "{HEAVY}{{{{ n }}}}"}}', cards=999),
    "Slow steps on each of 54 faces": lambda: face(f'{{text: "{SLOW}{{{{ n }}}}"}}'),
    "A CSV of 5,000,000 rows": lambda: table("a.csv", "name\n" + "x\n" * 5_000_000),
    "A CSV row of 20,000,000 cells": lambda: table("a.csv", "x," * 20_000_000),
    "A workbook that unpacks to 600 MB": lambda: table("a.ods", ods(b" " * 600_000_000)),
    "A cell repeated 200,000,000 times": lambda: table("a.ods", ods(_FILLED.encode())),
    "A PNG of 900 megapixels": lambda: picture("a.png", png(30_000)),
    "An SVGZ that unpacks to 600 MB": lambda: picture(
        "a.svgz", gzip.compress(svg(" " * 600_000_000).encode(), 1)
    ),
    "SVG entities that double 40 times": lambda: picture(
        "a.svg", svg("<text>&e40;</text>", f"<!DOCTYPE svg [{_ENTITIES}]>")
    ),
    "SVG copies that double 20 times": lambda: picture("a.svg", svg(_COPIES)),
    "An SVG filter of 99 slow steps": lambda: picture(
        "a.svg", svg(_FILTER + '<circle r="9" filter="url(#f)"/>')
    ),
    "A WOFF that unpacks to 600 MB": lambda: woff(600_000_000, 600_000_000),
    "The same, claiming to be small": lambda: woff(9_000_000, 600_000_000),
    "A WOFF2 that hides 600 MB": lambda: woff2(100, 600_000_000),
    "A grid of 10,000,000,000 spaces": lambda: board("rows: 99999, columns: 99999"),
    "A hexagon 99,999 on a side": lambda: board("side: 99999"),
    "A track of a billion spaces": lambda: board("length: 1000000000"),
    "A ring of a billion spaces": lambda: board("rings: {inner: 1000000000}"),
    "A space for each roll of 20d20": lambda: board("spaces: {rolls: 20d20}"),
    "A map of 4,000,000 symbols": lambda: board("map: '" + "a " * 4_000_000 + "'"),
    "Repeats nested 4 deep, on 54 faces": lambda: face(repeats(4)),
    "A billion pips": lambda: face("{pips: 1000000000}"),
    "A table of a billion rows on a face": lambda: face("{table: 9, rows: 1000000000}"),
    "Layouts that extend each other": lambda: manifest(
        "name: T\ncomponents: {deck: {front: a}}\nlayouts: {a: {extends: b}, b: {extends: a}}"
    ),
    "A rulebook with a loop inside a loop": lambda: rulebook(LOOPS),
    "A rulebook that loops over 30,000 pages": lambda: rulebook(
        "{% for a in range(30000) %}\nx\n\n[[page break]]\n\n{% endfor %}"
    ),
    "A rulebook of 20 MB": lambda: rulebook("Draw a *card*.\n\n" * 1_250_000),
    "A deal of a billion cards each": lambda: manifest(
        _DEAL + "setup: {a: {take: deck, to: players, each: 1000000000}}"
    ),
    "A placing by 99d99": lambda: manifest(
        _DEAL + "setup: {a: {take: deck, to: land, roll: 99d99}}"
    ),
}
