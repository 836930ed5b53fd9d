"""The layout for a component with no `front`: one design and one type size for the whole deck."""

import math
from collections.abc import Mapping
from typing import Any

from punchboard.core.values import Value, as_text
from punchboard.core.wording import listed
from punchboard.drawing.faces.columns import classify
from punchboard.drawing.faces.contents import Contents, Sorter, Words
from punchboard.drawing.faces.face import Stencil, find_layout
from punchboard.drawing.faces.parts import names_in
from punchboard.drawing.faces.sitting import subject_of
from punchboard.drawing.scene import Scene
from punchboard.drawing.studio import Studio
from punchboard.model.component import Component, Item
from punchboard.model.layout import Setting

_SMALLEST_CARD = 38.0
_CARD_SIZES = (7.0, 7.5, 8.0, 8.5, 9.0, 10.0, 11.0, 12.0, 13.0)
_TOKEN_SIZES = (4.5, 5.0, 5.5, 6.0, 6.5, 7.0, 8.0, 9.0, 10.0, 12.0, 14.0, 17.0, 20.0, 26.0)
_ROLES_SAID = {
    "name": "title",
    "tag": "type line",
    "cost": "cost, in the corner",
    "stat": "numbers",
    "subtitle": "subtitle",
    "text": "text",
    "word": "word list",
    "flavour": "flavour",
    "picture": "picture",
    "icon": "icon",
    "detail": "small print",
    "unused": "left off",
}


