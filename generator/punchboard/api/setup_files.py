"""Writes a dealt setup as a file or a picture."""

from collections.abc import Sequence
from pathlib import Path

from punchboard.api.deal import choices_in_words, deal_scenes, deal_steps, manual_rules
from punchboard.api.load import AnyPath
from punchboard.core.findings import Fault, Findings
from punchboard.core.version import SIGNATURE
from punchboard.core.wording import listed
from punchboard.model.deal import Deal
from punchboard.reading.yaml_file import YAML_SUFFIXES

PICTURES = (".svg", ".pdf")


def require_suffix(path: Path, suffixes: Sequence[str] = (*YAML_SUFFIXES, *PICTURES)) -> str:
    if (suffix := path.suffix.lower()) not in suffixes:
        hint = f"end the name in {listed(suffixes, 'or')}"
        raise Fault("usage", f"'{path.name}' is not a kind of file that this writes", hint=hint)
    return suffix


def write_deal(dealt: Deal, path: AnyPath, seat: int | None = 0, paper: str = "a4") -> None:
    """A setup file holds everything, unless `seat` is a player's. A picture is `seat`'s view."""
    from punchboard.api.output import json_file, replace_file

    suffix = require_suffix(target := Path(path))
    if suffix in PICTURES:
        _write_picture(dealt, target, seat, paper)
    elif suffix == ".json":
        content = {"generator": SIGNATURE, **dealt.to_json(seat or None)}
        replace_file(target, json_file(target.name, content).write)
    else:
        from punchboard.api.setup_yaml import setup_yaml

        text = setup_yaml(dealt, seat or None)
        replace_file(target, lambda stream: stream.write(text.encode(errors="backslashreplace")))


def _write_picture(dealt: Deal, path: Path, seat: int | None, paper: str) -> None:
    from punchboard.api.setup_picture import write_picture
    from punchboard.drawing.deal_pages import Passage
    from punchboard.drawing.studio import Studio

    game = dealt.game
    studio = Studio(game, Findings())
    view = "Everything is shown." if seat is None else f"For player {seat} only." if seat else ""
    title = Passage(
        f"{game.about.name}: setup", f"{choices_in_words(game)}, seed {dealt.seed}. {view}"
    )
    passages = [
        Passage(f"{number}. {told.name}", told.text, told.lines)
        for number, told in enumerate(deal_steps(dealt, seat), 1)
    ]
    if rules := manual_rules(game):
        passages.append(Passage("For the players to check", "\n".join(rules)))
    boards = list(deal_scenes(dealt, studio, seat).values())
    write_picture(path, studio, title, boards, passages, paper)
