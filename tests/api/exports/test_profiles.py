import pytest

from punchboard.core.findings import Findings
from punchboard.reading.profiles import built_in_profiles, read_profile
from support.exports import boxes, expanded, export, opened
from support.games import make_game, run

DECK = "components: {deck: {size: 60x100, items: [Ada, Bram]}, coins: {kind: counters, items: [A]}}"


def own(tmp_path, text):
    (tmp_path / "my-shop.yaml").write_text(text)
    return tmp_path / "my-shop.yaml"


@pytest.mark.parametrize("name", built_in_profiles())
def test_a_built_in_profile_reads_cleanly_and_its_pixels_agree_with_its_sizes(name):
    findings = Findings()
    profile = read_profile(name, findings)
    assert not list(findings) and (profile.sources or name in ("png", "svg"))
    for product in profile.sizes.values():
        worked_out = [(side + 2 * profile.bleed) / 25.4 * profile.dpi for side in product.size]
        assert not product.pixels or worked_out == pytest.approx(product.pixels, abs=22)


def test_a_users_profile_changes_only_what_it_names(tmp_path):
    profile = own(tmp_path, "extends: print-shop\nbleed: 5\ndie_line: Cut Contour")
    folder = export(tmp_path, DECK, profile).folder
    assert boxes(folder / "deck.pdf")[2] == [5, 5, 65, 105]
    data = expanded(folder / "coins.pdf")
    assert b"/Cut#20Contour" in data and b"PDF/X-4" in data


def test_images_that_would_share_a_name_each_get_their_own(tmp_path):
    items = "[{name: A-3}, {name: A-5}, {name: A, n: 1}, {name: A, n: 2}]"
    profile = own(tmp_path, 'extends: svg\nfront_name: "{name}"')
    done = export(tmp_path, f"components: {{deck: {{items: {items}}}}}", profile)
    assert len([name for name in done.contents() if name.endswith(".svg")]) == 4


def test_a_user_adds_a_size_and_a_deck_limit_to_a_vendor(tmp_path):
    profile = own(tmp_path, "extends: gamecrafter\nsizes: {tall: {size: 60x100, most: 1}}")
    done = export(tmp_path, DECK, profile)
    assert opened(done.folder / "deck/back.png").size == (784, 1256)
    assert "deck-too-large" in done.codes


def test_a_new_resolution_never_crops_a_card_to_the_old_pixels(tmp_path):
    poker = "components: {deck: {items: [Ada]}}"
    done = export(tmp_path, poker, own(tmp_path, "extends: gamecrafter\ndpi: 100"))
    assert opened(done.folder / "deck/back.png").size == (275, 375)
    cropped = own(tmp_path, "extends: png\nsizes: {p: {size: 63x88, pixels: 300x400}}")
    assert export(tmp_path, poker, cropped, status=1).codes == ["bad-value"]


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("blead: 3", "unknown-key"),
        ("bleed: -1", "bad-value"),
        ("dpi: 0", "bad-value"),
        ("grid: 20x20", "bad-value"),
        ("front_name: ../{name}", "bad-value"),
        ('front_name: "{name.__class__}"', "bad-value"),
        ("die_line: Black", "bad-value"),
        ("icc: press.icc", "missing-file"),
        ("sizes: {tall: {pixels: 5x5}}", "missing-key"),
    ],
)
def test_a_fault_in_a_profile_is_found_at_its_line(tmp_path, line, code):
    done = export(tmp_path, DECK, own(tmp_path, f"extends: png\n{line}"), status=1)
    assert (done.finding(code)["file"], done.finding(code)["line"]) == ("my-shop.yaml", 2)


@pytest.mark.parametrize(("text", "code"), [("extends: pgn", "unknown-name"), ("", "missing-key")])
def test_a_profile_must_say_what_it_makes(tmp_path, text, code):
    assert export(tmp_path, DECK, own(tmp_path, text), status=1).codes == [code]


def test_an_unknown_profile_or_a_flag_that_means_nothing_is_wrong_usage(tmp_path):
    assert "print-shop" in export(tmp_path, DECK, "printshop", status=2).finding("usage")["hint"]
    assert export(tmp_path, DECK, "png", "--pdfx", "x4", status=2).codes == ["usage"]


def test_part_of_a_game_goes_to_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    game = make_game(tmp_path, f"name: T\n{DECK}")
    for flags in ((), ("--only", "deck:name=Bram")):
        assert run("export", game, "--to", "svg", *flags).code == 0
    assert len(list(tmp_path.glob("output/game/svg/*/*.svg"))) == 3
    assert [p.name for p in tmp_path.glob("output/game/svg-part/*/*.svg")] == ["001-Bram.svg"]
