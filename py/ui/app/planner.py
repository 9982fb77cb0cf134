"""When the stock planner shows, and the one offer to turn it on."""

from engine.events import Events
from ui.app.state import State
from ui.table.plan import Plan
from ui.text.language import N_, _
from ui.text.notice import Offer


def plan(state: State, in_hand: str | None) -> Plan | None:
    mode, play = state.mode, state.play
    chosen = state.settings.planner and "planner" in mode.commands
    if play.presenter.plan and (mode.needs_planner or (chosen and play.presenter.has_planner)):
        return play.presenter.plan(play.shown, mode.seen, mode.card_in_question or in_hand)
    return None


def toggle(state: State) -> None:
    state.preferences.change("planner", not state.settings.planner, state.host.now())
    state.preferences.change("planner_offered", True, state.host.now())


def offer_after(state: State, events: Events) -> None:
    """It is offered when the player first turns the waste over, in a game of their own."""
    if events[0].kind != "recycled" or state.settings.planner or state.settings.planner_offered:
        return
    # A hint that is counting turns down would hide the offer.
    free = state.mode.counts and not state.mode.coach.hinting
    if free and state.play.presenter.has_planner:
        state.preferences.change("planner_offered", True, state.host.now())
        offer = Offer(N_("Stock planner"), "planner")
        state.messages.remark(_("Would you like to see which cards will come up?"), offer)
