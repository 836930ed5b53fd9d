"""The reference pages are held to the schema, the command line, the API and the findings."""

import ast
import inspect
import re

import click
import pytest

import punchboard
from punchboard.cli.main import COMMANDS
from punchboard.cli.main import punchboard as command_line
from support.games import run
from support.manual import PAGES, README, ROOT

MANUAL = "\n".join(PAGES.values())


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


def test_a_command_quoted_in_passing_takes_the_flags_that_it_is_given():
    quoted = re.findall(r"(?m)(?:`|^)punchboard ([a-z]+)([^`#\n]*)", README + MANUAL)
    assert len(quoted) > 15
    for name, rest in quoted:
        assert name in COMMANDS
        assert set(re.findall(r" (--?[a-z-]+)", rest)) <= flags_of(name), (name, rest)


def anchors_in(path):
    headings = re.findall(r"(?m)^#+ (.*)", path.read_text(encoding="utf-8"))
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def test_every_link_leads_somewhere_and_the_readme_lists_every_page():
    for path in (ROOT / "README.md", *ROOT.glob("docs/*.md")):
        prose = re.sub(r"(?s)```.*?```|`[^`\n]*`", "", path.read_text(encoding="utf-8"))
        for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
            target = path.parent / file if file else path
            assert target.exists(), (path.name, file)
            assert not anchor or anchor in anchors_in(target), (path.name, file, anchor)
    assert [name for name in PAGES if f"(docs/{name}.md)" not in README] == []


def test_every_source_file_that_the_architecture_names_is_there():
    files = [f"/{path.relative_to(ROOT).as_posix()}" for path in ROOT.glob("[gt]*/**/*.py")]
    named = re.findall(r"`([\w/]+\.py)`", PAGES["architecture"])
    assert named
    assert [name for name in named if not any(file.endswith(f"/{name}") for file in files)] == []
