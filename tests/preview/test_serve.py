"""The live preview, as a real server in front of real Chromium."""

import http.client
import json
import signal
import socket
import subprocess
from contextlib import closing
from typing import NamedTuple
from urllib.parse import urlsplit

import pytest
from PIL import Image
from playwright.sync_api import expect

from support.games import make_game, run
from support.pdfs import page_texts
from support.pictures import saved
from support.programs import PUNCHBOARD, chromium

GAME = """
name: Harbour
players: 2-4
boards:
  bay: {rows: 2, columns: 3}
components:
  deck: {source: cards.csv, front: plain, back: back-emblem}
  coins: {kind: counters, items: {Coin: "{{ players }}"}}
layouts:
  plain:
    background: "{{ colour }}"
    elements:
      title: {text: "{{ name }}", box: [5, 5, 50, 8]}
      art: {image: art.png, box: [20, 60, 20, 20]}
variants:
  rich: {set: {components.coins.items.Coin: 30}}
setup:
  hands: {take: deck, to: players, each: 2}
  coins: {take: coins, to: bay, count: 2}
rulebook: rules.md
"""
CARDS = "Name,Colour\n" + "".join(f"Sailor {n},red\n" for n in range(1, 61))


def picture(colour):
    return saved(Image.new("RGB", (300, 300), colour))


def write_game(folder):
    return make_game(
        folder, GAME, cards_csv=CARDS, rules_md="# Sailing\n\nSail.\n", art_png=picture("white")
    )


class Served(NamedTuple):
    url: str
    game: object

    def get(self, path, **headers):
        with closing(http.client.HTTPConnection(urlsplit(self.url).netloc, timeout=60)) as link:
            link.request("GET", path, headers=headers)
            response = link.getresponse()
            return response.status, response.read()


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    game = write_game(tmp_path_factory.mktemp("served"))
    command = [*PUNCHBOARD, "serve", game, "--port", "0", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            announced = "".join(iter(server.stdout.readline, "}\n")) + "}"
            yield Served(json.loads(announced)["url"], game)
            server.send_signal(signal.SIGINT)
            assert server.wait(30) == 0
        finally:
            server.kill()


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def page(browser, served):
    expect.set_options(timeout=30_000)
    write_game(served.game.parent)
    with browser.new_page(viewport={"width": 1100, "height": 700}) as page:
        page.goto(served.url)
        expect(page.locator("#status")).to_have_text("No faults")
        yield page


def card(page, name):
    return page.get_by_alt_text(name, exact=True)


def wait_for_colour(page, name, colour, at=(0.5, 0.4)):
    page.wait_for_function(
        """([name, colour, [x, y]]) => {
            const image = document.querySelector(`img[alt="${name}"]`);
            if (!image?.complete || !image.naturalWidth) return false;
            const canvas = new OffscreenCanvas(100, 100).getContext("2d");
            canvas.drawImage(image, 0, 0, 100, 100);
            return canvas.getImageData(100 * x, 100 * y, 1, 1).data.slice(0, 3).join() == colour;
        }""",
        arg=[name, colour, at],
    )


def test_saving_a_spreadsheet_changes_the_card_and_keeps_the_readers_place(page, served):
    card(page, "Sailor 40").scroll_into_view_if_needed()
    wait_for_colour(page, "Sailor 40", "255,0,0")
    place = page.evaluate("scrollY")
    (served.game / "cards.csv").write_text(CARDS.replace("Sailor 40,red", "Sailor 40,blue"))
    wait_for_colour(page, "Sailor 40", "0,0,255")
    assert page.evaluate("scrollY") == place > 0


def test_saving_a_picture_or_a_layout_changes_the_cards(page, served):
    wait_for_colour(page, "Sailor 1", "255,255,255", at=(0.47, 0.8))
    (served.game / "art.png").write_bytes(picture("lime"))
    wait_for_colour(page, "Sailor 1", "0,255,0", at=(0.47, 0.8))
    (served.game / "game.yaml").write_text(GAME.replace('"{{ colour }}"', "yellow"))
    wait_for_colour(page, "Sailor 1", "255,255,0")


def test_saving_the_rules_changes_the_rulebook(page, served):
    page.get_by_role("link", name="Rulebook").click()
    first = page.get_by_alt_text("Page 2")
    before = first.get_attribute("src")
    (served.game / "rules.md").write_text("# Sailing\n\nRow, then.\n")
    expect(first).not_to_have_attribute("src", before)
    assert b"Row, then." in served.get(first.get_attribute("src"))[1]


def test_a_finding_shows_on_its_piece_as_text(page, served):
    name = "<img src=x> " + "very " * 40 + "long"
    (served.game / "cards.csv").write_text(CARDS.replace("Sailor 2,", f"{name},"))
    expect(page.locator("figure .finding.error")).to_contain_text("<img src=x>")
    expect(page.locator("figure").nth(1).locator(".finding")).to_contain_text("cards.csv:3")


def test_a_broken_file_shows_its_error_over_the_last_good_view(page, served):
    (served.game / "game.yaml").write_text("name: A\ncomponents: [\n")
    expect(page.get_by_role("alert")).to_contain_text("game.yaml")
    expect(card(page, "Sailor 1")).to_be_visible()
    write_game(served.game.parent)
    expect(page.get_by_role("alert")).to_be_hidden()


def test_search_flip_guides_players_and_variants(page):
    page.get_by_role("searchbox").fill("sailor 17")
    expect(page.locator("figure:visible")).to_have_count(1)
    front = card(page, "Sailor 17").get_attribute("src")
    page.get_by_label("Backs").check()
    expect(card(page, "Sailor 17")).not_to_have_attribute("src", front)
    page.get_by_label("Trim and safe zone").check()
    expect(page.locator(".safe:visible")).to_have_count(1)
    page.get_by_role("searchbox").fill("coin")
    page.get_by_label("Players").select_option("2")
    expect(page.locator("h2:visible")).to_have_text("Coins (2)")
    page.get_by_text("Variants").click()
    page.get_by_label("Rich").check()
    expect(page.locator("h2:visible")).to_have_text("Coins (30)")


def test_the_other_tabs_and_a_download(page, tmp_path):
    for tab, text in (
        ("Sheets", "cards.pdf"),
        ("Boards", "Bay"),
        ("Counts", "Deck: 60"),
        ("Setup", "4 players, seed 1"),
        ("Downloads", "guide.pdf"),
    ):
        page.get_by_role("link", name=tab).click()
        expect(page.locator("#other")).to_contain_text(text)
    with page.expect_download() as download:
        page.get_by_role("link", name="cards.pdf").click()
    download.value.save_as(tmp_path / "cards.pdf")
    assert "Sailor 9" in page_texts(tmp_path / "cards.pdf")[0]


def test_other_hosts_origins_and_files_are_refused(served):
    assert served.get("/state")[0] == 200
    assert served.get("/state", Host="rebound.example")[0] == 403
    assert served.get("/state", Origin="http://other.example")[0] == 403
    assert served.get("/state", **{"Sec-Fetch-Site": "cross-site"})[0] == 403
    (served.game.parent / "secret.txt").write_text("secret")
    for path in "/../secret.txt", "/file/../secret.txt", "/file/%2e%2e/secret.txt", "/game.yaml":
        assert served.get(path)[0] == 404


def test_a_port_in_use_gets_a_clear_message(served):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = run("serve", served.game, "--port", taken.getsockname()[1], "--json")
    assert "--port" in result.findings("port-in-use")[0]["hint"]
