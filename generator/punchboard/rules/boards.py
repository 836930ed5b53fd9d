"""Checks each board: its count, its connections, and the cards that name its spaces."""

from collections import Counter
from collections.abc import Mapping

from punchboard.core.findings import Findings
from punchboard.core.values import as_text
from punchboard.core.wording import counted, listed, suggestion
from punchboard.model.board import Board
from punchboard.model.component import Component
from punchboard.model.game import Game
from punchboard.rules.board_fit import check_holds, check_steps_fit
from punchboard.rules.collisions import check_collisions


def check_boards(game: Game, findings: Findings) -> None:
    for board in game.boards.values():
        _check_total(board, findings)
        _check_connected(board, findings)
        check_holds(board, game, findings)
    for component in game.components.values():
        _check_names(component, game, findings)
    check_steps_fit(game, findings)
    for board in game.boards.values():
        if board.printed:
            check_collisions(board, game, findings)


def _check_total(board: Board, findings: Findings) -> None:
    stated, actual = board.stated_total, len(board.cells)
    if stated is None or stated == actual:
        return
    kinds = Counter(space.text(board.look.colour_by) or "plain" for space in board.cells)
    change = f"{'remove' if actual > stated else 'add'} {counted(abs(actual - stated), 'space')}"
    findings.error(
        "total-mismatch",
        f"{board.id} has {counted(actual, 'space')}, but the rules say {stated:,}",
        board.total_place,
        f"{change}, or change the total",
        [listed(f"{count} {kind}" for kind, count in kinds.items())] if len(kinds) > 1 else [],
        board=board.id,
        expected=stated,
        actual=actual,
    )


def _check_connected(board: Board, findings: Findings) -> None:
    """A gap in a grid is on the map for all to see, but a link left out of a graph is a slip."""
    expected = board.grid == "graph" and bool(board.links)
    if not (expected if board.connected is None else board.connected):
        return
    groups: list[dict[str, int]] = []
    seen: set[str] = set()
    for space in board.cells:
        if space.id not in seen:
            groups.append(board.distances(space.id))
            seen.update(groups[-1])
    main = max(groups, key=len)
    if apart := [space.id for space in board.cells if space.id not in main]:
        (findings.error if board.connected else findings.warning)(
            "not-connected",
            f"nothing links {listed(apart)} to the rest of {board.id}",
            board.spaces[apart[0]].place,
            "add a link, or write `connected: false` if this is meant",
            board=board.id,
            spaces=apart,
        )


def _check_names(component: Component, game: Game, findings: Findings) -> None:
    named = component.options.get("names_spaces")
    for field, name in named.items() if isinstance(named, Mapping) else ():
        if (board := game.boards.get(as_text(name))) is None:
            hint = suggestion(as_text(name), game.boards)
            findings.error("unknown-name", f"there is no board '{name}'", component.place, hint)
        elif field not in component.fields:
            message = f"{component.id} has no field '{field}'"
            findings.error(
                "unknown-name", message, component.place, suggestion(field, component.fields)
            )
        else:
            _check_field(component, field, board, findings)


def _check_field(component: Component, field: str, board: Board, findings: Findings) -> None:
    for item in component.items:
        value = item.fields[field]
        for text in map(as_text, value if isinstance(value, tuple) else (value,)):
            parts = [] if board.find(text) else [part.strip() for part in text.split(",")]
            for wrong in (part for part in parts if part and not board.find(part)):
                findings.error(
                    "unknown-space",
                    f"'{component.label(item)}' in {component.id} names the space '{wrong}', "
                    f"which {board.id} does not have",
                    item.place,
                    suggestion(wrong, board.spaces),
                    component=component.id,
                    board=board.id,
                    spaces=[wrong],
                )
