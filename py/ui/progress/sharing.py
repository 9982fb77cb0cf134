"""What a player sends to a friend."""

from ui.play.links import LONGEST, Rival, write_link
from ui.stored.game import Game
from ui.stored.results import ASSISTED, CLEAN, HELPED
from ui.text.language import N_, _
from ui.text.titles import full_title
from ui.text.words import figures

_WON = {
    CLEAN: N_("I won at solitaire, unaided: {deal}"),
    HELPED: N_("I won at solitaire, with hints or undo: {deal}"),
    ASSISTED: N_("I won at solitaire, assisted: {deal}"),
}


def message_of(game: Game, site: str) -> str:
    """The result if there is one, and last a link to the deal."""
    deal, win = game.history.deal.id, game.win
    title = full_title(deal, game.day)
    if win is None:
        return "\n".join(
            [_("Try this game of solitaire: {deal}", deal=title), write_link(site, deal)]
        )
    rival = Rival(win.seconds, win.moves, win.score)
    challenge = _("Can you beat that? {link}", link=write_link(site, deal, rival=rival))
    if win.outcome == ASSISTED:  # the time and the moves were not the player's own
        challenge = write_link(site, deal)
    return "\n".join([_(_WON[win.outcome], deal=title), figures(*rival), challenge])


def replay_link(game: Game, site: str) -> str | None:
    """None when the game is too long for a link that could be opened."""
    link = write_link(site, game.history.deal.id, game.history.played)
    return link if len(link) <= LONGEST else None
