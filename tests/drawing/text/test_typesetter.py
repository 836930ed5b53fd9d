from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from punchboard.core.colours import Colour
from punchboard.core.geometry import Box
from punchboard.core.lengths import POINT
from punchboard.drawing.scene import Group, Hotspot
from punchboard.drawing.text.families import built_in_names
from punchboard.drawing.text.markup import Span
from punchboard.drawing.text.style import TextStyle
from support.lettering import block_font, ink_box, runs_in, saved_pdf, texts_in, typesetter_in
from support.pdfs import render

PLAIN = TextStyle(size=10)
PROSE = "When this unit enters play, draw a card and then discard one of your choice."


@pytest.fixture(scope="module")
def setter(tmp_path_factory):
    return typesetter_in(tmp_path_factory.mktemp("game"))[0]


def wrapped(setter, text, width, style=PLAIN):
    return ["".join(texts_in(line.marks)) for line in setter.lines(text, style, width)]


def test_each_line_takes_as_many_words_as_fit(setter):
    lines = wrapped(setter, PROSE, 40)
    assert " ".join(lines) == PROSE
    for line, following in pairwise(lines):
        longer = f"{line} {following.split()[0]}"
        assert setter.width(line, PLAIN) <= 40 < setter.width(longer, PLAIN)


def test_text_fits_a_box_of_its_own_measure(setter):
    box = Box(0, 0, setter.width(PROSE, PLAIN), setter.lines(PROSE, PLAIN, 999)[0].height)
    assert texts_in(setter.fit(PROSE, PLAIN, box).marks) == [PROSE]


def test_text_shrinks_no_more_than_it_must(setter):
    box = Box(0, 0, 40, 9)
    fitted = setter.fit(PROSE, PLAIN._replace(min_size=4), box)
    assert fitted.fits
    assert 4 < fitted.size < 10
    assert not setter.fit(PROSE, TextStyle(size=fitted.size + 0.25), box).fits


def test_a_long_word_shrinks_before_it_is_cut(setter):
    word, box = "Incomprehensibilities", Box(0, 0, 25, 30)
    assert texts_in(setter.fit(word, PLAIN._replace(min_size=5), box).marks) == [word]
    cut = setter.fit(word, PLAIN._replace(min_size=9), box)
    assert (cut.fits, cut.size, len(cut.marks), "".join(texts_in(cut.marks))) == (True, 9, 2, word)


def test_a_number_is_never_passed_off_as_two(setter):
    assert not setter.fit("100000", PLAIN, Box(0, 0, 7, 30)).fits


def test_text_that_cannot_fit_ends_in_an_ellipsis(setter):
    fitted = setter.fit(PROSE * 5, PLAIN._replace(min_size=8), Box(0, 0, 40, 10))
    assert (fitted.fits, fitted.size) == (False, 8)
    assert texts_in(fitted.marks)[-1].endswith("…")


def test_no_text_fits_any_box(setter):
    assert setter.fit("", PLAIN, Box(0, 0, 0, 0))[::4] == ((), True)


PARTS = [
    "word",
    " ",
    " ",
    "**",
    "\n",
    ":coin:",
    "-",
    "\u00ad",
    "שלום",
    "12",
    "♠",
    "\u200d",
    ".",
    "\t",
]


@settings(derandomize=True, deadline=None, database=None, max_examples=300)
@given(
    st.lists(st.sampled_from(PARTS) | st.characters(), max_size=30).map("".join),
    st.floats(0, 50),
    st.floats(1, 30),
    st.sampled_from(["left", "center", "right", "justify"]),
    st.sampled_from(["top", "middle", "bottom"]),
    st.sampled_from([0, 0.1]),
)
def test_any_text_stays_inside_its_box(setter, text, width, height, align, valign, spacing):
    style = TextStyle(size=11, min_size=7, align=align, valign=valign, spacing=spacing)
    for run in runs_in(setter.fit(text, style, Box(5, 5, width, height)).marks):
        if run.box.width:
            assert run.box.x > 4.99
            assert run.box.right < 5.4 + width
            assert 5 < run.y < 5 + height


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", "\u2028", "\v"])
def test_every_kind_of_line_ending_breaks_the_line(setter, ending):
    assert wrapped(setter, f"a{ending}{ending}b{ending}", 50) == ["a", "", "b"]


def test_control_codes_print_nothing(setter):
    assert wrapped(setter, "\ufeffa\x00b\x1b\tc", 50) == ["ab c"]


@pytest.mark.parametrize(
    ("text", "first", "expected"),
    [
        ("go 10\u00a0km", "go 10 k", ["go", "10\u00a0km"]),
        ("go **far**, now", "go far", ["go", "far,", "now"]),
        ("a vous !", "a vous ", ["a", "vous !"]),
        ("well-known", "well-know", ["well-", "known"]),
        ("gain 12-14", "gain 12-1", ["gain", "12-14"]),
        ("steam\u00adship", "steamshi", ["steam-", "ship"]),
        ("steam\u00adship", "steamships", ["steamship"]),
        ("steam\u200bship", "steamshi", ["steam", "ship"]),
    ],
)
def test_lines_end_where_a_reader_expects(setter, text, first, expected):
    assert wrapped(setter, text, setter.width(first, PLAIN) + 0.3) == expected


