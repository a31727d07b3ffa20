"""Serve the site on loopback, with a script that reloads the browser and shows faults."""

import contextlib
import functools
import io
import json
import threading
from dataclasses import dataclass, field
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, BinaryIO
from urllib.parse import unquote, urlsplit

from coursetools.paths import TOOL
from coursetools.render.files import Files
from coursetools.source import CourseError

_STATUS = "__preview"
_LONGEST_WAIT = 5  # seconds; a browser has few connections, which all its tabs share
_SCRIPT = f"<script>{(TOOL / 'templates/preview.js').read_text(encoding='utf-8')}</script>"


@dataclass
class State:
    site: Path  # the folder that is served
    builds: int = 0  # the browser reloads when this changes
    faults: str = ""
    fresh: Files = field(default_factory=dict)  # newer than what the site's folder holds
    viewed: str = ""  # the page that was asked for last
    updating: threading.Lock = field(default_factory=threading.Lock)

    def status(self) -> bytes:
        """During an update this waits, so that the browser hears the moment that it is over."""
        if self.updating.acquire(timeout=_LONGEST_WAIT):
            self.updating.release()
        return json.dumps({"builds": self.builds, "faults": self.faults}).encode()

    def on_disk(self, address: str) -> bytes | None:
        file = self.site / address
        return file.read_bytes() if file.is_file() else None


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, *arguments: Any, state: State) -> None:
        self.state = state
        with contextlib.suppress(ConnectionError):  # the browser has left for another page
            super().__init__(*arguments, directory=str(state.site))

    def send_head(self) -> io.BytesIO | BinaryIO | None:
        path, state = unquote(urlsplit(self.path).path), self.state
        path = (path + "index.html" if path.endswith("/") else path).lstrip("/")
        if path == _STATUS:
            return self._answer(200, "application/json", state.status())
        builds = state.builds  # first, so that an old page never gets a new number
        content, file = state.fresh.get(path), Path(self.translate_path(path))
        if not path.endswith(".html"):
            if content is None:
                return super().send_head()
            return self._answer(200, self.guess_type(path), content)
        state.viewed = path
        content = content or (file.read_bytes() if file.is_file() else None)
        script = _SCRIPT.replace("BUILDS_SO_FAR", str(builds)).encode()
        page = (content or b"<p>This page is not built yet.</p>") + script
        return self._answer(200 if content else 404, "text/html; charset=utf-8", page)

    def _answer(self, code: int, kind: str, content: bytes) -> io.BytesIO:
        self.send_response(code)
        self.send_header("Content-Type", kind)
        self.end_headers()
        return io.BytesIO(content)

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def log_message(self, format: str, *arguments: Any) -> None:
        """Requests would bury the build's messages."""


def serve(port: int, state: State) -> int:
    """Start serving in the background, and return the port."""
    handler = functools.partial(_Handler, state=state)
    try:
        server = ThreadingHTTPServer(("127.0.0.1", port), handler)
    except OSError as error:
        raise CourseError(f"cannot use port {port} ({error.strerror}); pass --port") from None
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return server.server_port
