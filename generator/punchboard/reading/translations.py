"""Translations: with the language `de`, a key or field `text_de` stands in for `text`."""

import re
from collections.abc import Container, Iterable, Sequence

from punchboard.core.findings import Finding, Findings
from punchboard.core.values import Translation, Value, as_text
from punchboard.core.wording import counted, listed
from punchboard.model.component import Item
from punchboard.reading.context import Context
from punchboard.reading.nodes import MapNode, Node, ScalarNode, is_null

# Codes that are also English words (`hit_to`, `card_id`, `card_no`) count only when asked for.
_CODES = (
    "af|ar|bg|bn|ca|cs|cy|da|de|el|en|eo|es|et|eu|fa|fi|fr|ga|gl|he|hr|hu|it|ja|ko|lt|lv|ms|nb|nl"
    "|nn|pl|pt|ro|ru|sk|sl|sq|sr|sv|sw|ta|th|tr|uk|ur|vi|zh"
)
LANGUAGE_CODE = "[a-z]{2}([-_][A-Za-z]{2,4})?"
_PROSE_KEYS = ("text", "tagline", "rulebook")


def suffixes(lang: str) -> list[str]:
    """The endings that mark a translation into `lang`, the closest first."""
    code = lang.lower().replace("-", "_")
    return list(dict.fromkeys([f"_{code}", f"_{code.partition('_')[0]}"]))


def translated(node: MapNode, keys: Container[str], context: Context) -> dict[str, Node]:
    """The node's entries in the context's language, with no other translation among them."""
    entries: dict[str, Node] = {}
    translations: dict[str, Node] = {}
    for name, entry in node.entries.items():
        match = None if name in keys else re.fullmatch(rf"(\w+?)_({LANGUAGE_CODE})", name)
        if match and match[1] in keys:
            translations[name.lower().replace("-", "_")] = entry
        else:
            entries[name] = entry
    if context.lang is None:
        return entries
    endings = suffixes(context.lang)
    for name in entries:
        others = [translations[name + end] for end in endings if name + end in translations]
        if others and not is_null(others[0]):
            entries[name] = others[0]
        elif name in _PROSE_KEYS and _has_words(entries[name]):
            message = f"'{name}' has no '{name}{endings[-1]}'"
            context.findings.note("untranslated", message, node.places[name])
    return entries


def _has_words(node: Node) -> bool:
    """Whether there is anything to translate: `{{ title }}` has nothing."""
    pieces = re.split(r"\{[{%][^{}]*[%}]\}", node.text) if isinstance(node, ScalarNode) else []
    return any(letter.isalpha() for piece in pieces for letter in piece)


def translate_items(
    items: Sequence[Item], fields: Sequence[str], subject: str, context: Context
) -> tuple[Sequence[Item], list[str]]:
    """The items in the context's language, and the fields that are not translations."""
    endings = suffixes(context.lang) if context.lang else []
    pattern = rf"(.+?)(?:_(?:{_CODES})(?:_[a-z]{{2}})?{''.join('|' + end for end in endings)})"
    extra = [
        field
        for field in fields
        if "_" in field and (match := re.fullmatch(pattern, field)) and match[1] in fields
    ]
    own = [field for field in fields if field not in extra]
    if not items:
        return items, own
    if not endings:
        if extra:
            message = f"{subject} keeps {listed(extra)} for another language"
            hint = "pass --lang with its code to print it, or rename it to print it always"
            context.findings.note("translation", message, items[0].place, hint)
        return items, own
    sources = {
        field: found
        for field in own
        if (found := [field + end for end in endings if field + end in extra])
    }
    if not sources:
        message = f"{subject} has no field that ends in '{endings[-1]}'"
        context.findings.note("untranslated", message, items[0].place)
    return [_translate(item, sources, context.findings) for item in items], own


def _translate(item: Item, sources: dict[str, list[str]], findings: Findings) -> Item:
    fields: dict[str, Value] = dict(item.fields)
    for field, others in sources.items():
        if text := next(filter(None, (as_text(fields[other]) for other in others)), ""):
            fields[field] = translation = Translation(text)
            translation.original = item.fields[field]
        elif fields[field] != "":
            findings.note("untranslated", f"'{field}' has no '{others[-1]}'", item.place)
    return item._replace(fields=fields)


def with_untranslated_gathered(findings: Iterable[Finding], lang: str) -> list[Finding]:
    """The findings, with all that is not yet translated folded into one warning."""
    found = list(findings)
    missing = [finding for finding in found if finding.code == "untranslated"]
    if not missing:
        return found
    lines = [f"{finding.place}: {finding.message}" for finding in missing]
    summary = Finding(
        "warning",
        "untranslated",
        f"{counted(len(missing), 'text is', 'texts are')} not yet translated into '{lang}'",
        missing[0].place,
        "add the translations; until then the original prints",
        tuple(lines if len(lines) <= 20 else [*lines[:20], f"and {len(lines) - 20:,} more"]),
        {"untranslated": lines},
    )
    return [*(finding for finding in found if finding.code != "untranslated"), summary]
