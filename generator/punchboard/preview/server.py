"""Runs the preview on the loopback address until it is stopped."""

import asyncio
import errno
import socket
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import uvicorn

from punchboard.api.load import load
from punchboard.api.print_settings import print_settings
from punchboard.core.findings import Fault
from punchboard.preview.guard import Guard
from punchboard.preview.routes import Routes
from punchboard.preview.stage import Choice, Stage
from punchboard.preview.watch import Watch

_LOOPBACK = "127.0.0.1"


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, watch: Watch) -> None:
        super().__init__(config)
        self._watch = watch

    async def serve(self, sockets: list[socket.socket] | None = None) -> None:
        self._watching = asyncio.create_task(self._watch.run())
        await super().serve(sockets)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # Pages that wait for a change would hold the server open.
        self._watch.stop()
        await super().shutdown(sockets)
        await self._watching


def serve(
    game: str, choices: Mapping[str, Any], port: int, paper: str, ready: Callable[[str], None]
) -> None:
    """`ready` is told the page's address. Port 0 takes any that is free. Raises `Fault`."""
    print_settings(paper)
    watch = _watch_for(game, choices)
    with _listening(port) as listener:
        port = listener.getsockname()[1]
        start = Choice(choices["players"], tuple(choices["variants"]), paper)
        app = Guard(Routes(Stage(game, choices), watch, start).app(), port)
        config = uvicorn.Config(
            app, log_level="error", lifespan="off", ws="none", proxy_headers=False
        )
        ready(f"http://{_LOOPBACK}:{port}/")
        _Server(config, watch).run([listener])


def _watch_for(game: str, choices: Mapping[str, Any]) -> Watch:
    """A game that is broken at the start is still served, so that the page can show why."""
    path = Path(game).resolve()
    try:
        load(game, **choices)
    except Fault as fault:
        if fault.finding.code in ("usage", "missing-file"):
            raise
    root = path if path.is_dir() else path.parent
    allowed = [Path(folder).resolve() for folder in choices["allow"] if Path(folder).is_dir()]
    if path.is_dir() or path.suffix.lower() in (".yaml", ".yml", ".json"):
        return Watch(root, [root, *allowed], deep=True)
    # A bare spreadsheet may lie in a home folder, which is far too much to watch in depth.
    nearby = [folder for folder in root.iterdir() if folder.is_dir() and folder.name[0] != "."]
    return Watch(root, [root, *nearby, *allowed], deep=False)


def _listening(port: int) -> socket.socket:
    try:
        listener = socket.create_server((_LOOPBACK, port))
    except OSError as error:
        why = "is in use" if error.errno == errno.EADDRINUSE else "may not be used"
        hint = "stop the other preview, or choose a port with --port; 0 takes any free one"
        raise Fault("port-in-use", f"port {port} {why}", hint=hint) from None
    # Without this, a small answer can wait 40 ms for the acknowledgement of its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
