import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from punchboard.core.expressions import Expression, Template
from punchboard.core.findings import Fault, Place
from punchboard.core.values import typed
from punchboard.model.collection import Collection

HERE = Place("game.yaml", 10)
SCOPE = {
    "cost": 3,
    "blank": "",
    "code": typed("007"),
    "flying": typed("no"),
    "title": "Orc",
    "range": 2,
    "prices": {"2": "cheap"},
    "draw_pile": Collection("draw-pile", [({"suit": "S", "n": 1}, 2), ({"suit": "H", "n": 2}, 3)]),
}


def fault_of(source):
    with pytest.raises(Fault) as caught:
        Template(source, HERE).text(SCOPE)
    return caught.value.finding


@pytest.mark.parametrize(
    ("source", "text"),
    [
        ("{{ code }} and {{ code + 1 }}", "007 and 8"),
        ("{{ 10 / 2 }} {{ 0.1 + 0.2 }} {{ 0.1 + 0.2 == 0.3 }}", "5 0.3 yes"),
        ("{{ blank > 0 }} {{ blank + 1 }} [{{ '*' * blank }}] {{ '*' * cost }}", "no 1 [] ***"),
        ("{{ 'air' if flying else 'land' }} {{ 2 * flying }} {{ flying == false }}", "land 0 yes"),
        (
            "{{ round(2.5) }} {{ 1.005|round(2) }} {{ ceil(7 / 2) }} {{ floor(7 / 2) }}",
            "3 1.01 4 3",
        ),
        ("{{ max(1, cost) }} {{ min([4, 2]) }} {{ sum([1, 2]) }} {{ len(draw_pile) }}", "3 2 3 5"),
        ("{% for n in range(range) %}{{ loop.index }}{% endfor %}\n", "12\n"),
        ("{{ draw_pile.where(suit=['S']).total }} {{ draw_pile.sum('n') }}", "2 8"),
        ("{{ draw_pile.without(suit='S').distinct('suit') }}", "H"),
        ("{{ draw_pile|map(attribute='suit')|join('/') }} {{ prices[2] }}", "S/H cheap"),
        ("{{ '%03d' % cost }} {{ signed(cost) }} {{ plural(1, 'card') }}", "003 +3 1 card"),
        ("{{ other|default('-') }} {{ other is defined }}{{ 'x' if blank }}", "- no"),
        ("{{ title.upper() ~ title[:1] }} {{ cost is odd }} {{ cost == '3' }}", "ORCO yes yes"),
        ("{% macro big(x) %}{{ x|upper }}{% endmacro %}{{ big(title) }}{# note #}", "ORC"),
        ("50% {of} {#1", "50% {of} {#1"),
    ],
)
def test_a_template_works_out_as_it_would_on_paper(source, text):
    assert Template(source).text(SCOPE) == text


@pytest.mark.parametrize(
    ("source", "code", "hint"),
    [
        ("{{ titel }}", "unknown-name", "'title'"),
        ("{{ draw-pile.total }}", "unknown-name", "write draw_pile"),
        ("{{ draw_pile.totl }}", "unknown-name", "'total'"),
        ("{{ draw_pile.where(suit=spades).total }}", "unknown-name", "in quotes"),
        ("{{ draw_pile.where(suite='S').total }}", "unknown-name", "'suit'"),
        ("{{ title|uper }}", "unknown-name", "'upper'"),
        ("{{ [cots]|length }}", "unknown-name", "'cost'"),
        ("{{ draw_pile == 5 }}", "bad-expression", ".total"),
        ("{{ cost = 3 }}", "bad-expression", "=="),
        ("{{ cost / blank }}", "bad-expression", "test for 0"),
        ("{{ title + 1 }}", "bad-expression", "~"),
        ("{{ title == “Orc” }}", "bad-expression", "curly"),
    ],
)
def test_a_slip_is_located_on_its_own_line_with_a_cure(source, code, hint):
    finding = fault_of("one\n{{ cost + 1 }}\n" + source + "\nfour")
    assert (finding.code, finding.place.line) == (code, 12)
    assert hint in finding.hint


@pytest.mark.parametrize(
    "source",
    [
        "{{ title.__class__ }}",
        "{{ title['__class__'] }}",
        "{{ title|attr('__class__') }}",
        "{{ [title]|map(attribute='__class__')|list }}",
        "{{ '{0.__class__}'.format(title) }}",
        "{{ '%r' % draw_pile }}",
        "{{ '%s'|format(draw_pile.where) }}",
        "{{ draw_pile._entries }}",
        "{{ draw_pile.where.__func__ }}",
        "{{ [draw_pile.where] }}",
        "{{ self }}",
        "{{ namespace().__class__ }}",
        "{% for x in [1] %}{{ loop._iterator }}{% endfor %}",
        "{% include 'game.yaml' %}",
        "{% import 'os' as os %}",
        "{{ [1, 2]|random }}",
        "{{ lipsum() }}",
        "{{ prices.clear() }}",
    ],
)
def test_a_template_reaches_neither_python_nor_files_nor_chance(source):
    assert fault_of(source).code in ("unknown-name", "bad-expression")


