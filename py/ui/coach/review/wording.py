"""What a review says. It blames the player only for what could be seen."""

from engine.position import TURNS
from ui.coach import hints
from ui.coach.review.analysis import Findings
from ui.play.in_play import InPlay
from ui.play.questions import Finding
from ui.text.language import _, formats, ngettext
from ui.text.words import sentences

_AS_GOOD_AS_LOST = 0.05


def verdict(findings: Findings, won: bool, first_move: int) -> str:
    if not findings.done:
        return _("Looking through your game…")
    if not findings.chances:
        return _("The solver is not running, so this game cannot be reviewed.")
    if findings.fair:
        return _fair_verdict(findings, won)
    return _all_seeing_verdict(findings, won, first_move)


def _fair_verdict(findings: Findings, won: bool) -> str:
    mistakes = sum(finding.mistake for finding in findings.costly)
    if mistakes and won:
        return ngettext(
            "You won, in spite of {n} mistake that could be seen.",
            "You won, in spite of {n} mistakes that could be seen.",
            mistakes,
        )
    if mistakes:
        return ngettext(
            "There was {n} mistake that could be seen.",
            "There were {n} mistakes that could be seen.",
            mistakes,
        )
    if won:
        return _("Well played: there was no clear mistake.")
    if (hindsight := findings.in_hindsight) and hindsight.done:
        if hindsight.costly:
            return _(
                "Bad luck: move {number} lost the game, "
                "but on what could be seen it was no clear mistake.",
                number=hindsight.costly[0].index + 1,
            )
        if hindsight.chances[0] == 0 or hindsight.chances[-1] == 1:
            return _all_seeing_verdict(hindsight, won)
    if findings.chances[-1] >= _AS_GOOD_AS_LOST:
        return _("There was no clear mistake on what could be seen. Any losing move was bad luck.")
    luck = findings.worst_luck
    worst = "" if luck is None else _("What move {number} turned up hurt most.", number=luck + 1)
    return sentences(_("Bad luck: there was no clear mistake on what could be seen."), worst)


def _all_seeing_verdict(findings: Findings, won: bool, first_move: int = 0) -> str:
    if won:
        return _("Well played: no move put the win out of reach.")
    if findings.costly:
        return sentences(
            _("Move {number} lost the game.", number=findings.costly[0].index + 1 - first_move),
            _("The solver sees every card, so you may have had no way to know."),
        )
    if findings.chances[0] == 0:
        return _("Bad luck: this deal could never be won.")
    if findings.chances[-1] == 1:
        return _("No move lost this game: it could still be won.")
    return _("The solver can't tell which move, if any, lost this game.")


def cost(play: InPlay, finding: Finding, fair: bool) -> str:
    history, number = play.game.history, finding.index + 1 - play.first_move
    deed = play.presenter.deed(history.position, history.moves[finding.index])
    if not fair:
        return _("Move {number} lost it: {move}.", number=number, move=deed)
    if not finding.mistake:
        return _("Move {number} may have cost a little: {move}.", number=number, move=deed)
    return sentences(
        _("Move {number} was a mistake: {move}.", number=number, move=deed),
        _(
            "Your chances fell from {before} to {after}.",
            before=formats().percent(finding.before),
            after=formats().percent(finding.after),
        ),
    )


def better(play: InPlay, finding: Finding) -> str:
    looks = all(move in TURNS for move in finding.better)
    why = _("It costs little to see its cards first.") if looks else ""
    return sentences(_("Here is a better way."), hints.explain(play, finding.better), why)


def caption(findings: Findings, index: int, first_move: int) -> str:
    number = index - first_move
    where = _("After move {number}", number=number) if number else _("At the start")
    if not findings.chances:
        return where
    chance = findings.chances[index]
    if findings.fair:
        odds = _("Chance to win: {percent}", percent=formats().percent(chance))
        return f"{where} · {odds}"
    words = {1: _("Still winnable"), 0: _("Not winnable")}
    return f"{where} · {words[int(chance)]}" if chance in words else where
