"""Selectors: which spaces or pieces a rule or a setup step means."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from punchboard.core.values import Answer, Value, as_text, matches
from punchboard.core.wording import listed

# Corners and edges have these fields too, but naming one does not show that they are meant.
_POSITIONS = ("rim", "row", "column", "ring")


class Pile(NamedTuple):
    """What one step put in one place, for one seat (0 for nobody's).

    With no `step`, it is the component `to`, still in the box.
    """

    step: str
    to: str
    seat: int = 0

    def words(self) -> str:
        return f"player {self.seat}" if self.seat else self.to


class SameAs(NamedTuple):
    """`field` must equal `other_field` of a piece in one of `piles`, which is called `name`."""

    field: str
    name: str
    other_field: str
    piles: tuple[Pile, ...]


class Selector(NamedTuple):
    """Every part must hold. None of `unless` may match, and each of `next_to` needs a neighbour."""

    fields: tuple[tuple[str, tuple[Value, ...]], ...] = ()
    unless: "tuple[Selector, ...]" = ()
    any_of: "tuple[Selector, ...]" = ()
    next_to: "tuple[Selector, ...]" = ()
    same_as: tuple[SameAs, ...] = ()
    empty: bool | None = None

    def parts(self) -> "Iterator[Selector]":
        """This selector and every one inside it."""
        yield self
        for inner in (*self.unless, *self.any_of, *self.next_to):
            yield from inner.parts()

    @property
    def references(self) -> tuple[SameAs, ...]:
        return tuple(same for part in self.parts() for same in part.same_as)

    @property
    def reaches_sites(self) -> bool:
        """Whether corners and edges may be meant. `{rim: true}` alone means plain spaces."""
        named = [name for name, _ in self.fields] + [same.field for same in self.same_as]
        return any(name not in _POSITIONS for name in named) or any(
            choice.reaches_sites for choice in self.any_of
        )

    def accepts(self, fields: Mapping[str, Value]) -> bool | None:
        """Whether a piece matches. None when that depends on what an earlier step drew."""
        if not all(matches(fields.get(name, ""), wanted) for name, wanted in self.fields):
            return False
        barred = [inner.accepts(fields) for inner in self.unless]
        choices = [inner.accepts(fields) for inner in self.any_of] or [True]
        if True in barred or all(choice is False for choice in choices):
            return False
        return None if self.same_as or None in barred or True not in choices else True

    def words(self) -> str:
        """`kind land, not terrain desert`; nothing for a selector that takes everything."""
        said = [_field_words(name, wanted) for name, wanted in self.fields]
        said += [f"{same.field} as on the {same.name} piece" for same in self.same_as]
        if self.empty is not None:
            said.append("empty" if self.empty else "occupied")
        if self.any_of:
            said.append(listed((_inner_words(inner) for inner in self.any_of), "or"))
        said += [f"next to {_inner_words(inner)}" for inner in self.next_to]
        said += [f"not {_inner_words(inner)}" for inner in self.unless]
        return ", ".join(said)


def _field_words(name: str, wanted: tuple[Value, ...]) -> str:
    label = name.replace("_", " ")
    if wanted and isinstance(wanted[0], Answer) and wanted[1:] in ((), ("",)):
        return ("" if wanted[0] else "not ") + ("on the rim" if name == "rim" else label)
    values = listed((as_text(value) or "blank" for value in wanted), "or")
    return values if name in ("id", "name", "component", "step", "site") else f"{label} {values}"


def _inner_words(selector: Selector) -> str:
    words = selector.words() or "any space"
    return f"[{words}]" if ", " in words else words
