"""Intents for the backup dialog."""

from engine.errors import InputError
from ui.app import tab
from ui.app.cues import Report
from ui.app.state import State
from ui.stored.backup_reading import read_backup
from ui.stored.merging import Imported, import_backup
from ui.stored.saved_games import SavedGames
from ui.text.errors import worded
from ui.text.language import _, ngettext
from ui.text.words import sentences

_LANGUAGE = "language"  # read by web/js/language.js, before the page is shown


def import_file(state: State, data: bytes) -> None:
    language = state.store.get(_LANGUAGE)
    try:
        imported = merge(state, data)
        state.cues.report = Report(_summary(imported, state.store.get(_LANGUAGE) != language))
    except InputError as error:
        state.cues.report = refusal(worded(error))


def merge(state: State, data: bytes) -> Imported:
    """Raises InputError, and then nothing has changed."""
    backup, saved_games = read_backup(data), SavedGames(state.store)
    before = {save.id: save.progress for save in saved_games.latest_first()}
    imported = import_backup(backup, state.store)
    changed = [save for save in saved_games.all() if save.progress != before.get(save.id)]
    state.sync.copy_imported(changed)
    tab.catch_up(state)
    return imported


def refusal(cause: str) -> Report:
    return Report(sentences(_("The file was not imported, and nothing has changed."), cause), True)


def _summary(imported: Imported, new_language: bool) -> str:
    results = ngettext("Imported {n} result.", "Imported {n} results.", imported.results)
    saves = ngettext(
        "Imported {n} game in progress: find it under Games.",
        "Imported {n} games in progress: find them under Games.",
        imported.saves,
    )
    ended = ngettext(
        "{n} of your games was finished on the other device.",
        "{n} of your games were finished on the other device.",
        imported.ended,
    )
    return sentences(
        results if imported.results else "",
        saves if imported.saves else "",
        ended if imported.ended else "",
        _("Imported your settings.") if imported.settings else "",
        _("Imported your choice of language. It applies from the next start.")
        if new_language
        else "",
    ) or (
        _("Imported the rest of that file, and kept it whole.")
        if imported.others
        else _("Everything in that file is here already.")
    )
