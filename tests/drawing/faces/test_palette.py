import math
from itertools import combinations

import pytest

from punchboard.core.colours import parse_colour
from punchboard.core.palette import palettes
from punchboard.drawing.faces.paints import colour
from punchboard.drawing.faces.palette import swatch

# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
VISION = {
    "usual": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protanopia": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deuteranopia": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "tritanopia": ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
}
TO_XYZ = ((0.4339, 0.3762, 0.1899), (0.2126, 0.7152, 0.0722), (0.0177, 0.1095, 0.8728))


def times(matrix, vector):
    return [sum(a * b for a, b in zip(row, vector, strict=True)) for row in matrix]


def seen(text, vision):
    """CIELAB, as someone with this vision sees the colour."""
    rgb = [
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parse_colour(text)[:3]
    ]
    xyz = times(TO_XYZ, [min(max(c, 0), 1) for c in times(VISION[vision], rgb)])
    x, y, z = (c ** (1 / 3) if c > 0.008856 else 7.787 * c + 16 / 116 for c in xyz)
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


def apart(one, other, vision):
    return math.dist(seen(one, vision), seen(other, vision))


def contrast(one, other):
    low, high = sorted((one.luminance, other.luminance))
    return (high + 0.05) / (low + 0.05)


def test_the_simulation_confuses_red_with_green():
    assert apart("#cc3333", "#5a8a2a", "deuteranopia") < 15 < apart("#cc3333", "#5a8a2a", "usual")


@pytest.mark.parametrize("vision", VISION)
def test_the_colours_of_a_palette_stay_apart(vision):
    for palette in palettes().values():
        gaps = {pair: apart(*pair, vision) for pair in combinations(palette, 2)}
        assert {pair: gap for pair, gap in gaps.items() if gap < 18} == {}


def test_sixty_four_categories_each_get_their_own_colour_and_mark():
    assert len({(swatch(n).colour, swatch(n).icon) for n in range(64)}) == 64


@pytest.mark.parametrize("name", [*palettes()["bold"], "yellow", "white", "red"])
def test_the_inks_for_a_colour_are_readable(name):
    assert contrast(colour(f"ink on {name}"), colour(name)) >= 4.5
    assert contrast(colour(f"deep {name}"), colour(f"pale {name}")) >= 4.5