def test_japanese_wraps_without_spaces_and_keeps_its_punctuation(tmp_path):
    text = "一二三。四「五」六**七**、八"
    setter, findings = typesetter_in(
        tmp_path, cjk=block_font(tmp_path / "a.otf", set(text) - {"*"})
    )
    assert wrapped(setter, text, 3.2 * 10 * POINT) == ["一二", "三。四", "「五」", "六七、", "八"]
    assert not list(findings)


def test_hebrew_wraps_in_reading_order_from_the_right(setter):
    lines = setter.lines("אחת שתיים 12 שלוש ארבע", PLAIN, setter.width("אחת שתיים 12", PLAIN) + 3)
    first, second = (runs_in(line.marks)[0] for line in lines)
    assert (first.text, second.text) == ("אחת שתיים 12", "שלוש ארבע")
    assert "".join(g.text for word in first.words for g in word.glyphs) == "12 םייתש תחא"
    assert first.box.right == pytest.approx(second.box.right)


def test_brackets_stay_round_their_words_in_mixed_text(setter):
    [run] = setter.label("שם book(s) עוד", PLAIN, (0, 0))
    assert "".join(g.text for word in run.words for g in word.glyphs) == "דוע book(s) םש"


def test_arabic_letters_join(setter):
    [run] = setter.label("ببب ب", PLAIN, (0, 0))
    assert len({g.id for word in run.words for g in word.glyphs if g.text == "ب"}) >= 3


def test_letters_are_kerned_and_can_be_spaced(setter):
    assert setter.width("AV", PLAIN) < setter.width("A", PLAIN) + setter.width("V", PLAIN) - 0.03
    extra = setter.width("HHH", PLAIN._replace(spacing=0.1)) - setter.width("HHH", PLAIN)
    assert extra == pytest.approx(2 * POINT)


def test_a_typed_accent_is_the_accented_letter(setter):
    [loose], [whole] = (setter.label(text, PLAIN, (0, 0)) for text in ("cafe\u0301", "café"))
    assert loose.words[0].glyphs == whole.words[0].glyphs


def test_justified_lines_reach_both_edges_except_the_last(setter):
    *full, last = runs_in(
        setter.fit(PROSE, PLAIN._replace(align="justify"), Box(2, 0, 50, 40)).marks
    )
    assert [run.box.right for run in full] == pytest.approx([52] * len(full))
    assert last.box.right < 45


@pytest.mark.parametrize("font", built_in_names())
@pytest.mark.parametrize("text", ["8", "♠"])
def test_a_digit_or_suit_sits_in_the_middle_of_a_coin(setter, tmp_path, font, text):
    style = TextStyle(font, 30, bold=True, align="center", valign="middle")
    pdf = saved_pdf(tmp_path / "a.pdf", setter.fit(text, style, Box(0, 0, 20, 20)).marks, (20, 20))
    left, top, right, bottom = ink_box(render(pdf, dpi=200), 200)
    assert ((left + right) / 2, (top + bottom) / 2) == pytest.approx((10, 10), abs=0.3)


def test_an_icon_takes_its_own_room_between_words(setter):
    run, icon = setter.fit("pay :coin: now", PLAIN, Box(0, 0, 60, 10)).marks
    assert isinstance(icon, Group)
    starts = {word.text: at * run.unit for word, at in run.placed()}
    assert setter.width("pay", PLAIN) < icon.transform.e
    assert icon.transform.e + icon.transform.a < starts["now"]


def test_spans_have_their_own_colours_and_links(setter):
    red = Colour(1, 0, 0)
    spans = [Span("see "), Span("**this**", colour=red, link="#there"), Span(" page")]
    marks = setter.lines(spans, PLAIN, 80)[0].marks
    before, link, after = runs_in(marks)
    assert (link.text, link.colour, after.colour) == ("**this**", red, PLAIN.colour)
    assert before.box.right < link.x < link.box.right <= after.x + 1e-9
    assert Hotspot(link.box, "#there") in marks


def test_a_label_hangs_from_the_point_that_its_alignment_names(setter):
    [run] = setter.label("*A1*", PLAIN._replace(align="right", valign="bottom"), (30, 20))
    assert run.text == "*A1*"
    assert run.box.right == pytest.approx(30)
    assert 18.5 < run.y < 20


def test_equal_text_makes_equal_marks(setter):
    first, second = (setter.fit(PROSE + " :coin:", PLAIN, Box(0, 0, 40, 40)) for _ in range(2))
    assert len({first.marks, second.marks}) == 1


def test_a_novel_in_one_cell_overflows_like_any_long_text(setter):
    box = Box(0, 0, 40, 10)
    assert not setter.fit(PROSE * 9000, PLAIN, box).fits
    assert texts_in(setter.fit(PROSE * 9000, PLAIN, box).marks) == texts_in(
        setter.fit(PROSE * 9, PLAIN, box).marks
    )
