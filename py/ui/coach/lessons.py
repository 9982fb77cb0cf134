"""Which lessons are done, and which comes next."""

from ui.stored.records import write_record
from ui.stored.store import Store
from ui.text.language import N_
from ui.text.notice import LEARN, Offer
from ui.variants.course import course_of

_DONE = "lesson:"  # a key for each, so that the ticks of two devices add up


def is_done(store: Store, name: str) -> bool:
    return store.get(_DONE + name) is not None


def tick(store: Store, name: str) -> None:
    if not is_done(store, name):
        store.put_unless_newer(_DONE + name, write_record())


def next_lesson(store: Store, after: str) -> Offer:
    names = list(course_of(after).lessons)
    here = names.index(after) if after in names else 0
    left = [name for name in names[here + 1 :] + names[:here] if not is_done(store, name)]
    return Offer(N_("Next lesson"), "lesson", left[0]) if left else LEARN
