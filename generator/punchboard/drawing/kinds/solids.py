"""The solids that dice are, unfolded flat with a glue tab for every seam."""

import math
from functools import cache
from itertools import combinations, product

from punchboard.core.geometry import Box, turned
from punchboard.drawing.kinds.net import Edge, Net, Panel, at_origin, edges_of

Vector = tuple[float, ...]
Face = tuple[int, ...]

_PHI = (1 + math.sqrt(5)) / 2
# For each die, a direction to cut it open along: one that gives a compact net with room for tabs.
AXES: dict[int, Vector] = {
    4: (-9, -3, 8),
    6: (-9, 3, -5),
    8: (-9, -4, -3),
    10: (-5, 1, 0),
    12: (-9, -6, 5),
    20: (-9, 2, -1),
}


@cache
def die_net(sides: int, edge: float) -> Net:
    """The net of a die whose longest edge is `edge`. First and last faces are opposite, and so on.

    Each face starts at the corner that its picture points to.
    """
    corners = _corners(sides)
    faces = _faces(corners)
    seams = _seams(corners, faces, AXES[sides])
    scale = edge / max(math.dist(corners[a], corners[b]) for a, b in _ring(faces[0]))
    flat = _unfolded([tuple(scale * n for n in corner) for corner in corners], faces, seams)
    laid = {
        ends: line
        for face, panel in zip(faces, flat, strict=True)
        for ends, line in zip(_ring(face), edges_of(panel), strict=True)
    }
    tabs: list[Panel] = []
    for a, b in seams:
        choices = (_tab(laid[a, b]), _tab(laid[b, a]))
        tabs.append(next(t for t in choices if not any(_overlap(t, p) for p in (*flat, *tabs))))
    return at_origin(_lying_flat(Net(tuple(flat), tuple(tabs))))


def _corners(sides: int) -> list[Vector]:
    def signed(*vectors: Vector) -> list[Vector]:
        turns = (vector[turn:] + vector[:turn] for vector in vectors for turn in range(3))
        return sorted({c for v in turns for c in product(*((n, -n) for n in v))})

    if sides == 10:
        # This ratio of heights keeps each kite flat, and gives it three nearly square corners.
        zigzag = 1.05 * (1 - math.cos(math.pi / 5)) / (1 + math.cos(math.pi / 5))
        belt = [
            (math.cos(step * math.pi / 5), math.sin(step * math.pi / 5), zigzag * (-1) ** step)
            for step in range(10)
        ]
        return [(0, 0, 1.05), (0, 0, -1.05), *belt]
    if sides == 4:
        return [corner for corner in signed((1, 1, 1)) if math.prod(corner) > 0]
    seeds: dict[int, tuple[Vector, ...]] = {
        6: ((1, 1, 1),),
        8: ((1, 0, 0),),
        12: ((1, 1, 1), (0, 1 / _PHI, _PHI)),
        20: ((0, 1, _PHI),),
    }
    return signed(*seeds[sides])


def _dot(a: Vector, b: Vector) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


def _minus(a: Vector, b: Vector) -> Vector:
    return a[0] - b[0], a[1] - b[1], a[2] - b[2]


def _cross(a: Vector, b: Vector) -> Vector:
    return a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]


def _ring(face: Face) -> list[tuple[int, int]]:
    return list(zip(face, face[1:] + face[:1], strict=True))


def _faces(corners: list[Vector]) -> list[Face]:
    """The faces of the hull, each with its corners in one sense, and opposite ones paired."""
    found: dict[Face, Vector] = {}
    for a, b, c in combinations(corners, 3):
        normal = _cross(_minus(b, a), _minus(c, a))
        if abs(reach := _dot(normal, a)) > 1e-9:
            normal = tuple(n / reach for n in normal)
            if all(_dot(normal, corner) < 1 + 1e-9 for corner in corners):
                on = (i for i, corner in enumerate(corners) if _dot(normal, corner) > 1 - 1e-9)
                found[tuple(on)] = normal
    # Any direction that is square to no face puts opposite faces at opposite ends of the list.
    ordered = sorted(found, key=lambda face: _dot(found[face], (0.31, 0.53, 0.79)))
    half = len(ordered) // 2
    # Swapping every other pair spreads the high numbers round the die.
    for low in range(1, half, 2):
        ordered[low], ordered[~low] = ordered[~low], ordered[low]
    return [_in_turn(face, found[face], corners) for face in ordered]


