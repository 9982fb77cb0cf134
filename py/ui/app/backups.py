"""Intents for the backup dialog."""

from engine.errors import InputError
from ui.app import tab
from ui.app.cues import Report
from ui.app.state import State
from ui.stored.backup import read_backup
from ui.stored.merging import Imported, import_backup
from ui.text.errors import worded
from ui.text.language import _, ngettext
from ui.text.words import sentences


def import_file(state: State, data: bytes) -> None:
    try:
        state.cues.report = Report(_summary(merge(state, data)))
    except InputError as error:
        state.cues.report = refusal(worded(error))


def merge(state: State, data: bytes) -> Imported:
    """Raises InputError, and then nothing has changed."""
    imported = import_backup(read_backup(data), state.store)
    tab.catch_up(state)
    return imported


def refusal(cause: str) -> Report:
    return Report(sentences(_("The file was not imported, and nothing has changed."), cause), True)


def _summary(imported: Imported) -> str:
    results = ngettext("Imported {n} result.", "Imported {n} results.", imported.results)
    saves = ngettext(
        "Imported {n} game in progress: it is in the menu.",
        "Imported {n} games in progress: they are in the menu.",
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
    ) or (
        _("Imported the rest of that file, and kept it whole.")
        if imported.others
        else _("Everything in that file is here already.")
    )
