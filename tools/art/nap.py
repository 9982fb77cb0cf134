"""The nap of the felt: a tile of light and dark specks, to lay over any colour.

It is a bitmap because an SVG noise filter would be worked out while the game is starting.
"""

import hashlib
import struct
import zlib

_SIDE = 128
_SPECKS = ((0, 24), (0, 9), (255, 3), (255, 11))  # grey and opacity; two bits choose one


def nap_png() -> bytes:
    row = _SIDE // 4
    noise = hashlib.shake_128(b"felt").digest(row * _SIDE)
    rows = b"".join(b"\0" + noise[start : start + row] for start in range(0, len(noise), row))
    chunks = {
        b"IHDR": struct.pack(">IIBBBBB", _SIDE, _SIDE, 2, 3, 0, 0, 0),
        b"PLTE": bytes(grey for grey, _ in _SPECKS for _channel in "RGB"),
        b"tRNS": bytes(opacity for _, opacity in _SPECKS),
        b"IDAT": zlib.compress(rows, 0),
        b"IEND": b"",
    }
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))
        for kind, body in chunks.items()
    )
