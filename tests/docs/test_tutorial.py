"""The tutorial and the commands in the docs, followed as a reader would."""

import re
import shlex
from pathlib import Path

import pytest

from support.games import run
from support.pdfs import page_texts

DOCS = Path(__file__).parents[2] / "docs"
STEP = re.compile(
    r"(?s)```\w+ (save|add) (\S+)\n(.*?)```|```console\n(.*?)```|In `(\S+)`, change `(.*?)` to `(.*?)`"
)


def type_in(console):
    """Each command prints the lines shown under it, and fails only where they show an error."""
    for command, shown in re.findall(r"(?m)^\$ punchboard (.*)\n((?:[^$\n].*\n)*)", console):
        result = run(*shlex.split(command))
        assert result.code == ("error[" in shown), result.out + result.err
        assert "warning[" not in result.out
        for line in shown.splitlines():
            assert line in result.out


def test_the_tutorial_leads_from_a_spreadsheet_to_a_print_shop(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    steps = STEP.findall((DOCS / "tutorial.md").read_text(encoding="utf-8"))
    for how, name, content, console, edited, old, new in steps:
        if how:
            with open(name, "w" if how == "save" else "a", encoding="utf-8") as file:
                file.write(content)
        elif edited:
            Path(edited).write_text(Path(edited).read_text().replace(old, new))
        type_in(console)
    kit = tmp_path / "output" / "fair"
    assert "until you hold 4 cards" in " ".join(page_texts(kit / "rulebook.pdf"))
    assert "Hay Cart" in " ".join(page_texts(kit / "print-shop" / "cards.pdf"))
    assert (kit / "print-shop" / "road.pdf").is_file()


@pytest.mark.parametrize("page", ["commands", "printing"])
def test_the_commands_on_a_reference_page_run(tmp_path, monkeypatch, page):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PUNCHBOARD_CONFIG", str(tmp_path / "settings"))
    run("new", "my-game")
    consoles = re.findall(r"(?s)```console\n(.*?)```", (DOCS / f"{page}.md").read_text("utf-8"))
    assert consoles
    for console in consoles:
        type_in(console)
