import pytest

from punchboard.press.poster import tiling

A4 = (210.0, 297.0)


@pytest.mark.parametrize(
    ("size", "sheets"),
    [
        ((200, 287), 1),
        ((382, 270), 2),
        ((360, 281), 2),
        ((500, 150), 2),
        ((382, 534), 4),
        ((360, 556), 4),
        ((570, 534), 6),
        ((537, 556), 6),
    ],
)
def test_a_board_takes_the_fewest_sheets_whichever_way_it_lies(size, sheets):
    assert tiling(size, A4).sheets == tiling(size[::-1], A4).sheets == sheets


@pytest.mark.parametrize("size", [(201, 287), (382, 270), (382, 534), (570, 534)])
def test_a_board_just_too_large_takes_more_sheets(size):
    smaller, larger = (size[0] - 1, size[1]), (size[0] + 1, size[1] + 1)
    assert tiling(larger, A4).sheets > tiling(smaller, A4).sheets
