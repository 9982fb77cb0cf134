"""The ways into a puzzle. A game's table of puzzles is fetched when it is first wanted."""

from collections.abc import Callable

from engine.errors import InputError
from ui.app import actions
from ui.app.state import State
from ui.coach.puzzles import own_mistakes
from ui.coach.puzzles.attempts import load_attempts
from ui.coach.puzzles.series import OWN, STREAK, Series, choose, read_series
from ui.coach.puzzles.table import Puzzle, read_table
from ui.modes import numbered_puzzle, own_puzzle
from ui.play.links import PuzzleLink
from ui.text.language import _
from ui.text.notice import Notice


def next_of(state: State, text: str) -> None:
    """Of the series that the text names."""
    series = read_series(text)
    if series.kind == OWN:
        _serve_own(state)
        return
    if series.kind == STREAK and not series.name:
        series = series._replace(name=state.sync.new_id())

    def begin(table: list[Puzzle]) -> None:
        attempts = load_attempts(state.store)
        _begin(state, choose(series, table, attempts, state.host.random_below), series)

    _with_table(state, series.game, begin)


def open_numbered(state: State, link: PuzzleLink) -> None:
    def begin(table: list[Puzzle]) -> None:
        if 1 <= link.number <= len(table):
            _begin(state, table[link.number - 1], Series(game=link.game))
        else:
            text = _(
                "There is no puzzle {number}: they run from 1 to {last}.",
                number=str(link.number),
                last=str(len(table)),
            )
            state.messages.tell(Notice(text))

    _with_table(state, link.game, begin)


def _with_table(state: State, game: str, use: Callable[[list[Puzzle]], None]) -> None:
    def loaded(text: str) -> None:
        try:
            table = read_table(game, text)
        except ValueError:  # some hosts and networks answer with a page of their own
            table = []
        if table:
            use(table)
        else:
            fault = _("The puzzles could not be downloaded. Check your connection.")
            state.messages.tell(Notice(fault))

    state.host.load_puzzles(game, loaded)


def _begin(state: State, puzzle: Puzzle, series: Series) -> None:
    actions.perform(state, numbered_puzzle.begin(puzzle, series, state.mode.own_game))


def _serve_own(state: State) -> None:
    for mistake in own_mistakes.due(state.store, state.host.now()):
        try:
            begin = own_puzzle.begin(mistake, state.mode.own_game)
        except InputError:
            own_mistakes.forget(state.store, mistake)
        else:
            actions.perform(state, begin)
            return
    state.messages.tell(Notice(_("No mistake of yours is due today.")))
