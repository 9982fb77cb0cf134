"""What a player sends to a friend."""

from ui.play.links import LONGEST, write_link
from ui.stored.game import Game
from ui.stored.results import ASSISTED, CLEAN, HELPED, outcome_of
from ui.text.language import N_, _
from ui.text.titles import full_title
from ui.text.words import duration, moves, points

_WON = {
    CLEAN: N_("I won at solitaire ({deal}) in {time} with {moves} and {points}, unassisted."),
    HELPED: N_("I won at solitaire ({deal}) in {time} with {moves} and {points}, with help."),
    ASSISTED: N_("I won at solitaire ({deal}) in {time} with {moves} and {points}, assisted."),
}


def result_text(game: Game, site: str) -> str:
    deal = game.history.deal.id
    won = _(
        _WON[outcome_of(game)],
        deal=full_title(deal, game.day),
        time=duration(game.clock.seconds),
        moves=moves(game.history.cursor),
        points=points(game.score),
    )
    return "\n".join([won, _("Try the same deal: {link}", link=write_link(site, deal))])


def replay_link(game: Game, site: str) -> str | None:
    """None when the game is too long for a link that could be opened."""
    link = write_link(site, game.history.deal.id, game.history.played)
    return link if len(link) <= LONGEST else None
