"""The ways of getting a game onto the table, and what the player is told about each."""

from datetime import date

from engine.catalogue import DEFAULT_VARIANT, SCORINGS, VARIANTS
from engine.deals import read_deal
from engine.errors import InputError
from engine.history import History
from ui.app import grades
from ui.app.state import State
from ui.coach.dead_ends import dead_end
from ui.play.links import Link, complaint, read_address, read_rival
from ui.progress.installing import install_offer
from ui.stored.deal_notes import keep_rival, rival_of
from ui.stored.facts import DEALT, RANDOM
from ui.stored.game import Mark
from ui.stored.result_log import ResultLog
from ui.stored.saved_games import SavedGames
from ui.stored.saves import Save
from ui.text.errors import worded
from ui.text.language import N_, _, ngettext
from ui.text.notice import NEW_GAME, Notice, Offer, way_back
from ui.text.titles import deal_number, full_title, variant_title
from ui.text.words import figures, long_date, sentences
from ui.variants.catalogue import PRESENTERS


def start(state: State, address: str) -> None:
    """The first game of this page."""
    reopened = state.seat.reopen()
    link, fault = _read(address)
    if link:
        open_link(state, link)
    else:
        _greet(state, fault, dealt="" if reopened else _deal(state, DEFAULT_VARIANT))
        if state.mode.counts and not state.game.history.moves:
            _offer_installing(state)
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
        _greet(state, "")


def follow(state: State, address: str) -> None:
    """The address changed in an open tab."""
    link, fault = _read(address)
    if link:
        open_link(state, link)
    elif fault:
        state.messages.tell(Notice(fault))


def _read(address: str) -> tuple[Link | None, str]:
    try:
        return read_address(address), ""
    except InputError as error:
        return None, sentences(_("That link could not be opened."), complaint(error))


def open_link(state: State, link: Link) -> None:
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
    welcome = _(PRESENTERS[game.variant].welcome) if state.seat.new_to_variant else ""
    _greet(state, sentences(text, result_to_beat(state), welcome), unproved=True)


def result_to_beat(state: State) -> str:
    """In words, if a friend has sent one for the deal on the table."""
    rival = read_rival(rival_of(state.store, state.game.history.deal.id))
    return _("The result to beat: {figures}.", figures=figures(*rival)) if rival else ""


def _watch(state: State, link: Link) -> None:
    from ui.modes import replay  # not needed to start

    if link.replay:
        link.history.go_to(0)
    history, mark, facts = replay.begin(
        link.history, state.mode.own_game if state.seat.occupied else ""
    )
    state.seat.begin(history, mark, facts=facts)
    _greet(state, "")


def new_game(state: State) -> None:
    _give_up(state)
    dealt = _deal(state, state.game.variant)
    _greet(state, _("New game.") if state.seat.previous else "", dealt=dealt)
    _offer_installing(state)


def restart(state: State) -> None:
    old = state.game
    _give_up(state)
    state.seat.begin(History(old.history.deal), day=old.day, grade=old.grade)
    text = sentences(_("The same deal, from the start."), result_to_beat(state))
    _greet(state, text, unproved=old.grade != RANDOM)


def switch(state: State, variant: str) -> None:
    if (
        len(SCORINGS[VARIANTS[variant].game]) > 1
        and VARIANTS[variant].banked != state.settings.vegas
    ):
        state.preferences.change("vegas", VARIANTS[variant].banked, state.host.now())
    found = state.seat.switch(variant) and not grades.is_outdated(state.game, state.settings)
    dealt = "" if found else _deal(state, variant)
    state.seat.previous = None  # the menu is the way back
    _greet(state, "", dealt=dealt)


def resume(state: State, game_id: str) -> None:
    state.seat.go_back(game_id)
    _greet(state, "")


def go_back(state: State, game_ids: tuple[str, ...]) -> None:
    """To the first that is left. Another tab may have tidied away a game without a move."""
    if game_id := next(filter(SavedGames(state.store).has, game_ids), None):
        resume(state, game_id)
    else:
        new_game(state)


def play_daily(state: State, iso_date: str) -> None:
    """No date means today, whenever the button is pressed."""
    from ui.progress import daily  # its table is not needed to start

    day = date.fromisoformat(iso_date) if iso_date else state.host.today()
    variant = state.game.variant
    try:
        deal = daily.deal_of(variant, day)
    except InputError as error:
        text = sentences(worded(error), _("Here is an ordinary deal."))
        _greet(state, text, dealt=_deal(state, variant))
    else:
        state.seat.open(History(deal), day)
        _greet(state, _("The daily deal for {date}.", date=long_date(day)))


def deal_again(state: State, deal_id: str) -> None:
    open_link(state, Link(History(read_deal(deal_id)), replay=False))


def _give_up(state: State) -> None:
    if dead_end(state.play):
        state.game.lose()
    state.seat.give_up()


def _deal(state: State, variant: str) -> str:
    """Put a deal of our choosing on the table. Returns the news, if Easy deals end with it."""
    news = ""
    if grades.is_beginner(state.settings):
        results = ResultLog(state.store).results()
        if grades.graduates(results):
            state.preferences.change("seasoned", True, state.host.now())
            if grades.began_here(results):
                news = _(
                    "You have won two! From now on deals can be harder; the menu lets you choose."
                )
    grade = grades.wanted_grade(state.settings, variant)
    history = History(state.dealer.deal(variant, grade))
    state.seat.begin(history, grade=grade, facts={DEALT.name: True})
    return news


def _offer_installing(state: State) -> None:
    """Only between games."""
    if offer := install_offer(state.host.installer, state.store):
        state.messages.follow_with(offer)


def _about_the_deal(state: State) -> str:
    game = state.game
    if game.history.moves:
        return ""
    stake = _("Vegas: a deal costs 52 points, and each card that goes home earns 5.")
    random = _("This deal is a random shuffle, and may be impossible.")
    new_to_stakes = state.seat.new_to_variant and VARIANTS[game.variant].banked
    return sentences(stake if new_to_stakes else "", random if game.grade == RANDOM else "")


def _greet(state: State, text: str, dealt: str = "", unproved: bool = False) -> None:
    """Say what has come to the table.

    `dealt` is what `_deal` had to say. An `unproved` deal is one that we did not choose, which
    may turn out to be lost already.
    """
    seat, game = state.seat, state.game
    problem = seat.take_problem()
    offers: tuple[Offer, ...] = ()
    if Mark.RECOVERED in game.marks:
        game.acknowledge_recovery()
        problem = ngettext(
            "Your saved game was damaged. We could recover {n} move of it.",
            "Your saved game was damaged. We could recover {n} moves of it.",
            len(game.history.moves),
        )
        offers = Offer(N_("Carry on"), "dismiss"), NEW_GAME
    text = sentences(problem, text, dealt or _about_the_deal(state))

    if text and seat.previous and state.mode.counts:
        offers += (way_back(seat.previous),)
    if not text and seat.new_to_variant and not state.store.trouble and not game.history.moves:
        text = sentences(_(PRESENTERS[game.variant].welcome), _("Every deal can be won."))
        offers = (Offer(N_("How to play"), "open", "help"),)
        if game.variant == DEFAULT_VARIANT:
            offers = (Offer(N_("Quick tour"), "lesson", "tour"), *offers)
    if not unproved:  # a notice that repeats the last one is not read out again
        state.cues.speech.append(full_title(game.history.deal.id))
    state.messages.tell(Notice(text, offers) if text else None)
    if unproved:
        state.mode.coach.watch_unproved_deal()
