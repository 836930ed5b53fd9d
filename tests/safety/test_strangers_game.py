"""A stranger's game reads nothing outside its folder, calls nobody, and its text stays text."""

import csv
import io
import json
import socket
import subprocess
import sys
from html.parser import HTMLParser
from xml.etree import ElementTree

import pytest
from PIL import Image
from pypdf import PdfReader

from support.games import make_game, run
from support.pictures import saved, svg
from support.programs import tool

DECK = "components: {deck: {total: 1}}\n"
FACE = "components: {deck: {front: f}}\nlayouts: {f: %s}\n"
ART = FACE % "{elements: {a: {image: own.svg}}}"
# Each way to name a file: the ending of what it names, the manifest, and a file of the game's own.
WAYS = {
    "section": ("yaml", "components: FILE", {}),
    "source": ("csv", "components: {deck: {source: FILE}}", {}),
    "variant": ("csv", DECK + "variants: {v: {set: {components.deck.source: FILE}}}", {}),
    "image": ("png", FACE % "{elements: {a: {image: FILE}}}", {}),
    "background": ("png", FACE % "{background: {image: FILE}}", {}),
    "cell": ("png", "components: {deck: {source: a.csv}}", {"a.csv": "name,art\nOrc,FILE\n"}),
    "with": ("png", "components: {deck: {front: picture, with: {art: FILE}}}", {}),
    "icon": ("png", DECK + "icons: {a: FILE}", {}),
    "font": ("ttf", DECK + "fonts: {a: {regular: FILE}}", {}),
    "board": ("png", "boards: {b: {rows: 1, columns: 1, picture: FILE}}", {}),
    "rulebook": ("md", DECK + "rulebook: FILE", {}),
    "cover": ("png", DECK + "rulebook: {picture: FILE}", {}),
    "back": ("md", DECK + "rulebook: {back: FILE}", {}),
    "mini": ("md", DECK + "rulebook: {mini: FILE}", {}),
    "aid": ("md", DECK + "rulebook: {aids: {a: {file: FILE}}}", {}),
    "markdown": ("png", DECK + "rulebook: a.md", {"a.md": "# A\n\n![A](FILE)\n"}),
    "svg": ("png", ART, {"own.svg": svg('<image href="FILE" width="9" height="9"/>')}),
    "filter": (
        "png",
        ART,
        {"own.svg": svg('<filter id="f"><feImage href="FILE"/></filter><text/>')},
    ),
}
# An audit hook cannot be taken off again, so the games are checked in a process of their own.
WATCHED = """
import json, os, sys
import punchboard
from punchboard.core.findings import Fault
outside, seen, codes = sys.argv[1], [], {}
def watch(event, details):
    if event.startswith("socket."):
        seen.append(event)
    elif event in ("open", "os.listdir", "os.scandir") and not isinstance(details[0], int):
        if os.path.realpath(os.fsdecode(details[0] or ".")).startswith(outside):
            seen.append(str(details[0]))
sys.addaudithook(watch)
for game in sys.argv[2:]:
    try:
        findings = punchboard.check(punchboard.load(game), all_variants=True).findings
    except Fault as fault:
        findings = [fault.finding]
    codes[game] = sorted({found.code for found in findings if found.severity == "error"})
print(json.dumps([seen, codes]))
"""


@pytest.fixture
def outside(tmp_path):
    folder = tmp_path.resolve() / "private"
    folder.mkdir()
    texts = {"yaml": "deck: {total: 1}", "csv": "name\nOrc\n", "md": "# A", "ttf": ""}
    for ending, text in texts.items():
        (folder / f"a.{ending}").write_text(text)
    (folder / "a.png").write_bytes(saved(Image.new("RGB", (9, 9)), "PNG"))
    return folder


def naming(parent, way, name):
    _, manifest, files = WAYS[way]
    files = {file: text.replace("FILE", name) for file, text in files.items()}
    return make_game(parent / way, "name: T\n" + manifest.replace("FILE", f"'{name}'"), files)


def watched(outside, games):
    command = [sys.executable, "-c", WATCHED, outside, *games]
    return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)


def test_no_key_path_or_link_reads_outside_the_folder(tmp_path, outside):
    games = []
    for way, (ending, _, _) in WAYS.items():
        games.append(naming(tmp_path / "up", way, f"../../../private/a.{ending}"))
        games.append(naming(tmp_path / "whole", way, f"{outside}/a.{ending}"))
        games.append(naming(tmp_path / "file", way, f"linked.{ending}"))
        (games[-1] / f"linked.{ending}").symlink_to(outside / f"a.{ending}")
        games.append(naming(tmp_path / "folder", way, f"LINKED/a.{ending}"))
        (games[-1] / "linked").symlink_to(outside)
    games.append(make_game(tmp_path / "icons", f"name: T\n{DECK}icons: icons/"))
    (games[-1] / "icons").mkdir()
    (games[-1] / "icons" / "a.png").symlink_to(outside / "a.png")
    games.append(tmp_path / "manifest")
    games[-1].mkdir()
    (games[-1] / "game.yaml").symlink_to(outside / "a.yaml")
    seen, codes = watched(outside, games)
    assert seen == []
    assert {game: found for game, found in codes.items() if found != ["outside-folder"]} == {}


