"""Reads the YAML files that ship with Punchboard."""

from functools import cache

from punchboard.core.bundled import bundled
from punchboard.core.findings import Findings
from punchboard.reading.nodes import Node
from punchboard.reading.yaml_file import parse_yaml


@cache
def read_bundled(*parts: str) -> Node:
    """A shipped file, such as `read_bundled("layouts", "sizes.yaml")`."""
    findings = Findings()
    text = bundled(*parts).read_text(encoding="utf-8")
    node = parse_yaml(text, "/".join(("(built in)", *parts)), findings)
    findings.raise_first_error()
    return node
