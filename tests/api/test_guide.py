from support.games import build_kit, make_game
from support.pdfs import page_texts


def guide(tmp_path, manifest, *flags):
    return page_texts(build_kit(make_game(tmp_path, manifest), *flags) / "guide.pdf")


def test_the_guide_says_what_to_print_how_and_what_to_bring(tmp_path):
    manifest = """
    name: Trial
    components:
      heroes: {items: {Knight: 18}, back: plain}
      maps: {size: tarot, items: {Coast: 1}, assumed: One map is enough.}
      cubes: {kind: parts, items: {red cube: 7}}
      roller: {kind: dice}
    layouts: {plain: {background: navy}}
    """
    text = " ".join(guide(tmp_path, manifest, "--flip", "short", "--offset", "-1,2"))
    for words in ("Heroes: pages 1-4", "Maps: pages 5-6", "short", "1 mm left and 2 mm down"):
        assert words in text
    for words in ("7 × red cube", "One map is enough.", "glue each grey tab", "Actual size"):
        assert words in text
    assert "Standees" not in text


def test_a_long_guide_flows_over_pages_and_loses_nothing(tmp_path):
    parts = "".join(f"\n  p{n}: {{kind: parts, items: {{bead{n}x: 2}}}}" for n in range(90))
    pages = guide(tmp_path, f"name: Trial\ncomponents:{parts}")
    assert len(pages) > 1
    assert all(f"bead{n}x" in " ".join(pages) for n in range(90))


def test_a_guide_never_takes_a_sheet_for_a_row_or_two(tmp_path):
    spills = set()
    for count in range(20, 38, 2):
        parts = "".join(f"\n  p{n}: {{kind: parts, items: {{bead: 2}}}}" for n in range(count))
        _, *more = guide(tmp_path, f"name: Trial\ncomponents:{parts}")
        spills.add(" ".join(more).count("bead"))
    assert 0 in spills
    assert min(spills - {0}) > 4


def test_the_guide_gives_an_assumed_rule_and_names_parts_plainly(tmp_path):
    manifest = """
    name: Trial
    components:
      tokens: {kind: parts, items: [{name: "12", count: 3}, {name: Joker}]}
      mats: {kind: parts, name: Player mats, items: {Mat: 5}}
    rules:
      few: {check: tokens.total < 9, text: Use few tokens., assumed: The notes are silent.}
    """
    (text,) = guide(tmp_path, manifest)
    for words in ("3 × “12”, Joker", "Player mats 5 pieces", "silent. Use few tokens."):
        assert words in text
