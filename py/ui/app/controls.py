"""Keys and assistive clicks on the table, and the reaction to any handling of cards."""

from engine.cards import Cards
from engine.position import TURNS
from ui.app import commands
from ui.app.state import State
from ui.table.hand import Reaction, turn_stock


def activate(state: State, target: str) -> None:
    """Enter, or a screen reader's click: pick up or put down."""
    state.scene.focus_on(target)
    held = state.hand.cards
    _react_and_follow(state, held, state.hand.tap(state.table, target, picking=True))


def key(state: State, name: str, argument: str = "") -> None:
    if state.pause.on:
        state.pause.set(False)  # the key does nothing else, since the cards were hidden
    elif name == "step":
        state.scene.step(argument)
    elif name == "enter":
        activate(state, state.scene.focus)
    elif name == "send":
        _react_and_follow(
            state, state.hand.cards, state.hand.send(state.table, state.scene.focus, argument)
        )
    elif name == "turn":
        react(state, turn_stock(state.table))
    elif name == "cancel" and state.hand.cards:
        react(state, state.hand.tap(state.table, None, picking=True))
    elif name == "cancel":
        commands.command(state, "dismiss")
    elif name == "keys":
        commands.command(state, "open", "keys")
    else:
        commands.command(state, name)


def react(state: State, reaction: Reaction) -> None:
    """Make the move, or say why there is none."""
    if state.game.won:  # the automatic finish may still be showing
        state.hand.let_go()
    elif reaction.move:
        commands.move(state, reaction.move)
    else:
        # A screen reader finds a new message by itself, but not the same one again.
        shown = state.messages.shown
        repeated = shown is not None and shown.text.partition("\n")[0] == reaction.objection
        state.cues.speech += filter(None, [reaction.objection if repeated else "", reaction.words])
        state.cues.refused = reaction.refused
        state.messages.refuse(reaction.objection)


def _react_and_follow(state: State, held: Cards, reaction: Reaction) -> None:
    """The keyboard's focus goes with the cards that are put down."""
    if held and reaction.move and reaction.move not in TURNS:
        state.scene.follow(held[0])
    react(state, reaction)
