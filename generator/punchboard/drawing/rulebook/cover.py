"""The front cover."""

from punchboard.core.colours import BLACK, WHITE, Colour
from punchboard.core.findings import Fault, Place
from punchboard.core.geometry import Box, turned
from punchboard.core.lengths import POINT
from punchboard.drawing.extents import centred_in
from punchboard.drawing.outlines import circle, rectangle
from punchboard.drawing.rulebook.banners import BORDER, patterned
from punchboard.drawing.rulebook.miniatures import Shelf, fan, huddle, miniature, spread
from punchboard.drawing.rulebook.plates import named_scenes
from punchboard.drawing.rulebook.theme import Theme
from punchboard.drawing.scene import Anchor, Group, Mark, Scene, Shape, Stroke
from punchboard.drawing.shades import lightened
from punchboard.drawing.text.markup import Span
from punchboard.drawing.text.style import TextStyle


def front_cover(theme: Theme, shelf: Shelf, size: tuple[float, float], place: Place) -> Scene:
    page, words = Box(0, 0, *size), theme.words
    panel = page.grown(-BORDER)
    unit = min(panel.width / 136, panel.height / 170)
    text = Box(panel.x + 9 * unit, 0, panel.width - 18 * unit, 0)
    foot = panel.bottom - 29 * unit
    bright = lightened(theme.second, 0.55, 0.1)
    marks: list[Mark] = []

    def write(words: str, style: TextStyle, top: float, most: float) -> float:
        size = max(style.size * unit, 6)
        style = style._replace(align="center", size=size, min_size=min(size, 5))
        box = text._replace(y=top, height=max(most * unit, size * POINT * 1.4))
        if (
            style.italic
            and box.width < (whole := theme.studio.typesetter.width(words, style)) < 1.6 * box.width
        ):
            # Two even lines look better than a full one and a stub.
            box = Box(page.centre[0] - whole * 0.3, top, whole * 0.6, box.height)
        fit = theme.studio.typesetter.fit(words, style, box, place, "the cover")
        marks.extend(fit.marks)
        if not fit.fits:
            message = f"'{words[:40]}…' does not fit on the rulebook's cover"
            theme.studio.findings.warning("text-overflow", message, place, "shorten it")
        return top + (fit.height if words else 0.0)

    y = panel.y + 11 * unit
    if theme.studio.album.has_icon(theme.look.icon):
        emblem = Box(page.centre[0] - 6.5 * unit, y - 2 * unit, 13 * unit, 13 * unit)
        marks.append(theme.studio.album.icon_at(theme.look.icon, emblem, bright))
        y = emblem.bottom + 2 * unit
    y = write(
        words("kicker").upper(), TextStyle("sans", 9, bold=True, colour=bright, spacing=0.3), y, 7
    )
    title = theme.title._replace(
        size=_title_size(theme, text.width / unit), colour=WHITE, leading=1.05
    )
    y = write(words("title"), title, y + 3 * unit, 40)
    subtitle = TextStyle(theme.look.font, 12, italic=True, colour=WHITE, leading=1.3)
    y = write(words("subtitle"), subtitle, y + 3 * unit, 18)
    stage = Box(panel.x + 7 * unit, y + 7 * unit, panel.width - 14 * unit, foot - y - 14 * unit)
    try:
        marks += _art(theme, shelf, stage, place) if stage.height > 10 else []
    except Fault as fault:
        theme.studio.findings.add(fault.at(place).finding)
    band = Box(panel.x, foot, panel.width, panel.bottom - foot)
    marks += [
        Shape(
            rectangle(Box(0, foot, page.width, page.height - foot)), theme.accent.mixed(BLACK, 0.45)
        ),
        Shape(rectangle(band._replace(height=0.8 * unit)), theme.second),
    ]
    byline = words("byline")
    marks += _badges(
        theme, band._replace(height=band.height - (7 * unit if byline else 0)), unit, bright
    )
    write(byline, TextStyle("sans", 8.5, colour=WHITE), panel.bottom - 9.5 * unit, 6)
    ground = patterned(theme, panel, stage.centre)
    art = Group((*ground, *marks), clip=rectangle(panel, 3 * unit))
    return Scene(*size, (art, Anchor("_cover", (0, 0))))


