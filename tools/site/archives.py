"""The two archives of bytecode, each kept in the cache until its sources change."""

from pathlib import Path

from tools.npm import LOCK_FILE
from tools.project import ROOT, cached, run

APP_PACKAGES = ("engine", "solver", "ui")
PACKER = Path(__file__).with_name("bytecode.mjs")
_PACKER_INPUTS = (
    LOCK_FILE,
    PACKER,
    *map(PACKER.with_name, ["bytecode.py", "patches.py", "sitecustomize.py"]),
)


def runtime_archive() -> Path:
    def pack(folder: Path) -> None:
        run(
            "node",
            PACKER,
            "tools.site.bytecode.pack_runtime",
            _inside(ROOT, folder / "archive.zip"),
        )

    return cached("runtime", _PACKER_INPUTS, pack) / "archive.zip"


def app_archive() -> Path:
    sources = sorted(
        path
        for package in APP_PACKAGES
        for path in (ROOT / "py" / package).rglob("*")
        # A command line is of no use in a page.
        if path.suffix in {".py", ".txt"} and path.name != "__main__.py"
    )

    def pack(folder: Path) -> None:
        archives = [_inside(ROOT, path) for path in (folder / "archive.zip", runtime_archive())]
        paths = [_inside(ROOT / "py", path) for path in sources]
        run("node", PACKER, "tools.site.bytecode.pack_app", *archives, *paths)

    return cached("app", [*_PACKER_INPUTS, *sources], pack) / "archive.zip"


def _inside(folder: Path, path: Path) -> str:
    return path.relative_to(folder).as_posix()
