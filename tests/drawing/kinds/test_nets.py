"""Folds each net in three dimensions, knowing only its panels, its creases and one angle."""

import math
from collections import Counter
from itertools import combinations

import pytest
from PIL import Image, ImageChops, ImageDraw

from punchboard.core.colours import WHITE
from punchboard.drawing.kinds.box_net import box_net
from punchboard.drawing.kinds.net import net_scene
from punchboard.drawing.kinds.solids import die_net
from punchboard.drawing.outlines import points_of

# The angles between neighbouring faces, from the geometry of the regular solids.
DIHEDRAL = {4: 70.528779, 6: 90, 8: 109.471221, 12: 116.565051, 20: 138.189685}
NETS = {f"d{sides}": die_net(sides, 20.0) for sides in (4, 6, 8, 10, 12, 20)}
NETS |= {"thin box": box_net(45, 68, 6), "thick box": box_net(65, 90, 40)}


def sides_of(panel):
    return list(zip(panel, (*panel[1:], panel[0]), strict=True))


def spun(point, start, end, angle):
    axis = [(b - a) / math.dist(start, end) for a, b in zip(start, end, strict=True)]
    arm = [p - a for p, a in zip(point, start, strict=True)]
    along = sum(a * b for a, b in zip(axis, arm, strict=True))
    cross = [axis[i - 2] * arm[i - 1] - axis[i - 1] * arm[i - 2] for i in range(3)]
    cos, sin = math.cos(angle), math.sin(angle)
    return tuple(
        start[i] + arm[i] * cos + cross[i] * sin + axis[i] * along * (1 - cos) for i in range(3)
    )


def folded(net, dihedral):
    """Each face's corners in space, once every drawn crease is bent."""
    creases = {frozenset(fold) for fold in net_scene(net, [WHITE] * len(net.faces), ()).folds}
    hinges = {net.faces[0]: []}
    reached = [net.faces[0]]
    for face in reached:
        for a, b in sides_of(face):
            for other in net.faces:
                if other not in hinges and {a, b} in creases and (b, a) in sides_of(other):
                    hinges[other] = [(a, b), *hinges[face]]
                    reached.append(other)

    def placed(corner, face):
        point = (*corner, 0.0)
        for a, b in hinges[face]:
            point = spun(point, (*a, 0.0), (*b, 0.0), math.radians(180 - dihedral(a, b)))
        return point

    return [[placed(corner, face) for corner in face] for face in net.faces]


def named_corners(faces):
    known = []

    def name(point):
        if all(math.dist(point, other) > 0.01 for other in known):
            known.append(point)
        return min(range(len(known)), key=lambda index: math.dist(point, known[index]))

    return [[name(point) for point in face] for face in faces], known


def kite_dihedrals(kite):
    """At the blunt tip two short edges meet a long one, which fixes both angles."""
    angles = [
        math.acos(((a - b).conjugate() * (c - b)).real / abs(a - b) / abs(c - b))
        for a, b, c in ([complex(*kite[i - j]) for j in range(3)] for i in range(4))
    ]
    sharp = angles.index(min(angles))
    tip, wing = angles[sharp - 2], angles[sharp - 1]

    def opposite(facing, one, other):
        cosine = math.cos(facing) - math.cos(one) * math.cos(other)
        return math.degrees(math.acos(cosine / math.sin(one) / math.sin(other)))

    return lambda a, b: (
        opposite(tip, wing, wing) if math.dist(a, b) > 19 else opposite(wing, tip, wing)
    )


@pytest.mark.parametrize("sides", [4, 6, 8, 10, 12, 20])
def test_a_die_folds_into_a_closed_solid_with_one_tab_on_each_seam(sides):
    net = NETS[f"d{sides}"]
    dihedral = kite_dihedrals(net.faces[0]) if sides == 10 else lambda a, b: DIHEDRAL[sides]
    solid = folded(net, dihedral)
    faces, corners = named_corners(solid)
    edges = Counter(edge for face in faces for edge in sides_of(face))
    assert len({frozenset(face) for face in faces}) == sides
    assert all(count == edges[b, a] == 1 for (a, b), count in edges.items())
    assert len(corners) - len(edges) // 2 + sides == 2
    in_space = {
        flat: frozenset(edge)
        for panel, face in zip(net.faces, faces, strict=True)
        for flat, edge in zip(sides_of(panel), sides_of(face), strict=True)
    }
    seams = {edge for (a, b), edge in in_space.items() if (b, a) not in in_space}
    assert Counter(in_space[tab[1], tab[0]] for tab in net.tabs) == Counter(seams)
    if sides > 4:
        assert not any(set(faces[low]) & set(faces[~low]) for low in range(sides))
        middles = [[sum(axis) / len(face) for axis in zip(*face, strict=True)] for face in solid]
        spans = [math.dist(middles[low], middles[~low]) for low in range(sides)]
        assert min(spans) == pytest.approx(
            max(math.dist(*two) for two in combinations(middles, 2)), abs=0.01
        )


@pytest.mark.parametrize("inside", [(65, 90, 19), (45, 68, 6), (71.5, 121.5, 40)])
def test_a_tuck_box_folds_into_a_cuboid_of_the_size_asked_for(inside):
    faces = folded(box_net(*inside), lambda a, b: 90)
    bounds = [[(round(min(n), 3), round(max(n), 3)) for n in zip(*f, strict=True)] for f in faces]
    whole = [
        (min(b[axis][0] for b in bounds), max(b[axis][1] for b in bounds)) for axis in range(3)
    ]
    assert [high - low for low, high in whole] == pytest.approx(inside, abs=0.01)
    walls = [
        [*whole[:axis], (end, end), *whole[axis + 1 :]] for axis in range(3) for end in whole[axis]
    ]
    assert sorted(bounds) == sorted(walls)


@pytest.mark.parametrize("name", NETS)
def test_no_panels_overlap_and_the_cut_goes_round_them_all(name):
    net = NETS[name]
    panels = net.faces + net.tabs

    def area(panel):
        return sum(a[0] * b[1] - a[1] * b[0] for a, b in sides_of(panel)) / 2

    def mask(panel):
        image = Image.new("1", [round(side * 3) + 2 for side in net.box[2:]])
        ImageDraw.Draw(image).polygon(
            [(x * 3, y * 3) for x, y in panel], fill=1, outline=0, width=2
        )
        return image

    assert all(area(panel) > 0 for panel in panels)
    for one, other in combinations(map(mask, panels), 2):
        assert ImageChops.logical_and(one, other).getbbox() is None
    scene = net_scene(net, [WHITE] * len(net.faces), ())
    assert area(points_of(scene.cut)) == pytest.approx(sum(map(area, panels)))
    assert len(scene.folds) == len(panels) - 1
