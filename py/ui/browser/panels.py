"""Draws what is around the table: figures, buttons, the notice, the planner and the win."""

from pyscript import document

from ui.app.view import Surroundings, View
from ui.browser.arrows import show_arrows, written
from ui.browser.dom import Node, button, by_id, node
from ui.browser.ghost import show_ghost
from ui.browser.graph import GraphView
from ui.browser.planner import PlannerView
from ui.stored.settings import Settings
from ui.table.arrows import Arrow, badge_size
from ui.text.language import _
from ui.text.notice import NO_MOVE, REWIND, Notice, Offer

_TEXTS = ("title", "subtitle", "status-text", "score", "bankroll", "moves", "time")


class Panels:
    def __init__(self) -> None:
        self.root, self._body = Node(document.documentElement), Node(document.body)
        self.texts = {name: node(name) for name in _TEXTS}
        self.buttons = {name: node(name) for name in ("undo", "redo", "status", "hint")}
        self._notice, self._message, self._rewind = node("notice"), node("message"), node("rewind")
        self._offers = [Node(button("", "", hidden="")) for _place in range(4)]
        by_id("offers").append(*(offer.element for offer in self._offers))
        self._dismiss, self._win = node("dismiss"), node("win")
        self._messages = node("messages")
        self._finish = node("finish")
        self._graph: GraphView | None = None
        self._planner: PlannerView | None = None
        self._around: Surroundings | None = None
        self._worded: object = None

    def draw_all_again(self) -> None:
        """The last drawing may have stopped half way."""
        self._around = None

    def show(self, view: View) -> None:
        before, self._around = self._around, view.around
        self.texts["score"].text(str(view.score))
        self.texts["moves"].text(str(view.moves))
        self.texts["time"].text(view.time)
        self._body.attribute("data-outlook", view.outlook)
        if before is view.around:  # a drag
            return
        layout = view.table.layout
        place = layout.message_place() if view.around.notice else layout.band
        self._messages.style(f"--top:{place.y}px;--height:{place.height}px")
        if not before or before.arrows != view.around.arrows:
            show_arrows(view.around.arrows, badge_size(layout))
        if before != view.around:
            self._show_surroundings(view.around, before)

    def _show_surroundings(self, view: Surroundings, before: Surroundings | None) -> None:
        texts, buttons = self.texts, self.buttons
        texts["title"].text(view.title)
        texts["subtitle"].text(view.subtitle)
        texts["bankroll"].text("" if view.bankroll is None else str(view.bankroll))
        texts["status-text"].text(view.status or _("Can I win?"))
        # Not `disabled`, which would drop the keyboard's focus.
        buttons["undo"].attribute("aria-disabled", _word(not view.can_undo))
        buttons["redo"].attribute("aria-disabled", _word(not view.can_redo))
        buttons["status"].flag("data-live", view.status is not None)
        if not before or before.commands != view.commands:
            for name, each in buttons.items():
                each.flag("hidden", name not in view.commands)
        self.root.flag("data-stakes", view.bankroll is not None)
        self.root.flag("data-paused", view.paused)
        self._finish.flag("hidden", not view.can_finish)
        self.root.flag("data-daily", view.daily_waits)
        self.root.flag("data-unsaved", not view.saving)
        self.root.flag("data-planner", view.plan is not None)
        if not before or (before.notice, before.arrows) != (view.notice, view.arrows):
            self._show_notice(view.notice, view.arrows)
        if not before or before.settings != view.settings:
            self._show_settings(view.settings)
        self.root.flag("data-line", bool(view.arrows))
        self.root.flag("data-review", view.graph is not None)
        if view.graph:
            self._graph = self._graph or GraphView()
            self._graph.show(view.graph)
        if view.ghost != (before and before.ghost):
            show_ghost(view.ghost)
        if view.paused != bool(before and before.paused):
            _show_pause(view.paused)
        if view.plan:
            self._planner = self._planner or PlannerView()
            self._planner.show(view.plan)
        if view.win and (not before or before.win != view.win):
            from ui.browser.win import show_win  # not needed to start

            show_win(view.win, before.win if before else None)
        self._win.flag("hidden", view.win is None)
        self._body.attribute("data-mode", view.mode)
        self._body.attribute("data-puzzle", view.puzzle)
        self._body.attribute("data-deal", view.deal)
        self._body.attribute("data-state", "won" if view.win else "ready")

    def _show_settings(self, settings: Settings) -> None:
        for name in ("felt", "back", "speed"):
            self.root.attribute(f"data-{name}", getattr(settings, name))
        for name in ("left_handed", "large_print", "four_colours", "hide_clock", "hide_score"):
            self.root.flag(f"data-{name.replace('_', '-')}", getattr(settings, name))

    def _show_notice(self, notice: Notice | None, arrows: tuple[Arrow, ...]) -> None:
        text, offers, move, stays, proved, guess, _line = notice or Notice("")
        self.root.flag("data-guess", guess)
        self._dismiss.flag("hidden", stays)
        self._notice.flag("data-empty", not (text or offers))
        self._notice.flag("data-wordless", not text)
        self._notice.attribute("data-offers", str(len(offers)) if offers else None)
        self._notice.flag("data-stays", stays)
        self._notice.flag("data-dead-end", move == NO_MOVE)
        # The same words written again would be read out again.
        if self._worded != (worded := (text, [arrow.words for arrow in arrows])):
            self._worded = worded
            self._message.element.replaceChildren(text, *written(arrows))
        self._message.attribute("data-move", move)
        self._message.attribute("data-proved", move and ("yes" if proved else "no"))
        self._rewind.flag("hidden", REWIND not in offers)
        others: list[Offer | None] = [offer for offer in offers if offer != REWIND]
        # The buttons are reused, so that Pause keeps the focus as it turns into Play.
        for slot, offer in zip(self._offers, others + [None] * len(self._offers), strict=False):
            slot.flag("hidden", offer is None)
            if offer:
                slot.text(_(offer.label))
                slot.attribute("data-do", offer.command)
                slot.attribute("data-with", offer.argument)
        words = self._message.element
        scrolls = bool(text) and words.scrollHeight > words.clientHeight
        self._message.attribute("tabindex", "0" if scrolls else None)
        if scrolls:
            words.scrollTop = 0


def _word(truth: bool) -> str:
    return "true" if truth else "false"


def _show_pause(paused: bool) -> None:
    by_id("paused").hidden = not paused
    by_id("table").inert = paused
    if paused:
        by_id("carry-on").focus()
