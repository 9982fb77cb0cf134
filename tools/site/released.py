"""The site as it was released, for tests of updates and as the benchmarks' baseline."""

import shutil
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

from tools.project import ROOT, cached, find_program, run
from turn_three.export import read_site

FIRST_RELEASE, BASELINE = "8c937f1", "23d6eb3"


def released_site(commit: str) -> dict[str, bytes] | None:
    """Built once by that commit's own tools. None where git lacks it, as in a shallow clone."""
    if not _git_has(commit):
        return None
    return read_site(
        cached(f"released-{commit}", [Path(__file__).resolve()], partial(_build, commit))
    )


def _git_has(commit: str) -> bool:
    git = find_program("git")
    if git is None:
        return False
    question = [git, "cat-file", "-e", f"{commit}^{{commit}}"]
    return subprocess.run(question, cwd=ROOT, capture_output=True, check=False).returncode == 0


def _build(commit: str, folder: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        archive, sources = Path(scratch, "sources.zip"), Path(scratch, "sources")
        run("git", "-c", "core.autocrlf=false", "archive", "--output", archive, commit)
        shutil.unpack_archive(archive, sources)
        # -E, or our PYTHONPATH could lend it today's modules.
        run(sys.executable, "-E", sources / "build.py", "--out", folder)
