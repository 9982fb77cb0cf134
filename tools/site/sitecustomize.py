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
_WHOLE = "whole.marshal"


class ArchiveImporter:
    """Imports from a zip of bytecode.py's making, held in memory, since a snapshot has no files."""

    def __init__(self, archive: str) -> None:
        self._archive = archive
        index = zipimporter(archive)._get_files()  # type: ignore[attr-defined]
        with open(archive, "rb") as file:  # noqa: PTH123 (pathlib is among the slow imports)
            content = file.read()
        self._files: dict[str, bytes] = {}
        self._deflated: set[str] = set()
        for name, entry in index.items():
            if entry:  # a folder has none
                _, deflated, size, _, offset, *_ = entry
                start = offset + _ZIP_HEADER + len(name)
                self._files[name] = content[start : start + size]
                if deflated:
                    self._deflated.add(name)
        if _WHOLE in self._files:  # the game's files are deflated as one
            self._files = marshal.loads(self.get_data(_WHOLE))

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        for entry, is_package in ((f"{stem}.pyc", False), (f"{stem}/__init__.pyc", True)):
            if entry in self._files:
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
        pyc = self.get_data(module.__spec__.origin)
        exec(marshal.loads(pyc[_PYC_HEADER:]), module.__dict__)

    def get_data(self, path: str) -> bytes:
        name = path.removeprefix(f"{self._archive}/")
        stored = self._files[name]
        return zlib.decompress(stored, -zlib.MAX_WBITS) if name in self._deflated else stored


# After the finders of built-in and frozen modules, and before that of the path.
sys.meta_path[2:2] = [ArchiveImporter(path) for path in sys.path if path.endswith(".zip")]
