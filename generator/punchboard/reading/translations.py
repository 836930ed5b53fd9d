"""Translations: with the language `de`, a key or field `text_de` stands in for `text`."""

import re
from collections.abc import Collection, Container, Iterable, Sequence

from punchboard.core.findings import Finding, Findings
from punchboard.core.values import Answer, Translation, Value, as_text, typed
from punchboard.core.wording import counted, listed
from punchboard.model.component import Item
from punchboard.reading.context import Context
from punchboard.reading.nodes import MapNode, Node, ScalarNode, is_null

# Codes that are also English words (`hit_to`, `card_id`, `card_no`) count only when asked for.
_CODES = (
    "af|ar|bg|bn|ca|cs|cy|da|de|el|en|eo|es|et|eu|fa|fi|fr|ga|gl|he|hr|hu|it|ja|ko|lt|lv|ms|nb|nl"
    "|nn|pl|pt|ro|ru|sk|sl|sq|sr|sv|sw|ta|th|tr|uk|ur|vi|zh"
)
# Three words in a row, which an icon, a colour or a category seldom has.
_PROSE = re.compile(r"[^\W\d] [^\W\d]{1,40} [^\W\d]")
LANGUAGE_CODE = "[a-z]{2}([-_][A-Za-z]{2,4})?"


def suffixes(lang: str) -> list[str]:
    """The endings that mark a translation into `lang`, the closest first."""
    code = lang.lower().replace("-", "_")
    return list(dict.fromkeys([f"_{code}", f"_{code.partition('_')[0]}"]))


def translated(
    node: MapNode, keys: Container[str], prose: Container[str], context: Context
) -> dict[str, Node]:
    """The node's entries in the context's language, with no other translation among them.

    Keys in `prose` are reported if they have no translation.
    """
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
    # `name_de` needs no `name` beside it, since a name is often left to come from the id.
    bases = (key.removesuffix(end) for key in translations for end in endings if key.endswith(end))
    for name in dict.fromkeys([*entries, *bases]):
        others = [translations[name + end] for end in endings if name + end in translations]
        if others and not is_null(others[0]):
            entries[name] = others[0]
        elif name in prose and name in entries and _has_words(entries[name]):
            message = f"'{name}' has no '{name}{endings[-1]}'"
            context.findings.note("untranslated", message, node.places[name])
    return entries


def in_language(node: MapNode, context: Context, prose: Container[str] = ()) -> MapNode:
    """Like `translated`, for a mapping whose names the designer chooses."""
    extra = _translations_among(node.entries, context)
    if not extra and not (context.lang and prose):
        return node
    own = node.entries.keys() - set(extra)
    return MapNode(translated(node, own, prose, context), node.places, node.place)


def as_translation(value: Value, original: Value) -> Value:
    """`value`, which rules can still select by the `original` word."""
    if not isinstance(value, str):
        return value
    translation = Translation(value)
    translation.original = original
    return translation


def report_sentences(section: MapNode, context: Context) -> None:
    """A rule, step or term that is only a sentence has nowhere to hold its translation."""
    for name, entry in section.entries.items():
        if context.lang and _has_words(entry):
            long_form = f"{{text: …, text{suffixes(context.lang)[-1]}: …}}"
            message = f"'{name}' is one sentence; write it as {long_form}"
            context.findings.note("untranslated", message, section.places[name])


def _translations_among(names: Collection[str], context: Context) -> list[str]:
    endings = suffixes(context.lang) if context.lang else []
    pattern = rf"(.+?)(?:_(?:{_CODES})(?:_[a-z]{{2}})?{''.join('|' + end for end in endings)})"
    return [
        name
        for name in names
        if "_" in name and (match := re.fullmatch(pattern, name)) and match[1] in names
    ]


def _has_words(node: Node) -> bool:
    """Whether there is anything to translate: `{{ title }}` has nothing."""
    if not isinstance(node, ScalarNode) or node.is_null or isinstance(typed(node.text), Answer):
        return False
    pieces = re.split(r"\{[{%][^{}]*[%}]\}", node.text)
    return any(letter.isalpha() for piece in pieces for letter in piece)


def translate_items(
    items: Sequence[Item], fields: Sequence[str], subject: str, context: Context
) -> tuple[Sequence[Item], list[str]]:
    """The items in the context's language, and the fields that are not translations."""
    endings = suffixes(context.lang) if context.lang else []
    extra = _translations_among(fields, context)
    own = [field for field in fields if field not in extra]
    if not items:
        return items, own
    if not endings:
        if extra:
            message = f"{subject} keeps {listed(extra)} for another language"
            hint = "pass --lang with its code to print it, or rename a field to print it always"
            context.findings.note("translation", message, items[0].place, hint, fields=extra)
        return items, own
    sources = {
        field: found
        for field in own
        if (found := [field + end for end in endings if field + end in extra])
    }
    if not sources:
        message = f"{subject} has no field that ends in '{endings[-1]}'"
        context.findings.note("untranslated", message, items[0].place)
    else:
        for field in (field for field in own if field not in sources):
            if prose := next((i for i in items if _PROSE.search(as_text(i.fields[field]))), None):
                message = f"{subject} has '{field}' but no '{field}{endings[-1]}'"
                context.findings.note("untranslated", message, prose.place)
    return [_translate(item, sources, context.findings) for item in items], own


def _translate(item: Item, sources: dict[str, list[str]], findings: Findings) -> Item:
    fields: dict[str, Value] = dict(item.fields)
    for field, others in sources.items():
        if text := next(filter(None, (as_text(fields[other]) for other in others)), ""):
            fields[field] = as_translation(text, item.fields[field])
        elif fields[field] != "":
            findings.note("untranslated", f"'{field}' has no '{others[-1]}'", item.place)
    return item._replace(fields=fields)


def with_untranslated_gathered(findings: Iterable[Finding], lang: str) -> list[Finding]:
    """The findings, with all that is not yet translated folded into one warning."""
    found = _with_editions_gathered(list(findings))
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


def _with_editions_gathered(found: list[Finding]) -> list[Finding]:
    notes = [finding for finding in found if finding.code == "translation"]
    if len(notes) < 2:
        return found
    fields = list(dict.fromkeys(field for note in notes for field in note.data["fields"]))
    message = f"this game keeps {listed(fields)} for another language"
    summary = notes[0]._replace(message=message, data={"fields": fields})
    return [*(finding for finding in found if finding.code != "translation"), summary]
