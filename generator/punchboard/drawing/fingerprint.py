"""Fingerprints of what a face looks like, the same in every run.

They are taken from the scene, so an edit changes a fingerprint exactly when it changes the print.
"""

from hashlib import blake2b
from struct import Struct

from punchboard.drawing.scene import Group, Mark, Picture, Scene, Stamp
from punchboard.drawing.text.runs import GlyphRun, Word

_numbers = Struct("<4f").pack


def _digest(data: bytes) -> bytes:
    return blake2b(data, digest_size=8).digest()


def _plain(value: object) -> object:
    """Tuples without their names, and numbers without the noise of arithmetic."""
    if isinstance(value, tuple):
        return [_plain(part) for part in value]
    return round(value * 1000) if isinstance(value, int | float) else value


class _Tokens(dict[object, bytes]):
    """A short stand-in for each word, colour, outline and shape that a deck keeps using."""

    def __missing__(self, value: object) -> bytes:
        described = value
        if isinstance(value, Word):
            described = value.font.name, value.text, value.advance, value.glyphs
        token = self[value] = _digest(ascii(_plain(described)).encode())
        return token


class Fingerprints:
    """Remembers what it has seen, since a deck's faces share most of their marks."""

    def __init__(self) -> None:
        self._tokens = _Tokens()
        self._by_identity: dict[int, bytes] = {}
        # Holding each object stops its identity from passing to another.
        self._held: list[object] = []

    def of(self, *faces: Scene | None) -> str:
        return _digest(b"".join(map(self._scene, faces))).hex()

    def _scene(self, scene: Scene | None) -> bytes:
        if scene is None:
            return b"-"
        if (known := self._by_identity.get(id(scene))) is None:
            sheet = self._tokens[scene.width, scene.height, *scene[3:]]
            known = self._by_identity[id(scene)] = sheet + self._marks(scene.marks)
            self._held.append(scene)
        return known

    def _marks(self, marks: tuple[Mark, ...]) -> bytes:
        token, seen = self._tokens.__getitem__, self._by_identity.get
        parts: list[bytes] = []
        for mark in marks:
            if type(mark) is GlyphRun:
                words, x, y, size, colour, halo, stretch, _ = mark
                parts += map(token, words)
                parts += _numbers(x, y, size, stretch), token((colour, halo))
            else:
                parts.append(seen(id(mark)) or self._mark(mark))
        return _digest(b"".join(parts))

    def _mark(self, mark: Mark) -> bytes:
        if isinstance(mark, Group):
            known = self._tokens[mark[1:]] + self._marks(mark.marks)
        elif isinstance(mark, Stamp):
            known = self._marks(mark.marks)
        elif isinstance(mark, Picture):
            known = self._tokens[mark.bitmap.digest, mark.box]
        else:
            known = self._tokens[mark]
        self._by_identity[id(mark)] = known
        self._held.append(mark)
        return known
