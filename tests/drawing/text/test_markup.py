import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from punchboard.drawing.text.markup import parse_markup

ICONS = {"coin", "30", "d-6"}


def tagged(text):
    """The spans with their styles in brackets: `[b:bold]`, `[i:italic]`, `<icon>`."""
    shown = ""
    for span in parse_markup(text, ICONS.__contains__):
        body = f"<{span.icon}>" if span.icon else span.text
        style = "b" * span.bold + "i" * span.italic
        shown += f"[{style}:{body}]" if style else body
    return shown


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a **b** c", "a [b:b] c"),
        ("*a* and *b*.", "[i:a] and [i:b]."),
        ("***both***", "[bi:both]"),
        ("**a *b* c**", "[b:a ][bi:b][b: c]"),
        ("**a *b***", "[b:a ][bi:b]"),
        ("***a** b*", "[bi:a][i: b]"),
        ("*a **b** c*", "[i:a ][bi:b][i: c]"),
        ("**Cost:**2", "[b:Cost:]2"),
        ("**Attack**: (*fast*)", "[b:Attack]: ([i:fast])"),
        ("**S**trength un**believ**able", "[b:S]trength un[b:believ]able"),
        ("**+1 * 2**", "[b:+1 * 2]"),
        ("**one\ntwo**", "[b:one\ntwo]"),
        ("*At game end **score** 1", "*At game end [b:score] 1"),
        ("**Score *3 coins**", "[b:Score *3 coins]"),
        ("引く*攻撃*する", "引く[i:攻撃]する"),
        ("2:coin::coin::d-6:.", "2<coin><coin><d-6>."),
        ("Cost::coin: Pay:coin:", "Cost:<coin> Pay<coin>"),
        (":nope:coin:", ":nope<coin>"),
        ("**:coin: 2**", "[b:<coin>][b: 2]"),
        (":30:", "<30>"),
    ],
)
def test_pairs_of_stars_and_colons_are_markup(text, expected):
    assert tagged(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "3 * 4 * 5",
        "3*4*5",
        "2**3 and 2**4",
        "(a+b)*2 and (c+d)*3",
        "(a+b)*(c+d)*(e+f)",
        "10:30:15",
        "*At game end",
        "Gain 2* coins\n*At game end",
        "*One note\n*Another*s",
        "5* or 6*",
        "*",
        "*/*",
        "** **",
        "*****",
        "Rating: *** or **",
        ":nope:",
        "{{ x }} <b> & =1+1 50%",
    ],
)
def test_what_forms_no_pair_prints_as_typed(text):
    assert tagged(text) == text


@settings(derandomize=True, deadline=None, database=None, max_examples=400)
@given(st.lists(st.sampled_from(["*", "**", " ", "a", "1", ":", ".", "\n", ":coin:"]), max_size=14))
def test_markup_removes_nothing_but_stars_in_pairs(parts):
    text = "".join(parts)
    spans = parse_markup(text, ICONS.__contains__)
    printed = "".join(f":{span.icon}:" if span.icon else span.text for span in spans)
    assert printed.replace("*", "") == text.replace("*", "")
    assert (text.count("*") - printed.count("*")) % 2 == 0
