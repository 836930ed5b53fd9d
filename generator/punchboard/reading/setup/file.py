"""Setup files: what a person, or `punchboard setup`, says is on the table."""

import re
from collections.abc import Callable, Mapping
from typing import NamedTuple

from punchboard.core.findings import Fault, Findings, Place
from punchboard.core.values import Value
from punchboard.core.wording import listed, suggestion
from punchboard.model.board import folded
from punchboard.model.deal import Written, WrittenStep
from punchboard.model.game import Game
from punchboard.model.setup import PLAYERS, Step
from punchboard.reading.boards.text_map import read_map
from punchboard.reading.forms import mapping, scalar_text
from punchboard.reading.nodes import (
    ListNode,
    MapNode,
    Node,
    ScalarNode,
    is_null,
    items_of,
    value_of,
)
from punchboard.reading.setup.pieces import UNKNOWN, Catalogue, Named, whole_number

_KEYS = ("players", "options", "variants", "steps", "legend", "seed", "game", "generator")
_BARE = ("-", "_", "~")
_SEAT = re.compile(r"(?:player|seat|p)? ?0*([0-9]{1,3})", re.IGNORECASE)


class SetupFile(NamedTuple):
    """A file's choices, which decide the game that its steps are read against."""

    players: int | None
    options: Mapping[str, Value]
    variants: tuple[str, ...] | None
    steps: MapNode
    legend: MapNode
    places: Mapping[str, Place]


def read_setup_file(node: Node, findings: Findings) -> SetupFile:
    """Raises `Fault` if it cannot be a setup at all."""
    nothing = ScalarNode("", node.place)
    top = node if isinstance(node, MapNode) else mapping(nothing)
    entries = {key.strip().lower(): entry for key, entry in top.entries.items()}
    for key in top.entries:
        if key.strip().lower() not in _KEYS:
            hint = suggestion(key, _KEYS) if "steps" in entries else "put each step under `steps:`"
            findings.error("unknown-key", f"a setup has no key '{key}'", top.places[key], hint)
    if "steps" not in entries:
        hint = "write `steps:` with the steps under it, as `punchboard setup -o x.yaml` does"
        raise Fault("missing-key", "a setup needs 'steps'", node.place, hint)
    variants = entries.get("variants", nothing)
    options = mapping(entries.get("options", nothing)).entries
    return SetupFile(
        whole_number(entries["players"], "`players`") if "players" in entries else None,
        {name: value_of(ScalarNode(scalar_text(v), v.place)) for name, v in options.items()},
        None if is_null(variants) else tuple(map(scalar_text, items_of(variants))),
        mapping(entries["steps"]),
        mapping(entries.get("legend", nothing)),
        {key.strip().lower(): place for key, place in top.places.items()},
    )


def seats_named(file: SetupFile, game: Game) -> int:
    """The highest seat that the file gives a hand to, in steps that deal to every player."""
    seats = [0]
    for key, node in file.steps.entries.items():
        piles = game.setup[key].piles if key in game.setup else ()
        if isinstance(node, MapNode) and sum(p.to == PLAYERS for p in piles) == game.players:
            matches = (_SEAT.fullmatch(name.strip()) for name in node.entries)
            seats += [int(match[1]) for match in matches if match]
    return max(seats)


def read_steps(file: SetupFile, game: Game, findings: Findings) -> dict[str, WrittenStep]:
    """Each step that the file gives. What cannot be read is reported, and counts as unknown."""
    moving = {folded(step.id): step for step in game.setup.values() if step.draws}
    written = {}
    for key, node in file.steps.entries.items():
        step, place = game.setup.get(key) or moving.get(folded(key)), file.steps.places[key]
        if step is None:
            hint = suggestion(key, (step.id for step in moving.values()))
            message = f"the game has no setup step '{key}' for these players and options"
            findings.error("unknown-key", message, place, hint)
        elif step.id in written:
            message = f"the step {step.id} is given twice"
            findings.error("duplicate-key", message, place, "keep one of them")
        elif step.draws and not is_null(node):
            written[step.id] = _StepReader(step, game, file.legend, findings).read(node, place)
    return written


