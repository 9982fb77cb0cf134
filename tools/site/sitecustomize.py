"""Ships in the runtime's archive, where Python runs it before any other import.

It makes the many imports of start-up cheap. zipimport searches the path for each module,
then opens the archive, inflates the module and unmarshals it, and does all of that twice.
"""

import marshal
import sys
import zlib
from importlib.machinery import ModuleSpec
from types import ModuleType
from zipimport import zipimporter

_ZIP_HEADER = 30
_PYC_HEADER = 16
_WHOLE = "whole.zip"


class ArchiveImporter:
    """Imports from a zip of bytecode.py's making, held in memory."""

    def __init__(self, archive: str) -> None:
        self._archive = archive
        self._zip = zipimporter(archive)
        self._entries = self._zip._get_files()  # type: ignore[attr-defined]
        with open(archive, "rb") as file:  # noqa: PTH123 (pathlib is among the slow imports)
            self._bytes = memoryview(file.read())
        self.get_data = self._zip.get_data

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        for entry, is_package in ((f"{stem}.pyc", False), (f"{stem}/__init__.pyc", True)):
            if entry in self._entries:
                origin = f"{self._archive}/{entry}"
                spec = ModuleSpec(name, self, origin=origin)  # type: ignore[arg-type]
                spec.has_location = True
                if is_package:
                    spec.submodule_search_locations = [f"{self._archive}/{stem}"]
                return spec
        return None

    def create_module(self, spec: ModuleSpec) -> None:
        """Python's default will do."""

    def exec_module(self, module: ModuleType) -> None:
        assert module.__spec__ and module.__spec__.origin
        entry = module.__spec__.origin.removeprefix(f"{self._archive}/")
        _, deflated, size, _, offset, *_ = self._entries[entry]
        start = offset + _ZIP_HEADER + len(entry)
        stored = self._bytes[start : start + size]
        pyc = zlib.decompress(stored, -zlib.MAX_WBITS) if deflated else stored
        exec(marshal.loads(pyc[_PYC_HEADER:]), module.__dict__)


def _unpacked(path: str) -> str:
    """The game's archive lies inside another, which deflates it whole."""
    outer = zipimporter(path)
    if _WHOLE not in outer._get_files():  # type: ignore[attr-defined]
        return path
    with open(f"/{_WHOLE}", "wb") as file:  # noqa: PTH123
        file.write(outer.get_data(_WHOLE))
    return f"/{_WHOLE}"


sys.path[:] = [_unpacked(path) if path.endswith(".zip") else path for path in sys.path]
# After the finders of built-in and frozen modules, and before that of the path.
sys.meta_path[2:2] = [ArchiveImporter(path) for path in sys.path if path.endswith(".zip")]
