"""Ways of writing a game that a designer tries first."""

import pytest
from PIL import Image

from support.exports import export, most_ink, plates
from support.games import make_game, run


def check(tmp_path, manifest, *flags):
    return run("check", make_game(tmp_path, f"name: Trial\n{manifest}"), "--json", *flags)


@pytest.mark.parametrize("grid", ["square", "hex"])
def test_tiles_of_the_default_size_fit_spaces_of_the_default_size(tmp_path, grid):
    manifest = f"""
boards: {{field: {{grid: {grid}, rows: 1, columns: 2}}}}
components: {{crops: {{kind: tiles, shape: {grid}, items: [Oats, Rye]}}}}
setup: {{sow: {{take: crops, to: field}}}}
"""
    assert check(tmp_path, manifest, "--strict").code == 0


@pytest.mark.parametrize(("back", "codes"), [("navy", []), ("red", ["backs-differ"])])
def test_a_rule_can_say_that_two_decks_share_a_back(tmp_path, back, codes):
    manifest = f"""
players: 2-3
components: {{deeds: {{items: [Run], back: navy}}, loot: {{items: [Gem], back: {back}}}}}
layouts: {{navy: {{background: navy}}, red: {{background: red}}}}
rules: {{hidden: {{text: Nobody can tell loot from deeds., same_back: [deeds, loot]}}}}
"""
    assert [finding["code"] for finding in check(tmp_path, manifest).json["findings"]] == codes


def test_all_variants_passes_over_one_that_is_not_for_the_fixed_player_count(tmp_path):
    manifest = """
players: 2-4
components: {deck: {items: [Ace]}}
variants: {solo: {set: {players: 1}}}
"""
    assert check(tmp_path, manifest, "--all-variants", "--players", 3).json["findings"] == []


def test_too_many_pieces_that_are_named_by_one_field_are_reported_by_that_field(tmp_path):
    manifest = """
name: Trial
components: {deck: {each: {suit: [S, H], rank: [3, 4]}}}
setup: {row: {take: deck, to: row, count: 3}}
"""
    game = make_game(
        tmp_path, manifest, seen_yaml="steps: {row: [{rank: 4}, {rank: 4}, {rank: 4}]}"
    )
    (finding,) = run("validate", game, game / "seen.yaml", "--json").findings("wrong-pieces")
    assert "3 cards of the deck with rank 4, but the box holds only 2" in finding["message"]


def test_a_typed_rich_black_is_brought_under_the_vendors_ink_limit_with_a_warning(tmp_path):
    manifest = """
components: {deck: {items: [Night], front: dark, back: dark}}
layouts: {dark: {background: "cmyk(75, 68, 67, 90)"}}
"""
    sent = export(tmp_path, manifest, "drivethrucards")
    assert set(sent.codes) == {"too-much-ink"}
    found = plates(sent.folder / "deck.pdf", dpi=25.4)
    assert 235 < most_ink(found) <= 240
    assert found["Black"].getextrema()[1] == pytest.approx(0.9 * 255, abs=1)


@pytest.mark.parametrize(("size", "pixels"), [("square", 1125), ("small-square", 825)])
def test_a_square_preset_is_the_size_that_a_card_printer_calls_by_that_name(tmp_path, size, pixels):
    sent = export(tmp_path, f"components: {{deck: {{size: {size}, items: [Ace]}}}}", "gamecrafter")
    with Image.open(next(sent.folder.glob("deck/*Ace*.png"))) as face:
        assert face.size == (pixels, pixels)


def test_the_hint_for_an_unknown_name_offers_only_names_that_can_be_typed(tmp_path):
    manifest = "name: Trial\ncomponents: {deck: {items: [Ace]}}\nrulebook: rules.md"
    game = make_game(tmp_path, manifest, rules_md="Score {{ zzz }}.")
    (finding,) = run("check", game, "--json").findings("unknown-name")
    assert finding["hint"] == "use players or deck"
