from PIL import Image, ImageStat

from support.games import build_kit, make_game
from support.pdfs import page_texts, render

GAME = """
name: Trial
components:
  deck: {front: loud, back: dark, each: {colour: [navy, crimson, darkgreen], n: [1, 2, 3]}}
layouts:
  dark: {background: black}
  loud:
    background: "{{ colour }}"
    elements:
      word: {text: HHH, box: [5, 5, 50, 16], size: 36, color: white}
      star: {icon: star, box: [5, 25, 8, 8], color: white}
      art: {image: art.png, box: [5, 50, 50, 30], fit: stretch}
"""
LEFT, TOP = 9.75, 15.15


def build(tmp_path, name, *flags):
    game = make_game(tmp_path, GAME)
    Image.new("RGB", (600, 400), "#402000").save(game / "art.png")
    return build_kit(game, *flags, name=name)


def ink(page):
    return sum(255 - mean for mean in ImageStat.Stat(page).mean)


def part(page, x, y, width, height):
    return page.crop(
        [round(4 * n) for n in (LEFT + x, TOP + y, LEFT + x + width, TOP + y + height)]
    )


def test_low_ink_halves_the_ink_and_keeps_light_marks_readable_and_colours_apart(tmp_path):
    full, low = (
        build(tmp_path, "full") / "cards.pdf",
        build(tmp_path, "low", "--low-ink") / "cards.pdf",
    )
    for number in (0, 1):
        assert ink(render(low, number)) < ink(render(full, number)) / 2
    page = render(low, 0, 4 * 25.4)
    grounds = []
    for top in (0, 88.9, 177.8):
        for mark in (part(page, 5, top + 5, 50, 16), part(page, 5, top + 25, 8, 8)):
            darkest, lightest = mark.convert("L").getextrema()
            assert darkest < 100 and lightest > 200
        grounds.append(part(page, 30, top + 35, 5, 5).getpixel((0, 0)))
    assert [ground.index(max(ground)) for ground in grounds] == [2, 0, 1]
    assert all(max(ground) - min(ground) > 12 for ground in grounds)


def test_a_draft_is_marked_on_every_page_but_its_backs_stay_alike(tmp_path):
    out = build(tmp_path, "draft", "--draft")
    assert all("DRAFT" in text for pdf in out.glob("*.pdf") for text in page_texts(pdf))
    backs = part(render(out / "cards.pdf", 1, 4 * 25.4), 0, 0, 190, 266)
    assert backs.convert("L").getextrema()[1] < 5
