"""Long measurements that can be stopped and taken up again."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeAlias

from tqdm import tqdm

Record: TypeAlias = dict[str, Any]


def recorded(
    tasks: list[Record], measure: Callable[[Record], Record], path: Path | None
) -> list[Record]:
    """Each task with its result. After Ctrl+C, those that are done.

    The file gets a line of JSON for each result as it comes, and no task in it is done again.
    """
    kept = path.read_text(encoding="utf-8").splitlines() if path and path.exists() else []
    results = {json.dumps(task): result for task, result in map(json.loads, kept)}
    done = []
    with suppress(KeyboardInterrupt):
        for task in tqdm(tasks, leave=False, disable=None):
            if (result := results.get(json.dumps(task))) is None:
                result = measure(task)
                if path:
                    with path.open("a", encoding="utf-8") as file:
                        print(json.dumps([task, result]), file=file)
            done.append(task | result)
    return done


def parse_games(parser: ArgumentParser, argv: list[str], games: int, of: str) -> Namespace:
    """Adds the options of a benchmark that plays so many games from a first deal, and parses."""
    parser.add_argument("--first", type=int, default=1, help="deal number (default: %(default)s)")
    parser.add_argument("--games", type=int, default=games, help=f"of {of} (default: %(default)s)")
    parser.add_argument(
        "--record", type=Path, metavar="FILE", help="keep each result here, and go on from those"
    )
    arguments = parser.parse_args(argv)
    if arguments.games < 1 or arguments.first < 0:
        parser.error("--games must be at least 1, and --first at least 0")
    return arguments
