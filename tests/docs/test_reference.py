"""The reference pages are held to the schema, the command line, the API and the findings."""

import ast
import inspect
import re
from pathlib import Path

import click
import pytest

import punchboard
from punchboard.cli.main import COMMANDS
from punchboard.cli.main import punchboard as command_line
from support.games import run

ROOT = Path(__file__).parents[2]
PAGES = {path.stem: path.read_text(encoding="utf-8") for path in (ROOT / "docs").glob("*.md")}
MANUAL = "\n".join(PAGES.values())
README = (ROOT / "README.md").read_text(encoding="utf-8")


def flags_of(name):
    command = command_line.get_command(click.Context(command_line), name)
    return {flag for param in command.params for flag in param.opts if flag.startswith("-")}


@pytest.mark.parametrize("name", COMMANDS)
def test_each_command_has_a_section_with_exactly_its_flags(name):
    shared, *sections = re.split(r"(?m)^## ", PAGES["commands"])
    (section,) = (text for text in sections if text.startswith(f"`{name}`"))
    described = set(re.findall(r"(?<![\w-])--?[a-z][a-z-]*", "".join(re.findall("`.*?`", section))))
    common = set(re.findall(r"--[a-z-]+", shared))
    assert flags_of(name) - common - {"--output"} == described - common


def test_every_key_in_the_schema_is_described():
    def keys(schema):
        if isinstance(schema, dict):
            yield from schema.get("properties", ())
            schema = list(schema.values())
        for part in schema if isinstance(schema, list) else ():
            yield from keys(part)

    quoted = set(re.findall(r"[\w$]+", " ".join(re.findall(r"(?s)```.*?```|`[^`\n]+`", MANUAL))))
    known = set(keys(run("schema").json))
    assert len(known) > 150
    assert known - quoted == set()


def codes_in(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Call):
            called = getattr(node.func, "attr", getattr(node.func, "id", ""))
            at = {"Fault": 0, "error": 0, "warning": 0, "note": 0, "Finding": 1}.get(called)
            if at is not None and isinstance(code := (node.args + [None] * 2)[at], ast.Constant):
                yield code.value


def test_every_finding_code_has_an_entry():
    sources = (path.read_text(encoding="utf-8") for path in ROOT.glob("generator/**/*.py"))
    codes = {code for source in sources for code in codes_in(source)}
    tables = re.findall(r"(?m)^\| (?:Code|Finding) \|.*\n(?:\|.*\n?)+", MANUAL)
    first_cells = re.findall(r"(?m)^\|([^|]*)\|", "".join(tables))
    assert len(codes) > 60
    assert codes - set(re.findall("`(.*?)`", "".join(first_cells))) == set()


def test_the_python_page_names_every_public_function_and_its_arguments():
    for name in punchboard.__all__:
        assert f"`{name}" in PAGES["python"]
        if inspect.isfunction(public := getattr(punchboard, name)):
            (line,) = re.findall(rf"(?m)^\| `{name}\((.*?)\)`", PAGES["python"])
            arguments = [part.split("=")[0].strip() for part in line.split(",") if "*" not in part]
            assert arguments == list(inspect.signature(public).parameters)


def test_the_python_example_runs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run("new", "my-game")
    (example,) = re.findall(r"(?s)```python\n(.*?)```", PAGES["python"])
    exec(example, {})
    assert (tmp_path / "kit" / "cards.pdf").is_file()


def test_every_link_leads_somewhere_and_the_readme_lists_every_page():
    texts = [(ROOT, README), *((ROOT / "docs", text) for text in PAGES.values())]
    for folder, text in texts:
        prose = re.sub(r"(?s)```.*?```|`[^`\n]*`", "", text)
        for target in re.findall(r"\]\((?!http|#)([^)#]+)", prose):
            assert (folder / target).exists(), target
    assert [name for name in PAGES if f"(docs/{name}.md)" not in README] == []
