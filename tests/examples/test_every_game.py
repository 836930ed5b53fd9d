"""What holds for every example game."""

import pytest

import punchboard
from punchboard.api.starters import example_names
from punchboard.core.bundled import bundled
from support.games import run
from support.pdfs import page_texts

every_game = pytest.mark.parametrize("name", example_names())


def faults(result):
    return [finding for finding in result.json["findings"] if finding["severity"] != "note"]


@every_game
def test_a_copy_builds_with_no_warning_and_has_a_rulebook(tmp_path, name):
    assert run("new", tmp_path / name, "--example", name).code == 0
    assert faults(run("build", tmp_path / name, "-o", tmp_path / "out", "--json")) == []
    assert len(" ".join(page_texts(tmp_path / "out" / "rulebook.pdf")).split()) > 250


@every_game
def test_every_variant_is_clean_but_as_written(name):
    folder = bundled("components", name)
    found = faults(run("check", folder, "--all-variants", "--json"))
    expected = {"as-written"} & punchboard.load(folder).game.variants.keys()
    assert {finding.get("variant") for finding in found} == expected, found


@every_game
def test_a_dealt_setup_validates_at_every_player_count(tmp_path, name):
    folder, dealt = bundled("components", name), tmp_path / "dealt.yaml"
    for players in punchboard.load(folder).player_counts:
        assert run("setup", folder, "--players", players, "--seed", 7, "-o", dealt).code == 0
        assert faults(run("validate", folder, dealt, "--json")) == []


@every_game
def test_the_gallery_pictures_it_and_says_what_it_shows(name):
    shows = bundled("components", name, "game.yaml").read_text("utf-8").split("\n")[0]
    gallery = bundled("docs", "gallery.md").read_text("utf-8")
    assert shows.startswith("# Shows: ")
    assert shows.removeprefix("# ") in gallery
    assert bundled("docs", "gallery", f"{name}.webp").is_file()
