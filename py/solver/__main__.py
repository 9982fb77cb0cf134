"""The solver command: positions in, one line of JSON out for each."""

import argparse
import json
import os
import sys
from collections.abc import Iterable, Iterator

from engine.catalogue import FAIR_VARIANTS
from engine.errors import InputError, quoted
from solver.catalogue import DEFAULT_BUDGET
from solver.questions import Questions, words_of
from solver.verdict import completed

# What a shell reports for a program that these signals have ended.
_INTERRUPTED, _PIPE_CLOSED = 130, 141
LONGEST_LINE = 1_000_000  # characters; so many moves take about 200 MB


def main() -> int:
    parser = _parser()
    arguments = parser.parse_args()
    texts = [" ".join(arguments.position)] if arguments.position else _input_lines()
    try:
        return _answer_all(texts, arguments.positions, fair=arguments.fair)
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        # Python flushes once more as it exits, and would complain about the same pipe.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _PIPE_CLOSED
    except OSError as error:
        parser.exit(2, f"{parser.prog}: standard input or output is unusable: {error.strerror}\n")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="python -m solver",
        description="Say whether solitaire positions can be won: one line of JSON for each.",
    )
    parser.add_argument(
        "--positions",
        type=_budget,
        metavar="N",
        help="expand at most N positions for each answer "
        f"(default: {DEFAULT_BUDGET}, or with --fair as many as the game's coach takes)",
    )
    parser.add_argument(
        "--fair",
        action="store_true",
        help="see only the cards that the moves have shown, and give the next moves and the odds "
        f"({', '.join(FAIR_VARIANTS)})",
    )
    parser.add_argument(
        "position",
        nargs="*",
        metavar="POSITION",
        help='a deal id and the moves made, as in "k3-3 AHf d" (default: one a line from stdin)',
    )
    return parser


def _budget(text: str) -> int:
    if not (text.isascii() and text.isdigit()):
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not a whole number of 0 or more")
    return int(text)


def _input_lines() -> Iterator[str]:
    """A line that is too long is cut just past the limit, so that it is never held whole."""
    with open(0, encoding="utf-8", errors="replace", closefd=False) as stream:
        while line := stream.readline(LONGEST_LINE + 1):
            text = line.removesuffix("\n")
            if len(text) > LONGEST_LINE or words_of(text):
                yield text
            while line and not line.endswith("\n"):
                line = stream.readline(LONGEST_LINE)


def _answer_all(texts: Iterable[str], budget: int | None, *, fair: bool) -> int:
    if budget is None and not fair:
        budget = DEFAULT_BUDGET
    questions = Questions()
    status = 0
    for text in texts:
        try:
            if len(text) > LONGEST_LINE:
                raise InputError(f"This line is longer than {LONGEST_LINE:,} characters.")
            if "\ufffd" in text:  # stands for bytes that could not be decoded
                raise InputError("This line is not UTF-8 text.")
            work = questions.advice(text, "", budget) if fair else questions.answer(text, budget)
            reply = completed(work)
            reply.pop("hopeless", None)  # the page's alone
        except InputError as error:
            reply, status = {"error": str(error)}, 1
        print(json.dumps(reply), flush=True)
    return status


if __name__ == "__main__":
    sys.exit(main())
