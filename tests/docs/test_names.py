"""Each page names every key, preset and function of its topic."""

import re

import pytest

from punchboard.core import limits
from punchboard.core.sandbox.functions import FILTERS, FUNCTIONS, TEXT_METHODS
from punchboard.drawing.faces.patterns import PATTERNS
from punchboard.drawing.text import families
from punchboard.reading import layouts
from punchboard.reading.boards.board_keys import BOARD, NOTE
from punchboard.reading.components import COMPONENT
from punchboard.reading.kinds import KIND_KEYS
from punchboard.reading.layout_keys import ANY_ELEMENT, LAYOUT
from punchboard.reading.manifest import MANIFEST
from punchboard.reading.options import OPTION
from punchboard.reading.presets import read_bundled
from punchboard.reading.profiles import PRODUCT, PROFILE, built_in_profiles
from punchboard.reading.rules import RULES
from punchboard.reading.setup.keys import STEP
from punchboard.reading.sources import SOURCE
from punchboard.reading.tables import TABLE
from punchboard.reading.variants import VARIANT
from support.manual import PAGES

SECTIONS = MANIFEST, COMPONENT, SOURCE, OPTION, TABLE, VARIANT
NAMES = {
    "manifest": [
        *(key for section in SECTIONS for key in section.keys if key not in KIND_KEYS),
        *read_bundled("layouts", "sizes.yaml").entries,
    ],
    "expressions": [*FUNCTIONS, *FILTERS, *TEXT_METHODS],
    "layouts": [*LAYOUT.keys, *ANY_ELEMENT.keys, *layouts.built_in_names(), *PATTERNS],
    "boards": [*BOARD.keys, *NOTE.keys],
    "rules": RULES.schema["additionalProperties"]["anyOf"][1]["properties"],
    "setup": STEP.keys,
    "exports": [*PROFILE.keys, *PRODUCT.keys, *built_in_profiles()],
}
# These pages also show a key with its value, as in `qr: TEXT`.
ENDINGS = {"layouts": "[`:]", "boards": "[`:]"}


@pytest.mark.parametrize("page", NAMES)
def test_a_page_names_everything_of_its_topic(page):
    quoted = re.findall(rf"`([\w$-]+){ENDINGS.get(page, '`')}", PAGES[page])
    assert set(NAMES[page]) - set(quoted) == set()


def test_every_built_in_font_has_a_row():
    assert [name for name in families.built_in_names() if f"| `{name}`" not in PAGES["text"]] == []


def test_every_core_limit_is_stated():
    every = [limit for limit in vars(limits).values() if isinstance(limit, limits.Limit)]
    stated = [f"{limit.most:,} {limit.what}" for limit in every]
    assert [text for text in stated if text not in PAGES["limits"]] == []
