import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from punchboard.core.findings import Fault, Findings
from punchboard.core.values import as_text
from punchboard.reading.nodes import value_of
from punchboard.reading.yaml_file import parse_yaml


def parsed(text, file="game.yaml"):
    findings = Findings()
    try:
        return value_of(parse_yaml(text, file, findings)), list(findings)
    except Fault as fault:
        return None, [*findings, fault.finding]


@pytest.mark.parametrize(
    "text", ["no", "on", "012", "1:30", "1.10", "3.0", "=", "+1", "2024-01-31", "1e3"]
)
def test_a_value_prints_as_typed(text):
    value, findings = parsed(f"a: {text}")
    assert (as_text(value["a"]), findings) == (text, [])


def test_own_keys_win_over_merged_ones():
    value, findings = parsed("a: &a {x: 1, y: 1}\nb: &b {y: 2, z: 2}\nc: {x: 3, <<: [*a, *b]}")
    assert (value["c"], findings) == ({"x": 3, "y": 1, "z": 2}, [])


def test_a_repeated_key_names_both_lines():
    _, [finding] = parsed("a: 1\nb: 2\na: 3")
    assert (finding.code, finding.place.line) == ("duplicate-key", 3)
    assert "lines 1 and 3" in finding.message


def test_json_may_have_tabs_and_escaped_emoji():
    data = {"name": "🎲 a/b", "list": [1, {"x": "y"}]}
    assert parsed(json.dumps(data, indent="\t"), "a.json") == (
        {**data, "list": (1, {"x": "y"})},
        [],
    )


def test_text_copied_from_a_web_page_keeps_its_indents():
    assert parsed("a:\n\xa0\xa0b:\xa01\xa0km") == ({"a": {"b": "1\xa0km"}}, [])


def test_a_code_fence_and_a_json_comment_line_are_passed_over():
    assert parsed("```yaml\na: 1\n```\n") == ({"a": 1}, [])
    assert parsed('// cards\n{"a": 1.5E+00}', "a.json") == ({"a": 1.5}, [])


def test_curly_quotes_around_one_word_are_taken_as_quotes():
    value, findings = parsed("a: “#cc2222”\nb: “Run, you fools!”")
    assert value == {"a": "#cc2222", "b": "“Run, you fools!”"}
    assert [finding.severity for finding in findings] == ["warning", "note"]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("\tb: 1", "tab"),
        ("  fill: #ff0000", '"#ff0000"'),
        ("  b: {fill: #ff0000, x: 1}", "#"),
        ("  text: Take card #2 now", "comment"),
        ("  text: {{ title }}", '"{{ title }}"'),
        ("  text: {{ title }} wins", "template needs quotes"),
        ("  b: {text: Take {{ n }} cards}", "template needs quotes"),
        ("  text: Action: draw", "colon"),
        ("  text: **Bold** move", "starts with *"),
        ("  text: *slanted", "starts with *"),
        ("  text: !Boom now", "needs quotes"),
        ('  text: "Run" he said', "closing quote"),
        ('  art: "art\\goblin.png"', "backslash"),
        ("  b: {text: Draw, then rest}", "comma"),
        ("  b: {x: 1, count:2}", "space after"),
        ("  b: [1, 2", "not closed"),
        ('  b: "open', "not closed"),
        ("  b:1", "space after"),
        (" b: 1", "line this up"),
        ("  b: x\x07", "U+0007"),
    ],
)
def test_a_slip_is_named_on_its_line(line, words):
    _, [finding] = parsed(f"a:\n  first: 1\n{line}\n  last: 1\n")
    assert finding.place.line == 3
    assert words in f"{finding.message} {finding.hint}"


def test_a_second_document_is_not_dropped_in_silence():
    assert parsed("---\na: 1\n---\n") == ({"a": 1}, [])
    assert parsed("a: 1\n---\nb: 2")[1][0].code == "bad-yaml"


@pytest.mark.parametrize(
    "text",
    [
        "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40)),
        "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(60)),
        f"a: &a {'x' * 100_000}\nb: [{'*a, ' * 1000}]",
        "[" * 100_000,
    ],
    ids=["doubling aliases", "nesting aliases", "repeated text", "brackets"],
)
def test_a_bomb_is_refused(text):
    assert parsed(text)[1][0].code == "limit"


PIECES = [
    *"\n\t{}[],:#'\"|>?!%é\x85\u2028",
    "a",
    ": ",
    "- ",
    "  ",
    "&a ",
    "*a ",
    "<<: ",
    "{{",
    "---",
]


@settings(derandomize=True, deadline=None, database=None, max_examples=300)
@given(st.lists(st.sampled_from(PIECES), max_size=14).map("".join))
def test_any_text_gives_a_document_or_a_located_finding(text):
    value, findings = parsed(text)
    assert value is not None or findings
    assert all(finding.place.file == "game.yaml" and finding.hint for finding in findings)
