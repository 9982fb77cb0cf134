"""What the player is told when a game comes to the table."""

from engine.catalogue import VARIANTS
from ui.app.state import State
from ui.play.links import read_rival
from ui.progress.installing import install_offer
from ui.stored.deal_notes import rival_of
from ui.stored.facts import RANDOM
from ui.stored.game import Mark
from ui.text.language import N_, _, ngettext
from ui.text.notice import NEW_GAME, Notice, Offer, way_back
from ui.text.titles import full_title
from ui.text.words import figures, sentences


def greet(
    state: State, text: str, dealt: str = "", unproved: bool = False, offer_way_back: bool = False
) -> None:
    """Say what has come to the table.

    `dealt` is news that came with dealing it. An `unproved` deal is one that we did not choose,
    which may turn out to be lost already. The way back to the last game goes with any text.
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

    if (text or offer_way_back) and seat.previous and state.mode.counts:
        offers += (way_back(seat.previous),)
    if not text and seat.new_to_variant and not state.store.trouble and not game.history.moves:
        text = sentences(_(state.play.presenter.welcome), _("Every deal can be won."))
        offers = (Offer(N_("How to play"), "open", "help"),)
        if tour := state.play.presenter.tour:
            offers = (Offer(N_("Quick tour"), "lesson", tour), *offers)
    if not unproved:  # a notice that repeats the last one is not read out again
        state.cues.speech.append(full_title(game.history.deal.id))
    state.messages.tell(Notice(text, offers) if text or offers else None)
    if unproved:
        state.mode.coach.watch_unproved_deal()


def result_to_beat(state: State) -> str:
    """In words, if a friend has sent one for the deal on the table."""
    rival = read_rival(rival_of(state.store, state.game.history.deal.id))
    return _("The result to beat: {figures}.", figures=figures(*rival)) if rival else ""


def offer_installing(state: State) -> None:
    """Only between games."""
    if offer := install_offer(state.host.installer, state.store):
        state.messages.follow_with(offer)


def _about_the_deal(state: State) -> str:
    game = state.game
    if game.history.moves:
        return ""
    stake = _("Vegas: a deal costs 52, and each card home earns 5.")
    random = _("A random deal: it may be impossible.")
    new_to_stakes = state.seat.new_to_variant and VARIANTS[game.variant].banked
    return sentences(stake if new_to_stakes else "", random if game.grade == RANDOM else "")
