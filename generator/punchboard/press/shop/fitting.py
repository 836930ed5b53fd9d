"""Matches an article to a size that a vendor sells, and puts its faces on that size."""

import math
from functools import cache

from punchboard.core.findings import Findings
from punchboard.core.geometry import Box, moved, scaled, turned
from punchboard.core.wording import counted, listed, measures
from punchboard.drawing.faces.silhouette import silhouette
from punchboard.drawing.outlines import rectangle
from punchboard.drawing.scene import Scene
from punchboard.model.profile import Product, Profile, Size
from punchboard.press.shop.article import Article
from punchboard.press.shop.bleed import extended

_SAME = 0.15
_TURNED = {"hex": "hex-flat", "hex-flat": "hex", "triangle": ""}


def fitted(article: Article, profile: Profile, findings: Findings) -> Article | None:
    """The article at the vendor's size, or None once it has been reported as not sold."""
    board = article.kind == "board"
    sold = {name: product for name, product in profile.sizes.items() if product.board == board}
    offers = [
        (misfit, turn, name)
        for name, product in sold.items()
        for turn in (False, True)
        if (misfit := _misfit(article, product, turn, profile.near)) is not None
    ]
    if not offers:
        _report_unsold(article, sold, profile, findings)
        return None
    misfit, turn, name = min(offers, key=lambda offer: offer[:2])
    product = sold[name]
    width, height = article.size[::-1] if turn else article.size
    scale = min(1.0, product.size[0] / width, product.size[1] / height)
    if misfit > _SAME:
        how = f"shrunk to {scale:.1%}" if scale < 0.9995 else "centred at its true size"
        findings.note(
            "size-fitted",
            f"{article.id} is {measures(article.size)}, so it is {how} on {profile.name}'s "
            f"{name} size of {measures(product.size)}",
            article.place,
            "give it that size to fill it exactly",
            component=article.id,
        )
    if product.most and article.total > product.most:
        message = f"{article.id} has {counted(article.total, 'card')}, and {profile.name} takes"
        message += f" {product.most} in one {name} deck"
        hint = "order it as several decks, or split it with --only"
        findings.warning("deck-too-large", message, article.place, hint, component=article.id)

    @cache
    def on_product(scene: Scene, degrees: int) -> Scene:
        return _on_product(scene, product, degrees if turn else 0, scale, profile.bleed)

    # A back turns the other way, so that its top stays on the same edge as the front's.
    designs = tuple(
        design._replace(
            front=on_product(design.front, 90), back=design.back and on_product(design.back, -90)
        )
        for design in article.designs
    )
    return article._replace(designs=designs, product=name, shape=product.shape)


def _plain(shape: str) -> str:
    """A vendor rounds corners as it likes, so every rectangle is one shape."""
    return "rect" if shape in ("rounded", "square") else shape


def _misfit(article: Article, product: Product, turn: bool, near: float) -> float | None:
    if any(design.front.folds for design in article.designs):
        return None
    shape = _plain(article.shape)
    if (_TURNED.get(shape, shape) if turn else shape) != _plain(product.shape):
        return None
    size = article.size[::-1] if turn else article.size
    spare = [sold - own for sold, own in zip(product.size, size, strict=True)]
    if min(spare) < -near or (max(spare) > near and not product.board):
        return None
    return round(math.hypot(*spare), 3)


def _on_product(scene: Scene, product: Product, degrees: int, scale: float, bleed: float) -> Scene:
    box = Box(0.0, 0.0, *product.size)
    cut = None if _plain(product.shape) == "rect" else product.shape
    if not degrees and math.dist(product.size, scene[:2]) < 1e-6:
        return scene if cut else scene._replace(cut=None)
    reach = bleed + max(product.size) - min(scene.width, scene.height) + 2
    if product.board:
        scene = extended(scene, reach, board=True)
    placing = moved(-scene.width / 2, -scene.height / 2).then(scaled(scale)).then(turned(degrees))
    art = scene.bled(rectangle(scene.box.grown(reach)), placing.then(moved(*box.centre)))
    return Scene(*product.size, (art,), None, silhouette(cut, box) if cut else None)


def _report_unsold(
    article: Article, sold: dict[str, Product], profile: Profile, findings: Findings
) -> None:
    shape = "" if _plain(article.shape) == "rect" else f" {article.shape}"
    subject = f"{article.id} ({measures(article.size)}{shape})"
    if not sold or article.kind not in ("cards", "board"):
        message = f"{subject} is left out: the {profile.id} profile has no size for it"
        hint = "export it with --to print-shop, or add a size in a profile of your own"
        findings.note("left-out", message, article.place, hint, component=article.id)
        return

    def distance(size: Size) -> float:
        return math.dist(sorted(size), sorted(article.size))

    nearest = sorted(sold, key=lambda name: distance(sold[name].size))[:3]
    sizes = listed((f"{name} ({measures(sold[name].size)})" for name in nearest), "or")
    findings.error(
        "size-not-sold",
        f"{subject} is not a size that {profile.name} sells",
        article.place,
        f"use {sizes}; or leave it out with --only; or add its size in a profile of your own",
        component=article.id,
        actual=[round(side, 2) for side in article.size],
    )
