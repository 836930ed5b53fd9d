import re

import pytest

from punchboard.core import limits
from punchboard.core.bundled import bundled
from punchboard.core.sandbox.functions import FILTERS, FUNCTIONS, TEXT_METHODS
from punchboard.reading.components import COMPONENT
from punchboard.reading.kinds import KIND_KEYS
from punchboard.reading.manifest import MANIFEST
from punchboard.reading.options import OPTION
from punchboard.reading.presets import read_bundled
from punchboard.reading.sources import SOURCE
from punchboard.reading.tables import TABLE
from punchboard.reading.variants import VARIANT
from support.games import make_game, run


def page(name):
    return bundled("docs", f"{name}.md").read_text(encoding="utf-8")


EXAMPLES = re.findall(r"(?s)```yaml\n(.*?)```", page("manifest") + page("expressions"))


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda text: re.search("name: (.*)", text)[1])
def test_every_example_passes_its_checks(tmp_path, example):
    result = run("check", make_game(tmp_path, example), "--all-variants", "--strict")
    assert result.code == 0, result.out + result.err


def test_every_key_and_size_preset_is_described():
    tables = (MANIFEST, COMPONENT, SOURCE, OPTION, TABLE, VARIANT)
    names = {key for table in tables for key in table.keys} - set(KIND_KEYS)
    names |= set(read_bundled("layouts", "sizes.yaml").entries)
    assert {name for name in names if f"`{name}`" not in page("manifest")} == set()


def test_every_function_is_listed():
    names = {*FUNCTIONS, *FILTERS, *TEXT_METHODS}
    assert {name for name in names if f"`{name}`" not in page("expressions")} == set()


def test_every_core_limit_is_stated():
    every = [limit for limit in vars(limits).values() if isinstance(limit, limits.Limit)]
    stated = [f"{limit.most:,} {limit.what}" for limit in every]
    assert [text for text in stated if text not in page("limits")] == []
