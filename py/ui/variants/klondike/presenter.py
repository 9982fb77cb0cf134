"""Klondike's side of the presenter contract."""

from collections.abc import Collection

from engine.cards import KING, RANK, Card, Cards, is_red
from engine.events import Events
from engine.klondike import advice, chores, seen
from engine.klondike.position import COLUMNS, Klondike, to_foundation
from engine.piles import FOUNDATIONS
from engine.position import Move
from ui.table.presenter import Plan, Presenter
from ui.text.cards import named, rank_name
from ui.text.language import N_, _
from ui.variants.klondike import coaching, layout, mistakes, narration, planner, reasons


class KlondikePresenter(Presenter[Klondike]):
    welcome = N_("Tap or drag a card to move it. Tap the stock, in the corner, for more cards.")
    puzzle_game = "k3"
    puzzle_task = N_("Turn up a card in any column. The obvious play fails.")

    columns = COLUMNS

    layout = staticmethod(layout.lay_out)
    safe_move = staticmethod(chores.safe_move)
    simple_finish = staticmethod(chores.simple_finish)
    news = staticmethod(narration.news)
    shown = staticmethod(seen.shown)
    guess = staticmethod(coaching.guess)
    has_useful_move = staticmethod(coaching.has_useful_move)
    goal = staticmethod(coaching.goal)
    ends_a_plan = staticmethod(coaching.ends_a_plan)
    progress = staticmethod(coaching.progress)
    pass_length = staticmethod(coaching.pass_length)
    instruction = staticmethod(reasons.instruction)
    reason = staticmethod(reasons.reason)
    why_not = staticmethod(mistakes.why_not)
    deed = staticmethod(reasons.deed)
    labels = staticmethod(narration.labels)
    narrate = staticmethod(narration.narrate)
    read_out = staticmethod(narration.read_out)

    def flip_points(self, position: Klondike) -> int:
        return position.rules.scoring.flip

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
        at_home = card in position.foundation(card[1])
        return None if picking or at_home else advice.best_spot(position, card)

    def double_tap(self, position: Klondike, card: Card) -> Move | None:
        return next(iter(self.send(position, card, "f")[1]), None)

    def send(self, position: Klondike, card: Card, key: str) -> tuple[str, list[Move]]:
        pile = f"f{card[1]}" if key == "f" else f"t{key}"
        return pile, [move for move in position.moves_of(card) if move == card + key]

    def misfit(self, position: Klondike, card: Card, pile: str, target: str) -> str:
        lifted = position.lift(card)
        assert lifted
        source, run = lifted
        if source == pile:
            return _("The {card} is there already.", card=named(card))
        if source in FOUNDATIONS and pile in FOUNDATIONS:
            return _("Each suit has its own foundation.")
        if pile in FOUNDATIONS:
            if len(run) > 1:
                return _("Cards go to a foundation one at a time.")
            return _("A foundation goes up from the Ace: the {card} must wait.", card=named(card))
        if pile not in COLUMNS:
            return _("No card can be put on the stock or the waste.")
        if not position.columns[COLUMNS.index(pile)]:
            return _("Only a King can go to an empty column.")
        if RANK[card] == KING:
            return _("A King needs an empty column.")
        rank = rank_name(RANK[card] + 1)
        if is_red(card):
            return _("The {card} needs a black {rank}.", card=named(card), rank=rank)
        return _("The {card} needs a red {rank}.", card=named(card), rank=rank)

    def is_retreat(self, events: Events) -> bool:
        return events[0].source in FOUNDATIONS

    def solves(self, start: Klondike, position: Klondike) -> bool:
        return position.hidden != start.hidden

    def stock(self, position: Klondike) -> Cards:
        return position.waste + position.stock

    def has_fair_player(self, position: Klondike) -> bool:
        return position.recycles_left is None

    def pointed_at(self, position: Klondike, move: Move) -> tuple[Cards, str | None]:
        moved = position.play(move)[1][0]
        return moved.cards, moved.target

    def has_planner(self, position: Klondike) -> bool:
        return position.draw > 1

    def plan(self, position: Klondike, seen: Collection[Card], in_hand: str | None) -> Plan | None:
        return planner.plan(position, seen, in_hand) if self.has_planner(position) else None
