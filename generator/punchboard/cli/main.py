"""The `punchboard` command: finds the subcommand, and turns every failure into words."""

import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

import click

from punchboard.cli.report import show_failure
from punchboard.cli.terminal import say
from punchboard.core.findings import Fault
from punchboard.core.version import __version__

COMMANDS = {
    "new": "Start a game that builds at once.",
    "check": "Find everything that is wrong, in one run.",
    "count": "Show what is in the box.",
    "build": "Check, then write the kit for a home printer.",
    "serve": "Preview the game in a browser as you edit it.",
    "export": "Write files for a print shop, card printer or virtual table.",
    "calibrate": "Measure a printer's duplex drift and scale.",
    "setup": "Deal a legal setup.",
    "validate": "Say whether a setup is legal.",
    "rules": "Look up a rule, a term or a card.",
    "odds": "Give exact chances for dice, draws and tables.",
    "schema": "Print the JSON Schema of game.yaml, for editors.",
}


class _Commands(click.Group):
    """Imports a command only when it is run."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        if cmd_name not in COMMANDS:
            from punchboard.core.wording import suggestion

            ctx.fail(f"there is no command '{cmd_name}': {suggestion(cmd_name, COMMANDS)}")
        command: click.Command = import_module(f"punchboard.cli.commands.{cmd_name}").command
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="punchboard")
def punchboard() -> None:
    """Checked, print-ready tabletop games from YAML and spreadsheets.

    Try `punchboard build my-cards.csv`, or `punchboard new my-game`.
    """


def run(arguments: Sequence[str]) -> int:
    """Run one command line, and give its exit status."""
    as_json = "--json" in arguments
    try:
        return int(punchboard.main(list(arguments), "punchboard", standalone_mode=False) or 0)
    except click.exceptions.NoArgsIsHelpError as error:
        say(error.format_message())
        return 0
    except click.UsageError as error:
        name = error.ctx.command_path if error.ctx else "punchboard"
        fault = Fault("usage", error.format_message(), hint=f"see `{name} --help`")
    except click.Abort:
        say("Stopped. Earlier output is unchanged.", err=True)
        return 130
    except Fault as error:
        fault = error
    except Exception as error:
        if os.environ.get("PUNCHBOARD_DEBUG"):
            raise
        hint = "please report it, with what the same command prints with PUNCHBOARD_DEBUG=1 set"
        fault = Fault("internal", f"Punchboard has a bug: {error!r}", hint=hint)
    show_failure(fault.finding, as_json)
    return 2 if fault.finding.code == "usage" else 1


def main() -> int:
    # A build makes millions of small tuples and next to no cycles, so frequent sweeps are wasted.
    gc.set_threshold(500_000, 50, 50)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    status = run(sys.argv[1:])
    gc.freeze()
    return status
