"""No careless edit of a whole game gives a traceback."""

import random

import pytest

from support.games import run
from support.mutations import mutated


@pytest.mark.parametrize("starter", ["blank", "board", "cards"])
def test_a_damaged_game_gives_a_result_or_findings_with_hints(tmp_path, starter):
    game, chance = tmp_path / "game", random.Random(starter)
    assert run("new", game, "--starter", starter).code == 0
    files = [path for path in sorted(game.iterdir()) if path.suffix in (".yaml", ".md", ".csv")]
    commands = [["count"]] * 9 + [["setup", "--seed", 1]] * 3 + [["check"]] * 2
    commands.append(["build", "--draft", "-o", tmp_path / "out"])
    refused = 0
    for name, *flags in commands:
        file = chance.choice([game / "game.yaml", *files])
        sound = file.read_text("utf-8")
        file.write_text(mutated(mutated(sound, chance), chance), "utf-8")
        result = run(name, game, *flags, "--json")
        file.write_text(sound, "utf-8")
        errors = [f for f in result.json.get("findings", ()) if f["severity"] == "error"]
        assert all(error["hint"] for error in errors)
        assert bool(errors) == bool(result.code) or name == "build"
        refused += bool(errors)
    assert refused
