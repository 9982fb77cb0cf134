"""What is known of a deal, whichever game of it is played. Each note has a key of its own."""

from ui.stored.records import write_record
from ui.stored.results import deal_key
from ui.stored.store import Store


def mark_studied(store: Store, deal_id: str) -> None:
    """The player has been shown how to play this deal."""
    if not is_studied(store, deal_id):
        store.put(_key("studied", deal_id), write_record())


def is_studied(store: Store, deal_id: str) -> bool:
    return store.get(_key("studied", deal_id)) is not None


def keep_rival(store: Store, deal_id: str, result: str) -> None:
    """The result that came with a friend's link."""
    if result != rival_of(store, deal_id):
        store.put_unless_newer(_key("rival", deal_id), write_record(result=result))


def rival_of(store: Store, deal_id: str) -> str:
    record = store.record(_key("rival", deal_id))
    result = record.fields.get("result") if record else None
    return result if isinstance(result, str) else ""


def _key(kind: str, deal_id: str) -> str:
    return f"{kind}:{deal_id.partition('-')[0]}-{deal_key(deal_id)}"
