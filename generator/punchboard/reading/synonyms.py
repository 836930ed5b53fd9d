"""Words that people try for a key or a choice, which spelling alone would not lead from."""

from collections.abc import Container

_TRIED_FOR = {
    "name": "title game",
    "designer": "author authors by creator",
    "tagline": "description subtitle summary",
    "text": "description desc",
    "time": "duration length playtime",
    "components": "cards decks deck pieces",
    "values": "variables constants settings",
    "terms": "glossary keywords",
    "kind": "type",
    "grid": "type kind",
    "total": "quantity qty amount number",
    "items": "cards list pieces",
    "source": "file csv data spreadsheet",
    "front": "layout template face",
    "take": "from",
    "counters": "token tokens chits markers",
    "cards": "deck",
    "dice": "die",
    "parts": "cubes pawns meeples",
    "money": "notes banknotes",
    "circle": "round disc",
    "rect": "rectangle",
    "center": "middle",
    "middle": "center centre",
}


def usual_word(tried: str, known: Container[str]) -> str:
    """The known word that means `tried`, or else `tried` itself."""
    meant = (word for word, others in _TRIED_FOR.items() if tried.lower() in others.split())
    return next((word for word in meant if word in known), tried)