class _StepReader:
    def __init__(self, step: Step, game: Game, legend: MapNode, findings: Findings) -> None:
        self.step, self.game, self.legend, self.findings = step, game, legend, findings
        self.catalogue = Catalogue(step, game)
        self.seats = [*dict.fromkeys(pile.seat for pile in step.piles if pile.seat)]
        self.pieces: list[Written] = []
        self.whole = True

    def read(self, node: Node, place: Place) -> WrittenStep:
        self._try(lambda: self._on_board(node, 0) if self.step.board else self._off_board(node))
        return WrittenStep(tuple(self.pieces), place, self.whole)

    def _try(self, read: Callable[..., None], *arguments: object) -> None:
        try:
            read(*arguments)
        except Fault as fault:
            self.whole = False
            self.findings.add(fault.at(self.step.place).finding)

    def _add(self, named: list[Named], to: str, seat: int, space: str) -> None:
        for sorts, placed_by, place in named:
            if placed_by and placed_by not in ([seat] if seat else self.seats):
                message = f"player {placed_by} does not place this piece in {self.step.id}"
                raise Fault("bad-value", message, place, "correct `placed_by`, or remove it")
            self.pieces.append(Written(to, seat or placed_by, space, sorts, place))

    def _add_node(self, node: Node, to: str, seat: int, space: str = "") -> None:
        """A list is read piece by piece, so that one run reports every slip in it."""
        if isinstance(node, ListNode):
            for item in node.items:
                self._try(self._add_node, item, to, seat, space)
            return
        try:
            self._add(self.catalogue.pieces(node), to, seat, space)
        except Fault as fault:
            if space:
                marked = {**fault.finding.data, "board": to, "spaces": [space]}
                fault.finding = fault.finding._replace(data=marked)
            raise

    def _seat(self, key: str) -> int:
        match = _SEAT.fullmatch(key.strip())
        return int(match[1]) if match and int(match[1]) in self.seats else 0

    def _off_board(self, node: Node) -> None:
        targets = [*dict.fromkeys(pile.to for pile in self.step.piles)]
        keys = list(node.entries) if isinstance(node, MapNode) else []
        keyed = bool(keys) and all(
            folded(key) in map(folded, targets) or self._seat(key) for key in keys
        )
        if not keyed and len(targets) == 1 and (targets != [PLAYERS] or len(self.seats) == 1):
            self._add_node(node, targets[0], 0)
        elif isinstance(node, MapNode):
            for key in keys:
                self._try(self._hand, key, node, targets)
        elif (
            isinstance(node, ListNode)
            and targets == [PLAYERS]
            and len(node.items) == len(self.seats)
        ):
            for seat, item in zip(self.seats, node.items, strict=True):
                self._try(self._add_node, item, PLAYERS, seat)
        else:
            names = [str(pile.seat) if pile.to == PLAYERS else pile.to for pile in self.step.piles]
            hint = f"write {{{', '.join(f'{name}: […]' for name in names[:3])}}} and so on"
            raise Fault("bad-value", f"{self.step.id} must say who has what", node.place, hint)

    def _hand(self, key: str, node: MapNode, targets: list[str]) -> None:
        entry, places = node.entries[key], [target for target in targets if target != PLAYERS]
        if seat := self._seat(key):
            self._add_node(entry, PLAYERS if PLAYERS in targets else targets[0], seat)
        elif place := next((name for name in places if folded(name) == folded(key)), None):
            self._add_node(entry, place, 0)
        else:
            message = f"{self.step.id} deals nothing to '{key}'"
            hint = f"it deals to {listed([*self.seats, *places])}; is `players:` right?"
            self.findings.error("wrong-pieces", message, node.places[key], hint, step=self.step.id)

    def _on_board(self, node: Node, seat: int) -> None:
        board = self.game.boards[self.step.board]
        if isinstance(node, ListNode) and not node.items:
            return
        if not isinstance(node, MapNode):
            self._map(node, self.legend, seat)
            return
        seen: dict[str, str] = {}
        for key, entry in node.entries.items():
            space, place = board.find(key), node.places[key]
            spaces_inside = isinstance(entry, MapNode) and all(map(board.find, entry.entries))
            if not seat and self._seat(key) and (spaces_inside or not space):
                self._try(self._on_board, entry, self._seat(key))
            elif space and seen.setdefault(space, key) != key:
                message = f"'{key}' and '{seen[space]}' are the same space"
                self.findings.error("duplicate-key", message, place, "keep one of them")
            elif space:
                self._try(self._add_node, entry, board.id, seat, space)
            elif key == "map":
                legend = mapping(node.entries.get("legend", self.legend))
                self._try(self._map, entry, legend, seat)
            elif key == "count" and len(node.entries) == 1:
                message = f"{self.step.id} must say which space has what"
                raise Fault("bad-value", message, place, "name the spaces, or leave the step out")
            elif key != "legend" or "map" not in node.entries:
                self.whole = False
                message = f"{board.id} has no space '{key}'"
                self.findings.error("unknown-space", message, place, suggestion(key, board.spaces))

    def _map(self, node: Node, legend: MapNode, seat: int) -> None:
        board = self.game.boards[self.step.board]
        lines = node.text.split("\n") if isinstance(node, ScalarNode) else []
        rows = [number for number, line in enumerate(lines, 1) if line.strip()]
        for space, symbols in read_map(node, board).items():
            row, place = board.spaces[space].fields.get("row"), node.place
            if isinstance(row, int) and len(rows) >= row and len(lines) > 1 and place.line:
                place = place._replace(line=place.line + rows[row - 1])
            whole = symbols in legend.entries or "+" not in symbols.strip("+")
            for symbol in (symbols,) if whole else symbols.split("+"):
                self._try(self._symbol, symbol, space, legend, seat, place)

    def _symbol(self, symbol: str, space: str, legend: MapNode, seat: int, place: Place) -> None:
        board, catalogue = self.game.boards[self.step.board], self.catalogue
        if symbol in legend.entries:
            named = [
                (sorts, by, place) for sorts, by, _ in catalogue.pieces(legend.entries[symbol])
            ]
        elif (sorts := catalogue.called(symbol, place)) or symbol == UNKNOWN:
            named = [(sorts, 0, place)]
        elif symbol in (*_BARE, board.spaces[space].text("symbol")):
            named = []
        else:
            named = [(catalogue.starting(symbol, place), 0, place)]
        self._add(named, board.id, seat, space)
