"""Carries out what a mode has decided."""

from typing import assert_never

from engine.events import Events
from ui.app import opening, planner
from ui.app.state import State
from ui.modes.actions import Action, Begin, DealAgain, GoTo, Play, Redo, Refuse, Return
from ui.stored.deal_notes import mark_studied


def perform(state: State, action: Action, by_coach: bool = False) -> None:
    mode, play = state.mode, state.play
    match action:
        case Play(move) if by_coach:
            if mode.counts:
                state.game.mark_assisted()
                mark_studied(state.store, state.game.history.deal.id)
            _remark_on(state, play.move(move))
        case Play(move):
            events = play.move(move, mode.sends_safe_cards and sends_safe_cards(state))
            _remark_on(state, events)
            planner.offer_after(state, events)
        case Redo():
            _remark_on(state, play.redo())
        case GoTo(cursor):
            play.go_to(cursor)
        case Refuse(reason):
            state.messages.refuse(reason)
        case Begin(history, mark, facts):
            state.seat.begin(history, mark, facts=facts)
        case DealAgain():
            opening.restart(state)
        case Return(game_ids):
            opening.go_back(state, game_ids)
        case None:
            pass
        case _:
            assert_never(action)


def sends_safe_cards(state: State) -> bool:
    """The setting, or until the player has touched it, what is usual in this game."""
    if state.preferences.is_chosen("send_safe"):
        return state.settings.send_safe
    return state.play.presenter.sends_safe_cards


def _remark_on(state: State, events: Events) -> None:
    news = state.play.presenter.news
    state.messages.remark(news(state.play.shown, events) if news else "")
