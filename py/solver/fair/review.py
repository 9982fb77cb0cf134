"""A game gone over as the fair player would have seen it: its chances, slips and luck."""

from collections.abc import Generator

from engine.position import TURNS
from solver.fair.contract import SLIGHT, Decision, JudgedMove, Review
from solver.fair.judge import chance, compare
from solver.fair.stretch import Option, Stretch
from solver.fair.view import Effort
from solver.verdict import Resumable

MOST_FINDINGS, MOST_LUCK = 5, 3  # but no mistake is ever left out
_LUCKY = 0.15  # a smaller swing could be the samples' own
_MOST_SPLITS = 8  # of one stretch, so that a game of any length is soon done
_QUICK_SHARE = 0.1  # of the progress


class _Study:
    """What is known so far of one stretch."""

    def __init__(self, stretch: Stretch) -> None:
        self.stretch = stretch
        self.chance = self.drop = 0.0
        self.findings: list[JudgedMove] = []
        self._options: dict[int, tuple[Option, float]] = {}  # by offset, with a first estimate

    def estimate(self, effort: Effort) -> Resumable[None]:
        """Compare the two ends only: if those are level, no move in between can have cost much."""
        self._options = {}
        self.chance = yield from self._value(0, 0, effort)
        self.drop = self.chance - (yield from self._value(len(self.stretch.moves), 0, effort))

    def find_slips(self, effort: Effort) -> Resumable[None]:
        """Halve the stretch wherever the chance falls, down to single moves."""
        stretch, findings = self.stretch, []
        spans = []
        if self.drop >= SLIGHT:
            spans.append((self.drop, 0, len(stretch.moves), (yield from stretch.turning_points())))
        splits = 0
        while spans:
            spans.sort()
            _, start, end, points = spans.pop()
            if len(points) == 1:
                findings += yield from self._checked(start, points[0], end, effort)
            elif (splits := splits + 1) <= _MOST_SPLITS:
                early, late = points[: len(points) // 2], points[len(points) // 2 :]
                middle = early[-1] + 1
                value = yield from self._value(middle, start, effort)
                first, second = self._options[start][1] - value, value - self._options[end][1]
                halves = (first, start, middle, early), (second, middle, end, late)
                spans += [half for half in halves if half[0] >= SLIGHT]
        self.findings = sorted(findings)

    def chances(self) -> list[float]:
        """At each offset. Where the last move shows a card, the last is from before it is seen."""
        count, first = len(self.stretch.moves) + 1, self.stretch.first
        chances = [self.findings[0].judgement.before if self.findings else self.chance] * count
        for number, _, judgement in self.findings:
            offset = number - first
            chances[offset:] = [judgement.before] + [judgement.after] * (count - offset - 1)
        if not self.stretch.shows_card and (won := self._options[count - 1][0].won) is not None:
            chances[-1] = float(won)
        return chances

    def choice(self, last: bool) -> Decision:
        """A game that ends going in circles, though there is a way on, gives away what was left."""
        stretch, chances = self.stretch, self.chances()
        cost, left = sum(slip.judgement.cost for slip in self.findings), chances[-1]
        way_on = self._options[len(stretch.moves)][0].line
        if last and way_on and left >= SLIGHT and stretch.ends_in_circle:
            cost, left = cost + left, 0.0
        chose = cost or any(move not in TURNS for move in stretch.moves)
        return Decision(chances[0] if chose else 0.0, cost, left * stretch.view.face_down)

    def _value(self, offset: int, earlier: int, effort: Effort) -> Resumable[float]:
        if offset not in self._options:
            hope = self._options[earlier][0] if offset else None
            option = yield from self.stretch.best(offset, effort.choosing, hope)
            self._options[offset] = option, (yield from chance(self.stretch, option, effort))
        return self._options[offset][1]

    def _checked(
        self, start: int, point: int, end: int, effort: Effort
    ) -> Resumable[list[JudgedMove]]:
        """The move at `point` is the only one from `start` to `end` that changes anything."""
        stretch = self.stretch
        before = yield from stretch.best(point, effort.choosing, self._options[start][0])
        after = self._options[end][0]
        judgement = yield from compare(stretch, (point, before), (end, after), effort)
        move = stretch.moves[point]
        if judgement.good or judgement.better[:1] == (move,):
            return []
        return [JudgedMove(stretch.first + point, move, judgement)]


def review(stretches: list[Stretch]) -> Generator[Review | None, None, Review]:
    """A quick look at the whole game, then a close one, where the chance fell most first."""
    tuning = stretches[0].view.TUNING
    studies = [_Study(stretch) for stretch in stretches]
    for study in studies:
        yield from study.estimate(tuning.quick_look)
    queue = sorted(studies, key=lambda study: -study.drop)
    yield from queue[0].find_slips(tuning.quick_look)
    for done, study in enumerate(queue):
        yield _summary(studies, _QUICK_SHARE + (1 - _QUICK_SHARE) * done / len(queue))
        yield from study.estimate(tuning.close_look)
        yield from study.find_slips(tuning.close_look)
    return _summary(studies, 1.0)


def _summary(studies: list[_Study], progress: float) -> Review:
    chances: list[float] = []
    luck = []
    shown = False  # by the last move, as against one that was undone
    for study in studies:
        own = study.chances()
        if chances and abs(change := own[0] - chances.pop()) >= _LUCKY and shown:
            luck.append((study.stretch.first - 1, change))
        chances += own
        shown = study.stretch.shows_card
    findings = [finding for study in studies for finding in study.findings]
    findings.sort(key=lambda finding: (not finding.judgement.mistake, -finding.judgement.cost))
    luck.sort(key=lambda swing: -abs(swing[1]))
    positions = sum(study.stretch.searched + study.stretch.trials.positions for study in studies)
    listed = max(MOST_FINDINGS, sum(finding.judgement.mistake for finding in findings))
    choices = [study.choice(last=study is studies[-1]) for study in studies]
    return Review(progress, chances, findings[:listed], luck[:MOST_LUCK], positions, choices)
