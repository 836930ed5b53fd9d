"""What every command promises: exit statuses, JSON, and text that stays text."""

import csv
import io
import json
import os
import subprocess

import pytest

from support.games import all_files, make_game, run
from support.pdfs import page_texts
from support.programs import PUNCHBOARD

GAME = """
name: Harbour
players: 2-4
components:
  deck:
    total: 12
    each: {suit: [red, blue], rank: [1, 2, 3]}
    count: 2
    back: back-emblem
  tokens:
    kind: counters
    items: [{name: Coin, count: "{{ players }}"}, {name: Ghost, count: "{{ 4 - players }}"}]
"""


def program(*arguments, cwd=None, **environment):
    return subprocess.run(
        [*PUNCHBOARD, *map(str, arguments)],
        capture_output=True,
        cwd=cwd,
        env={**os.environ, **environment},
    )


def test_the_same_game_gives_the_same_bytes_from_any_folder(tmp_path):
    built = []
    for seed in "12":
        game = make_game(tmp_path / f"ünï cödé {seed}", GAME)
        assert program("build", cwd=game, PYTHONHASHSEED=seed).returncode == 0
        built.append(all_files(game / "output" / "game"))
    assert built[0] == built[1]
    assert {"cards.pdf", "pieces.pdf", "guide.pdf", "report.json"} <= set(built[0])


def test_a_kit_holds_each_items_largest_count_unless_the_players_are_fixed(tmp_path):
    game, out = make_game(tmp_path, GAME), tmp_path / "out"
    for flags, coins, ghosts in ([], 4, 2), (["--players", 3], 3, 1):
        assert run("build", game, "-o", out, "--only", "tokens", *flags).code == 0
        words = " ".join(page_texts(out / "pieces.pdf")).split()
        assert (words.count("Coin"), words.count("Ghost")) == (coins, ghosts)


def test_an_error_leaves_the_earlier_kit_and_a_draft_builds_anyway(tmp_path):
    game, out = make_game(tmp_path, GAME), tmp_path / "out"
    run("build", game, "-o", out)
    earlier = all_files(out)
    make_game(tmp_path, GAME.replace("total: 12", "total: 13"))
    assert run("build", game, "-o", out).code == 1
    assert all_files(out) == earlier
    assert run("build", game, "-o", out, "--draft").code == 0
    assert "DRAFT" in page_texts(out / "cards.pdf")[0].upper()
    assert json.loads((out / "report.json").read_text())["ok"] is False


def test_only_prints_the_matching_items_and_keeps_the_other_files(tmp_path):
    game, out = make_game(tmp_path, GAME), tmp_path / "out"
    run("build", game, "-o", out)
    pieces = (out / "pieces.pdf").read_bytes()
    assert run("build", game, "-o", out, "--only", "deck:suit=red").code == 0
    front, _back = page_texts(out / "cards.pdf")
    assert "red" in front.lower()
    assert "blue" not in front.lower()
    assert (out / "pieces.pdf").read_bytes() == pieces


def test_the_default_folder_is_not_a_link_that_the_game_brought(tmp_path):
    game = make_game(tmp_path, GAME)
    (tmp_path / "elsewhere").mkdir()
    (game / "output").symlink_to(tmp_path / "elsewhere")
    assert b"outside-folder" in program("build", cwd=game).stdout
    assert not all_files(tmp_path / "elsewhere")


def test_count_gives_items_distributions_and_crossed_tables(tmp_path):
    game = make_game(tmp_path, GAME)
    deck = run("count", game, "--json").json["components"]["deck"]
    assert deck["total"] == 12
    assert deck["items"][0] == {"count": 2, "fields": {"suit": "red", "rank": 1}}
    by_rank = run("count", game, "--by", "rank").out
    assert ["3", "4", "33.3%"] in [line.split()[:3] for line in by_rank.splitlines()]
    crossed = run("count", game, "--by", "suit", "--by", "rank").out
    assert ["blue", "2", "2", "2", "6"] in [line.split() for line in crossed.splitlines()]
    assert "For 4 players" in crossed


def test_count_tells_items_of_one_name_apart(tmp_path):
    items = "[{name: Water, set: A, cost: 1}, {name: Water, set: B, cost: 1}, {name: Iron, set: A}]"
    game = make_game(tmp_path, f"{{name: A, components: {{ore: {{items: {items}}}}}}}")
    rows = run("count", game, "--csv").out.splitlines()[1:]
    assert rows == ["ore,Water (set A),1", "ore,Water (set B),1", "ore,Iron,1"]


