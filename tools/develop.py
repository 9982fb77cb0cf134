"""The commands for developers. Each runs in the project's own virtual environment."""

import os
import subprocess
import sys
import venv
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tools.browsers import install_browsers
from tools.npm import install_packages
from tools.project import ROOT, ToolError, find_program, fingerprint_files, locked, run
from tools.site.assemble import assemble

VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if sys.platform == "win32" else "bin")
REQUIREMENTS = ROOT / "requirements-dev.txt"
BENCHMARKS = (
    "solver",
    "grades",
    "fair",
    "review",
    "causes",
    "skill",
    "par",
    "hints",
    "page",
    "runtime",
)


def test(arguments: list[str]) -> None:
    """Run every check, even after one fails, so that a single run shows all that is wrong."""
    all_browsers = "--all-browsers" in arguments
    with ThreadPoolExecutor() as pool:
        # This fills the cache on a core that would be idle. The tests report a build that fails.
        pool.submit(assemble)
        _set_up()
        install_browsers(all_browsers=all_browsers)
    if all_browsers:  # An empty expression overrides the one that leaves their tests out.
        arguments = ["-m", "", *(word for word in arguments if word != "--all-browsers")]
    checks = {
        "ruff check": ["ruff", "check"],
        "ruff format": ["ruff", "format", "--check"],
        "mypy": ["mypy"],
        "import rules": ["lint-imports", "--no-logo"],
        "pytest": ["pytest", "--numprocesses=2", "--dist=worksteal", *arguments],
    }
    failed = []
    for name, command in checks.items():
        print(f"\n== {name}", flush=True)
        if _call(*command, folder=ROOT):
            failed.append(name)
    if failed:
        raise ToolError(f"failed: {', '.join(failed)}")


def bench(arguments: list[str]) -> None:
    if not arguments:
        chosen = ["solver", "page"]
    elif arguments[0] in BENCHMARKS:
        chosen, arguments = arguments[:1], arguments[1:]
    else:
        chosen = ["solver"]
    _set_up()
    if {"page", "runtime"} & set(chosen):
        install_browsers(all_browsers=False)
    for name in chosen:
        _call_main(f"tools.bench.{name}", arguments)


def tables(arguments: list[str]) -> None:
    _set_up()
    _call_main("tools.tables", arguments)


def puzzles(arguments: list[str]) -> None:
    _set_up()
    _call_main("tools.puzzles.make", arguments)


def messages(arguments: list[str]) -> None:
    _set_up()
    _call_main("tools.messages.update", arguments)


def mutate(arguments: list[str]) -> None:
    _set_up()
    _install(ROOT / "requirements-mutation.txt")  # too heavy for every run of the tests
    _call_main("tools.mutate", arguments)


def _install(requirements: Path) -> None:
    quietly = ("--quiet", "--disable-pip-version-check")
    # Most of what is installed is never imported, so compiling it all would be wasted.
    run(PROGRAMS / "python", "-m", "pip", "install", "--no-compile", *quietly, "-r", requirements)


def _set_up() -> None:
    stamp = VENV / ".installed"
    wanted = f"{ROOT} {sys.version_info[:2]} {fingerprint_files([REQUIREMENTS])}"
    with locked("venv"):
        if not stamp.exists() or stamp.read_text(encoding="utf-8") != wanted:
            print(f"Setting up {VENV}", flush=True)
            venv.create(VENV, clear=True, with_pip=True, symlinks=sys.platform != "win32")
            _install(REQUIREMENTS)
            stamp.write_text(wanted, encoding="utf-8")
    install_packages()


def _call_main(module: str, arguments: list[str]) -> None:
    """Call a module's `main(argv)` in the caller's folder, where their relative paths hold."""
    script = f"import sys; from {module} import main; sys.exit(main(sys.argv[1:]))"
    if status := _call("python", "-P", "-c", script, *arguments, folder=Path.cwd()):
        sys.exit(status)


def _call(program: str, *arguments: str, folder: Path) -> int:
    environment = os.environ | {"PYTHONPATH": os.pathsep.join([str(ROOT / "py"), str(ROOT)])}
    path = find_program(PROGRAMS / program)
    if path is None:
        raise ToolError(f"{program} is missing from {VENV}; delete that folder and try again")
    return subprocess.call([path, *arguments], cwd=folder, env=environment)
