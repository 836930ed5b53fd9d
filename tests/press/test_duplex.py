import tempfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pypdf import PdfReader

from support.games import make_game, run
from support.sheets import assert_behind, labelled_game, read_sides, seen_through

SHAPES = st.sampled_from(["rect", "rounded", "circle", "hex", "hex-flat", "triangle"])
SETS = st.lists(
    st.tuples(st.integers(1, 26), st.booleans(), SHAPES, st.integers(30, 70), st.integers(20, 90)),
    min_size=1,
    max_size=4,
)
PAPERS = st.sampled_from(["a4", "letter", "a3", "legal", "200x250"])
SPACINGS = st.sampled_from([(), ("--gap", 3), ("--bleed", 2), ("--gap", 1, "--bleed", 1)])


def built(sets, *flags):
    """The sides of pieces.pdf, the width of each numbered piece, and which have backs."""
    components, widths, backed = [], [], []
    for count, has_back, shape, width, height in sets:
        size = f"{width}x{height}" if shape in ("rect", "rounded") else width
        components.append((count, has_back, f"kind: tiles, shape: {shape}, size: {size}"))
        widths += [width * (2 / 3**0.5 if shape == "hex-flat" else 1)] * count
        backed += [has_back] * count
    with tempfile.TemporaryDirectory() as folder:
        game, out = make_game(Path(folder), labelled_game(*components)), Path(folder, "out")
        only = [word for index in range(len(sets)) for word in ("--only", f"set{index}")]
        result = run("build", game, "-o", out, *only, *flags)
        assert result.code == 0, result.out
        sides = read_sides(out / "pieces.pdf")
    texts = sorted(label.text for side in sides for label in side.labels)
    wanted = [f"F{n}" for n in range(len(widths))] + [f"B{n}" for n, b in enumerate(backed) if b]
    assert texts == sorted(wanted)
    return sides, widths, backed


@settings(derandomize=True, deadline=None, database=None, max_examples=60)
@given(
    SETS,
    PAPERS,
    st.sampled_from(["long", "short"]),
    SPACINGS,
    st.integers(-8, 8),
    st.integers(-8, 8),
)
def test_every_back_lies_upright_behind_its_own_front(sets, paper, flip, spacing, right, down):
    shift = complex(right, down) / 4
    offset = f"--offset={shift.real},{shift.imag}"
    sides, widths, backed = built(sets, "--paper", paper, "--flip", flip, offset, *spacing)
    if not any(backed):
        assert all(side.labels for side in sides)
        return
    for front, back in zip(sides[::2], sides[1::2], strict=True):
        assert front[:2] == back[:2]
        assert front.labels
        behind = {label.text: label for label in back.labels}
        for label in front.labels:
            if backed[n := int(label.text[1:])]:
                assert_behind(
                    label,
                    behind[f"B{n}"],
                    widths[n],
                    lambda at, side=back: seen_through(at - shift, side, flip),
                )


@settings(derandomize=True, deadline=None, database=None, max_examples=20)
@given(SETS, PAPERS, SPACINGS)
def test_folding_a_sheet_in_half_puts_each_back_behind_its_front(sets, paper, spacing):
    sides, widths, backed = built(sets, "--paper", paper, "--sides", "fold", *spacing)
    for side in sides:
        labels = {label.text: label for label in side.labels}
        for text, label in labels.items():
            if text[0] == "F" and backed[n := int(text[1:])]:
                back = labels[f"B{n}"]
                sideways = abs(back.heading - label.heading) < 0.01
                flip = "long" if sideways == (side.height > side.width) else "short"
                assert_behind(
                    label, back, widths[n], lambda at, s=side, f=flip: seen_through(at, s, f)
                )


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(("cards", "per_page"), [(9, [9, 9]), (10, [9, 9, 1, 1]), (18, [9] * 4)])
def test_nine_poker_cards_fill_a_sheet_and_no_blank_page_follows(tmp_path, paper, cards, per_page):
    game = make_game(tmp_path, labelled_game((cards, True, "kind: cards")))
    assert run("build", game, "-o", tmp_path / "out", "--paper", paper).code == 0
    sides = read_sides(tmp_path / "out/cards.pdf")
    assert [len(side.labels) for side in sides] == per_page
    at = {label.text: label.at for label in sides[0].labels}
    assert at["F4"] - at["F0"] == pytest.approx(63.5 + 88.9j, abs=0.02)
    preferences = PdfReader(tmp_path / "out/cards.pdf").trailer["/Root"]["/ViewerPreferences"]
    assert preferences["/Duplex"] == "/DuplexFlipLongEdge"


def test_one_sided_cards_fill_the_spare_places_on_two_sided_sheets(tmp_path):
    game = make_game(tmp_path, labelled_game((14, False, "kind: cards"), (4, True, "kind: cards")))
    assert run("build", game, "-o", tmp_path / "out").code == 0
    assert [len(side.labels) for side in read_sides(tmp_path / "out/cards.pdf")] == [9, 4, 9, 0]


def test_fronts_only_leaves_out_the_back_pages(tmp_path):
    game = make_game(tmp_path, labelled_game((10, True, "kind: cards")))
    assert run("build", game, "-o", tmp_path / "out", "--sides", "fronts").code == 0
    sides = read_sides(tmp_path / "out/cards.pdf")
    assert [{label.text[0] for label in side.labels} for side in sides] == [{"F"}, {"F"}]
