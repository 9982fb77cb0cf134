"""A static host on loopback for tests and benchmarks, which can be told to misbehave."""

import gzip
import socket
import threading
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from fnmatch import fnmatch
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from typing import Any
from urllib.parse import urlsplit

from turn_three.server import CONTENT_TYPES, HOST


@dataclass(frozen=True)
class Fault:
    """How to answer wrongly."""

    status: int = 200
    content_type: str | None = None
    cut: bool = False
    """Send half of the file, then hang up."""
    hold: threading.Event | None = None
    """Send half of the file, and the rest once this is set."""
    cached: bool = False
    """Let the browser cache the wrong answer."""


@dataclass(frozen=True)
class Sent:
    path: str
    size: int


@cache
def gzipped(content: bytes) -> bytes:
    return gzip.compress(content, compresslevel=6)


class StaticHost:
    """Serves `files` under a sub-path. Every attribute may be changed while it runs."""

    def __init__(self, files: Mapping[str, bytes], base: str = "/games/solitaire/") -> None:
        self.files = files
        self.base = base
        self.cache_control = "max-age=600"  # As on GitHub Pages.
        self.gzip = False
        self.faults: dict[str, Fault] = {}
        """By pattern, such as "*.wasm"."""
        self.sent: list[Sent] = []
        self.port = 0
        self.start()

    @property
    def origin(self) -> str:
        return f"http://{HOST}:{self.port}"

    @property
    def url(self) -> str:
        return self.origin + self.base

    def start(self) -> None:
        """Listen: after `stop`, on the same port."""
        self._server = _HostServer(self)
        self.port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()

    def stop(self) -> None:
        """Go off the network, dropping open connections too."""
        self._server.shutdown()
        self._server.server_close()
        for connection in self._server.connections:
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)
        for fault in self.faults.values():
            if fault.hold:
                fault.hold.set()


class _HostServer(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, host: StaticHost) -> None:
        super().__init__((HOST, host.port), _HostHandler)
        self.host = host
        self.connections: list[socket.socket] = []


class _HostHandler(BaseHTTPRequestHandler):
    server: _HostServer
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self) -> None:
        self.server.connections.append(self.connection)
        with suppress(ConnectionError):
            super().handle()

    def do_GET(self) -> None:
        host = self.server.host
        path = urlsplit(self.path).path.removeprefix(host.base) or "index.html"
        faults = (fault for pattern, fault in host.faults.items() if fnmatch(path, pattern))
        fault = next(faults, Fault(200 if path in host.files else 404))
        content = host.files.get(path, b"") if fault.status == 200 else b""
        content_type = CONTENT_TYPES.get(PurePosixPath(path).suffix, "text/javascript")

        self.send_response(fault.status)
        self.send_header("Content-Type", fault.content_type or content_type)
        cached = fault.cached or fault == Fault()
        self.send_header("Cache-Control", host.cache_control if cached else "no-store")
        if host.gzip:
            content = gzipped(content)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        host.sent.append(Sent(path, len(content)))

        half = len(content) // 2
        self.wfile.write(content[:half])
        if fault.hold:
            fault.hold.wait()
        if fault.cut:
            self.close_connection = True
        else:
            self.wfile.write(content[half:])

    def log_message(self, format: str, *args: Any) -> None:
        """`StaticHost.sent` is the log."""