def _title_size(theme: Theme, width: float) -> float:
    """As large as keeps the longest word whole, and a short title on one line."""
    title, measure = theme.words("title"), theme.studio.typesetter.width
    style = theme.title._replace(size=1)
    word = max((measure([Span(word)], style) for word in title.split()), default=1.0)
    one_line = 0.97 * width / max(measure([Span(title)], style), 0.1)
    return max(
        14.0, min(50.0, one_line) if one_line > 33 else min(44.0, 0.97 * width / max(word, 0.1))
    )


def _art(theme: Theme, shelf: Shelf, stage: Box, place: Place) -> list[Mark]:
    game, look, album = theme.studio.game, theme.look, theme.studio.album
    shadow = theme.accent.mixed(BLACK, 0.5)
    if look.picture:
        return [album.picture(look.picture, place, stage, "contain", "the cover")]
    printed = [name for name, board in game.boards.items() if board.printed]
    boards = [name for name in look.show or printed if name in game.boards][:1]
    if look.show:
        names = [name for name in look.show if name not in game.boards]
        scenes = [
            scene for scene, _ in named_scenes(game, shelf, names, max(1, 5 // max(len(names), 1)))
        ]
    else:
        scenes = _best_pieces(theme, shelf)
    marks: list[Mark] = []
    if boards:
        board = shelf.board(boards[0])
        area = stage._replace(height=stage.height * (0.82 if scenes else 1)).grown(
            -stage.width * 0.03
        )
        marks.append(
            miniature(board, centred_in(board, area).then(turned(-3, area.centre)), shadow)
        )
        stage = Box(
            stage.x + stage.width * 0.1,
            stage.y + stage.height * 0.56,
            stage.width * 0.8,
            stage.height * 0.46,
        )
    if scenes:
        hand = boards or any(scene.height > 1.25 * scene.width for scene in scenes)
        marks += (fan if hand else huddle)(scenes[:7], stage, shadow)
    if not marks:
        radius = min(stage.width, stage.height) * 0.42
        x, y = stage.centre
        marks.append(Shape(circle(stage.centre, radius), shadow, Stroke(theme.second, radius / 40)))
        inner = Box(x, y, 0, 0).grown(radius * 0.6)
        marks.append(album.icon_at(look.icon if album.has_icon(look.icon) else "die", inner, WHITE))
    return marks


def _best_pieces(theme: Theme, shelf: Shelf) -> list[Scene]:
    """Five faces of the first kind that the game has, shared among its components."""
    components = theme.studio.game.components.values()
    for kind in ("cards", "tiles", "counters", "mats"):
        sets = [pieces for c in components if c.kind == kind and (pieces := shelf.pieces(c))][:5]
        picks = [spread(pieces, 5 if len(sets) == 1 else 3) for pieces in sets]
        ranked = sorted((rank, n) for n, pick in enumerate(picks) for rank in range(len(pick)))
        if ranked:
            return [picks[n][rank].front for n, rank in sorted((n, r) for r, n in ranked[:5])]
    return []


def _badges(theme: Theme, band: Box, unit: float, bright: Colour) -> list[Mark]:
    icons = {"cover_players": "people", "cover_time": "hourglass", "cover_age": "person"}
    facts = [(icon, text) for phrase, icon in icons.items() if (text := theme.words(phrase))]
    marks: list[Mark] = []
    cell = min(band.width / max(len(facts), 1), 44 * unit)
    size = max(10 * unit, 6)
    style = TextStyle("sans", size, 5, bold=True, colour=WHITE, align="center", leading=1.0)
    for index, (icon, text) in enumerate(facts):
        x, y = band.centre[0] + (index - (len(facts) - 1) / 2) * cell, band.centre[1]
        box = Box(x - 3.5 * unit, y - 6.5 * unit, 7 * unit, 7 * unit)
        marks.append(theme.studio.album.icon_at(icon, box, bright))
        under = Box(x - cell / 2 + 1, y + 2 * unit, cell - 2, 8 * unit)
        marks += theme.studio.typesetter.fit(text, style, under).marks
    return marks
