import pytest

from punchboard.api.load import load
from punchboard.model.rulebook import Callout, Grid, Heading, Listing, Paragraph, Part, plain
from support.games import make_game

GAME = """
name: Race
players: 2-4
values: {goal: 12}
components: {deck: {source: cards.csv}}
rulebook: rules.md
"""
TRICKY = "# Big | [x](http://a.b) <b>{{ goal }}</b>\n\n[[setup]]"


def read(tmp_path, text):
    return load(make_game(tmp_path, GAME, rules_md=text, cards_csv=f'name\nScout\n"{TRICKY}"\n'))


def test_blocks_keep_their_source_lines_through_loops_and_conditions(tmp_path):
    text = """
    {% if players > 9 %}
    Never.
    {% endif %}
    ## Cards
    {% for n in range(3) %}
    - item {{ n }}
    {% endfor %}

    > **Tip:** reach {{ goal }}.

    Last words
    [[card: Scout, Tower]]
    """
    blocks = read(tmp_path, text).game.rulebook.blocks
    kinds = [(Heading, 4), (Listing, 6), (Callout, 9), (Paragraph, 11), (Part, 12)]
    assert [(type(block), block.place.line) for block in blocks] == kinds
    assert blocks[0].level == 1
    assert [plain(item[0].runs) for item in blocks[1].items] == ["item 0", "item 1", "item 2"]
    assert (plain(blocks[2].title), plain(blocks[2].blocks[0].runs)) == ("Tip", "reach 12.")
    assert blocks[4].names == ("Scout", "Tower")


def test_a_value_from_data_never_becomes_structure(tmp_path):
    text = "| Name |\n|---|\n{% for card in deck %}\n| {{ card.name }} |\n{% endfor %}\n"
    [grid] = read(tmp_path, text).game.rulebook.blocks
    assert isinstance(grid, Grid)
    assert [plain(row[0]) for row in grid.rows] == ["Name", "Scout", TRICKY]
    assert not any(run.link for run in grid.rows[2][0])


def test_html_and_raw_templates_print_as_typed(tmp_path):
    text = "<script>a</script> {% raw %}{{ goal }}{% endraw %}"
    [paragraph] = read(tmp_path, text).game.rulebook.blocks
    assert plain(paragraph.runs) == "<script>a</script> {{ goal }}"


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("Reach {{ gaol }}.", "unknown-name"),
        ("{% if gaol %}x{% endif %}", "unknown-name"),
        ("Reach {{ goal / 0 }}.", "bad-expression"),
        ("Reach {{ goal + }}.", "bad-expression"),
        ("Reach {{ goal.", "bad-expression"),
        ("{% endfor %}", "bad-expression"),
    ],
)
def test_a_template_fault_names_its_file_and_line(tmp_path, line, code):
    text = f"# A\n{{% if goal %}}\nFirst {{{{ goal }}}}.\n{{% endif %}}\n{line}\n\nMore.\n"
    [finding] = [f for f in read(tmp_path, text).findings if f.severity == "error"]
    assert (finding.code, str(finding.place)) == (code, "rules.md:5")
    assert "slot_" not in finding.message + finding.hint
