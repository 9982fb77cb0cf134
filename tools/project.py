"""Where things are, and what every tool needs: programs, a lock and a cache."""

import errno
import hashlib
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

ROOT = Path(__file__).resolve().parent.parent
CACHE = ROOT / ".cache"
KEPT_IN_CACHE = 4


class ToolError(Exception):
    """A command cannot go on. The message says why, and needs no traceback."""


def find_program(name: str | Path) -> str | None:
    """A program's path, from its name or its path without an ending."""
    # On Windows, `which` may add no ending to a path, and may take the shell script `npm`.
    needs_ending = sys.platform == "win32" and Path(name).suffix.lower() not in (".exe", ".cmd")
    names = (f"{name}.exe", f"{name}.cmd") if needs_ending else (str(name),)
    return next(filter(None, map(shutil.which, names)), None)


def run(*command: str | Path) -> None:
    """Run a program in the project's folder, showing its output."""
    program = find_program(command[0])
    if program is None:
        raise ToolError(f"{command[0]} is needed, and is not on the PATH")
    status = subprocess.run([program, *command[1:]], cwd=ROOT, check=False).returncode
    if status:
        raise ToolError(f"`{' '.join(map(str, command))}` failed with status {status}")


def fingerprint(parts: Iterable[bytes]) -> str:
    """A short name that changes whenever any of the parts does."""
    digests = b"".join(hashlib.sha256(part).digest() for part in parts)
    return hashlib.sha256(digests).hexdigest()[:10]


def fingerprint_files(paths: Iterable[Path]) -> str:
    return fingerprint(
        part
        for path in sorted(paths)
        for part in (path.relative_to(ROOT).as_posix().encode(), path.read_bytes())
    )


@contextmanager
def locked(name: str) -> Iterator[None]:
    """Wait for our turn among processes. The system frees the lock if its holder dies."""
    CACHE.mkdir(exist_ok=True)
    with (CACHE / f"{name}.lock").open("ab") as file:
        _lock(file)
        yield


def _lock(file: IO[bytes]) -> None:
    if sys.platform == "win32":
        import msvcrt

        while True:
            try:
                msvcrt.locking(file.fileno(), msvcrt.LK_LOCK, 1)
                break
            except OSError as error:
                if error.errno != errno.EDEADLK:  # Its word for having waited ten seconds.
                    raise
    else:
        import fcntl

        fcntl.flock(file, fcntl.LOCK_EX)


def cached(kind: str, inputs: Iterable[Path], make: Callable[[Path], None]) -> Path:
    """The folder that `make` fills, made again only when an input changes."""
    folder = CACHE / kind / fingerprint_files(inputs)
    with locked(kind):
        if not folder.exists():
            unfinished = folder.with_name("unfinished")
            shutil.rmtree(unfinished, ignore_errors=True)
            unfinished.mkdir(parents=True)
            make(unfinished)
            unfinished.rename(folder)
        folder.touch()
        by_age = sorted(folder.parent.iterdir(), key=lambda entry: entry.stat().st_mtime)
        for stale in by_age[:-KEPT_IN_CACHE]:
            shutil.rmtree(stale)
    return folder
