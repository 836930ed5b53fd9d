"""How a step hands its pieces over: keeping some, by a draft, or unseen."""

from punchboard.core.findings import Fault
from punchboard.model.owners import values_among
from punchboard.model.setup import Amount, Draft, Step
from punchboard.reading.keys import Given
from punchboard.reading.setup.supplies import Supplies


def with_keep(step: Step, given: Given) -> Step:
    if "keep" not in given or not step.draws:
        return step
    keep, drawn = given["keep"], {hand.each for _, hand in step.hands()}
    if len(drawn) > 1 or not keep <= min(drawn).least == min(drawn).most:
        message = "`keep` needs `each` to be one number, at least as large"
        raise Fault("bad-value", message, given.place("keep"), "write `each: 3, keep: 1`")
    draws = tuple(
        draw._replace(hands=tuple(h._replace(each=Amount(keep, keep)) for h in draw.hands))
        for draw in step.draws
    )
    return step._replace(draws=draws, look_at=min(drawn).most)


def with_draft(step: Step, given: Given, supplies: Supplies) -> Step:
    if "draft" not in given:
        return step
    price, place = given.get("price", ""), given.place("price")
    for draw in step.draws if price else ():
        price = supplies.vocabulary(draw.sources).field(price, place)
        for sort in draw.sorts:
            value = sort.fields.get(price, "")
            if value != "" and (not isinstance(value, int | float) or value < 0):
                message = f"the {price} of {sort.label} is '{value}', which is not a price"
                raise Fault("bad-value", message, place, "write a plain number, such as 5")
    return step._replace(draft=Draft(given.get("face_up"), price))


def with_secrets(step: Step, given: Given, supplies: Supplies) -> Step:
    face, secret = given.get("face"), given.get("secret")
    if "hide" in given:
        known = supplies.vocabulary(pile for draw in step.draws for pile in draw.sources)
        fields = (known.field(name, given.place("hide")) for name in given["hide"])
        step = step._replace(hide=tuple(fields))
    telling = any(
        len(draw.sorts) > max(1, len(values_among(draw.any_own, step.own))) for draw in step.draws
    )
    if matched := [h.matching for _, h in step.hands() if h.matching and h.matching.field]:
        telling = any(supplies.hides(matching.piles) for matching in matched)
    unseen = face is None and telling and not (step.board or step.draft)
    if secret is None and face == "down" and step.board:
        secret = any(supplies.gives_away(h.where, step.board) for _, h in step.hands())
    return step._replace(hidden=bool(secret or unseen or face == "down"), secret=bool(secret))
