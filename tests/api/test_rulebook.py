import re

from PIL import Image
from pypdf import PdfReader

from support.games import build_kit, make_game, run
from support.pdfs import page_texts

GAME = """
name: Race
players: 2-4
time: 30
age: 8+
values: {hand: {by_players: {2: 7, 3-4: 5}}}
components:
  deck: {items: [{name: Scout, text: Look ahead., count: 31}]}
terms: {port: A safe place.}
setup:
  hands: {take: deck, to: players, each: "{{ hand }}"}
"""
WRITTEN = GAME + "rulebook: rules.md\n"


def built(tmp_path, manifest, *flags, **files):
    return build_kit(make_game(tmp_path, manifest, **files), *flags)


def test_a_game_with_no_rules_text_gets_a_short_useful_booklet(tmp_path):
    out = built(tmp_path, GAME)
    cover, *inside, back = page_texts(out / "rulebook.pdf")
    assert all(fact in cover for fact in ("Race", "2–4 players", "30 min", "Age 8+"))
    text = " ".join(inside)
    assert all(fact in text for fact in ("× 31", "Players 2 3–4 [A] cards 7 5", "A safe place."))
    assert "Variants" not in text
    assert "Setup" in back
    assert len(page_texts(out / "rulebook-booklet.pdf")) == 2


def test_a_bare_spreadsheet_gets_no_rulebook(tmp_path):
    (tmp_path / "cards.csv").write_text("name\nScout\n")
    assert run("build", tmp_path / "cards.csv", "-o", tmp_path / "out").code == 0
    assert not list((tmp_path / "out").glob("r*.pdf"))


def test_changing_one_count_changes_the_sheets_the_rulebook_and_the_companion(tmp_path):
    for count in (31, 37):
        out = built(tmp_path, WRITTEN.replace("31", str(count)), rules_md="Use {{ deck.total }}.")
        assert " ".join(page_texts(out / "cards.pdf")).count("Look ahead.") == count
        assert f"Use {count}." in page_texts(out / "rulebook.pdf")[1]
        assert f'"Use ","{count}"' in (out / "reference.html").read_text("utf-8")


def test_a_value_that_depends_on_the_players_is_printed_for_every_count(tmp_path):
    out = built(tmp_path, WRITTEN, rules_md="Hold {{ hand }} cards.")
    assert "Hold 7 (2 players) or 5 (3–4 players) cards." in page_texts(out / "rulebook.pdf")[1]


def test_contents_links_and_bookmarks_agree_and_nothing_is_stranded(tmp_path):
    chapters = (
        f"# Topic{n}x\n\nOpening{n}x {'of a long passage ' * (11 + n * 7 % 40)} Closing{n}x\n"
        for n in range(12)
    )
    out = built(tmp_path, WRITTEN, rules_md="See [the end](#topic11x).\n\n" + "\n".join(chapters))
    pages, reader = page_texts(out / "rulebook.pdf"), PdfReader(out / "rulebook.pdf")
    marks = {mark.title: reader.get_destination_page_number(mark) + 1 for mark in reader.outline}
    for n in range(12):
        number = marks[f"Topic{n}x"]
        assert f"Topic{n}x Opening{n}x" in pages[number - 1]
        assert f"Topic{n}x {number}" in pages[1]
        [last] = [page for page in pages if f"Closing{n}x" in page]
        assert last.index(f"Closing{n}x") > 75
    assert f"the end (page {marks['Topic11x']})" in pages[1]
    assert len(reader.pages[1].annotations) >= 13


def test_a_long_table_repeats_its_head_and_loses_no_row(tmp_path):
    text = "| Roll | Outcome |\n|--|--|\n{% for n in range(70) %}\n| r{{ n }} | x |\n{% endfor %}\n"
    pages = page_texts(built(tmp_path, WRITTEN, rules_md=text) / "rulebook.pdf")[1:-1]
    assert len(pages) > 1
    assert all("Roll Outcome" in page for page in pages)
    assert re.findall(r"\br(\d+)", " ".join(pages)) == [str(n) for n in range(70)]


def test_text_fills_the_room_that_a_picture_cannot_use(tmp_path):
    (tmp_path / "game").mkdir()
    Image.new("RGB", (900, 900), "teal").save(tmp_path / "game" / "map.png")
    text = "Before.\n\n" * 17 + '![The map](map.png "100%")\n\nAfterwards.\n'
    pages = page_texts(built(tmp_path, WRITTEN, rules_md=text) / "rulebook.pdf")
    assert "Afterwards." in pages[1]
    assert "The map" in pages[2]


def test_the_card_index_of_a_huge_deck_stops(tmp_path):
    rows = "name,cost\n" + "".join(f"Unit {n},{n}\n" for n in range(320))
    out = built(tmp_path, "name: Big\ncomponents: {deck: {source: c.csv}}", c_csv=rows)
    assert "and 20 more" in " ".join(page_texts(out / "rulebook.pdf"))


def test_a_mini_book_and_aids_are_printed_when_asked_for(tmp_path):
    aids = "{turn: {text: Draw then play., size: poker, copies: 4}, chart: {text: Whole sheet.}}"
    manifest = f"{GAME}rulebook: {{file: rules.md, aids: {aids}}}"
    out = built(tmp_path, manifest, "--mini", rules_md="# Play\n\nBe quick.")
    [sheet] = page_texts(out / "rulebook-mini.pdf")
    assert "Be quick." in sheet
    cards, chart = page_texts(out / "aids.pdf")
    assert cards.count("Draw then play.") == 4
    assert "Whole sheet." in chart


def test_faults_in_the_text_leave_earlier_output_whole(tmp_path):
    out = built(tmp_path, WRITTEN, rules_md="Fine.")
    before = (out / "rulebook.pdf").read_bytes()
    for text, code in (("{{ hnad }}", "unknown-name"), ("Too long.\n\n" * 250, "text-overflow")):
        game = make_game(tmp_path, WRITTEN, rules_md=text)
        result = run("build", game, "-o", out, "--mini", "--json")
        assert result.code == 1
        assert result.findings(code)
        assert (out / "rulebook.pdf").read_bytes() == before


def test_a_mistyped_icon_is_found_but_a_time_is_not(tmp_path):
    game = make_game(tmp_path, WRITTEN, rules_md="At 10:30:15 take a :star:.\n\nUse a :swrod: now.")
    [finding] = run("check", game, "--json").findings("unknown-icon")
    assert (finding["line"], finding["hint"]) == (3, "did you mean 'sword'?")


def test_an_unknown_font_is_found_once_at_the_rulebook(tmp_path):
    game = make_game(tmp_path, GAME + "rulebook: {font: serf}")
    [finding] = run("check", game, "--json").findings("unknown-font")
    assert (finding["line"], finding["hint"]) == (11, "did you mean 'serif'?")


def test_a_variant_summary_shows_what_changes_and_one_left_out_is_not_offered(tmp_path):
    variants = "variants: {big: {set: {values.hand: 6}}, trial: {text: Unfinished idea.}}\n"
    manifest = f"{GAME}{variants}rulebook: {{file: rules.md, leave_out: trial}}"
    out = built(tmp_path, manifest, rules_md="[[variants]]\n[[variant: big]]")
    page = page_texts(out / "rulebook.pdf")[1]
    assert "Hand 5 6" in page
    assert "Unfinished" not in page + (out / "reference.html").read_text("utf-8")


def test_a_signature_must_be_whole_sheets(tmp_path):
    assert run("build", make_game(tmp_path, GAME), "-o", tmp_path / "o", "--signature", 6).code == 2
