"""A PDF/X for each deck, with one side of one card on each page and no marks."""

from punchboard.api.exports.order import Order
from punchboard.api.exports.pressroom import Pressroom
from punchboard.api.output import OutputFile
from punchboard.core.wording import counted


def files(order: Order) -> list[OutputFile]:
    room = Pressroom(order)
    return [
        room.file(
            f"{stem}.pdf",
            article.name,
            room.pages(article),
            counted(article.total, f"{article.product} card".strip()),
        )
        for article, stem in zip(order.articles, order.stems()[1], strict=True)
    ]
