"""Which lessons are done."""

from ui.stored.records import write_record
from ui.stored.store import Store

_DONE = "lesson:"  # a key for each, so that the ticks of two devices add up


def is_done(store: Store, name: str) -> bool:
    return store.get(_DONE + name) is not None


def tick(store: Store, name: str) -> None:
    if not is_done(store, name):
        store.put_unless_newer(_DONE + name, write_record())
