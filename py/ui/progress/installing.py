"""The one offer to install the game, and the word that an iPhone's Home Screen app opens empty."""

from ui.host import Installer
from ui.stored.records import write_record
from ui.stored.result_log import RESULT
from ui.stored.store import Store
from ui.text.language import N_, _
from ui.text.notice import Notice, Offer

_OFFERED = "here:install-offered"
_GAMES_FIRST = 3


def install_offer(installer: Installer, store: Store) -> Notice | None:
    """Once it has been given, it never comes again."""
    way = installer.way()
    if way is None or store.trouble or store.get(_OFFERED):
        return None
    games = len(store.names(RESULT))
    if way == "done-apart":
        text = _("Played in Safari before? This app has storage of its own, so it starts empty.")
        offer = None if games else Offer(N_("Bring my games"), "open", "backup")
    elif games < _GAMES_FIRST:
        return None
    elif way == "asking":
        text = _("You can install Turn Three, to open it like any other app.")
        offer = Offer(N_("Install"), "install")
    else:
        text = _("Safari may erase your games after a week away. The Home Screen keeps them.")
        offer = Offer(N_("Show me how"), "open", "backup")
    store.put(_OFFERED, write_record())
    return offer and Notice(text, (offer,))
