"""What a player sends to a friend."""

from ui.play.links import LONGEST, write_link
from ui.stored.game import Game
from ui.stored.outcomes import result_of
from ui.stored.results import ASSISTED, CLEAN, HELPED
from ui.text.language import N_, _
from ui.text.titles import full_title
from ui.text.words import duration, moves, points

_WON = {
    CLEAN: N_("I won at solitaire ({deal}) in {time} with {moves} and {points}, unassisted."),
    HELPED: N_("I won at solitaire ({deal}) in {time} with {moves} and {points}, with help."),
    ASSISTED: N_("I won at solitaire ({deal}) in {time} with {moves} and {points}, assisted."),
}


def result_text(game: Game, site: str) -> str:
    deal, result = game.history.deal.id, game.win or result_of(game, now=0)
    won = _(
        _WON[result.outcome],
        deal=full_title(deal, game.day),
        time=duration(result.seconds),
        moves=moves(result.moves),
        points=points(result.score),
    )
    return "\n".join([won, _("Try the same deal: {link}", link=write_link(site, deal))])


def replay_link(game: Game, site: str) -> str | None:
    """None when the game is too long for a link that could be opened."""
    link = write_link(site, game.history.deal.id, game.history.played)
    return link if len(link) <= LONGEST else None
