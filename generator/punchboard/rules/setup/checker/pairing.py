"""Pairs things that are wanted with things that there are, as many as can be."""

from collections.abc import Hashable, Mapping, Sequence
from itertools import pairwise
from typing import TypeVar

Want = TypeVar("Want", bound=Hashable)
Offer = TypeVar("Offer", bound=Hashable)


def pair_off(
    wants: Mapping[Want, int], suits: Mapping[Want, Sequence[Offer]], offers: Mapping[Offer, int]
) -> dict[Want, dict[Offer, int]]:
    """How many of each offer each want gets. Where not all can be met, later wants go short."""
    spare = dict(offers)
    got: dict[Want, dict[Offer, int]] = {want: {} for want in wants}
    holders: dict[Offer, dict[Want, None]] = {offer: {} for offer in offers}

    def chain(start: Want) -> list[tuple[Want, Offer]]:
        """Swaps that end at a spare offer: each want takes one that the next gives up."""
        paths: dict[Want, list[tuple[Want, Offer]]] = {start: []}
        queue = [start]
        for want in queue:
            for offer in suits[want]:
                if spare[offer]:
                    return [*paths[want], (want, offer)]
                for holder in holders[offer]:
                    if holder not in paths and got[holder][offer]:
                        paths[holder] = [*paths[want], (want, offer)]
                        queue.append(holder)
        return []

    for start, missing in wants.items():
        direct = ([(start, offer)] for offer in suits[start] if spare[offer])
        while missing and (swaps := next(direct, None) or chain(start)):
            given_up = [(after[0], before[1]) for before, after in pairwise(swaps)]
            number = min(missing, spare[swaps[-1][1]], *(got[w][o] for w, o in given_up))
            for want, offer in given_up:
                got[want][offer] -= number
            for want, offer in swaps:
                got[want][offer] = got[want].get(offer, 0) + number
                holders[offer][want] = None
            spare[swaps[-1][1]] -= number
            missing -= number
    return got
