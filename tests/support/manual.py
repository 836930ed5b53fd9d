"""Reads the manual, and follows a page from top to bottom in the current folder.

| On a page | Is |
|---|---|
| A `yaml` block | A whole game. It is saved in a folder named after it, and must check clean |
| A block marked `save PATH` or `add PATH` | Written, or appended, for a later command to read |
| In `PATH`, change `OLD` to `NEW` | An edit |
| A `console` block | Commands after `$`, each with some of the lines that it prints |
| A `python` block | Run |
"""

import re
import shlex
from pathlib import Path

from support.games import run

ROOT = Path(__file__).parents[2]
README = (ROOT / "README.md").read_text(encoding="utf-8")
PAGES = {path.stem: path.read_text(encoding="utf-8") for path in sorted(ROOT.glob("docs/*.md"))}
_STEP = re.compile(r"(?s)```([^\n]*)\n(.*?)```|In `(\S+)`, change `(.*?)` to `(.*?)`")


def blocks(page, label):
    """The text of each block whose opening fence has just this label."""
    return [text for fence, text, *_ in _STEP.findall(PAGES[page]) if fence == label]


def name_of(game):
    return re.search(r"(?m)^name: (.*)", game)[1].lower().replace(" ", "-")


def save(name, content, mode="w"):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open(f"{mode}b") as file:
        file.write(content.encode() if isinstance(content, str) else content)


def type_in(console):
    """Each command prints the lines shown under it, and fails only where they show an error."""
    commands = re.findall(r"(?m)^\$ punchboard (.*)\n((?:[^$\n].*\n)*)", console)
    assert len(commands) == len(re.findall(r"(?m)^\$", console)) > 0, console
    for command, shown in commands:
        result = run(*shlex.split(command, comments=True))
        assert result.code == ("error[" in shown), result.out + result.err
        assert "warning[" not in result.out, result.out
        for line in shown.splitlines():
            assert line in result.out, result.out


def follow(page):
    unread = None
    for fence, text, edited, old, new in _STEP.findall(PAGES[page]):
        match fence.split():
            case ["yaml"]:
                save(f"{name_of(text)}/game.yaml", text)
                type_in(f"$ punchboard check {name_of(text)} --all-variants --strict\n")
            case [_, "save" | "add" as how, unread]:
                save(unread, text, "w" if how == "save" else "a")
            case ["console"]:
                type_in(text)
                unread = None
            case ["python"]:
                exec(text, {})
            case [] if edited:
                before = Path(edited).read_text(encoding="utf-8")
                assert old in before
                save(unread := edited, before.replace(old, new))
            case other:
                assert other in (["text"], ["xml"]), f"nothing runs a block marked {other}"
    assert unread is None, f"no command follows the last change to {unread}"
