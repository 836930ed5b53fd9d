"""Findings as data: what is wrong, where, and what to do about it."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from types import MappingProxyType
from typing import Any, Literal, NamedTuple

Severity = Literal["error", "warning", "note"]

_UNKNOWN_IN = {"layouts": "unknown-layout", "fonts": "unknown-font", "icons": "unknown-icon"}
_NAMING = ("unknown-name", *_UNKNOWN_IN.values())
_COUNTING = ("rule-failed", "runs-out", "dead-end", "impossible")
_SEEKING = ("unknown-piece", "unknown-value")


class Place(NamedTuple):
    """A line of a file, or a row as a spreadsheet numbers it.

    `file` is relative to the game's folder, with forward slashes.
    """

    file: str
    line: int | None = None
    sheet: str | None = None

    def __str__(self) -> str:
        where = f"{self.file}[{self.sheet}]" if self.sheet else self.file
        return f"{where}:{self.line}" if self.line else where


Key = tuple[str, str, Place | None]


class Finding(NamedTuple):
    """One thing to tell the designer.

    `details` are further lines for a person. `data` holds further JSON keys: `rule`, `players`,
    `spaces`, `expected`, `actual`, `component`, `item` and so on. `spoils` names what could not be
    read because of this error, or else the code that using those names would give.
    """

    severity: Severity
    code: str
    message: str
    place: Place | None = None
    hint: str = ""
    details: tuple[str, ...] = ()
    data: Mapping[str, Any] = MappingProxyType({})
    spoils: frozenset[str] = frozenset()

    @property
    def key(self) -> Key:
        """Two findings with one key say the same thing."""
        return self.code, self.message, self.place

    def spoiling(self, section: str) -> "Finding":
        """This error, as the reason why nothing in a whole section is known."""
        return self._replace(spoils=frozenset([_UNKNOWN_IN.get(section, "unknown-name")]))

    def follows_from(self, cause: "Finding") -> bool:
        """Whether this only repeats that something could not be read."""
        if self.code in _SEEKING or self.code in cause.spoils:
            return True
        if self.code not in (*_NAMING, *_COUNTING):
            return False
        pattern = r"'([^']*)'" if self.code in _NAMING else r"[\w-]+"
        return not cause.spoils.isdisjoint(re.findall(pattern, self.message))

    def to_json(self) -> dict[str, Any]:
        place = self.place
        shape: dict[str, Any] = {
            "severity": self.severity,
            "code": self.code,
            "message": self.message,
            "file": place.file if place else None,
            "line": place.line if place else None,
            "hint": self.hint,
        }
        if place and place.sheet:
            shape["sheet"] = place.sheet
        if self.details:
            shape["details"] = list(self.details)
        return {**shape, **self.data}


class Fault(Exception):
    """An error that stops the piece of work in hand. Catch it and add `finding` to carry on."""

    def __init__(
        self,
        code: str,
        message: str,
        place: Place | None = None,
        hint: str = "",
        details: Sequence[str] = (),
        **data: Any,
    ) -> None:
        super().__init__(f"{place}: {message}" if place else message)
        self.finding = Finding("error", code, message, place, hint, tuple(details), data)

    @classmethod
    def of(cls, finding: Finding) -> "Fault":
        """An earlier fault, to raise again."""
        fault = cls(finding.code, finding.message, finding.place)
        fault.finding = finding
        return fault

    def at(self, place: Place | None) -> "Fault":
        """This fault, located at `place` unless it already knows where it is."""
        if self.finding.place is None:
            self.finding = self.finding._replace(place=place)
        return self


class Findings:
    """Gathers findings in order, so that one run reports them all, each once.

    One that only follows from an earlier error is left out.
    """

    def __init__(self, findings: Iterable[Finding] = ()) -> None:
        self._found: dict[Key, Finding] = {}
        self._cause: Key | None = None
        self.extend(findings)

    def __iter__(self) -> Iterator[Finding]:
        return iter(self._found.values())

    def __len__(self) -> int:
        return len(self._found)

    @property
    def ok(self) -> bool:
        return all(finding.severity != "error" for finding in self)

    def add(self, finding: Finding) -> None:
        key = finding.key
        if self._cause is None:
            if finding.spoils:
                self._cause, self._found[key] = key, finding
        else:
            cause = self._found[self._cause]
            # The first cause carries every spoilt name, so that none is lost with an echo.
            self._found[self._cause] = cause._replace(spoils=cause.spoils | finding.spoils)
            if finding.follows_from(cause):
                return
        self._found.setdefault(key, finding)

    def spoil(self, names: Iterable[str]) -> None:
        """Blame the first error for these names, as they are typed and as templates spell them."""
        spoils = {spelt for name in names for spelt in (name, re.sub("[- ]", "_", name))}
        if error := next((finding for finding in self if finding.severity == "error"), None):
            self.add(error._replace(spoils=error.spoils | spoils))

    def extend(self, findings: Iterable[Finding]) -> None:
        for finding in findings:
            self.add(finding)

    def raise_first_error(self) -> None:
        for finding in self:
            if finding.severity == "error":
                raise Fault.of(finding)

    def clear(self) -> None:
        self._found.clear()
        self._cause = None

    def tag(self, since: int, lenient: bool = False, **data: Any) -> None:
        """Add `data` to the findings that came after there were `since` of them.

        If `lenient`, the errors among them become warnings.
        """
        for key in list(islice(reversed(self._found), len(self._found) - since)):
            found = self._found[key]
            severity = "warning" if lenient and found.severity == "error" else found.severity
            self._found[key] = found._replace(severity=severity, data={**data, **found.data})

    def error(
        self,
        code: str,
        message: str,
        place: Place | None = None,
        hint: str = "",
        details: Sequence[str] = (),
        **data: Any,
    ) -> None:
        self.add(Finding("error", code, message, place, hint, tuple(details), data))

    def warning(
        self,
        code: str,
        message: str,
        place: Place | None = None,
        hint: str = "",
        details: Sequence[str] = (),
        **data: Any,
    ) -> None:
        self.add(Finding("warning", code, message, place, hint, tuple(details), data))

    def note(
        self,
        code: str,
        message: str,
        place: Place | None = None,
        hint: str = "",
        details: Sequence[str] = (),
        **data: Any,
    ) -> None:
        self.add(Finding("note", code, message, place, hint, tuple(details), data))
