"""Keeps what was read from each file for as long as the file stays the same."""

import zlib
from collections.abc import Callable, Hashable
from typing import Any, TypeVar

from punchboard.core import limits
from punchboard.core.findings import Findings
from punchboard.core.folder import Asset

T = TypeVar("T")

_MOST_FILES = 32
_kept: dict[Hashable, tuple[Hashable, Any, Findings]] = {}


def _stamp(asset: Asset) -> Hashable:
    """A checksum too, because a file can be saved twice within one tick of the disk's clock."""
    try:
        status = asset.path.stat()
        if status.st_size > limits.FILE_BYTES.most or not asset.path.is_file():
            return None
        return status.st_size, status.st_mtime_ns, zlib.crc32(asset.path.read_bytes())
    except OSError:
        return None


def remembered(asset: Asset, how: Hashable, findings: Findings, read: Callable[[Findings], T]) -> T:
    """What `read` gives, with its findings. `how` tells ways of reading one file apart."""
    stamp = _stamp(asset)
    if stamp is None:
        return read(findings)
    kept = _kept.pop((asset, how), None)
    if kept is None or kept[0] != stamp:
        found = Findings()
        try:
            kept = stamp, read(found), found
        finally:
            findings.extend(found)
    _kept[asset, how] = kept
    for oldest in list(_kept)[:-_MOST_FILES]:
        _kept.pop(oldest, None)
    findings.extend(kept[2])
    result: T = kept[1]
    return result