@pytest.mark.parametrize(
    "source",
    [
        "{{ 9 ** (9 ** 9) }}",
        "{{ 'x' * 10 ** 10 }}",
        "{{ [[0] * 1000] * 100000 }}",
        "{{ range(10 ** 30)|list }}",
        "{{ title.zfill(10 ** 10) }}",
        "{{ title|center(10 ** 10) }}",
        "{{ [1]|batch(10 ** 10, 0)|list }}",
        "{{ 1|round(-(10 ** 10)) }}",
        "{{ ('x' * 900000).replace('x', 'y' * 900000) }}",
        "{{ range(90000)|join('y' * 900000) }}",
        "{% for a in range(999) %}{% for b in range(999) %}{% endfor %}{% endfor %}",
        "{% set t %}{% for a in range(90000) %}" + "x" * 9000 + "{% endfor %}{% endset %}",
        "{% set a = 'xx' %}" + "{% set a = a ~ a %}" * 60,
        "{% set a = 'xx' %}" + "{% set a = a + a %}" * 60,
        "{% set a = 99 %}" + "{% set a = a * a %}" * 60,
        "{% set a = 1 %}" + "{% set a = [a, a] %}" * 60,
        "{% macro f() %}{{ f() }}{% endmacro %}{{ f() }}",
        "{% for a in [1] recursive %}{{ loop([1, 2]) }}{% endfor %}",
        "{{ " + "(" * 5000 + "1" + ")" * 5000 + " }}",
        "{{ " + "1 + " * 100000 + "1 }}",
    ],
    ids=lambda source: source[:50],
)
def test_a_runaway_template_is_refused(source):
    assert fault_of(source).code == "limit"


def test_a_huge_format_width_is_refused():
    assert fault_of("{{ '%999999999d' % 1 }}").code == "bad-expression"
    assert fault_of("{{ '%999999999d' is even }}").code == "bad-expression"


@pytest.mark.parametrize(
    ("source", "failing"),
    [
        ("draw_pile.total == cost * 2", [("==", "draw_pile.total", 5, "cost * 2", 6)]),
        ("cost > 1 and (title == 'a or b')", [("==", "title", "Orc", "'a or b'", "a or b")]),
        ("1 < cost <= 2", [("<=", "cost", 3, "2", 2)]),
        ("cost in [1] or not cost > 2", [("in", "cost", 3, "[1]", [1]), ("<=", "cost", 3, "2", 2)]),
        ("cost not in [3]", [("not in", "cost", 3, "[3]", [3])]),
        ("cost == 1 if range == 2 else cost == 2", [("==", "cost", 3, "1", 1)]),
        ("blank != '' and 6 / blank > 1", [("!=", "blank", "", "''", "")]),
        ("cost == 3", []),
        ("flying", []),
    ],
)
def test_a_false_check_names_the_comparisons_that_fail(source, failing):
    assert Expression(source).comparisons(SCOPE) == failing


def test_names_are_those_read_from_the_scope():
    source = "{% for n in range(cost) %}{{ n }}{{ max(n, range) }}{% endfor %}"
    assert Template(source).names == {"cost", "range"}


def test_plain_holes_are_filled_without_importing_jinja():
    script = (
        "import sys; from punchboard.core.expressions import Template as T;"
        "t = T('{{ a }} of {{b}}'); print(t.text({'a': 1, 'b': 2}), sorted(t.names),"
        "'jinja2' in sys.modules)"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.stdout == "1 of 2 ['a', 'b'] False\n"


SIGNS = "( ) [ ] { } , . : | ~ + - * ** / % == < = }} {{ {% %} 'a' 0 2 1.5"
KEYWORDS = "not and or if else in is for none total where join sum round max"
WORDS = [*SCOPE, *SIGNS.split(), *KEYWORDS.split()]


@settings(derandomize=True, deadline=None, database=None, max_examples=400)
@given(st.lists(st.sampled_from(WORDS), max_size=7).map(" ".join))
def test_any_expression_gives_a_value_or_a_located_fault(source):
    try:
        Template("{{ " + source + " }}.", HERE).text(SCOPE)
        if Expression(source, HERE).value(SCOPE):
            assert Expression(source).comparisons(SCOPE) == []
        else:
            assert all(found.left_source for found in Expression(source).comparisons(SCOPE))
    except Fault as fault:
        assert fault.finding.place == HERE
        assert fault.finding.hint
