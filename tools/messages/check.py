"""What can be wrong with a translation, short of its meaning."""

import gettext
from collections.abc import Iterator
from string import Formatter

from babel.messages import Catalog, Message

from tools.messages.passages import outline

CARD_NAMES = "py/ui/text/cards.py"
_CARD_BLANKS = ("card", "other")
_COUNTS = range(200)


def faults(catalogue: Catalog, template: Catalog) -> Iterator[str]:
    wanted, found = _by_key(template), _by_key(catalogue)
    for key, message in found.items():
        if key not in wanted:
            yield f"stale: {message.id!r}"
    card_names = [found[key] for key in wanted if key in found and _names_a_card(wanted[key])]
    declared = [_declared_forms(str(name.string)) for name in card_names if name.string]
    forms = set.intersection(*declared) if declared else set()
    for key, original in wanted.items():
        if key not in found or not all(_texts(found[key].string)):
            yield f"missing: {original.id!r}"
        elif found[key].fuzzy:
            yield f"fuzzy: {original.id!r}"
        else:
            for fault in _mismatches(found[key], catalogue, forms):
                yield f"{fault}: {original.id!r}"


def _mismatches(message: Message, catalogue: Catalog, forms: set[str]) -> Iterator[str]:
    english, texts = _texts(message.id)[-1], _texts(message.string)
    needed = _blanks(english)
    if message.pluralizable and len(texts) != catalogue.num_plurals:
        yield f"not {catalogue.num_plurals} plural forms"
    for index, text in enumerate(texts):
        try:
            blanks = _blanks(text)
        except ValueError:
            yield "a stray brace"
            continue
        differing = blanks.keys() ^ needed.keys()
        # Any form may show the count, and one that stands for a single count may spell it out.
        if message.pluralizable and ("n" in blanks or _is_for_one_count(catalogue, index)):
            differing.discard("n")
        if differing:
            yield f"mismatched blank {{{min(differing)}}}"
        for name in blanks.keys() & needed.keys():
            for form in sorted(blanks[name] - needed[name] - {""}):
                if name not in _CARD_BLANKS:
                    yield f"{{{name}}} is not a card, and has no forms"
                elif form not in forms:
                    yield f"the form {form!r} is not declared in every card's name"
        if outline(text) != outline(english):
            yield "mismatched markup"


def _is_for_one_count(catalogue: Catalog, index: int) -> bool:
    return list(map(gettext.c2py(catalogue.plural_expr), _COUNTS)).count(index) == 1


def _blanks(text: str) -> dict[str, set[str]]:
    """Each blank's name, and the forms in which it is asked for."""
    blanks: dict[str, set[str]] = {}
    for _words, name, form, _conversion in Formatter().parse(text):
        if name is not None:
            blanks.setdefault(name, set()).add((form or "").lower())
    return blanks


def _names_a_card(message: Message) -> bool:
    return "{suit}" in message.id and any(file == CARD_NAMES for file, _ in message.locations)


def _declared_forms(name: str) -> set[str]:
    return {form.partition(":")[0].strip() for form in name.split("|")[1:]}


def _by_key(catalogue: Catalog) -> dict[tuple[str | None, ...], Message]:
    return {(each.context, *_texts(each.id)): each for each in catalogue if each.id}


def _texts(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return list(text) if isinstance(text, tuple | list) else [text or ""]
