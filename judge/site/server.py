"""Serve a built site to this computer alone: it may hold publishers' text."""

import errno
import os
import sys
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from rules_src.errors import InputError

HOST = "127.0.0.1"


class SiteHandler(SimpleHTTPRequestHandler):
    # Browsers refuse modules of any other type, and some systems' tables give one.
    extensions_map = {  # noqa: RUF012
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".wasm": "application/wasm",
        ".webmanifest": "application/manifest+json",
    }

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def send_error(self, code: int, message: str | None = None, explain: str | None = None) -> None:
        page = Path(self.directory) / "404.html"
        if code != HTTPStatus.NOT_FOUND or not page.is_file():
            super().send_error(code, message, explain)
            return
        body = page.read_bytes()
        self.send_response(code)
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body)

    def list_directory(self, path: str | os.PathLike[str]) -> None:
        self.send_error(HTTPStatus.NOT_FOUND)

    def log_message(self, format: str, *args: Any) -> None:
        """A line for each request would only bury the address."""


class SiteServer(ThreadingHTTPServer):
    request_queue_size = 64

    @property
    def url(self) -> str:
        return f"http://{HOST}:{self.server_port}/"

    def handle_error(self, request: Any, client_address: Any) -> None:
        error = sys.exception()
        if not isinstance(error, ConnectionError):
            print(f"A request failed: {error}", file=sys.stderr)


def open_server(folder: Path, port: int) -> SiteServer:
    try:
        return SiteServer((HOST, port), partial(SiteHandler, directory=str(folder)))
    except OSError as error:
        busy = error.errno == errno.EADDRINUSE
        cause = f"Port {port} is already in use." if busy else f"Cannot open port {port}: {error.strerror}."
        other = port + 1 if 1024 <= port < 65535 else 8000
        raise InputError(cause, advice=f"Try `judge serve --port {other}`.") from error
