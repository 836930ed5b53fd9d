"""The terminal folds findings that differ only in the item. JSON never does."""

from support.games import make_game, run

RULED = """
    name: Ruled
    components: {deck: {front: face, source: cards.csv}}
    layouts:
      face: {elements: {art: {image: "{{ art }}", box: [9, 9, 40, 40]}}}
"""
LONG = """
    name: Long
    components: {deck: {front: face, source: cards.csv}}
    layouts: {face: {elements: {words: {text: "{{ text }}", box: [9, 9, 20, 5]}}}}
"""
ART = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 40">
<path d="M0 9H40" stroke="black" stroke-width="{}"/></svg>"""


def overflowing(tmp_path, count):
    rows = "".join(f"King's {n},{'word ' * 40}\n" for n in range(count))
    return make_game(tmp_path, LONG, cards_csv=f"Name,Text\n{rows}")


def test_one_hairline_in_shared_art_is_three_examples_and_a_count(tmp_path):
    rows = "".join(f"Imp {n},fine.svg\n" for n in range(45))
    art = {"fine_svg": ART.format(0.02), "finer_svg": ART.format(0.01)}
    game = make_game(tmp_path, RULED, cards_csv=f"Name,Art\n{rows}Ogre,finer.svg\n", **art)
    command = "export", game, "--to", "print-shop", "-o", tmp_path / "out"
    shown = run(*command).out
    assert shown.count("[hairline]") == 4 and "'Ogre' in deck" in shown
    assert "There are 42 more like it in deck, at cards.csv:5-46" in shown
    assert "46 warnings." in shown
    assert len(run(*command, "--json").findings("hairline")) == 46


def test_folded_errors_keep_their_rows(tmp_path):
    shown = run("check", overflowing(tmp_path, 5)).out
    assert shown.count("[text-overflow]") == 3
    assert "There are 2 more like it in deck, at cards.csv:5-6" in shown


def test_four_findings_are_all_shown(tmp_path):
    shown = run("check", overflowing(tmp_path, 4)).out
    assert shown.count("[text-overflow]") == 4 and "more like it" not in shown


def test_findings_that_differ_stop_at_twenty_of_a_code(tmp_path):
    rows = "".join(f"Imp {n},{n}.png\n" for n in range(25))
    shown = run("check", make_game(tmp_path, RULED, cards_csv=f"Name,Art\n{rows}")).out
    assert shown.count("error[missing-file]") == 20
    assert "There are 5 more [missing-file]" in shown
