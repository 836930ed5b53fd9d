import math
from itertools import combinations
from random import Random

import pytest

from punchboard.reading.boards.arrangement import arranged
from support.boards import read_board


def crossings(points, links):
    def left(a, b, c):
        (ax, ay), (bx, by), (cx, cy) = points[a], points[b], points[c]
        return (bx - ax) * (cy - ay) > (by - ay) * (cx - ax)

    return sum(
        left(a, b, c) != left(a, b, d) and left(c, d, a) != left(c, d, b)
        for (a, b), (c, d) in combinations(links, 2)
        if len({a, b, c, d}) == 4
    )


GRID = tuple((n, n + s) for n in range(20) for s in (1, 5) if n + s < 20 and (s == 5 or n % 5 < 4))
WHEEL = tuple(link for n in range(1, 11) for link in ((0, n), (n, n % 10 + 1)))
TREE = tuple((n, (n - 1) // 2) for n in range(1, 15))


@pytest.mark.parametrize("links", [GRID, WHEEL, TREE])
def test_a_graph_that_can_lie_flat_is_laid_out_with_no_crossing(links):
    count = max(map(max, links)) + 1
    assert crossings(arranged((24.0,) * count, links, (None,) * count), links) == 0


@pytest.mark.parametrize("seed", range(6))
def test_an_automatic_layout_keeps_spaces_apart_and_never_varies(seed):
    dice = Random(seed)
    count = dice.randint(2, 30)
    links = tuple(tuple(dice.sample(range(count), 2)) for _ in range(dice.randint(1, 2 * count)))
    sizes = tuple(dice.choice([20.0, 35.0]) for _ in range(count))
    points = arranged(sizes, links, (None,) * count)
    assert points == arranged.__wrapped__(sizes, links, (None,) * count)
    for a, b in combinations(range(count), 2):
        assert math.dist(points[a], points[b]) > (sizes[a] + sizes[b]) * 0.7


def test_spaces_with_coordinates_keep_their_distance_among_automatic_ones(tmp_path):
    board = read_board(
        tmp_path, "spaces: {a: {at: [0, 0]}, b: {at: [120, 0]}, c: }\nlinks: [[a, c, b]]"
    )
    (ax, ay), (bx, by), (cx, _) = (space.centre for space in board.cells)
    assert (bx - ax, by - ay) == pytest.approx((120, 0))
    assert ax < cx < bx


def test_coordinates_count_from_the_corner_of_a_board_with_a_size(tmp_path):
    board = read_board(tmp_path, "size: 200x100\nspaces: {a: {at: [30, 50]}, b: {at: [6in, 50]}}")
    assert board.spaces["a"].centre == (30, 50)
    assert board.spaces["b"].centre == pytest.approx((152.4, 50))


@pytest.mark.parametrize(
    "keys", ["spaces: {a: {at: [0, 0]}, b: {at: [1, 1]}}", "map: |\n  a .\n  . b"]
)
def test_rows_and_columns_are_spread_to_fit_the_spaces(tmp_path, keys):
    (ax, ay), (bx, by) = (s.centre for s in read_board(tmp_path, "grid: graph\n" + keys).cells)
    assert bx - ax == pytest.approx(by - ay)
    assert bx - ax > 24


def test_links_take_the_fields_of_their_kind(tmp_path):
    board = read_board(
        tmp_path,
        """
        spaces: [a, b, {name: New York}]
        link_kinds: {strait: {one_way: true, toll: 2}}
        links: [{from: a, to: [b, new york], kind: strait}, [b, New York], [New York, b]]
        """,
    )
    assert [link.fields.get("toll") for link in board.links] == [2, 2, None]
    assert board.exits == {"a": ("b", "New York"), "b": ("New York",), "New York": ("b",)}
