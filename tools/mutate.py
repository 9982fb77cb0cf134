"""Plants small faults in the interface's logic with mutmut, and counts those that tests catch."""

import argparse
import os
import shutil
import subprocess
import sys
from pathlib import Path
from random import Random

from mutmut.mutation.file_mutation import mutate_file_contents

from tools.project import CACHE, ROOT

FOLDERS = ("app", "modes", "coach", "play", "stored")
# These test other folders, and are slow or need tools.
# Leaving them out can only lower the share caught.
_LEFT_OUT = ("drops", "faces", "language", "layout", "layout_sweep", "narration", "reasons")
_TESTS = ["tests/ui", *(f"--ignore=tests/ui/test_{name}.py" for name in _LEFT_OUT)]
_CAUGHT = ("killed", "timeout")
_COPY = CACHE / "mutation"
_SETTINGS = f"""
[tool.mutmut]
source_paths = ["src"]
only_mutate = {[f"src/ui/{folder}/*" for folder in FOLDERS]}
pytest_add_cli_args_test_selection = {_TESTS}
also_copy = ["locale", "web"]
timeout_multiplier = 2.0
timeout_constant = 10.0
use_git_change_detection = false

[tool.pytest.ini_options]
pythonpath = ["src", "tests"]
addopts = ["--import-mode=importlib"]
"""


def main(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="build.py mutate", description=__doc__)
    parser.add_argument("--count", type=int, default=300, help="mutants (default: %(default)s)")
    parser.add_argument("--seed", type=int, default=1, help="picks them (default: %(default)s)")
    parser.add_argument("--jobs", type=int, default=os.cpu_count(), help="run at once")
    options = parser.parse_args(argv)

    _copy_the_project()
    mutants = _all_mutants()
    if not 0 < options.count <= len(mutants):
        parser.error(f"--count must be from 1 to {len(mutants)}")
    sample = sorted(Random(options.seed).sample(mutants, options.count))
    print(f"Trying {len(sample)} of {len(mutants)} mutants in {_COPY}", flush=True)
    _mutmut("run", f"--max-children={options.jobs}", *sample)

    lines = _mutmut("results", "--all=true").splitlines()
    statuses = dict(line.strip().split(": ") for line in lines)
    survivors = [name for name in sample if statuses[name] not in _CAUGHT]
    for name in survivors:
        print(_mutmut("show", name))
    caught = len(sample) - len(survivors)
    timed_out = sum(statuses[name] == "timeout" for name in sample)
    print(
        f"Caught {caught} of {len(sample)} ({caught / len(sample):.1%}), {timed_out} by a timeout"
    )


def _copy_the_project() -> None:
    """mutmut knows a source root only by the name src. Work can also go on meanwhile."""
    shutil.rmtree(_COPY, ignore_errors=True)
    no_bytecode = shutil.ignore_patterns("__pycache__")
    shutil.copytree(ROOT / "py", _COPY / "src", ignore=no_bytecode)
    shutil.copytree(ROOT / "tests", _COPY / "tests", ignore=no_bytecode)
    shutil.copytree(ROOT / "locale", _COPY / "locale")
    shutil.copytree(ROOT / "web/puzzles", _COPY / "web/puzzles")
    (_COPY / "pyproject.toml").write_text(_SETTINGS, encoding="utf-8")


def _all_mutants() -> list[str]:
    source = _COPY / "src"
    paths = sorted(path for folder in FOLDERS for path in (source / "ui" / folder).rglob("*.py"))
    os.chdir(_COPY)  # mutmut reads its settings from there
    return [
        f"{_module(path.relative_to(source))}.{name}"
        for path in paths
        for name in mutate_file_contents(str(path), path.read_text(encoding="utf-8")).mutant_names
    ]


def _module(path: Path) -> str:
    return ".".join(path.with_suffix("").parts)


def _mutmut(*arguments: str) -> str:
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    command = [sys.executable, "-m", "mutmut", *arguments]
    run = subprocess.run(
        command, env=environment, capture_output=True, encoding="utf-8", check=False
    )
    if run.returncode:
        sys.exit(f"mutmut {arguments[0]} failed:\n{(run.stdout + run.stderr)[-5000:]}")
    return run.stdout
