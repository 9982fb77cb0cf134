"""The second copy of each game played here, for when the browser dies before it has written."""

from ui.host import Host
from ui.stored.copies import Copy, put_back, read_copy, write_copy
from ui.stored.game import Mark, unfinished
from ui.stored.records import base36
from ui.stored.result_log import ResultLog
from ui.stored.results import Result
from ui.stored.saved_games import SavedGames
from ui.stored.saves import Save, family_of, leads_to
from ui.stored.store import Store

COPIES_KEPT = 10


class Recovery:
    def __init__(self, host: Host, store: Store) -> None:
        self._host = host
        self._saved_games = SavedGames(store)
        self._result_log = ResultLog(store)
        # Each game as this page found it, since the page may have saved it again by now.
        self._as_opened: dict[str, Save] = {}

    def note_opened(self, save: Save) -> None:
        self._as_opened.setdefault(save.id, save)

    def copy(self, save: Save, result: Result | None) -> None:
        opened = self._as_opened.get(save.id)
        if opened and opened.progress == save.progress:
            return  # the copy may be further on than a save that has only been opened
        self._host.copies.keep(save.id, lambda: write_copy(Copy(save, result)))

    def recover(self, texts: list[str]) -> list[Save]:
        """Put back what storage has lost. Returns those games, the latest first."""
        copies = sorted(filter(None, map(read_copy, texts)), key=lambda copy: copy.save.updated)
        for old in copies[:-COPIES_KEPT]:
            self._host.copies.forget(old.save.id)
        return [save for copy in copies if (save := self._recover(*copy))][::-1]

    def _recover(self, save: Save, result: Result | None) -> Save | None:
        stored = self._saved_games.peek(save.id)
        found = self._as_opened.get(save.id, stored)
        if not stored and self._saved_games.has(save.id):
            return None  # a newer release has written it since
        ahead = found is None or (save.updated > found.updated and save.progress != found.progress)
        lost = result is not None and (result.won or ahead) and self._is_lost(result)
        if result and lost:
            self._result_log.add(result)
        if not ahead or not (stored or lost or unfinished(save.marks)):
            return None  # it is as we left it, or it was tidied away
        if stored and found and stored.progress != found.progress:
            if leads_to(save.moves, stored.moves):
                return None
            if not leads_to(stored.moves, save.moves):  # moves were made before the copy was read
                save = save._replace(id=family_of(save.id) + base36(save.updated))
        elif stored and Mark.GIVEN_UP in stored.marks and Mark.GIVEN_UP not in save.marks:
            self._result_log.withdraw_loss(save.id)
        put_back(save, self._saved_games, self._result_log)
        return save

    def _is_lost(self, result: Result) -> bool:
        on_record = self._result_log.find(result.id)
        return on_record is None or (result.won and not on_record.won)
