"""Limits that hold across a whole game. benchmarks/refusals.py times these and many more."""

import pytest

from support.games import make_game, run

START = "name: T\ncomponents: {deck: {total: 1}}\n"
LOOP = "{% for a in range(90000) %}{% endfor %}"


def test_templates_that_each_stay_under_the_limit_are_refused_together(tmp_path):
    def checked(values):
        lines = "".join(f'  v{number}: "{LOOP}"\n' for number in range(values))
        return run("count", make_game(tmp_path, f"{START}values:\n{lines}"), "--json")

    [refusal] = checked(1000).findings("limit")
    assert "in a game" in refusal["message"]
    assert checked(2).code == 0


@pytest.mark.parametrize(
    "text",
    ["Draw.\n" * 20_001, "a" * 1_000_001, "{% for a in range(20001) %}\nx\n{% endfor %}"],
    ids=["lines", "characters", "loop"],
)
def test_an_endless_rulebook_is_refused(tmp_path, text):
    game = make_game(tmp_path, START + "rulebook: rules.md", rules_md=text)
    assert [found["file"] for found in run("count", game, "--json").findings("limit")] == [
        "rules.md"
    ]


def test_a_board_that_grows_too_large_says_how_large(tmp_path):
    game = make_game(tmp_path, "name: T\nboards: {land: {rows: 1, columns: 60, cell: 100}}")
    [refusal] = run("count", game, "--json").findings("limit")
    assert "the board comes to 6," in refusal["hint"]
