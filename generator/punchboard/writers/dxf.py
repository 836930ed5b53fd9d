"""Writes cut lines as DXF R12, in millimetres, which every cutter's software opens."""

from collections.abc import Iterator, Mapping, Sequence
from typing import BinaryIO

from punchboard.drawing.extents import polylines
from punchboard.drawing.outlines import Outline
from punchboard.writers.notation import number

_COLOURS = {"cut": 1, "fold": 5}
# On a 10 mm counter, chords this long stray 0.003 mm from the curve.
_CHORD = 0.35

Pair = tuple[int, str | int]


def write_dxf(
    layers: Mapping[str, Sequence[Outline]], size: tuple[float, float], stream: BinaryIO
) -> None:
    """The origin is the bottom left of a sheet of this `size`, with y running up."""
    pairs: list[Pair] = [(0, "SECTION"), (2, "HEADER"), (9, "$ACADVER"), (1, "AC1009")]
    pairs += (9, "$INSUNITS"), (70, 4), (9, "$EXTMIN"), (10, 0), (20, 0), (30, 0)
    pairs += (9, "$EXTMAX"), (10, number(size[0])), (20, number(size[1])), (30, 0), (0, "ENDSEC")
    pairs += (0, "SECTION"), (2, "TABLES"), (0, "TABLE"), (2, "LAYER"), (70, len(layers))
    for name in layers:
        pairs += (0, "LAYER"), (2, name.upper()), (70, 0), (62, _COLOURS.get(name, 8))
        pairs.append((6, "CONTINUOUS"))
    pairs += (0, "ENDTAB"), (0, "ENDSEC"), (0, "SECTION"), (2, "ENTITIES")
    for name, outlines in layers.items():
        for outline in outlines:
            pairs += _polylines(outline, name.upper(), size[1])
    pairs += (0, "ENDSEC"), (0, "EOF")
    stream.write("".join(f"{code:3}\r\n{value}\r\n" for code, value in pairs).encode())


def _polylines(outline: Outline, layer: str, height: float) -> Iterator[Pair]:
    for line in polylines(outline, _CHORD):
        points = [(number(x), number(height - y)) for x, y in line]
        closed = len(points) > 2 and points[0] == points[-1]
        yield from ((0, "POLYLINE"), (8, layer), (66, 1), (10, 0), (20, 0), (30, 0))
        yield 70, int(closed)
        for x, y in points[:-1] if closed else points:
            yield from ((0, "VERTEX"), (8, layer), (10, x), (20, y), (30, 0))
        yield from ((0, "SEQEND"), (8, layer))
