"""The solver benchmark's figures, from cases and their timings."""

from collections.abc import Iterable, Sequence
from itertools import combinations
from math import ceil
from statistics import fmean, median
from typing import TypeAlias

from engine.deals import read_deal
from engine.history import History
from engine.position import Move, Position
from solver.solve import is_win
from tools.bench.solver_cases import Case
from tools.bench.solver_probe import BASELINE_SECONDS, Timing

Figures: TypeAlias = dict[str, str]

MOVES_LABEL = "moves in a line, median"

_SMALL_BUDGET = 10_000


def share(facts: Iterable[bool]) -> str:
    facts = list(facts)
    return f"{sum(facts) / len(facts):.1%} ({sum(facts)})"


def percentile(values: Iterable[float], percent: int) -> float:
    ordered = sorted(values)
    return ordered[ceil(len(ordered) * percent / 100) - 1]


def wrong_verdicts(cases: Sequence[Case], timings: Sequence[Timing]) -> list[Case]:
    return [
        case
        for case, timing in zip(cases, timings, strict=True)
        if case.verdict and _decided(timing) and timing.reply["verdict"] != case.verdict
    ]


def verdict_figures(cases: Sequence[Case], timings: Sequence[Timing], budget: int) -> Figures:
    figures = {"decided": share(map(_decided, timings))}
    if budget > _SMALL_BUDGET:
        figures[f"decided within {_SMALL_BUDGET:,} positions"] = share(
            _decided(timing) and timing.reply["positions"] <= _SMALL_BUDGET for timing in timings
        )
    if any(case.reference_positions for case in cases):
        reference = share(
            bool(case.verdict) and case.reference_positions <= budget for case in cases
        )
        figures["decided by the reference solver"] = reference
    if any(case.verdict for case in cases):
        figures["wrong verdicts"] = str(len(wrong_verdicts(cases, timings)))
    for verdict in "winnable", "unwinnable":
        figures[verdict] = share(timing.reply["verdict"] == verdict for timing in timings)
    positions = [timing.reply["positions"] for timing in timings]
    figures["positions, median"] = f"{median(positions):,.0f}"
    figures["positions, 95th percentile"] = f"{percentile(positions, 95):,}"
    return figures


def line_figures(cases: Sequence[Case], timings: Sequence[Timing]) -> Figures:
    lengths, actions, ratios, take_backs = [], [], [], 0
    for case, timing in zip(cases, timings, strict=True):
        if line := timing.reply.get("line", "").split():
            deal, *played = case.position.split()
            history = History(read_deal(deal))
            history.replay([*played, *line])
            positions = history.positions[len(played) :]
            lengths.append(len(line))
            actions.append(sum(not position.finish() for position in positions[:-1]))
            take_backs += takes_back(positions, line)
            if case.shortest_win:
                ratios.append(len(line) / case.shortest_win)
    if not lengths:
        return {}
    figures = {
        MOVES_LABEL: f"{median(lengths):g}",
        "  without the automatic finish": f"{median(actions):g}",
        "lines with a take-back": str(take_backs),
    }
    if reference := [case.reference_moves for case in cases if case.reference_moves]:
        figures["moves in the reference's wins, median"] = f"{median(reference):g}"
    if ratios:
        figures["line / shortest win, median"] = f"{median(ratios):.2f}"
    return figures


def takes_back(positions: Sequence[Position], line: Sequence[Move]) -> bool:
    """Whether a position repeats, or a card goes away and back though the line wins without."""
    if len(set(positions)) < len(positions):
        return True
    trips = [
        (index, event)
        for index, move in enumerate(line)
        for event in positions[index].play(move)[1]
        if event.kind == "moved"
    ]
    return any(
        is_win(positions[i], [*line[i + 1 : j], *line[j + 1 :]])
        for (i, away), (j, back) in combinations(trips, 2)
        if away.cards[0] == back.cards[0] and away.source == back.target
    )


def time_figures(timings: Sequence[Timing]) -> Figures:
    seconds = [timing.seconds for timing in timings]
    return {
        "time, median": milliseconds(median(seconds)),
        "time, mean": milliseconds(fmean(seconds)),
        "time, 95th percentile": milliseconds(percentile(seconds, 95)),
        "time, longest": milliseconds(max(seconds)),
        "decided within 1 s": share(_decided(timing) and timing.seconds <= 1 for timing in timings),
        "positions a second": _rate(timings),
        "longest step, 95th percentile": milliseconds(
            percentile((timing.longest_step for timing in timings), 95)
        ),
    }


def baseline_figures(baseline: Sequence[Timing], timings: Sequence[Timing]) -> Figures:
    def in_time(sample: Sequence[Timing]) -> str:
        return share(_decided(timing) and timing.seconds <= BASELINE_SECONDS for timing in sample)

    return {
        f"first {len(baseline)}, decided within {BASELINE_SECONDS:g} s": in_time(
            timings[: len(baseline)]
        ),
        "  by the plain baseline": in_time(baseline),
        "  its positions a second": _rate(baseline),
    }


def milliseconds(seconds: float) -> str:
    return f"{seconds * 1000:,.1f} ms"


def print_table(title: str, columns: dict[str, Figures]) -> None:
    labels = list(dict.fromkeys(label for figures in columns.values() for label in figures))
    print(f"\n{title}\n{'':42}" + "".join(f"{name:>16}" for name in columns))
    for label in labels:
        cells = "".join(f"{figures.get(label, ''):>16}" for figures in columns.values())
        print(f"{label:42}{cells}".rstrip(), flush=True)


def _decided(timing: Timing) -> bool:
    return bool(timing.reply["verdict"] != "unknown")


def _rate(timings: Sequence[Timing]) -> str:
    positions = sum(timing.reply["positions"] for timing in timings)
    seconds = sum(timing.seconds for timing in timings)
    return f"{positions / seconds:,.0f}" if seconds else "-"
