import pytest
from PIL import Image

from punchboard.api.starters import starter_names
from support.games import run
from support.pdfs import page_texts


@pytest.mark.parametrize("starter", starter_names())
def test_every_starter_builds_at_once_with_no_warning(tmp_path, starter):
    game = tmp_path / "Søren's: {{ game }}"
    assert run("new", game, "--starter", starter).code == 0
    report = run("build", game, "-o", tmp_path / "out", "--strict", "--json").json
    assert report["ok"], report["findings"]
    assert "Søren's: {{ game }}" in page_texts(tmp_path / "out" / "guide.pdf")[0]


def test_a_game_started_from_a_spreadsheet_takes_its_pictures_and_states_its_total(tmp_path):
    (tmp_path / "art").mkdir()
    Image.new("RGB", (900, 600), "teal").save(tmp_path / "art" / "imp.png")
    (tmp_path / "my list.csv").write_text("Name,Qty,Art\nImp,3,art/imp.png\nOgre,2,\n")
    game = tmp_path / "game"
    made = run("new", game, "--from", tmp_path / "my list.csv", "--json").json
    assert made["files"] == ["art/imp.png", "game.yaml", "my list.csv"]
    assert run("check", game, "--strict").code == 0
    (game / "my list.csv").write_text("Name,Qty,Art\nImp,4,art/imp.png\nOgre,2,\n")
    (finding,) = run("check", game, "--json").findings("total-mismatch")
    assert (finding["expected"], finding["actual"]) == (5, 6)


def test_every_kind_of_picture_is_copied_with_its_spreadsheet(tmp_path):
    Image.new("RGB", (90, 60), "teal").save(tmp_path / "imp.avif")
    (tmp_path / "cards.csv").write_text("Name,Art\nImp,imp.avif\n")
    made = run("new", tmp_path / "game", "--from", tmp_path / "cards.csv", "--json")
    assert "imp.avif" in made.json["files"]


def test_a_manifest_can_be_started_beside_the_spreadsheet(tmp_path):
    (tmp_path / "cards.csv").write_text("Name\nImp\n")
    assert run("new", tmp_path, "--from", tmp_path / "cards.csv", "--json").json["files"] == [
        "game.yaml"
    ]


def test_new_overwrites_nothing(tmp_path):
    (tmp_path / "rules.md").write_text("mine")
    assert run("new", tmp_path, "--json").findings("in-the-way")
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"rules.md": "mine"}


def test_a_misspelt_starter_is_suggested(tmp_path):
    result = run("new", tmp_path / "game", "--starter", "blnak")
    assert result.code == 2
    assert "did you mean 'blank'" in result.err
