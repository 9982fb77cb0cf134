"""Serves a folder to this computer only."""

import argparse
import errno
import sys
import threading
import webbrowser
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

HOST = "127.0.0.1"
# A browser keeps saves by address, so the port must be the same from one day to the next.
DEFAULT_PORT = 8352

# Stated here because the system's own table can be wrong, as it often is on Windows.
CONTENT_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".jpg": "image/jpeg",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
    ".zip": "application/zip",
}


class _Handler(SimpleHTTPRequestHandler):
    extensions_map = CONTENT_TYPES
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def handle(self) -> None:
        with suppress(ConnectionError):  # The tab was closed during a download.
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:
        """Keep the terminal quiet."""


class _Server(ThreadingHTTPServer):
    request_queue_size = 64
    # On Windows this option would let two programs share the port.
    allow_reuse_address = sys.platform != "win32"


def port_number(text: str) -> int:
    """Read the argument of `--port`."""
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)


def serve(folder: Path, port: int, *, open_browser: bool) -> None:
    """Serve until interrupted. Port 0 takes any free one."""
    try:
        server = _Server((HOST, port), partial(_Handler, directory=str(folder)))
    except OSError as error:
        if error.errno != errno.EADDRINUSE:
            raise OSError(f"cannot listen on port {port}: {error.strerror}") from error
        raise OSError(
            f"port {port} is in use. If Turn Three is running already, open http://{HOST}:{port}/."
            " Otherwise choose another with --port; each port has its own saved games."
        ) from error
    with server, suppress(KeyboardInterrupt):
        address = f"http://{HOST}:{server.server_port}/"
        print(f"Turn Three is at {address} (Ctrl+C stops it)", flush=True)
        if open_browser:
            # A browser that runs in the foreground would otherwise wait for us, and we for it.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        server.serve_forever()
