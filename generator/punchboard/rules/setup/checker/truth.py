"""Yes, no, or None where a partial setup does not say."""

from collections.abc import Iterable

Truth = bool | None


def every(truths: Iterable[Truth]) -> Truth:
    result: Truth = True
    for truth in truths:
        if truth is False:
            return False
        result = result and truth
    return result


def some(truths: Iterable[Truth]) -> Truth:
    return opposite(every(map(opposite, truths)))


def opposite(truth: Truth) -> Truth:
    return None if truth is None else not truth


def agreed(truths: Iterable[Truth]) -> Truth:
    """The answer, if it is the same whichever case is so."""
    found = set(truths)
    return found.pop() if len(found) == 1 else None if found else False
