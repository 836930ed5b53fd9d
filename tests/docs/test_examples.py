"""Every example and command in the manual, followed as a reader would."""

import re
import shutil

import pytest
from PIL import Image

from punchboard.core.bundled import bundled
from support.exports import export
from support.faces import draw_game
from support.games import build_kit, make_game, run
from support.lettering import block_font
from support.manual import PAGES, README, blocks, follow, save, type_in
from support.pdfs import page_texts
from support.pictures import saved
from support.tables import workbook

ORCHARD = """\
name: Orchard
components:
  goods:
    items:
      Apple: 16
      Pear: 8
    total: 22
"""
REGATTA = """\
name: Regatta
players: 2-4
values: {goal: 12}
tables: {fame: {over: 1-6, rows: {1-3: 1, 4-6: 2}}}
components: {crew: {front: action, items: {Scout: 8, Pilot: 4}}}
setup: {hands: {take: crew, to: players, each: 2}}
"""


def supply(page, folder):
    """The files that a page names without showing them."""
    if "my-game" in PAGES[page]:
        run("new", "my-game")
    match page:
        case "findings":
            save("orchard/game.yaml", ORCHARD)
        case "pictures":
            save("highlands/art/glen.jpg", saved(Image.new("RGB", (640, 420), "green"), "JPEG"))
            save("highlands/icons/peak.svg", *blocks(page, "xml"))
        case "rulebook":
            save("regatta/game.yaml", REGATTA)
            save("regatta/scenarios.md", "# Scenarios\n\nSail by night.\n")
            save("regatta/summary.md", "# In short\n\nDraw, then sail.\n")
        case "spreadsheets":
            deck = [["Siege"], [], ["Name", "Print"], ["Ram", 3]]
            save("siege/cards.xlsx", workbook(Notes=[["To do"]], Deck=deck))
        case "text":
            for name, weight in ("body", "regular"), ("body-bold", "bold"):
                font = bundled("layouts", "fonts", "techno", f"{weight}.ttf")
                save(f"lantern-market/fonts/{name}.ttf", font.read_bytes())
            block_font(folder / "lantern-market/fonts/title.otf", "TeaHous")


def look_at_what_it_made(page, folder):
    match page:
        case "tutorial":
            kit = folder / "output" / "fair"
            assert "until you hold 4 cards" in " ".join(page_texts(kit / "rulebook.pdf"))
            assert "Hay Cart" in " ".join(page_texts(kit / "print-shop" / "cards.pdf"))
            assert (kit / "print-shop" / "road.pdf").is_file()
        case "python":
            assert (folder / "kit" / "cards.pdf").is_file()
        case "rulebook":
            kit = folder / "output" / "regatta"
            assert "first to 12 points" in " ".join(page_texts(kit / "rulebook.pdf"))
            assert "Draw, then sail." in page_texts(kit / "aids.pdf")[0]
        case "setup":
            report = run("validate", "harbour-towns", "mine.yaml", "--json").json
            assert report["unchecked"] == {"steps": ["gold", "draw", "start"], "rules": []}
        case "spreadsheets":
            assert run("count", "siege", "--json").json["components"]["deck"]["total"] == 3
        case "text":
            cards = build_kit(folder / "lantern-market", "--only", "stalls") / "cards.pdf"
            assert "Tea House Market day: gain 2 for each ♠." in page_texts(cards)[0]
            assert all(name in cards.read_bytes() for name in (b"+Blocks", b"+ChakraPetch-Bold"))


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PUNCHBOARD_CONFIG", str(tmp_path / "settings"))
    return tmp_path


@pytest.mark.parametrize("page", [page for page, text in PAGES.items() if "```" in text])
def test_a_page_can_be_followed_from_top_to_bottom(folder, page):
    supply(page, folder)
    follow(page)
    look_at_what_it_made(page, folder)


def test_the_commands_in_the_readme_run(folder):
    """All but `serve`, which never ends and has tests of its own."""
    shutil.copytree(bundled("components", "asteroid-mining"), "components/asteroid-mining")
    save("my-cards.csv", *blocks("tutorial", "csv save cards.csv"))
    commands = re.findall(r"(?m)^(?:scripts/)?(punchboard (?!serve).*\n)", README)
    type_in("".join(f"$ {command}" for command in commands))
    assert (folder / "output" / "asteroid-mining" / "cards.pdf").is_file()


@pytest.mark.parametrize("game", blocks("layouts", "yaml"), ids=len)
def test_each_layout_draws_text_with_no_finding(tmp_path, game):
    drawn = draw_game(make_game(tmp_path, game))
    assert drawn.front().text
    assert not drawn.faults


@pytest.mark.parametrize("name", ["my-shop.yaml", "my-cards.yaml"])
def test_each_profile_takes_a_size_that_no_built_in_one_sells(folder, name):
    save(name, *blocks("exports", f"yaml save {name}"))
    deck = "deck: {size: 60x100, items: [Ada, Bram]}, coins: {kind: counters, items: [A]}"
    assert export(folder, f"components: {{{deck}}}", folder / name).contents()
