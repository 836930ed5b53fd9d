"""The slips that people make in YAML, each with words that say how to mend it."""

import re

from punchboard.core import limits
from punchboard.core.findings import Fault, Finding, Findings, Place
from punchboard.reading.nodes import ScalarNode

_CURLY_OPEN, _CURLY_CLOSE = "“„‘«”", "”“’»"
_CONTROL = "[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]"
_SPACING = "put a space after each colon, and line this up with the keys beside it"
_BARE_TEMPLATE = "a template needs quotes around it"
_QUOTE_TEMPLATE = 'write "{{ name }}" with the quotes, around the whole text'
# The first pattern that the faulty line matches names the slip.
_SLIPS = (
    (r"^ *\t", "this line is indented with a tab", "indent with spaces, two for each level"),
    (
        r"(?:^|[:,\[-]\s)\s*\{[{%]|[{\[][^\"']*\{\{",
        _BARE_TEMPLATE,
        _QUOTE_TEMPLATE,
    ),
    (
        r"[:,\[-]\s*[“„‘«]",
        "curly quotes do not count as quotes",
        'retype them as straight quotes: "',
    ),
    (
        r"^[^\"']*[{\[][^\"']*\s#\w",
        "a # starts a comment, which hides the rest of this line",
        'put the value in quotes, such as "#cc2222"',
    ),
    (
        r"\"[^\"]*\\[^\"nt\\]",
        "a backslash inside double quotes starts an escape",
        "use / in file names, or single quotes",
    ),
    (
        r"(?:^\s*-|:)\s+[*&%@`!|>]\S",
        "text that starts with * & % @ ` ! | or > needs quotes",
        "put the whole text in quotes",
    ),
    (
        r"^[^\"'{]*?:\s+[^\s\"'{\[].*:(?:\s|$)|[{,]\s*\w+:\s+[^\s\"'{\[,][^,{}]*:\s",
        "text with a colon in it needs quotes",
        "put the whole text in quotes, or start each key on its own line",
    ),
    (
        r":\s+([\"']).*\1\s*[^\s,}\]#]",
        "this text goes on after its closing quote",
        "put the whole text in the other kind of quotes",
    ),
    (r"^\s*[\w-]+:[^\s]", "there is no space after this colon", "put a space after the colon"),
    (r"^\s*-[^\s-]", "there is no space after this dash", "put a space after the dash"),
)


def as_copied(text: str) -> str:
    """Text without what copying from a web page adds: code fences, and no-break indents."""
    if text.lstrip().startswith("```"):
        text = re.sub(r"(?m)^```\w*[ \t]*$", "", text)
    if "\xa0" in text:
        indent = re.compile("^[ \xa0]+(?:-\xa0)?|^-\xa0|(?<=\\w:)\xa0", re.M)
        text = indent.sub(lambda match: match[0].replace("\xa0", " "), text)
    return text


def unquoted(text: str, after: str, place: Place, findings: Findings) -> str:
    """A value that has no quotes, as it was meant. `after` is what follows it on its line."""
    if "#" in after and (lost := re.match(r"\s*(#(?:\d+|[0-9a-fA-F]{3,8}))\b", after)):
        if not text:
            message = f"{lost[1]} is read as a comment, so this value is empty"
            findings.error("needs-quotes", message, place, f'write "{lost[1]}" with the quotes')
            return lost[1]
        message = f"this text stops before {lost[1]}, because # starts a comment"
        findings.warning("needs-quotes", message, place, "put the whole text in quotes")
    if len(text) > 1 and text[0] in _CURLY_OPEN and text[-1] in _CURLY_CLOSE:
        hint = 'retype them as straight quotes ("), or put straight ones around them to keep them'
        if re.fullmatch(r"[\w#./\\+-]*\w|\{\{.*\}\}", inner := text[1:-1]):
            findings.warning("curly-quotes", f"{text} is read as {inner}", place, hint)
            return inner
        findings.note("curly-quotes", "these curly quotes are part of the text", place, hint)
    return text


def bare_template(typed: str, place: Place, findings: Findings) -> ScalarNode:
    """The template that `typed` starts with, which YAML took for a mapping used as a key."""
    if not (match := re.match(r"\{\{.*?\}\}", typed)):
        raise Fault("bad-yaml", "a key must be plain text", place, "put this key in quotes")
    if not re.match(r"\s*(?:$|[,}\]#])", typed[match.end() :]):
        raise Fault("needs-quotes", _BARE_TEMPLATE, place, _QUOTE_TEMPLATE)
    message = f"{match[0]} needs quotes around it"
    findings.error("needs-quotes", message, place, f'write "{match[0]}" with the quotes')
    return ScalarNode(match[0], place, plain=False)


def repeated(key: ScalarNode, first: Place) -> Finding:
    message = f"'{key.text}' is given twice, on lines {first.line} and {key.place.line}"
    hint = "remove one, or give it another name"
    return Finding("error", "duplicate-key", message, key.place, hint, (), {"first": first.line})


def cut_at_comma(key: ScalarNode) -> Finding:
    if ":" in key.text:
        message, hint = f"'{key.text}' has no space after its colon", "put a space after the colon"
        return Finding("error", "bad-yaml", message, key.place, hint)
    message = f"inside {{ }} a comma ends the value, which leaves '{key.text}' on its own"
    return Finding("error", "needs-quotes", message, key.place, "put text with commas in quotes")


def explain(error: Exception, lines: list[str], file: str) -> Fault:
    """The parser's complaint as the slip that most likely caused it."""
    from yaml import MarkedYAMLError

    if not isinstance(error, MarkedYAMLError) or error.problem_mark is None:
        return _control_character(lines, file)
    problem, context = error.problem_mark, error.context_mark
    if "nesting" in (error.problem or ""):
        return limits.NESTING.fault(Place(file, problem.line + 1))
    doing = error.context or ""
    last = min(problem.line, len(lines) - 1)
    first = min(context.line, last) if context else last
    unclosed = "flow" in doing or "quoted" in doing
    for number in (last, first) if unclosed or "key" in doing else (last, max(last - 1, 0)):
        for pattern, message, hint in _SLIPS:
            if re.search(pattern, lines[number][:400]):
                return Fault("bad-yaml", message, Place(file, number + 1), hint)
    if unclosed:
        opener = "quote" if "quoted" in doing else "{" if "mapping" in doing else "["
        message = f"the {opener} that opens on this line is not closed as it should be"
        hint = "close it; inside { } and [ ], put commas between entries and quotes around text"
        return Fault("bad-yaml", message, Place(file, first + 1), hint)
    line = first if "key" in doing else last
    message = f"this line cannot be read: {error.problem}"
    return Fault("bad-yaml", message, Place(file, line + 1), _SPACING)


def _control_character(lines: list[str], file: str) -> Fault:
    for number, line in enumerate(lines, 1):
        if match := re.search(_CONTROL, line):
            message = f"this line holds the invisible character U+{ord(match[0]):04X}"
            return Fault("bad-yaml", message, Place(file, number), "retype the line")
    return Fault("bad-yaml", "this file is not YAML text", Place(file), "save it as plain text")
