"""Klondike's side of the presenter contract."""

from engine.cards import Card, Cards
from engine.history import History
from engine.klondike import advice, seen
from engine.klondike.position import FOUNDATIONS, Klondike, to_foundation
from engine.position import Move
from ui.table.presenter import Plan, Presenter
from ui.text.language import N_
from ui.variants.klondike import coaching, layout, narration, planner, reasons


class KlondikePresenter(Presenter[Klondike]):
    welcome = N_("Tap or drag a card to move it. Tap the corner pile for more cards.")

    layout = staticmethod(layout.lay_out)
    shown = staticmethod(seen.shown)
    guess = staticmethod(coaching.guess)
    goal = staticmethod(coaching.goal)
    ends_a_plan = staticmethod(coaching.ends_a_plan)
    progress = staticmethod(coaching.progress)
    pass_length = staticmethod(coaching.pass_length)
    instruction = staticmethod(reasons.instruction)
    reason = staticmethod(reasons.reason)
    deed = staticmethod(reasons.deed)
    labels = staticmethod(narration.labels)
    narrate = staticmethod(narration.narrate)
    read_out = staticmethod(narration.read_out)

    def lift(self, position: Klondike, card: Card) -> Cards:
        lifted = position.lift(card)
        return lifted[1] if lifted else ()

    def places(self, position: Klondike, card: Card) -> dict[str, Move]:
        places: dict[str, Move] = {}
        for move in position.moves_of(card):
            # A card dropped on any foundation goes to its own.
            targets = FOUNDATIONS if move == to_foundation(card) else (f"t{move[2]}",)
            places |= dict.fromkeys(targets, move)
        return places

    def tap(self, position: Klondike, card: Card, picking: bool) -> Move | None:
        return None if picking else advice.best_spot(position, card)

    def double_tap(self, position: Klondike, card: Card) -> Move | None:
        return self.send(position, card, "f")

    def send(self, position: Klondike, card: Card, key: str) -> Move | None:
        return card + key if card + key in position.moves_of(card) else None

    def has_fair_player(self, position: Klondike) -> bool:
        return position.recycles_left is None

    def pointed_at(self, position: Klondike, move: Move) -> tuple[Cards, str | None]:
        moved = position.play(move)[1][0]
        return moved.cards, moved.target

    def plan(self, history: History) -> Plan | None:
        start, position = history.positions[0], history.position
        assert isinstance(start, Klondike) and isinstance(position, Klondike)
        return planner.plan(start, history.moves, position) if start.draw > 1 else None
