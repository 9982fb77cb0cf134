"""The ways of getting a game onto the table."""

from datetime import date
from itertools import chain

from engine.catalogue import DEFAULT_VARIANT
from engine.deals import read_deal
from engine.errors import InputError
from engine.history import History
from ui.app import grades, tab
from ui.app.greeting import greet, offer_installing, result_to_beat
from ui.app.state import State
from ui.coach.dead_ends import dead_end
from ui.play.links import Link, PuzzleLink, complaint, read_address
from ui.stored.deal_notes import keep_rival
from ui.stored.facts import DEALT, RANDOM
from ui.stored.game import Mark
from ui.stored.result_log import ResultLog
from ui.stored.saved_games import SavedGames
from ui.stored.saves import Save
from ui.text.errors import worded
from ui.text.language import _
from ui.text.notice import Notice, way_back
from ui.text.titles import deal_number, variant_title
from ui.text.words import long_date, sentences
from ui.variants.games import GAMES


def start(state: State, address: str) -> None:
    """The first game of this page."""
    reopened = state.seat.reopen()
    link, fault = _read(address)
    if isinstance(link, PuzzleLink) and not reopened:
        _deal(state, DEFAULT_VARIANT)  # a puzzle leads back to a game
    if link:
        open_link(state, link)
    else:
        greet(state, fault, dealt="" if reopened else _deal(state, DEFAULT_VARIANT))
        if state.mode.counts and not state.game.history.moves:
            offer_installing(state)
    since = None if link else state.sync.saved
    state.host.copies.load(lambda copies: _recover(state, copies, since))


def start_with_a_new_game(state: State) -> None:
    _deal(state, DEFAULT_VARIANT)


def set_aside(state: State, game_id: str) -> None:
    """A stored game could not be shown. Its moves are offered, if they can be read."""
    text = _("Your saved game could not be opened."), _("It was damaged, and has been set aside.")
    offers = (way_back(game_id),) if state.sync.set_aside(game_id) else ()
    state.messages.tell(Notice(sentences(*text), offers))


def _recover(state: State, copies: list[str], since: Save | None) -> None:
    if state.seat.recover(copies, since):
        greet(state, "")


def follow(state: State, address: str) -> None:
    """The address changed in an open tab."""
    link, fault = _read(address)
    if link:
        open_link(state, link)
    elif fault:
        state.messages.tell(Notice(fault))


def _read(address: str) -> tuple[Link | PuzzleLink | None, str]:
    try:
        return read_address(address), ""
    except InputError as error:
        return None, sentences(_("That link could not be opened."), complaint(error))


def open_link(state: State, link: Link | PuzzleLink) -> None:
    if isinstance(link, PuzzleLink):
        from ui.app import puzzles  # not needed to start

        puzzles.open_numbered(state, link)
        return
    if link.rival:
        keep_rival(state.store, link.history.deal.id, str(link.rival))
    if link.replay or link.history.position.won:
        _watch(state, link)
        return
    state.seat.open(link.history)
    game = state.game
    number, title = deal_number(game.history.deal.id), variant_title(game.variant)
    if Mark.MOVED in game.marks and number:
        text = _("Carrying on with deal {number} of {game}.", number=number, game=title)
    elif Mark.MOVED in game.marks:
        text = _("Carrying on with a custom deal of {game}.", game=title)
    elif number:
        text = _("Opened deal {number} of {game}.", number=number, game=title)
    else:
        text = _("Opened a custom deal of {game}.", game=title)
    welcome = _(state.play.presenter.welcome) if state.seat.new_to_variant else ""
    greet(state, sentences(text, result_to_beat(state) or welcome), unproved=True)


def _watch(state: State, link: Link) -> None:
    from ui.modes import replay  # not needed to start

    if link.replay:
        link.history.go_to(0)
    history, mark, facts = replay.begin(
        link.history, state.mode.own_game if state.seat.occupied else ""
    )
    state.seat.begin(history, mark, facts=facts)
    greet(state, "")


def new_game(state: State) -> None:
    _give_up(state)
    dealt = _deal(state, state.game.variant)
    greet(state, "", dealt=dealt, offer_way_back=True)
    if not state.messages.has_words:  # one piece of news at a time
        offer_installing(state)


def restart(state: State) -> None:
    old = state.game
    _give_up(state)
    state.seat.begin(History(old.history.deal), day=old.day, grade=old.grade)
    text = sentences(_("The same deal, from the start."), result_to_beat(state))
    greet(state, text, unproved=old.grade != RANDOM)


def switch(state: State, variant: str) -> None:
    found = state.seat.switch(variant) and not grades.is_outdated(state.game, state.preferences)
    dealt = "" if found else _deal(state, variant)
    state.seat.previous = None  # the menu is the way back
    greet(state, "", dealt=dealt)


def variant_of(state: State, game: str) -> str:
    """The one that the player is playing, or else had on the table last."""
    variants = GAMES[game].variants
    saved = (save.variant for save in state.seat.own_games(*variants))
    known = chain([state.game.variant], saved, variants)
    return next(code for code in known if code in variants)


def choose_number(state: State, variant: str) -> None:
    """The deal box takes a bare number as one of the game on the table."""
    switch(state, variant)
    tab.open_dialog(state, "deal")


def next_number(state: State) -> None:
    if deal := state.mode.next_deal:
        open_link(state, Link(History(deal), replay=False))


def resume(state: State, game_id: str) -> None:
    state.seat.go_back(game_id)
    greet(state, "")


def go_back(state: State, game_ids: tuple[str, ...]) -> None:
    """To the first that is left. Another tab may have tidied away a game without a move."""
    if game_id := next(filter(SavedGames(state.store).has, game_ids), None):
        resume(state, game_id)
    else:
        new_game(state)


def play_daily(state: State, which: str) -> None:
    """As in "2026-06-15,spider". No date means today, and no game the one on the table."""
    from ui.progress import daily  # its table is not needed to start

    iso_date, _comma, game = which.partition(",")
    day = date.fromisoformat(iso_date) if iso_date else state.host.today()
    variant = variant_of(state, game) if game else state.game.variant
    try:
        deal = daily.deal_of(variant, day)
    except InputError as error:
        text = sentences(worded(error), _("Here is an ordinary deal."))
        greet(state, text, dealt=_deal(state, variant))
    else:
        state.seat.open(History(deal), day)
        greet(state, _("The daily deal for {date}.", date=long_date(day)))


def deal_again(state: State, deal_id: str) -> None:
    open_link(state, Link(History(read_deal(deal_id)), replay=False))


def _give_up(state: State) -> None:
    if dead_end(state.play):
        state.game.lose()
    state.seat.give_up()


def _deal(state: State, variant: str) -> str:
    """Put a deal of our choosing on the table. Returns the news, if Easy deals end with it."""
    news = ""
    if grades.is_beginner(state.preferences, variant):
        results = ResultLog(state.store).results()
        if grades.graduates(results):
            state.preferences.change("seasoned", True, state.host.now())
            if grades.began_here(results):
                news = _("Two wins! Deals may now be harder; choose under Games.")
    grade = grades.wanted_grade(state.preferences, variant)
    history = History(state.dealer.deal(variant, grade))
    state.seat.begin(history, grade=grade, facts={DEALT.name: True})
    return news
