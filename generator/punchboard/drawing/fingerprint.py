"""Fingerprints of what a face looks like, the same in every run.

They are taken from the scene, so an edit changes a fingerprint exactly when it changes the print.
"""

from hashlib import blake2b
from struct import Struct

from punchboard.core.geometry import Transform
from punchboard.drawing.scene import Group, Mark, Picture, Scene, Stamp
from punchboard.drawing.text.runs import GlyphRun, Word

_pack_run = Struct("<4f").pack
_pack_transform = Struct("<6f").pack
_STILL = Transform()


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
        if isinstance(value, Word):
            text = f"{value.font.name}\0{value.text}\0{value.advance}\0"
            token = text.encode(errors="replace")
        else:
            token = _digest(ascii(_plain(value)).encode())
        self[value] = token
        return token


class Fingerprints:
    """Remembers what it has seen, since a deck's faces share most of their marks."""

    def __init__(self) -> None:
        self._tokens = _Tokens()
        self._by_identity: dict[int, bytes] = {}
        # Holding each object stops its identity from passing to another.
        self._held: list[object] = []

    def of(self, front: Scene | None, back: Scene | None = None) -> str:
        parts = self._scene(front) if front else []
        if back:
            parts.append(self._by_identity.get(id(back)) or self._keep(back, self._scene(back)))
        return _digest(b"".join(parts)).hex()

    def _scene(self, scene: Scene) -> list[bytes]:
        width, height, marks, background, cut, folds = scene
        parts = [self._tokens[width, height, background, cut, folds]]
        self._add(marks, parts)
        return parts

    def _add(self, marks: tuple[Mark, ...], parts: list[bytes]) -> None:
        token, seen = self._tokens.__getitem__, self._by_identity.get
        for mark in marks:
            if type(mark) is GlyphRun:
                words, x, y, size, colour, halo, stretch, _ = mark
                parts += map(token, words)
                parts += _pack_run(x, y, size, stretch), token((colour, halo) if halo else colour)
            elif type(mark) is Group:
                within, transform, clip, opacity, _ = mark
                parts += (
                    _pack_transform(*(transform or _STILL)),
                    token((clip, opacity, len(within))),
                )
                self._add(within, parts)
            else:
                parts.append(seen(id(mark)) or self._keep(mark, self._parts(mark)))

    def _parts(self, mark: Mark) -> list[bytes]:
        if isinstance(mark, Stamp):
            parts: list[bytes] = []
            self._add(mark.marks, parts)
            return parts
        return [self._tokens[(mark.bitmap.digest, mark.box) if isinstance(mark, Picture) else mark]]

    def _keep(self, shared: object, parts: list[bytes]) -> bytes:
        self._held.append(shared)
        known = self._by_identity[id(shared)] = _digest(b"".join(parts))
        return known
