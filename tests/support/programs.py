"""Starts other programs: command-line tools, Punchboard itself, and Chromium."""

import shutil
import subprocess
import sys
from contextlib import closing, contextmanager

PUNCHBOARD = sys.executable, "-m", "punchboard"


def tool(*command, **options):
    """What a program prints. It must succeed."""
    done = subprocess.run(
        list(map(str, command)), capture_output=True, encoding="utf-8", errors="replace", **options
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    with (
        sync_playwright() as playwright,
        closing(playwright.chromium.launch(executable_path=shutil.which("chromium"))) as browser,
    ):
        yield browser
