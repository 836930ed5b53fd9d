"""Numbers and addresses, written as PDF and SVG both read them."""


def number(value: float, places: int = 3) -> str:
    """With no exponent and no trailing zeros."""
    text = f"{value:.{places}f}".rstrip("0").rstrip(".")
    return "0" if text == "-0" else text


def numbers(*values: float, places: int = 3) -> str:
    return " ".join([number(value, places) for value in values])


def web_address(target: str) -> str | None:
    """The target in ASCII, if it is a web or mail address: a link never opens a file or script."""
    from urllib.parse import quote

    if not target.lower().startswith(("http://", "https://", "mailto:")):
        return None
    return quote(target, safe="%/:?#[]@!$&'()*+,;=", errors="replace")
