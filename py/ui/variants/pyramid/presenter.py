"""Pyramid's side of the presenter contract."""

from engine.cards import KING, RANK, Card, Cards
from engine.position import Move
from engine.pyramid.position import Pyramid, cards_of, removal
from ui.table.presenter import Presenter
from ui.text.cards import named, rank_name
from ui.text.language import N_, _
from ui.variants.pyramid import coaching, layout, narration, reasons


class PyramidPresenter(Presenter[Pyramid]):
    welcome = N_("Tap two free cards that add up to 13. A King goes alone.")

    layout = staticmethod(layout.lay_out)
    shown = staticmethod(coaching.shown)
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

    def picks_first(self, setting: bool) -> bool:
        return True

    def lift(self, position: Pyramid, card: Card) -> Cards:
        return (card,) if card in position.free_cards() else ()

    def places(self, position: Pyramid, card: Card) -> dict[str, Move]:
        moves = {other: removal(card, other) for other in position.free_cards()}
        legal = position.legal_moves()
        return {other: move for other, move in moves.items() if move in legal}

    def tap(self, position: Pyramid, card: Card, picking: bool) -> Move | None:
        return card if RANK[card] == KING else None

    def send(self, position: Pyramid, card: Card, key: str) -> Move | None:
        """F removes the card, where there is only one way to."""
        moves = [move for move in position.legal_moves() if card in cards_of(move)]
        return moves[0] if key == "f" and len(moves) == 1 else None

    def misfit(self, card: Card) -> str:
        if RANK[card] == KING:
            return _("A King goes alone, once it is free.")
        return _(
            "Pairs add up to 13: the {card} needs a free {rank}.",
            card=named(card),
            rank=rank_name(KING - RANK[card]),
        )

    def pointed_at(self, position: Pyramid, move: Move) -> tuple[Cards, str | None]:
        return cards_of(move), None
