"""Importing a backup. Two devices that swap backups end with the same games and results."""

from typing import NamedTuple
from zlib import crc32

from engine.errors import InputError
from ui.host import StorageError
from ui.stored.backup import Backup
from ui.stored.choices import keep_choices, later_choices, load_choices
from ui.stored.facts import MOST_EARNED, TAKEN_UP
from ui.stored.game import Mark, unfinished
from ui.stored.outcomes import standing, with_outcome, won_by_another_line
from ui.stored.records import LARGEST, base36
from ui.stored.result_log import ResultLog
from ui.stored.results import Result
from ui.stored.saved_games import GAME, GAME_2, SavedGames
from ui.stored.saves import Save, family_of, leads_to
from ui.stored.settings import settings_of
from ui.stored.store import Draft, Store
from ui.text.language import _


class Imported(NamedTuple):
    """How much of a backup was new to this browser."""

    saves: int
    results: int
    settings: bool
    ended: int = 0  # games in progress here that had been finished there
    others: int = 0  # records that were taken over unread


def import_backup(backup: Backup, store: Store) -> Imported:
    """Merge the backup in, whole or not at all."""
    draft = Draft(store)
    imported = _merge(backup, Store(draft))
    try:
        draft.commit()
    except StorageError as error:
        full = _("This browser's storage is full.")
        blocked = _("This browser's storage is blocked.")
        raise InputError(full if error.trouble == "full" else blocked) from None
    return imported


def _merge(backup: Backup, store: Store) -> Imported:
    saved_games, result_log = SavedGames(store), ResultLog(store)
    others = 0
    for key, text in backup.kept.items():
        is_game = key.startswith((GAME, GAME_2))
        if not (saved_games.has(key.partition(":")[2]) if is_game else store.get(key) is not None):
            store.put(key, text)
            others += 1

    games = _GameMerger(saved_games, standing([*result_log.results(), *backup.results]))
    before = games.in_progress()
    ended = games.end_finished()
    for save in backup.saves:
        games.place(save)
    for save in games.write():
        if unfinished(save.marks):
            result_log.withdraw_loss(save.id)
    results = result_log.merge(backup.results)

    ours = load_choices(store)
    choices = later_choices(ours, backup.choices)
    if choices != ours:
        keep_choices(store, choices)
    settings = settings_of(load_choices(store)) != settings_of(ours)
    return Imported(len(games.in_progress() - before), results, settings, ended, others)


class _GameMerger:
    """Works out the merged games in memory, and writes only those that change."""

    def __init__(self, saved_games: SavedGames, results: list[Result]) -> None:
        self._saved_games = saved_games
        self._stored = {save.id: save for save in saved_games.all()}
        self._saves = dict(self._stored)
        self._unreadable = set(saved_games.ids()) - self._stored.keys()
        self._results = {result.id: result for result in results}
        self._won = {family_of(result.id) for result in results if result.won}

    def in_progress(self) -> set[tuple[str, str, str]]:
        saves = self._saves.values()
        return {(family_of(s.id), s.deal, s.moves) for s in saves if unfinished(s.marks)}

    def end_finished(self) -> int:
        """End our games that were finished on the other device. Returns how many."""
        self._saves = {game_id: self._with_outcome(save) for game_id, save in self._saves.items()}
        were = (save for save in self._stored.values() if unfinished(save.marks))
        return sum(not unfinished(self._saves[save.id].marks) for save in were)

    def place(self, save: Save) -> None:
        """Of two saves of one game the further one stays. If their moves differ, both stay."""
        while unfinished(self._with_outcome(save).marks):
            mine = self._saves.get(save.id)
            if save.id in self._unreadable or (mine and mine.deal != save.deal):
                save = _forked(save, save.deal)
            elif not (mine and unfinished(mine.marks)):
                if not (mine and Mark.WON in mine.marks):
                    self._saves[save.id] = save
                return
            elif leads_to(save.moves, mine.moves) or leads_to(mine.moves, save.moves):
                self._saves[save.id] = _further(mine, save)
                return
            else:
                # The moves decide which line keeps the id, so that both devices decide alike.
                self._saves[save.id], other = sorted([mine, save], key=lambda s: s.moves.split())
                line = other.moves.split()
                pairs = zip(mine.moves.split(), save.moves.split(), strict=False)
                shared = next((n for n, (one, two) in enumerate(pairs) if one != two), 0)
                save = _forked(other, " ".join(line[: shared + 1]))
                if self._is_held(save):
                    return

    def write(self) -> list[Save]:
        changed = [save for save in self._saves.values() if save != self._stored.get(save.id)]
        # Stamped as the latest, or an older second copy would seem to be ahead of them.
        latest = max((save.updated for save in self._stored.values()), default=0)
        for stamp, save in enumerate(sorted(changed, key=lambda s: s.updated), latest + 1):
            self._saved_games.put(save._replace(updated=min(max(save.updated, stamp), LARGEST)))
        return changed

    def _is_held(self, save: Save) -> bool:
        """Whether another fork of this game already has all of these moves."""
        line = family_of(save.id), save.deal
        return any(
            tuple(key) == line and leads_to(save.moves, moves) for *key, moves in self.in_progress()
        )

    def _with_outcome(self, save: Save) -> Save:
        save = with_outcome(save, self._results.get(save.id))
        return won_by_another_line(save) if family_of(save.id) in self._won else save


def _further(mine: Save, theirs: Save) -> Save:
    """With the same moves, the one played for longer has the cursor. Both devices decide alike."""
    further, other = sorted(
        [mine, theirs], key=lambda s: (len(s.moves), s.ms, s.cursor), reverse=True
    )
    facts = {**other.facts, **further.facts}
    if taken_up := max(TAKEN_UP.among(mine.facts), TAKEN_UP.among(theirs.facts)):
        facts[TAKEN_UP.name] = taken_up
    if MOST_EARNED.name in facts:
        facts[MOST_EARNED.name] = min(
            MOST_EARNED.among(mine.facts), MOST_EARNED.among(theirs.facts)
        )
    return further._replace(
        ms=max(mine.ms, theirs.ms),
        marks=further.marks | (other.marks - {Mark.RECOVERED}),
        facts=facts,
        unknown={**other.unknown, **further.unknown},
    )


def _forked(save: Save, difference: str) -> Save:
    """The save under a new id. The same fork gets the same id, so a second import adds nothing."""
    return save._replace(id=family_of(save.id) + base36(crc32(f"{save.id} {difference}".encode())))
