"""Builds, serves, tests and measures Turn Three. Needs Python 3.11+ and Node 20+."""

import argparse
import re
import sys
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036 (this is where an older Python is told)
    sys.exit("build.py: needs Python 3.11 or newer")

sys.path.insert(1, str(Path(__file__).resolve().with_name("py")))

from tools import develop
from tools.project import ROOT, ToolError, locked
from tools.site.assemble import assemble
from tools.site.page import Publication
from turn_three.export import write_site
from turn_three.server import DEFAULT_PORT, port_number, serve

COMMANDS = """\
commands:
  (none)                 write the static site to dist/
  serve                  build, then serve on this computer
  test [--thorough] [--all-browsers] [PYTEST ARGUMENT ...]
                         run the linter, the type checker, the import rules and all tests
  bench [solver|grades|fair|review|causes|page|runtime] [ARGUMENT ...]
                         measure; by default the solver and the page
  mutate [--count N] [--seed N] [--jobs N]
                         plant faults in the interface, and count those that the tests catch
  tables [ARGUMENT ...]  make the tables of proven deals
  messages [CODE ...]    bring the translations in locale/ into step, or begin one
"""
DEVELOPER_COMMANDS = {
    "test": develop.test,
    "bench": develop.bench,
    "mutate": develop.mutate,
    "tables": develop.tables,
    "messages": develop.messages,
}


def storage_name(text: str) -> str:
    # A colon ends the name in a key, so one within it could reach another site's saves.
    if not re.fullmatch(r"[^:{}]+", text):
        raise argparse.ArgumentTypeError("the name may not be empty, nor have a colon or a brace")
    return text


def address(text: str) -> str:
    if not re.fullmatch(r"https?://[^\s?#{}]+", text):
        raise argparse.ArgumentTypeError(f"{text} is not an address like https://example.org/game/")
    return text.removesuffix("index.html").rstrip("/") + "/"


def main(argv: list[str]) -> None:
    if argv and argv[0] in DEVELOPER_COMMANDS:
        DEVELOPER_COMMANDS[argv[0]](argv[1:])
        return
    parser = argparse.ArgumentParser(
        description=__doc__, epilog=COMMANDS, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("command", nargs="?", choices=["serve", *DEVELOPER_COMMANDS])
    parser.add_argument(
        "--out", type=Path, default=ROOT / "dist", metavar="DIR", help="build here, not in dist/"
    )
    parser.add_argument(
        "--port", type=port_number, default=DEFAULT_PORT, help="for serve (default: %(default)s)"
    )
    parser.add_argument(
        "--storage-name",
        type=storage_name,
        metavar="NAME",
        help="keep saves under this name, not under the site's path",
    )
    parser.add_argument(
        "--address", type=address, metavar="URL", help="where the site will be, for link previews"
    )
    options = parser.parse_args(argv)
    if options.command in DEVELOPER_COMMANDS:
        parser.error(f"{options.command} must come first")
    site = assemble(publication=Publication(options.storage_name or "", options.address or ""))
    with locked("site"):
        write_site(site, options.out)
    print(f"Built {len(site)} files in {options.out}")
    if options.command == "serve":
        serve(options.out, options.port, open_browser=False)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except (ToolError, OSError) as error:
        sys.exit(f"build.py: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