def test_a_cell_never_becomes_a_formula_or_a_terminal_command(tmp_path):
    path = tmp_path / "cards.csv"
    path.write_text('Name\nImp\n=1+1\n@SUM(A1)\n-2\n"+cmd|x"\n')
    rows = list(csv.reader(io.StringIO(run("count", path, "--csv").out)))
    assert [row[1] for row in rows[1:]] == ["Imp", "'=1+1", "'@SUM(A1)", "-2", "'+cmd|x"]
    game = make_game(tmp_path, '{name: A, components: {deck: {items: ["Imp\\e]0;owned\\a"]}}}')
    for command in "count", "check":
        assert b"\x1b" not in program(command, game).stdout


def test_a_terminal_without_utf8_gets_an_answer(tmp_path):
    game = make_game(tmp_path, "{name: A, components: {deck: {items: [Ωμέγα]}}}")
    shown = program("count", game, PYTHONIOENCODING="cp437")
    assert (shown.returncode, shown.stderr) == (0, b"")
    as_json = program("count", game, "--json", PYTHONIOENCODING="ascii").stdout
    assert json.loads(as_json)["components"]["deck"]["items"][0]["fields"]["name"] == "Ωμέγα"


@pytest.mark.parametrize(
    "flags",
    ["--papre a4", "--paper a44", "--players 9", "--variant x", "--option x", "--only dekc"],
)
def test_wrong_usage_exits_2_with_findings_as_json(tmp_path, flags):
    result = run("build", make_game(tmp_path, GAME), "-o", tmp_path / "o", "--json", *flags.split())
    assert result.code == 2
    assert result.json["ok"] is False
    assert result.findings("usage")[0]["hint"]


@pytest.mark.parametrize("command", ["check", "count", "build", "rules", "setup"])
def test_a_broken_manifest_is_a_located_finding_for_every_command(tmp_path, command):
    result = run(command, make_game(tmp_path, "name: A\ncomponents: [\n"), "--json")
    assert result.code == 1
    assert result.json["findings"][0]["file"] == "game.yaml"


@pytest.mark.parametrize(
    ("command", "unused"),
    [
        ("--help", {"yaml", "jinja2", "PIL", "reportlab"}),
        ("count", {"jinja2", "reportlab", "uharfbuzz", "z3"}),
        ("check", {"reportlab", "z3", "svgwrite", "starlette"}),
    ],
)
def test_a_command_imports_only_what_it_uses(tmp_path, command, unused):
    game = make_game(tmp_path, "{name: A, components: {deck: {items: [Imp]}}}")
    log = program(command, cwd=game, PYTHONPROFILEIMPORTTIME="1").stderr.decode()
    imported = {line.split("|")[-1].strip() for line in log.splitlines()}
    assert "click" in imported
    assert not imported & unused


@pytest.mark.parametrize("heading", ["Cost (gold)", "cost-gold", "COST_GOLD"])
def test_a_flag_names_a_column_as_it_is_headed(tmp_path, heading):
    path = tmp_path / "cards.csv"
    path.write_text("Name,Cost (gold)\nImp,1\nOgre,3\nTroll,3\n")
    assert run("count", path, "--by", heading, "--csv").out.split()[1:] == [
        "cards,1,1",
        "cards,3,2",
    ]
    assert run("odds", path, "--which", f"{heading}=3", "--json").json["probability"] == "2/3"


def test_count_groups_by_a_field_with_capitals(tmp_path):
    game = make_game(tmp_path, "{name: A, components: {deck: {items: [{name: Imp, HP: 2}]}}}")
    assert run("count", game, "--by", "HP", "--csv").out.split()[1:] == ["deck,2,1"]


@pytest.mark.parametrize("manifest", ["game.yaml", "game.yml"])
def test_in_a_games_folder_rules_takes_the_question_alone(tmp_path, monkeypatch, manifest):
    (tmp_path / manifest).write_text(
        "{name: A, terms: {Tapped: Turned sideways.}, components: {a: {items: [B]}}}"
    )
    monkeypatch.chdir(tmp_path)
    assert "Turned sideways." in run("rules", "tapped").out
    assert run("rules", "語" * 100, "--json").findings("no-match")
