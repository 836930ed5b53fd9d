"""Uses reference.html in Chromium, from a file, at a phone's width."""

import re

import pytest

from punchboard.api import companion
from punchboard.core.colours import parse_colour
from support.games import build_kit, make_game
from support.programs import chromium

MARKUP = "</script><img src=x onerror=document.title=1> & {{ goal }}"
GAME = """
name: Race <b>&
colour: yellow
players: 2-4
values: {hand: {by_players: {2: 7, 3-4: 5}}, goal: 12, bonus: 1, laps: 3}
options: {rounds: {choices: [3, 5], default: 3}}
components: {deck: {source: cards.csv}}
terms: {port: A safe harbour.}
setup:
  hands: {take: deck, to: players, each: "{{ hand }}"}
variants:
  long: {requires: [rich], excludes: [blitz], set: {values.goal: 20}}
  rich: {set: {values.bonus: 4}}
  blitz: {set: {values.goal: 6}}
  far: {set: {values.laps: 9}}
rulebook: rules.md
"""
RULES = """
# Play
Hold {{ hand }} cards :star: and see [the end](#the-end).

Play {{ rounds }} rounds.

Sail {{ laps }} laps.

# The end
Reach {{ goal + bonus }} points.
"""


def written(folder):
    cards = f"name,text,count\nScout,Look at the café.,20\nTrap,{MARKUP},20\n"
    game = make_game(folder, GAME, rules_md=RULES, cards_csv=cards)
    return (build_kit(game) / "reference.html").as_uri()


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    return written(tmp_path_factory.mktemp("companion"))


@pytest.fixture(scope="module")
def phone():
    with chromium() as browser:
        yield browser.new_page(viewport={"width": 360, "height": 700})


@pytest.fixture
def page(phone, address):
    faults, requests = [], []
    listeners = {
        "pageerror": lambda error: faults.append(error),
        "console": lambda message: faults.append(message.text),
        "request": lambda request: requests.append(request.url),
    }
    for event, listener in listeners.items():
        phone.on(event, listener)
    phone.goto("about:blank")
    phone.goto(address)
    yield phone
    for event, listener in listeners.items():
        phone.remove_listener(event, listener)
    assert not faults
    assert all(url.startswith(("file:", "data:")) for url in requests)


def choose(page, *labels):
    page.evaluate("document.getElementById('game').open = true")
    for label in labels:
        page.locator("#choices label").filter(has_text=re.compile(f"^{label}")).first.click()


def text_of(page, tab):
    page.get_by_role("button", name=tab, exact=True).click()
    return page.inner_text("#content")


def test_the_player_count_updates_the_checklist_and_the_rules(page):
    assert "5 cards" in page.inner_text("#content label")
    page.check("#content input")
    choose(page, "2")
    assert "7 cards" in page.inner_text("#content label")
    assert page.is_checked("#content input")
    assert "Hold 7 cards" in text_of(page, "Rules")


def test_choices_ticks_and_the_open_tab_outlast_a_reload(page):
    choose(page, "2", "Blitz", "5")
    page.check("#content input")
    page.reload()
    assert page.inner_text("#summary") == "· 2 players + Blitz + Rounds: 5"
    assert page.is_checked("#content input")
    assert page.locator("#choices label:has(:checked)").all_inner_texts()[:2] == ["2", "5"]
    text_of(page, "Rules")
    page.reload()
    assert "Reach 7 points" in page.inner_text("#content")


def test_variants_bring_what_they_require_and_drop_what_they_exclude(page):
    choose(page, "Blitz", "Long", "5")
    assert page.inner_text("#summary") == "· 4 players + Long + Rich + Rounds: 5"
    text = text_of(page, "Rules")
    assert "Reach 24 points" in text
    assert "Play 5 rounds" in text
    choose(page, "Rich")
    assert "Reach 13 points" in text_of(page, "Rules")


def test_choices_that_were_never_tried_together_are_merged_or_flagged(page, tmp_path, monkeypatch):
    monkeypatch.setattr(companion, "COMBINATIONS", 0)
    page.goto(written(tmp_path))
    choose(page, "Long", "Far", "5")
    text = text_of(page, "Rules")
    assert all(fact in text for fact in ("Reach 24 points", "Sail 9 laps", "Play 5 rounds"))
    assert "More than one" not in text
    choose(page, "Blitz")
    text = text_of(page, "Rules")
    assert all(fact in text for fact in ("More than one", "Reach 16 points", "Reach 7 points"))


def test_the_keyboard_searches_rules_pieces_and_terms(page):
    for query, found in (("sail", "Sail 3"), ("CAFE", "Scout"), ("harbour", "Port"), ("(", "")):
        page.keyboard.press("Escape")
        page.evaluate("document.activeElement.blur()")
        page.keyboard.press("/")
        page.keyboard.type(query)
        assert found in page.inner_text("#content")
        assert page.inner_text("#status") == ("Found: 1" if found else "Nothing matches.")
    page.keyboard.press("Tab")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    page.get_by_role("link", name="the end").press("Enter")
    assert page.evaluate("document.activeElement.textContent") == "The end"


def test_users_text_stays_text_and_fits_the_screen(page):
    assert MARKUP in text_of(page, "Pieces")
    assert page.title() == page.inner_text("h1") == "Race <b>&"
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    policy = page.get_attribute("meta[http-equiv]", "content")
    assert policy.startswith("default-src 'none'; img-src data:;")


@pytest.mark.parametrize("scheme", ["dark", "light"])
def test_text_has_good_contrast_even_in_a_yellow_game(page, scheme):
    page.emulate_media(color_scheme=scheme)
    pairs = page.evaluate(
        """[...document.querySelectorAll("h1, h2, button, small, .count, .pill span, #summary")]
        .map((one) => {
          let under = one;
          const clear = () => getComputedStyle(under).backgroundColor.startsWith("rgba");
          while (clear()) under = under.parentElement;
          return [getComputedStyle(one).color, getComputedStyle(under).backgroundColor];
        })"""
    )
    assert len(pairs) > 10
    for pair in pairs:
        dark, light = sorted(parse_colour(colour).luminance for colour in pair)
        assert (light + 0.05) / (dark + 0.05) >= 4.5