def _in_turn(face: Face, normal: Vector, corners: list[Vector]) -> Face:
    centre = tuple(sum(corners[i][axis] for i in face) / len(face) for axis in range(3))
    first = _minus(corners[face[0]], centre)
    side = _cross(first, normal)

    def angle(index: int) -> float:
        arm = _minus(corners[index], centre)
        return math.atan2(_dot(arm, side), _dot(arm, first)) % math.tau

    return face[0], *sorted(face[1:], key=angle)


def _seams(corners: list[Vector], faces: list[Face], axis: Vector) -> list[tuple[int, int]]:
    """The edges to cut: from every corner but the top one, that which climbs most steeply."""
    edges = [edge for face in faces for edge in _ring(face)]

    def climb(edge: tuple[int, int]) -> float:
        step = _minus(corners[edge[1]], corners[edge[0]])
        return round(_dot(step, axis) / math.hypot(*step), 9)

    steepest = (max((e for e in edges if e[0] == i), key=climb) for i in range(len(corners)))
    return [edge for edge in steepest if climb(edge) > 0]


def _unfolded(
    corners: list[Vector], faces: list[Face], seams: list[tuple[int, int]]
) -> list[Panel]:
    def laid(face: Face, a: int, b: int, line: Edge) -> Panel:
        (x, y), (end_x, end_y) = line
        along = _minus(corners[b], corners[a])
        dx, dy, square = end_x - x, end_y - y, _dot(along, along)
        arms = (_minus(corners[index], corners[a]) for index in face)
        shares = ((_dot(v, along) / square, math.hypot(*_cross(v, along)) / square) for v in arms)
        return tuple((x + dx * on - dy * off, y + dy * on + dx * off) for on, off in shares)

    owner = {edge: face for face in faces for edge in _ring(face)}
    a, b = faces[0][:2]
    flat = {faces[0]: laid(faces[0], a, b, ((0, 0), (math.dist(corners[a], corners[b]), 0)))}
    reached = [faces[0]]
    for face in reached:
        for (a, b), (start, end) in zip(_ring(face), edges_of(flat[face]), strict=True):
            if (a, b) not in seams and (b, a) not in seams and (beyond := owner[b, a]) not in flat:
                flat[beyond] = laid(beyond, b, a, (end, start))
                reached.append(beyond)
    return [flat[face] for face in faces]


def _tab(edge: Edge) -> Panel:
    """Its ends slope at less than 36 degrees, the narrowest gap between two faces of any net."""
    (x, y), (end_x, end_y) = edge
    dx, dy = end_x - x, end_y - y
    shoulders = ((x + dx * on + dy * 0.24, y + dy * on - dx * 0.24) for on in (0.37, 0.63))
    return edge[1], edge[0], *shoulders


def _overlap(one: Panel, other: Panel) -> bool:
    """Whether two convex panels share any area."""
    return not any(
        all((bx - ax) * (y - ay) - (by - ay) * (x - ax) < 1e-6 for x, y in far)
        for near, far in ((one, other), (other, one))
        for (ax, ay), (bx, by) in edges_of(near)
    )


def _lying_flat(net: Net) -> Net:
    """The net turned to be as low as it can, since sheets are filled in bands."""
    corners = [corner for panel in net.faces + net.tabs for corner in panel]
    slopes = sorted(
        {
            round(math.degrees(math.atan2(b[1] - a[1], b[0] - a[0])) % 180, 9)
            for face in net.faces
            for a, b in edges_of(face)
        }
    )
    turn = min(
        (turned(-slope) for slope in slopes),
        key=lambda turn: round(Box.around(map(turn.apply, corners)).height, 3),
    )
    faces, tabs = (tuple(tuple(map(turn.apply, panel)) for panel in panels) for panels in net)
    return Net(faces, tabs)
