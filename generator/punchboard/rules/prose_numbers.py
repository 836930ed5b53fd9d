"""Finds numbers typed in the rules that the manifest contradicts.

A false alarm teaches designers to ignore the check. So a sentence is judged only where it plainly
states a deal, a total or the player range, and any reading that the manifest supports clears it.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from punchboard.core.findings import Findings, Place
from punchboard.core.values import as_text
from punchboard.core.wording import listed, spans
from punchboard.model.component import Component
from punchboard.model.game import Game
from punchboard.model.rulebook import slug

FILLED = "\ufffc"
"""Stands in a sentence for a value from the manifest, which cannot be stale."""

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_WORDS = {word: n for n, word in enumerate(_SMALL.split())}
_WORDS |= {word: 10 * n for n, word in enumerate(_TENS.split(), 2)}
_ONES = "|".join(_SMALL.split()[1:10])
_UNDER_100 = f"(?:{_TENS.replace(' ', '|')})(?:[- ](?:{_ONES}))?|{_SMALL.replace(' ', '|')}"
_NUMBER = (
    rf"(?<![\w.,/–-])(?:[0-9]{{1,3}}(?:,[0-9]{{3}})|[0-9]{{1,6}}"
    rf"|(?:a|{_ONES}) hundred(?: (?:and )?(?:{_UNDER_100}))?|{_UNDER_100})\b"
)
_END = _NUMBER.partition(")")[2]
_AMOUNT = rf"(?P<number>{_NUMBER})[ -](?=(?P<words>[^\W\d]+(?: [^\W\d]+){{0,3}}))"
_RANGE = rf"(?P<low>{_NUMBER}) ?(?:to|[-–]) ?(?P<high>{_END}) players\b"
_ASIDE = (
    r"varia(nt|tion)|option|advanced|example|solo|team|house rule|expansion|module|scenario"
    r"|short(er)? game|long(er)? game|first game|beginner|original|source"
)
_BY_COUNT = rf"(?:{_END}|{FILLED}|more|fewer)\+?[ -]players?\b"
_CONDITION = (
    r"\b(if|unless|when|whenever|instead|may|might|could|can|up to|at least|at most|more|extra"
    r"|another|additional|further|new|remaining|other|left|about|than|or|except|only|not|per)\b"
)
_DEALS = r"\b(deals?|dealt|gives?|(starts?|begins?) with|receives?|gets?|takes?|draws?)\b"
_DEALS += r"( (out|each player|every player|everyone|a hand of))* $"
_TOTALS = r"\b((deck|box|game|set) (has|holds|contains|includes|uses|comes with|consists of)"
_TOTALS += r"|deck of|there are|shuffle (all|the|all the))( a total of)? $"


class Sentence(NamedTuple):
    """`lines` has each character's source line, and `before` the paragraph's earlier sentences."""

    text: str
    file: str
    lines: Sequence[int]
    headings: str
    before: str
    opens_item: bool

    def place(self, offset: int) -> Place:
        return Place(self.file, self.lines[offset])


def _has(pattern: str, text: str) -> bool:
    return re.search(pattern, text, re.I) is not None


def _value(typed: str) -> int:
    if typed[0].isdigit():
        return int(typed.replace(",", ""))
    total = 0
    for word in re.split("[ -]", typed.lower()):
        total = max(total, 1) * 100 if word == "hundred" else total + _WORDS.get(word, 0)
    return total


def check_numbers(game: Game, sentences: Sequence[Sentence], findings: Findings) -> None:
    for sentence in sentences:
        if _has(_ASIDE, f"{sentence.headings} {sentence.before} {sentence.text}"):
            continue
        if _has(_BY_COUNT, sentence.headings):
            continue
        _check_range(game, sentence, findings)
        conditional = _has(_CONDITION, sentence.text) or _has(r"\b(if|when)\b", sentence.before)
        if (
            conditional
            or _has(_BY_COUNT, sentence.text)
            or _has(f"with {_BY_COUNT}", sentence.before)
        ):
            continue
        for match in re.finditer(_AMOUNT, sentence.text, re.I):
            _check_amount(game, sentence, match, findings)


def _check_range(game: Game, sentence: Sentence, findings: Findings) -> None:
    counts = game.about.player_counts
    for match in re.finditer(_RANGE, sentence.text, re.I):
        before, after = sentence.text[: match.start()], sentence.text[match.end() :]
        stated = _has(r"\b(game|is)\b[^,:]* for $", before) and not _has(
            r"best|ideal|\buse", before
        )
        alone = _has(r"^\s*(for )?$", before) and _has(r"^\s*($|[,·|]? ?(age|\d+\S* min))", after)
        low, high = _value(match["low"]), _value(match["high"])
        if (stated or (alone and not sentence.opens_item)) and (low, high) != (
            counts[0],
            counts[-1],
        ):
            message = f"the rules say '{match[0]}', but the game takes {spans(counts)}"
            hint = "correct one of them; the cover already shows the range"
            place = sentence.place(match.start())
            findings.warning(
                "stale-number", message, place, hint, expected=list(counts), actual=[low, high]
            )


def _check_amount(game: Game, sentence: Sentence, match: re.Match[str], findings: Findings) -> None:
    number, words = _value(match["number"]), match["words"].lower().split()
    before = sentence.text[: match.start()]
    named = next(((n, found) for n in (3, 2, 1) if (found := _meant(game, words[:n]))), None)
    if not named:
        return
    length, components = named
    said = f"{match[0]}{' '.join(match['words'].split()[:length])}"
    after = sentence.text[match.start() + len(said) :]
    dealt = list(_dealt(game, components))
    if _has(_DEALS, before) and _is_setup(sentence, before):
        to_seats = sorted({amount for amount, seat in dealt if seat})
        typed = {
            _value(n) for step in game.setup.values() for n in re.findall(r"\d{1,6}", step.text)
        }
        allowed = {amount for amount, _ in dealt} | typed | {c.total for c in components}
        if not to_seats or number in allowed:
            return
        truth, expected = f"the setup deals {listed(to_seats, 'or')}", to_seats[0]
        hint = "put the number under `values`, and write {{ its_name }} here and in the setup"
    elif _states_total(sentence, before, after, number):
        if number in _totals(components) | {amount for amount, _ in dealt}:
            return
        closest = min(components, key=lambda component: abs(component.total - number))
        truth, expected = f"{closest.id} has {closest.total:,}", closest.total
        hint = f"write {{{{ {closest.id.replace('-', '_')}.total }}}} in place of the number"
    else:
        return
    message = f"the rules say '{said}', but {truth}"
    place = sentence.place(match.start())
    findings.warning("stale-number", message, place, hint, expected=expected, actual=number)


def _is_setup(sentence: Sentence, before: str) -> bool:
    """Whether this hands pieces to the players before play, and not during it."""
    text = sentence.text
    if _has(r"\b(turn|round|phase|later|after|again|then discards?)s?\b", text):
        return False
    dealing = _has(r"\bdeal", before) and not _has(
        r"\b(table|middle|cent(re|er)|row|pile)s?\b", text
    )
    if not dealing and not _has(r"\b(each|every) (player|person)|everyone|\beach\s*$", text):
        return False
    if _has(
        r"set[ -]?up|setting up|prepar|before (you|play|the game)|getting (ready|started)",
        sentence.headings,
    ):
        return True
    untitled = not sentence.headings or _has(r"^(the )?(rules|how to play)$", sentence.headings)
    return (untitled and dealing) or _has(r"(start|begin)s? (with|the game)|to (start|begin)", text)


def _states_total(sentence: Sentence, before: str, after: str, number: int) -> bool:
    if _has(r"^ (of|in|on|for|with|that|from|each|face|you)\b", after):
        return number >= 10 and _has(r"^ in (the (deck|box|game)|all|total)\b", after)
    in_contents = _has(r"contents|components|in the box|what you (need|get)", sentence.headings)
    if in_contents and sentence.opens_item and not before.strip():
        return True
    personal = _has(r"\b(your|their|own|each|every|make|build|form|into|starting)\b", before)
    return number >= 10 and not personal and (_has(_TOTALS, before) or _has(r"^ deck\b", after))


def _meant(game: Game, words: list[str]) -> list[Component]:
    """The components that `cards` or `action cards` could mean."""
    stems = [word.rstrip("s") for word in words]
    found = []
    for component in game.components.values():
        own = {word.rstrip("s") for word in slug(f"{component.id} {component.name}").split("-")}
        nouns = own | {component.kind.rstrip("s")}
        if stems[-1] in nouns - {"of", "the", "and", "player"} and own >= set(stems[:-1]):
            found.append(component)
    return found


def _dealt(game: Game, components: list[Component]) -> Iterator[tuple[int, bool]]:
    """Every amount of these that the setup hands out, and whether it goes to a player."""
    ids = {component.id for component in components}
    held: Counter[int] = Counter()
    for step in game.setup.values():
        for draw, hand in step.hands():
            sorts = [sort for sort in draw.sorts if sort.component in ids]
            if not sorts:
                continue
            seat = bool(hand.pile.seat) and not step.board
            amounts = list(range(hand.each.least, min(hand.each.most, hand.each.least + 200) + 1))
            if step.mode != "counted":
                share = sum(sort.copies for sort in sorts) // len(draw.hands)
                amounts, seat = [*amounts, share, share + 1], False
            yield from ((amount, seat) for amount in amounts)
            yield from ((n, False) for n in (step.look_at, hand.count and hand.count.most) if n)
            held[hand.pile.seat] += hand.each.most
    yield from ((amount, False) for amount in held.values())
    yield sum(component.total for component in components) - held.total(), False


def _totals(components: list[Component]) -> set[int]:
    """Whole components, several together, and the groups that any one field makes."""
    sums = {0}
    for component in components[:10]:
        sums |= {total + component.total for total in sums}
    for component in components:
        groups: Counter[tuple[str, str]] = Counter()
        for item in component.items:
            for field, value in item.fields.items():
                groups[field, as_text(value)] += item.copies
        sums |= {component.total, *groups.values()}
    return sums