class Automatic:
    def __init__(self, studio: Studio, component: Component, given: Mapping[str, Setting]) -> None:
        self._studio = studio
        self._component = component
        square = component.shape in ("rect", "rounded", "square")
        self._is_card = square and min(component.size) >= _SMALLEST_CARD
        self._roles = classify(component, studio.album, needs_name=not self._is_card)
        self._sorter = Sorter(studio, component, self._roles)
        self._roomy = self._sorter.has_pictures or self._sorter.has_icons
        self._kept = [f for f in component.fields if any(f in names_in(s) for s in given.values())]
        self._design = self._card_design() if self._is_card else self._token_design(square)
        layout = find_layout(studio, "automatic" if self._is_card else "automatic-token", None)
        names = self._fields(component.items[0], 9.0, 6.0)
        self._stencil = Stencil(studio, layout, component.size, component.shape, names, given)
        self._size = self._type_size()
        self._explain()

    def draw(self, item: Item, subject: str, about: Mapping[str, Value]) -> Scene:
        fields = self._fields(item, self._size, 6.0 if self._is_card else _TOKEN_SIZES[0])
        return self._stencil.draw(self._studio, fields, item.place, subject, about)

    def _card_design(self) -> dict[str, Any]:
        roles, rows = self._roles, len(self._component.items)
        window = self._roomy
        prose = [*roles("text"), *roles("subtitle"), *roles("word")]
        wordy = any(column.filled > rows / 3 for column in prose)
        # With little else to show, the name moves from the band to the middle of the card.
        self._poster = not wordy and not window
        names = roles("name") or (roles("stat")[:1] if self._poster else []) or roles("tag")[:1]
        lengths = sorted(len(text) for column in names for text in column.texts) or [0]
        usual = lengths[len(lengths) * 9 // 10]
        centred = sum(column.mean_length * column.filled for column in prose) / rows < 90
        slim = self._poster and not roles("cost")
        return {
            "band": 11.5 if slim else 15.0,
            "header": 5.6 if slim else 9.2,
            "title_size": 9 if self._poster else 13 if usual <= 16 else 11.5,
            "headline_size": 48 if usual <= 3 else 22 if usual <= 12 else 17,
            "window": "45%" if window else "28%",
            "align": "center" if centred else "left",
        }

    def _token_design(self, square: bool) -> dict[str, Any]:
        side = min(self._component.size)
        brief = all(len(text) <= 2 for column in self._roles("name") for text in column.texts)
        self._emphasis = 2.4 if brief else 1.3
        rim = min(side * 0.055, 2.5)
        return {"rim": rim, "margin": rim * (1.5 if square else 0.7), "gap": side * 0.015}

    def _fields(self, item: Item, size: float, least: float) -> dict[str, Any]:
        contents = self._sorter.contents(item)
        own = (
            self._card(contents, size, least)
            if self._is_card
            else self._token(contents, size, least)
        )
        return {
            **{field: item.fields[field] for field in self._kept},
            "colour": contents.colour,
            "pictures": contents.pictures,
            "text_size": size,
            "least_size": least,
            **self._design,
            **own,
        }

    def _card(self, contents: Contents, size: float, least: float) -> dict[str, Any]:
        title: Words = contents.name
        headline, subtitle, kind, amounts = title, contents.subtitle, contents.type, contents.stats
        if self._poster and not self._roles("name"):
            # A deck of numbers, or of bare categories, leads with the first of them.
            if amounts:
                (subtitle, headline), amounts = amounts[0], amounts[1:]
            else:
                headline, kind = kind, ""
        if self._poster or not self._roles("name"):
            # The band is what shows in a fan of cards, so it says the most that it has room for.
            deck = "" if self._component.guessed else self._component.name
            title, kind = kind or (contents.name if len(contents.name) <= 40 else "") or deck, ""
        # A card with nothing else in the middle repeats its name there, rather than stand empty.
        pictured = bool(contents.icon or contents.pictures)
        worded = bool(contents.words or contents.paragraphs or subtitle)
        pictorial = pictured and not worded
        if not self._poster and (pictured or worded):
            headline = ""
        most = len(self._roles("stat"))
        stats = [{"label": label, "amount": amount} for label, amount in amounts]
        across = math.ceil(len(stats) / math.ceil(len(stats) / 5)) if stats else 1
        return {
            "title": title,
            "headline": headline,
            "middle_valign": "middle" if headline or self._design["align"] == "center" else "top",
            "middle_grows": int(not pictorial),
            "window_grows": int(pictorial),
            "mark": contents.mark,
            "icon": "" if contents.pictures else contents.icon,
            "type": kind,
            "cost": contents.cost,
            "has_cost": contents.cost != "",
            "subtitle": subtitle,
            "words": contents.words,
            "paragraphs": contents.paragraphs,
            "flavour": contents.flavour,
            "flavour_size": max(min(size - 1.5, 8.5), 6.5),
            # While sizes are tried, the picture keeps nearly all its room.
            "least_window": "40%" if least == size and self._roomy else "18%",
            "stat_rows": [stats[n : n + across] for n in range(0, len(stats), across)],
            "stat_width": f"{100 / max(across, min(most, 4), 3):.2f}% - 0.8",
            "details": self._sorter.run(contents.details),
        }

    def _token(self, contents: Contents, size: float, least: float) -> dict[str, Any]:
        costs = [(self._roles("cost")[0].label, contents.cost)] if contents.cost else []
        stats, details = [*costs, *contents.stats], contents.details
        numbers = self._sorter.run(stats, "\N{NO-BREAK SPACE}", "   ")
        if size < 6:
            # A counter this small has no room for headings: its numbers stand in column order.
            numbers = "-".join(amount for _, amount in stats)
            details = tuple(("", text) for _, text in details)
        words = (contents.subtitle, " · ".join(contents.words), *contents.paragraphs, numbers)
        # Where the category is not written out, its mark has to tell it from the others.
        unsaid = contents.mark if self._roles("colour") and not contents.type else ""
        return {
            "title": contents.name,
            "title_size": size * self._emphasis,
            "least_title": least * self._emphasis if least == size else least,
            "icon": "" if contents.pictures else contents.icon or unsaid,
            "type": contents.type,
            "paragraphs": words,
            "flavour_size": max(size * 0.8, min(size, 6.0)),
            "least_window": "35%" if least == size and size > 6 else "15%",
            "details": self._sorter.run([("", contents.flavour), *details][not contents.flavour :]),
        }

    def _type_size(self) -> float:
        """The largest size at which nearly every item fits. The few longest shrink from there."""
        items, probes = self._component.items, set()
        shown = [
            c for role in ("name", "text", "word", "subtitle", "flavour") for c in self._roles(role)
        ]
        for measure in (sum, max):
            loads = [measure([0, *(len(as_text(i.fields[c.field])) for c in shown)]) for i in items]
            order = sorted(range(len(items)), key=loads.__getitem__)
            usual = max(loads[order[len(order) // 2]], 40)
            kept = [n for n in order[: math.ceil(len(order) * 0.95)] if loads[n] <= 4 * usual]
            probes.update(kept[-3:])
        sizes: tuple[float, ...] = _CARD_SIZES if self._is_card else _TOKEN_SIZES
        if self._is_card and not self._roles("word") and self._roles("name"):
            sizes = tuple(size for size in sizes if size <= (9 if self._poster else 11))
        if self._is_card and len(shown) == 1 and not self._roles("name"):
            sizes = (*sizes, 15.0, 18.0)
        low, high = 0, len(sizes) - 1
        while low < high:
            middle = (low + high + 1) // 2
            fits = all(self._fits(index, sizes[middle]) for index in sorted(probes))
            low, high = (middle, high) if fits else (low, middle - 1)
        return sizes[low]

    def _fits(self, index: int, size: float) -> bool:
        component, findings = self._component, self._studio.findings
        item, before = component.items[index], len(findings)
        subject = subject_of(component, component.label(item))
        fits = self._stencil.fits(self._studio, self._fields(item, size, size), item.place, subject)
        findings.tag(before, lenient=component.guessed, component=component.id, item=index)
        return fits

    def _explain(self) -> None:
        roles, component = self._roles, self._component
        details = [
            f"{said}: {listed(column.title for column in roles(role))}"
            for role, said in _ROLES_SAID.items()
            if roles(role)
        ]
        if key := next(iter(roles("colour")), roles.category):
            details.append(f"colour: by {key.title}")
        if component.guessed:
            hint = (
                "to choose for yourself, run `punchboard new FOLDER --from FILE` and set `front:`"
            )
        else:
            hint = (
                "to choose for yourself, set `front:`; `front: automatic` keeps this and is silent"
            )
        if component.front is None and (component.guessed or len(component.fields) > 1):
            message = f"the layout of {component.id} was guessed from its columns"
            self._studio.findings.note(
                "guessed-layout", message, component.place, hint, details, component=component.id
            )
