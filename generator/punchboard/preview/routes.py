"""What the preview answers. No address is ever turned into a path on the disk."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from punchboard.api.view import View
from punchboard.core.bundled import bundled
from punchboard.core.findings import Fault
from punchboard.preview.stage import Choice, Stage
from punchboard.preview.watch import Watch

T = TypeVar("T")

_PAGE = {
    "": ("index.html", "text/html"),
    "preview.css": ("preview.css", "text/css"),
    "preview.js": ("preview.js", "text/javascript"),
    "pictures.js": ("pictures.js", "text/javascript"),
}
_FRESH = {"cache-control": "no-store"}


class Routes:
    """`start` is the choice that a newly opened page shows."""

    def __init__(self, stage: Stage, watch: Watch, start: Choice) -> None:
        self._stage = stage
        self._watch = watch
        self._start = start
        # Fonts and caches are not made for sharing, so all drawing takes turns on one thread.
        self._worker = ThreadPoolExecutor(1)

    def app(self) -> Starlette:
        routes = [
            Route("/state", self._state),
            Route("/tab/{name}", self._tab),
            Route("/scene/{key}.svg", self._scene),
            Route("/file/{name:path}", self._file),
            Route("/{name:path}", self._page),
        ]
        return Starlette(routes=routes, exception_handlers={Fault: _refused})

    async def _work(self, task: Callable[..., T], *arguments: Any) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._worker, task, *arguments)

    async def _page(self, request: Request) -> Response:
        name, kind = _found(_PAGE.get(request.path_params["name"]))
        content = bundled("templates", "preview", name).read_bytes()
        return Response(content, headers=_FRESH, media_type=kind)

    async def _state(self, request: Request) -> Response:
        """With `after`, this waits for the files to change."""
        after = _number(request, "after")
        if after is not None and not await self._watch.past(after):
            return Response(status_code=204)
        choice, revision = self._choice(request), self._watch.revision
        quick = "settle" not in request.query_params
        state = await self._work(self._stage.state, choice, revision, quick)
        content = {**state, "revision": revision, "choice": choice._asdict()}
        return JSONResponse(content, headers=_FRESH)

    async def _tab(self, request: Request) -> Response:
        name, seed = request.path_params["name"], _number(request, "seed") or 1
        return JSONResponse(await self._work(self._view(request).tab, name, seed), headers=_FRESH)

    async def _scene(self, request: Request) -> Response:
        svg = _found(await self._work(self._stage.svg, request.path_params["key"]))
        # The key is a fingerprint of the drawing.
        headers = {"cache-control": "private, max-age=86400, immutable"}
        return Response(svg, headers=headers, media_type="image/svg+xml")

    async def _file(self, request: Request) -> Response:
        name = request.path_params["name"]
        content = _found(await self._work(self._view(request).file, name))
        kind = "application/pdf" if name.endswith(".pdf") else "application/octet-stream"
        headers = {**_FRESH, "content-disposition": "attachment"}
        return Response(content, headers=headers, media_type=kind)

    def _view(self, request: Request) -> View:
        return _found(self._stage.view(self._choice(request)))

    def _choice(self, request: Request) -> Choice:
        query = request.query_params
        if "paper" not in query:
            return self._start
        return Choice(_number(request, "players"), tuple(query.getlist("variant")), query["paper"])


def _number(request: Request, name: str) -> int | None:
    text = request.query_params.get(name, "")
    if text and not (text.isdecimal() and len(text) < 10):
        raise HTTPException(400, f"{name} must be a whole number")
    return int(text) if text else None


def _found(thing: T | None) -> T:
    if thing is None:
        raise HTTPException(404)
    return thing


def _refused(request: Request, error: Exception) -> Response:
    assert isinstance(error, Fault)
    return JSONResponse({"ok": False, "findings": [error.finding.to_json()]}, 422)
