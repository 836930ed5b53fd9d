"""What a setup step can take from: the box, and whatever earlier steps laid out."""

from collections.abc import Iterable

from punchboard.core.findings import Fault, Place
from punchboard.core.wording import listed, suggestion
from punchboard.model.selector import Pile, SameAs, Selector
from punchboard.model.setup import PLAYERS, Sort, Step, with_article
from punchboard.reading.context import Context
from punchboard.reading.kinds import KINDS
from punchboard.reading.selectors import Vocabulary, piece_vocabulary


class Supplies:
    """The piles so far, with every sort of piece that each could hold."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._sorts: dict[Pile, tuple[Sort, ...]] = {}
        self._steps: dict[str, Step] = {}
        self._absent: set[str] = set()

    def add(self, step: Step) -> None:
        self._steps[step.id] = step
        for draw, hand in step.hands():
            self._sorts[hand.pile] = draw.sorts

    def leave_out(self, names: Iterable[str]) -> None:
        """A step that does not happen leaves its places empty, yet they may still be named."""
        self._absent.update(names)

    def _laid_out(self, name: str, seat: int) -> list[Pile]:
        piles = [pile for pile in self._sorts if pile.step and name in (pile.to, pile.step)]
        if seat and any(pile.to == PLAYERS for pile in piles):
            return [pile for pile in piles if pile.to == PLAYERS and pile.seat == seat]
        return piles

    def in_hands(self, names: Iterable[str]) -> bool:
        """Whether `names` reach into the players' hands."""
        return any(pile.to == PLAYERS for name in names for pile in self._named(name, 0))

    def _named(self, name: str, seat: int) -> list[Pile]:
        piles = self._laid_out(name, seat)
        if name in self._context.components:
            return [Pile("", name), *(pile for pile in piles if pile.to == name)]
        return [pile for pile in piles if pile.to == name] or piles

    def sources(self, names: Iterable[str], seat: int, place: Place) -> tuple[Pile, ...]:
        found: dict[Pile, None] = {}
        for name in names:
            piles = self._named(name, seat)
            if not piles and not self._laid_out(name, 0) and name not in self._absent:
                known = [*self._context.components, *self._names()]
                message = f"there is no component or earlier place called '{name}'"
                raise Fault("unknown-name", message, place, suggestion(name, known))
            if any(pile.step and self._steps[pile.step].board for pile in piles):
                hint = "take them from their component, before the step that places the others"
                message = f"'{name}' is on a board, and a step cannot take pieces off a board"
                raise Fault("bad-value", message, place, hint)
            found.update(dict.fromkeys(piles))
        return tuple(found)

    def _names(self) -> list[str]:
        laid_out = (pile for pile in self._sorts if pile.step)
        return [*dict.fromkeys(name for pile in laid_out for name in (pile.step, pile.to))]

    def sorts(self, piles: Iterable[Pile], which: Selector) -> tuple[Sort, ...]:
        found = dict.fromkeys(sort for pile in piles for sort in self._held(pile))
        return tuple(sort for sort in found if which.accepts(sort.fields) is not False)

    def _held(self, pile: Pile) -> tuple[Sort, ...]:
        if pile not in self._sorts:
            component = self._context.components[pile.to]
            self._sorts[pile] = tuple(
                Sort(component.id, index, component.label(item), item.fields, item.copies)
                for index, item in enumerate(component.items)
                if item.copies
            )
        return self._sorts[pile]

    def _components(self, piles: Iterable[Pile]) -> list[str]:
        found: dict[str, None] = {}
        for pile in piles:
            held = (sort.component for sort in self._held(pile)) if pile.step else (pile.to,)
            found.update(dict.fromkeys(held))
        return list(found)

    def vocabulary(self, piles: Iterable[Pile]) -> Vocabulary:
        components = self._context.components
        if not (names := self._components(piles)):
            return piece_vocabulary(components.values())
        return piece_vocabulary((components[name] for name in names), f"piece of {listed(names)}")

    def noun(self, piles: Iterable[Pile]) -> tuple[str, str]:
        kinds = {self._context.components[name].kind for name in self._components(piles)}
        if len(kinds) != 1 or kinds == {"parts"}:
            return "piece", "pieces"
        kind = KINDS[kinds.pop()]
        return kind.singular, kind.plural

    def in_words(self, piles: Iterable[Pile]) -> str:
        def name(pile: Pile) -> str:
            if not pile.step:
                return with_article(self._context.components[pile.to].name)
            return "their hand" if pile.to == PLAYERS else with_article(pile.to)

        return listed(dict.fromkeys(map(name, piles))) or "an empty place"

    def untouched(self, piles: tuple[Pile, ...], sorts: tuple[Sort, ...]) -> bool:
        wanted = set(sorts)
        return not any(
            any(pile in piles for pile in draw.sources) and not wanted.isdisjoint(draw.sorts)
            for step in self._steps.values()
            for draw in step.draws
        )

    def earlier(self, name: str, seat: int, place: Place) -> list[Pile]:
        """The piles of an earlier step or place: the seat's own, if it has any."""
        piles = self._laid_out(name, seat)
        if not piles and not self._laid_out(name, 0) and name not in self._absent:
            message = f"there is no earlier step or place called '{name}'"
            raise Fault("unknown-name", message, place, suggestion(name, self._names()))
        return [pile for pile in piles if pile.seat == seat] or piles

    def seats_at(self, name: str) -> set[int]:
        """Whose piles an earlier step or place has; 0 is nobody's."""
        return {pile.seat for pile in self._laid_out(name, 0)}

    def held(self, piles: Iterable[Pile]) -> tuple[Sort, ...]:
        return self.sorts(piles, Selector())

    def most_in(self, pile: Pile) -> int:
        """The most pieces that a step could have put in a pile."""
        step, copies = self._steps[pile.step], sum(sort.copies for sort in self._held(pile))
        hand = next(hand for _, hand in step.hands() if hand.pile == pile)
        if step.mode != "counted" or (step.board and not hand.count):
            return copies
        return min(copies, hand.each.most * (hand.count.most if hand.count else 1))

    def hides(self, piles: Iterable[Pile]) -> bool:
        return any(self._steps[pile.step].hidden for pile in piles)

    def same_as(self, field: str, reference: str, place: Place, seat: int) -> SameAs:
        """What `step.field` refers to. A bare `step` means its field of the same name."""
        name, _, other = reference.partition(".")
        piles = self.earlier(name, seat, place)
        vocabulary = self.vocabulary(piles)
        for board in dict.fromkeys(self._steps[pile.step].board for pile in piles):
            spaces = self._context.boards[board].spaces.values() if board else ()
            vocabulary = vocabulary._replace(rows=(*vocabulary.rows, *(s.fields for s in spaces)))
        return SameAs(field, name, vocabulary.field(other or field, place), tuple(piles))

    def gives_away(self, where: Selector, board: str) -> bool:
        """Whether seeing which spaces were picked by `where` would reveal a hidden piece."""
        if any(self.hides(same.piles) for same in where.references):
            return True
        avoids = any(part.empty is not None for part in where.parts())
        return avoids and any(step.secret and step.board == board for step in self._steps.values())
