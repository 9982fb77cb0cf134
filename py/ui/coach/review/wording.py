"""What a review says. It blames the player only for what could be seen."""

from ui.coach.review.findings import Findings, Story
from ui.play.in_play import InPlay
from ui.play.questions import Finding
from ui.table.presenter import Why
from ui.text.language import _, formats, ngettext
from ui.text.words import sentences
from ui.variants.habits import HABITS

_AS_GOOD_AS_LOST = 0.05


def verdict(play: InPlay, story: Story) -> str:
    """On the whole game."""
    if not story.done:
        return _("Looking through your game…")
    if not story.main.chances:
        return _("The solver is not running, so this game cannot be reviewed.")
    mistakes = len(story.costly) if story.fair else 0
    if play.game.history.positions[-1].won:
        return _of_a_win(story, mistakes)
    if mistakes:
        count = ngettext(
            "There was {n} mistake that could be seen.",
            "There were {n} mistakes that could be seen.",
            mistakes,
        )
        return sentences(_how_it_was_lost(play, story), count)
    if story.fair is None:
        return _how_it_was_lost(play, story) or _without_a_losing_move(story.main)
    if lost := _how_it_was_lost(play, story):
        return sentences(lost, _("There was no clear mistake."))
    still_winnable = story.hindsight and story.hindsight.chances[-1] == 1
    if still_winnable or story.fair.chances[-1] >= _AS_GOOD_AS_LOST:
        return _("There has been no clear mistake so far.")
    luck = story.fair.worst_luck
    worst = "" if luck is None else _("What move {number} turned up hurt most.", number=luck + 1)
    return sentences(_("Bad luck: there was no clear mistake on what could be seen."), worst)


def _of_a_win(story: Story, mistakes: int) -> str:
    if mistakes:
        return ngettext(
            "You won, in spite of {n} mistake that could be seen.",
            "You won, in spite of {n} mistakes that could be seen.",
            mistakes,
        )
    if story.fair:
        return _("Well played: there was no clear mistake.")
    return _("Well played: no move put the win out of reach.")


def _how_it_was_lost(play: InPlay, story: Story) -> str:
    """As the table tells it, and whether it could be seen. Nothing unless it is known as lost."""
    chances = story.hindsight.chances if story.hindsight else ()
    if not chances or chances[-1] != 0:
        return ""
    if chances[play.first_move] == 0:
        return _("This deal could never be won.")
    if story.losing is None:
        return _("The game was lost, but the solver can't tell by which move.")
    number, finding = story.losing + 1 - play.first_move, story.at(story.losing)
    if finding and finding.mistake:
        return _("Move {number} lost the game, and that could be seen.", number=number)
    if story.fair:
        return _("Move {number} lost the game, but that could not be seen.", number=number)
    if play.first_move:  # a lesson, whose moral holds wherever the unseen cards lie
        return _("Move {number} lost the game.", number=number)
    return _("Move {number} lost the game, though some cards were still unseen.", number=number)


def _without_a_losing_move(findings: Findings) -> str:
    if findings.chances[-1] == 1:
        return _("This game could still be won after its last move.")
    return _("The solver can't tell whether this game can be won.")


def question(play: InPlay, story: Story, finding: Finding) -> str:
    """At a costly move, before anything is told of why."""
    number, lost = finding.index + 1 - play.first_move, _how_it_was_lost(play, story)
    if finding.index == story.losing:
        told = lost
    elif lost and finding.index == story.opening:
        told = sentences(lost, _("Move {number} was a mistake.", number=number))
    else:
        told = _("Move {number} was a mistake: {move}.", number=number, move=_deed(play))
    return sentences(told, _("Find a better move."))


def unlucky(play: InPlay, story: Story) -> str:
    """At the move that lost the game, where that was no mistake. The table marks the move."""
    blameless = "" if story.costly else _("There was no clear mistake.")
    return sentences(_how_it_was_lost(play, story), blameless)


def reason(play: InPlay, finding: Finding, why: Why | None) -> str:
    if why is None:
        purpose = play.presenter.reasons.reason(play.shown, finding.better, play.seen)
        return sentences(_("Here is a better way."), purpose)
    return sentences(why.text, _("The habit: {advice}.", advice=_(HABITS[why.habit].title)))


def caption(story: Story, index: int, first_move: int) -> str:
    number, chances = index - first_move, story.main.chances
    where = _("After move {number}", number=number) if number else _("At the start")
    if not chances:
        return where
    if story.fair:
        percent = formats().percent(chances[index])
        odds = _("Chance to win: {percent}", percent=percent)
        if story.done and story.hindsight and story.hindsight.chances[index] == 0 < chances[index]:
            odds = _("Lost, but looked like {percent}", percent=percent)
        return f"{where} · {odds}"
    words = {1: _("Still winnable"), 0: _("Not winnable")}
    return f"{where} · {words[int(chances[index])]}" if chances[index] in words else where


def listed(play: InPlay, story: Story, index: int) -> tuple[str, str]:
    history, finding, number = play.game.history, story.at(index), index + 1 - play.first_move
    if finding and story.fair:
        cost = " → ".join(map(formats().percent, (finding.before, finding.after)))
    else:
        cost = _("Lost here")
    deed = play.presenter.reasons.deed(history.positions[index], history.moves[index])
    return _("Move {number}", number=number) + f" · {cost}", deed


def scale(story: Story) -> tuple[str, str]:
    if story.fair:
        return formats().percent(1), formats().percent(0)
    return _("Winnable"), _("Lost")


def _deed(play: InPlay) -> str:
    history = play.game.history
    return play.presenter.reasons.deed(history.position, history.moves[history.cursor])
