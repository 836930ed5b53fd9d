"""The properties that apply to an SVG element: attributes, simple style sheets and `style`."""

import re

from punchboard.drawing.pictures.svg.document import Element
from punchboard.drawing.pictures.svg.syntax import NotPlain

Style = dict[str, str]


class StyleSheet:
    """Rules for one tag, class or id, which is what drawing programs write."""

    def __init__(self, root: Element) -> None:
        self._rules: dict[str, list[tuple[int, Style]]] = {}
        css = "".join(element.text for element in root.walk() if element.tag == "style")
        first, *commented = css.split("/*")
        css = first + "".join(part.partition("*/")[2] for part in commented)
        for order, rule in enumerate(css.split("}")[:-1]):
            selectors, _, body = rule.partition("{")
            style = _declarations(body)
            for selector in map(str.strip, selectors.split(",")):
                if not re.fullmatch(r"[.#]?[\w-]+", selector):
                    raise NotPlain(f"the style selector '{selector[:40]}'")
                self._rules.setdefault(selector, []).append((order, style))
                if len(self._rules[selector]) > 20:
                    raise NotPlain("over 20 style rules for one selector")

    def own(self, element: Element) -> Style:
        """What the element sets for itself, over what it inherits."""
        attributes = element.attributes
        style = {key: value.strip() for key, value in attributes.items()}
        classes = [f".{name}" for name in attributes.get("class", "").split()]
        for selectors in ([element.tag], classes, [f"#{attributes.get('id')}"]):
            rules = [rule for selector in selectors for rule in self._rules.get(selector, ())]
            for _, declared in sorted(rules, key=lambda rule: rule[0]):
                style.update(declared)
        style.update(_declarations(attributes.get("style", "")))
        return {key: value for key, value in style.items() if value not in ("inherit", "")}


def _declarations(text: str) -> Style:
    pairs = (declaration.partition(":") for declaration in text.split(";"))
    style = {key.strip().lower(): value.strip() for key, _, value in pairs}
    if "!" in text or "transform" in style:
        raise NotPlain("!important or a transform in a style")
    return style
