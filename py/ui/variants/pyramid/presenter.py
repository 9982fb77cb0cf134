"""Pyramid's side of the presenter contract."""

from engine.cards import KING, RANK, Card, Cards
from engine.position import DRAW, Move
from engine.pyramid.position import Pyramid, cards_of, removal
from ui.table.presenter import Presenter
from ui.text.cards import named, rank_name
from ui.text.language import N_, _
from ui.variants.pyramid import coaching, layout, mistakes, narration, planner, reasons


class PyramidPresenter(Presenter[Pyramid]):
    welcome = N_("Tap two free cards that add up to 13: J is 11, Q is 12, and K, 13, goes alone.")
    puzzle_game = "py"
    puzzle_task = N_("Clear the pyramid from here. The obvious play fails.")

    layout = staticmethod(layout.lay_out)
    shown = staticmethod(coaching.shown)
    guess = staticmethod(coaching.guess)
    goal = staticmethod(coaching.goal)
    ends_a_plan = staticmethod(coaching.ends_a_plan)
    progress = staticmethod(coaching.progress)
    pass_length = staticmethod(coaching.pass_length)
    instruction = staticmethod(reasons.instruction)
    reason = staticmethod(reasons.reason)
    why_not = staticmethod(mistakes.why_not)
    deed = staticmethod(reasons.deed)
    plan = staticmethod(planner.plan)
    labels = staticmethod(narration.labels)
    narrate = staticmethod(narration.narrate)
    read_out = staticmethod(narration.read_out)

    def picks_first(self, setting: bool) -> bool:
        return True

    def solves(self, start: Pyramid, position: Pyramid) -> bool:
        return position.won

    def stock(self, position: Pyramid) -> Cards:
        return position.waste + position.stock

    def lift(self, position: Pyramid, card: Card) -> Cards:
        return (card,) if card in position.free_cards() else ()

    def places(self, position: Pyramid, card: Card) -> dict[str, Move]:
        moves = {other: removal(card, other) for other in position.free_cards()}
        legal = position.legal_moves()
        return {other: move for other, move in moves.items() if move in legal}

    def tap(self, position: Pyramid, card: Card, picking: bool) -> Move | None:
        return card if RANK[card] == KING else None

    def more_places(self, position: Pyramid, card: Card) -> dict[str, Move]:
        """The stock's card is turned by dragging it over, unless it pairs with the waste's."""
        if (card,) != position.stock[-1:]:
            return {}
        pairs = position.waste and position.waste[-1] in self.places(position, card)
        return {} if pairs else {"waste": DRAW}

    def send(self, position: Pyramid, card: Card, key: str) -> tuple[str, list[Move]]:
        if key != "f":
            return "pyramid", []
        return card, [move for move in position.legal_moves() if card in cards_of(move)]

    def misfit(self, position: Pyramid, card: Card, pile: str, target: str) -> str:
        if RANK[card] == KING:
            return _("A King goes alone: tap it.")
        if target in position.cards and target not in position.free_cards():
            return _("The {card} is covered.", card=named(target))
        rank = rank_name(KING - RANK[card])
        if target == card:
            return _("The {card} needs a free {rank}.", card=named(card), rank=rank)
        return _(
            "Pairs add up to 13: the {card} goes with any {rank}.", card=named(card), rank=rank
        )

    def pointed_at(self, position: Pyramid, move: Move) -> tuple[Cards, str | None]:
        return ((), "waste") if move == DRAW else (cards_of(move), None)