def test_the_watch_sees_a_file_that_is_read(tmp_path, outside):
    game = make_game(outside, f"name: T\n{DECK}")
    assert str(game / "game.yaml") in watched(outside, [game])[0]


def test_no_web_address_is_fetched(tmp_path, outside):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        web = f"http://127.0.0.1:{listener.getsockname()[1]}/a"
        games = [naming(tmp_path, way, f"{web}.{ending}") for way, (ending, _, _) in WAYS.items()]
        styled = (
            f'<style>@import url({web}.css);</style><rect width="9" height="9" fill="url({web})"/>'
        )
        art = f'<!DOCTYPE svg SYSTEM "{web}.dtd">' + svg(styled)
        quiet = make_game(tmp_path / "styled", f"name: T\n{ART}", own_svg=art)
        seen, codes = watched(outside, [*games, quiet])
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()
    assert seen == []
    assert [game for game in games if not codes[str(game)]] == []


TEXT = """=1+1</script><x-bad onload="a">&amp;]]>)Tj(\\ '{% raw %}{{ 7*7 }}{% endraw %}"""
SHOWN = """=1+1</script><x-bad onload="a">&amp;]]>)Tj(\\ '{{ 7*7 }}"""


@pytest.fixture(scope="module")
def wordy(tmp_path_factory):
    """A game with code in every text, and what `build` and `export` make of it."""
    home = tmp_path_factory.mktemp("wordy")
    words = {"name": TEXT, "text": TEXT}
    manifest = {
        **dict.fromkeys(("name", "tagline", "designer", "version", "assumed"), TEXT),
        "options": {SHOWN: {"choices": ["a", SHOWN], "text": TEXT}},
        "tables": {"t": {**words, "rows": {"1": TEXT}}},
        "boards": {SHOWN: {**words, "cell": 90, "spaces": {SHOWN: {"kind": TEXT, **words}}}},
        "components": {"deck": {**words, "items": [words]}},
        "terms": {SHOWN: TEXT},
        "rules": {SHOWN: words},
        "setup": {"s": words},
        "variants": {"v": words},
        "rulebook": "rules.md",
    }
    rules = f"# {TEXT}\n\n[a](javascript:a) [b](file:///a) [c](other.pdf)\n\n[[rules]]\n\n[[board]]"
    game = make_game(home, json.dumps(manifest), rules_md=rules)
    assert run("build", game, "--draft", "-o", home / "out", "--json").findings("broken-link")
    (game / "rules.md").write_text(f"# {TEXT}")
    assert run("export", game, "--to", "svg", "-o", home / "svg").code == 0
    return home


def test_text_stays_text_in_html(wordy):
    tags, texts, parser = [], [], HTMLParser()
    parser.handle_starttag = lambda tag, keys: tags.append((tag, dict(keys)))
    parser.handle_data = texts.append
    parser.feed((wordy / "out" / "reference.html").read_text("utf-8"))
    assert SHOWN in texts
    assert not [tag for tag, keys in tags if tag == "x-bad" or "onload" in keys]
    assert not [keys for _, keys in tags if keys.get("href", "").startswith(("javascript", "file"))]


def test_text_stays_text_in_svg(wordy):
    files = list(wordy.glob("**/*.svg"))
    assert len(files) >= 2
    for file in files:
        for element in ElementTree.parse(file).iter():
            assert "x-bad" not in element.tag
            assert "onload" not in element.attrib


def test_text_stays_text_in_pdf(wordy):
    for file in wordy.glob("out/*.pdf"):
        tool("qpdf", "--check", file)
        for page in PdfReader(file).pages:
            assert not [note for note in page.annotations or () if "/A" in note.get_object()]
    printed = PdfReader(wordy / "out" / "cards.pdf").pages[0].extract_text()
    assert SHOWN.replace(" ", "") in "".join(printed.split())


def test_no_cell_becomes_a_formula(wordy):
    tables = [file.read_text("utf-8-sig") for file in wordy.glob("**/*.csv")]
    tables.append(run("count", wordy / "game", "--csv").out)
    cells = [cell for table in tables for row in csv.reader(io.StringIO(table)) for cell in row]
    assert any("1+1" in cell for cell in cells)
    assert not [cell for cell in cells if cell.startswith("=")]


@pytest.mark.parametrize(
    "command", ["check", "count", "count --csv", "count --by name", "rules", "setup --seed 1"]
)
def test_no_control_code_reaches_the_terminal(tmp_path, command):
    code = '"A\\e]0;title\\a\\x9b2J\\rB"'
    manifest = f"""
        name: {code}
        assumed: {code}
        components: {{deck: {{name: {code}, items: [{code}]}}}}
        rules: {{{code}: {code}}}
        setup: {{deal: {{take: deck, to: {code}}}}}
    """
    name, *flags = command.split()
    result = run(name, make_game(tmp_path, manifest), *flags)
    shown = (result.out + result.err).replace("\r\n", "\n")
    assert "title" in shown
    assert not set(shown) & set("\x1b\a\x9b\r")
