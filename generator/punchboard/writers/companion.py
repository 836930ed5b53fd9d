"""Writes the companion: one HTML file that holds its data, and may load nothing else."""

import json
from base64 import b64encode
from collections.abc import Mapping, Sequence
from hashlib import sha256
from io import BytesIO
from typing import Any, BinaryIO

from punchboard.core.bundled import bundled
from punchboard.core.colours import WHITE, Colour
from punchboard.core.version import SIGNATURE
from punchboard.drawing.scene import Scene
from punchboard.model.game import About


def write_companion(
    about: About,
    colours: tuple[Colour, Colour],
    data: Mapping[str, Any],
    pictures: Sequence[Scene],
    stream: BinaryIO,
) -> None:
    """`colours` are a dark accent and a second colour. `data` is what `page.js` reads."""
    from jinja2 import Environment

    accent, second = colours
    shades = {"accent": accent, "second": second}
    shades |= {"tint": accent.mixed(WHITE, 0.93), "pale": accent.mixed(WHITE, 0.65)}
    variables = "".join(f"--{name}: {colour.hex}; " for name, colour in shades.items())
    style, script = f":root {{ {variables}}}\n{_template('page.css')}", _template("page.js")
    content = {**data, "pictures": [_address(scene) for scene in pictures]}
    page = Environment(autoescape=True).from_string(_template("page.html"))
    text = page.render(
        name=about.name,
        language=about.language,
        words=data["words"],
        generator=SIGNATURE,
        policy=f"default-src 'none'; img-src data:; style-src {_digest(style)}; "
        f"script-src {_digest(script)}; base-uri 'none'; form-action 'none'",
        style=style,
        script=script,
        # With no `<` in it, nothing in the data can end its element.
        data=json.dumps(content, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c"),
    )
    stream.write(text.encode(errors="replace"))


def _template(name: str) -> str:
    return bundled("templates", "companion", name).read_text("utf-8")


def _digest(text: str) -> str:
    return f"'sha256-{b64encode(sha256(text.encode()).digest()).decode()}'"


def _address(scene: Scene) -> str:
    from punchboard.writers.svg import write_svg

    write_svg(scene, drawing := BytesIO())
    return f"data:image/svg+xml;base64,{b64encode(drawing.getvalue()).decode()}"
