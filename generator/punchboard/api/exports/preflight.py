"""Reports each face's flaws under the name of its piece, and makes the proof that marks them."""

from collections.abc import Sequence

from punchboard.api.exports.order import Order
from punchboard.core.findings import Finding, Findings
from punchboard.core.wording import capitalised, counted, shortened
from punchboard.drawing.preflight import Flaw, flaws_of
from punchboard.drawing.scene import Scene
from punchboard.model.profile import Profile
from punchboard.press.document import Document
from punchboard.press.shop.article import Article, PieceDesign
from punchboard.press.shop.proof import Flawed, Remark, proof_page

_LARGE = ("cards", "board", "mats", "pads", "rulebook")
_WORDS = {
    "low-resolution": (
        "the picture '{what}' on {subject} prints at {actual:g} dpi, under {expected:g}",
        "use a copy with more pixels, or a smaller box",
    ),
    "outside-safe-area": (
        "'{what}' on {subject} is {actual:g} mm from the cut, and may be trimmed",
        "keep text at least {expected:g} mm inside the cut",
    ),
    "tiny-type": (
        "'{what}' on {subject} is set in {actual:g} pt, under {expected:g}",
        "use larger type, fewer words or a larger piece",
    ),
    "hairline": (
        "a line on {subject} is {actual:g} pt thick, and may not print",
        "make it at least {expected:g} pt",
    ),
    "too-much-ink": (
        "{what} on {subject} asks for {actual:g}% ink, over the limit of {expected:g}%",
        "cyan, magenta and yellow give way to fit; cmyk(60, 40, 40, 100) is a rich black of 240%",
    ),
}


def preflight(order: Order) -> list[Flawed]:
    """Adds a finding for each kind of flaw on each face. A shared back is judged once."""
    job, profile = order.job, order.profile
    found, flawed, coarse = Findings(), [], set()
    for done, article in enumerate(order.articles):
        job.progress(f"Checking {article.name}", done, len(order.articles))
        safe = profile.safe if article.kind in _LARGE else profile.safe_small
        for subject, design, face in _faces(article):
            flaws = flaws_of(face, profile, safe, miniatures=article.kind == "rulebook")
            coarse |= {f"'{flaw.what}' " for flaw in flaws if flaw.code == "low-resolution"}
            remarks = []
            for code in dict.fromkeys(flaw.code for flaw in flaws):
                alike = sorted((f for f in flaws if f.code == code), key=_badness)
                found.add(finding := _finding(alike, subject, article, design, profile))
                remarks.append(Remark(finding.message, finding.hint, tuple(f.box for f in alike)))
            if remarks:
                title = capitalised(subject)
                flawed.append(Flawed(title, face, article.shape, safe, remarks))
    # Drawing warns of very coarse pictures too, and once is enough.
    earlier = [
        finding
        for finding in job.findings
        if finding.code != "low-resolution" or not finding.message.startswith(tuple(coarse))
    ]
    job.findings.clear()
    job.findings.extend([*earlier, *found])
    return flawed


def unsold(article: Article, findings: Findings) -> list[Flawed]:
    """The first piece of an article, if its size was refused."""
    face = article.designs[0].front
    return [
        Flawed(article.name, face, article.shape, 0, [Remark(f.message, f.hint, (face.box,))])
        for f in findings
        if f.code == "size-not-sold" and f.data["component"] == article.id
    ]


def proof(order: Order, flawed: Sequence[Flawed]) -> Document:
    studio = order.job.studio
    before = list(studio.findings)
    pages = [proof_page(each, order.profile.bleed, studio.typesetter) for each in flawed]
    # A name that the proof's own font cannot show is no fault of the game.
    studio.findings.clear()
    studio.findings.extend(before)
    return Document(f"{studio.game.about.name}: proof", pages)


def _faces(article: Article) -> list[tuple[str, PieceDesign, Scene]]:
    faces = [(article.subject(design), design, design.front) for design in article.designs]
    seen = set()
    for design in article.designs:
        if design.back and id(design.back) not in seen:
            seen.add(id(design.back))
            faces.append((f"the back of {article.subject(design)}", design, design.back))
    return faces


def _badness(flaw: Flaw) -> float:
    return -abs(flaw.actual - flaw.expected)


def _finding(
    flaws: list[Flaw], subject: str, article: Article, design: PieceDesign, profile: Profile
) -> Finding:
    code, _, actual, expected, what = flaws[0]
    figures = {
        "actual": round(actual, 2 if code == "hairline" else 1),
        "expected": round(expected, 2),
    }
    what = what if code == "low-resolution" else shortened(what, 40)
    message, hint = (text.format(what=what, subject=subject, **figures) for text in _WORDS[code])
    others = len({flaw.what or flaw.box for flaw in flaws}) - 1
    data = {"board" if article.kind == "board" else "component": article.id, **figures}
    data |= {"piece": design.label} | ({} if design.item is None else {"item": design.item})
    return Finding(
        "error" if code in profile.errors else "warning",
        code,
        message,
        design.place,
        hint,
        (f"the proof marks {counted(others, 'more place')} on this face",) if others else (),
        data,
    )
