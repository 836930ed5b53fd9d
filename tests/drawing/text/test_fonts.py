import pytest
from fontTools.ttLib import TTCollection, TTFont
from PIL import ImageStat

from punchboard.core.bundled import bundled
from punchboard.core.findings import Place
from punchboard.core.geometry import Box
from punchboard.core.lengths import POINT
from punchboard.drawing.text.families import built_in_names
from punchboard.drawing.text.style import TextStyle
from support.lettering import block_font, ink_box, runs_in, saved_pdf, typesetter_in
from support.pdfs import page_texts, render

BOX = Box(2, 2, 76, 36)
FONTS = bundled("layouts", "fonts")


def printed(tmp_path, setter, text, style):
    return saved_pdf(tmp_path / "a.pdf", setter.fit(text, style, BOX).marks)


def ink(pdf):
    return 255 - ImageStat.Stat(render(pdf, dpi=150).convert("L")).mean[0]


def lean(pdf):
    """How much further right the top of the letter starts than its foot, in millimetres."""
    image = render(pdf, dpi=254)
    _, top, _, bottom = (round(side * 10) for side in ink_box(image, 254))
    head, foot = (image.crop((0, y, image.width, y + 20)) for y in (top, bottom - 20))
    return ink_box(head, 254)[0] - ink_box(foot, 254)[0]


@pytest.mark.parametrize("font", built_in_names())
def test_every_built_in_font_prints_the_common_scripts_and_signs(tmp_path, font):
    text = "Łódź Ωμέγα Жук ♠♥♦♣ ⚀⚅ ←→ ×÷− ★ 🔥"
    setter, findings = typesetter_in(tmp_path)
    [page] = page_texts(printed(tmp_path, setter, text, TextStyle(font)))
    assert page == text
    assert not list(findings)
    assert "Copyright" in (FONTS / font / "LICENSE.txt").read_text(encoding="utf-8")


def test_a_missing_character_is_reported_for_each_card_and_printed_as_a_question(tmp_path):
    setter, findings = typesetter_in(tmp_path)
    for row, card in ((2, "Ninja"), (7, "Monk")):
        marks = setter.fit("a 漢", TextStyle(), BOX, Place("cards.csv", row), card).marks
    assert [(f.code, f.place.line) for f in findings] == [
        ("missing-glyph", 2),
        ("missing-glyph", 7),
    ]
    assert all(part in list(findings)[1].message for part in ("'漢'", "U+6F22", "Monk"))
    assert page_texts(saved_pdf(tmp_path / "a.pdf", marks)) == ["a \ufffd"]


def test_selectors_and_joiners_need_no_glyph(tmp_path):
    setter, findings = typesetter_in(tmp_path)
    marks = setter.fit(
        "♥\ufe0f \ufe0e a\u200c\u2060b \u200e 👩\u200d🚀 1\ufe0f\u20e3", TextStyle(), BOX
    ).marks
    assert not list(findings)
    assert all(glyph.id for run in runs_in(marks) for word in run.words for glyph in word.glyphs)


def test_the_games_other_fonts_stand_in_before_the_built_in_ones(tmp_path):
    setter, _ = typesetter_in(tmp_path, blocks=block_font(tmp_path / "a.otf", "♠"))
    [run] = setter.label("a♠", TextStyle(), (0, 0))
    assert [word.font.name for word in run.words] == ["FiraSans-Regular", "Blocks"]


@pytest.mark.parametrize("wrapper", [None, "woff", "woff2", "collection"])
def test_a_cff_font_prints_at_its_true_size_however_it_is_packed(tmp_path, wrapper):
    font, path = TTFont(block_font(tmp_path / "a.otf", "AB")), tmp_path / "packed"
    if wrapper == "collection":
        collection = TTCollection()
        collection.fonts = [font, font]
        collection.save(path)
    else:
        font.flavor = wrapper
        font.save(path)
    setter, findings = typesetter_in(tmp_path, own=path)
    pdf = printed(tmp_path, setter, "AB", TextStyle("own", 10 / POINT))
    left, top, right, bottom = ink_box(render(pdf, dpi=300), 300)
    assert (left, right, bottom - top) == pytest.approx((3, 21, 7), abs=0.1)
    assert page_texts(pdf) == ["AB"]
    assert not list(findings)


def test_a_collection_gives_its_bold_face_for_bold_text(tmp_path):
    collection = TTCollection()
    collection.fonts = [TTFont(FONTS / "techno" / f"{name}.ttf") for name in ("bold", "regular")]
    collection.save(tmp_path / "both.ttc")
    collection.close()
    setter, _ = typesetter_in(tmp_path, own=tmp_path / "both.ttc")
    [run] = setter.fit("a**b**", TextStyle("own"), BOX).marks
    assert [word.font.name for word in run.words] == ["ChakraPetch-Regular", "ChakraPetch-Bold"]


@pytest.mark.parametrize("family", ["slab", "hand"], ids=["variable", "single weight"])
def test_one_font_file_gives_bold_and_italic(tmp_path, family):
    setter, _ = typesetter_in(tmp_path, own=FONTS / family / "regular.ttf")
    style = TextStyle("own", 60)
    assert ink(printed(tmp_path, setter, "**Hill**", style)) > 1.2 * ink(
        printed(tmp_path, setter, "Hill", style)
    )
    upright, slanted = (lean(printed(tmp_path, setter, text, style)) for text in ("H", "*H*"))
    assert slanted > upright + 1


@pytest.mark.parametrize(
    "spoil",
    [
        lambda _: b"",
        lambda _: b"<html>",
        lambda data: data[:-9000],
        lambda data: data.replace(b"glyf", b"\xff\xfeyf", 1),
        lambda data: b"wOFF" + bytes(60),
    ],
    ids=["empty", "not a font", "cut short", "no outlines", "bad woff"],
)
def test_a_broken_font_is_reported_where_it_is_named_and_the_text_still_prints(tmp_path, spoil):
    (tmp_path / "bad.ttf").write_bytes(spoil((FONTS / "hand" / "regular.ttf").read_bytes()))
    setter, findings = typesetter_in(tmp_path, own=tmp_path / "bad.ttf")
    assert page_texts(printed(tmp_path, setter, "a **b**", TextStyle("own"))) == ["a b"]
    [finding] = findings
    assert (finding.code, finding.place) == ("bad-font", Place("game.yaml", 4))
    assert "bad.ttf" in finding.message


def test_an_unknown_font_suggests_the_nearest(tmp_path):
    setter, findings = typesetter_in(tmp_path)
    setter.width("a", TextStyle("serrif"))
    assert [(f.code, f.hint) for f in findings] == [("unknown-font", "did you mean 'serif'?")]
