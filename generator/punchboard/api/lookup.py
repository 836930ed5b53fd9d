"""Answers a question at the table."""

from punchboard.core.findings import Fault
from punchboard.core.wording import listed
from punchboard.model.game import Game
from punchboard.rules.lookup import Entry, entries, rows_asked, search


def look_up(game: Game, query: str = "") -> list[Entry]:
    """The entries that answer `query`. With no query, all but single pieces and the prose."""
    known = list(entries(game))
    overview = [entry for entry in known if entry.kind not in ("piece", "rulebook")]
    if not query.strip():
        return overview
    if found := [*rows_asked(game, query), *search(known, query)]:
        return found
    hint = f"try {listed(dict.fromkeys(entry.title for entry in overview), 'or')}"
    raise Fault("no-match", f"{game.about.name} has nothing about '{query}'", hint=hint)
