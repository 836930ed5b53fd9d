"""One card list as LibreOffice 7.4 saves it, with a title, formulas, a comment and a totals row."""

from pathlib import Path

import pytest

import punchboard

FOLDER = Path(__file__).parent / "libreoffice"


@pytest.mark.parametrize("name", sorted(path.name for path in FOLDER.glob("[a-z]*")))
def test_each_format_and_language_gives_the_same_cards(name):
    loaded = punchboard.load(FOLDER / name)
    deck = loaded.game.components["cards"]
    assert {finding.severity for finding in loaded.findings} == {"note"}
    assert [
        (deck.label(item), item.copies, bool(item.fields["flying"])) for item in deck.items
    ] == [
        ("Bär", 3, True),
        ("Straßenräuber", 1, False),
        ("Élan €", 2, True),
        ("Gone", 0, False),
    ]
    assert [str(item.fields["code"]) for item in deck.items] == ["007", "007", "1.10", "1/2"]
    assert [item.fields["text"] for item in deck.items[:2]] == [
        'Zieh 2 Karten; dann "ruhe", bitte.',
        "Eins\nZwei",
    ]
    sums = [deck.collection().sum(field) for field in ("cost", "chance", "price", "big")]
    assert sums == pytest.approx([2.8, 3.25, 24.5, 23756])
