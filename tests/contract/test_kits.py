"""What ends up in an output folder, and in a file that the user names."""

import pytest

from support.games import make_game, run
from support.pdfs import page_texts

FERRY = """
    name: Ferry
    players: 2-3
    options: {storms: false}
    boards:
      north: {grid: square, rows: 2, columns: 2}
      south: {grid: square, rows: 2, columns: 3}
    components:
      deck:
        front: automatic
        items:
          - {name: Gull, count: 3}
          - {name: Seal}
          - {name: Crab}
          - {name: Gale, count: "{{ players if storms else 0 }}"}
      pawns: {kind: parts, items: {pawn: 3}}
    setup:
      hands: {take: deck, to: players, each: 1}
"""


@pytest.fixture
def build(tmp_path):
    def built(*flags, manifest=FERRY):
        return run("build", make_game(tmp_path, manifest), "-o", tmp_path / "kit", "--json", *flags)

    return built


def test_a_build_says_when_an_option_needs_pieces_that_it_did_not_print(build):
    (note,) = build("--only", "deck").findings("optional-pieces")
    assert "deck needs 3 more" in note["message"]
    option = note["hint"].split()[-1]
    chosen = build("--only", "deck", "--option", option)
    assert not chosen.findings("optional-pieces")
    assert chosen.json["components"]["deck"]["total"] == 8


def test_parts_are_never_said_to_be_missing_from_a_kit(build):
    stormy = FERRY.replace("{pawn: 3}", '{pawn: "{{ 9 if storms else 3 }}"}')
    (note,) = build(manifest=stormy).findings("optional-pieces")
    assert note["message"].endswith(": deck needs 3 more")


def test_only_takes_several_values_in_any_case(build, tmp_path):
    build("--only", "deck:Name=seal,CRAB")
    (page,) = page_texts(tmp_path / "kit" / "cards.pdf")
    assert [name for name in ("Gull", "Seal", "Crab") if name in page] == ["Seal", "Crab"]


def test_only_says_that_parts_are_not_printed(build):
    answer = build("--only", "pawns")
    assert (answer.code, answer.json["findings"][0]["message"]) == (2, "pawns is not printed")


def test_changed_prints_only_the_boards_that_differ(build, tmp_path):
    sheets = tmp_path / "kit" / "boards.pdf"
    build()
    assert len(page_texts(sheets)) == 2
    wider = FERRY.replace("columns: 3", "columns: 4")
    assert not build("--changed", manifest=wider).findings("nothing-changed")
    (page,) = page_texts(sheets)
    assert "South" in page
    assert build("--changed", manifest=wider).findings("nothing-changed")
    assert not sheets.exists()
    assert sorted(path.stem for path in sheets.parent.glob("boards/*.svg")) == ["north", "south"]


def test_the_saved_object_is_the_only_json_file_in_a_tabletop_export(tmp_path):
    game = make_game(tmp_path, "name: One\ncomponents: {deck: {items: [Gull]}}")
    run("export", game, "--to", "tts", "-o", tmp_path / "table")
    assert [path.name for path in (tmp_path / "table").rglob("*.json")] == ["One.json"]


def test_setup_replaces_an_empty_file_or_a_saved_deal_but_not_a_persons_own(tmp_path):
    game, saved = make_game(tmp_path, FERRY), tmp_path / "deal.json"
    by_hand = '{"players": 2, "steps": {}}'
    for content, status in (("", 0), (run("setup", game, "--json").out, 0), (by_hand, 1)):
        saved.write_text(content)
        assert run("setup", game, "--seed", 1, "-o", saved).code == status
    assert saved.read_text() == by_hand
