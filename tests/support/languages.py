"""A made-up language without Latin letters, so that any such letter has escaped translation."""

import re
import string

from tools.messages.extract import extract
from tools.messages.update import begin, write
from tools.npm import install_packages
from tools.site.languages import compile_language

# Under Greek's code, so that the browser's own dates and lists have no Latin letters either.
PSEUDO = "el"
_LETTERS = "αβψδεφγηιξκλμνοπϙρστυϝωχϋζ"
_GREEK = str.maketrans(string.ascii_letters, _LETTERS + _LETTERS.upper())
_KEPT = re.compile(r"(\{.*?\}|</?[a-z]+\d*/?>)")


def pseudo(text):
    parts = enumerate(_KEPT.split(text))
    return "".join(part if index % 2 else part.translate(_GREEK) for index, part in parts)


def pseudo_catalogue(template, code=PSEUDO):
    catalogue = begin(code)
    catalogue.update(template)
    for message in catalogue:
        if message.pluralizable:
            one, many = map(pseudo, message.id)
            message.string = (one, *[many] * (catalogue.num_plurals - 1))
        elif message.id:
            message.string = pseudo(message.id)
    return catalogue


def pseudo_language(folder):
    install_packages()
    write(folder / f"{PSEUDO}.po", pseudo_catalogue(extract()))
    return compile_language(folder / f"{PSEUDO}.po", folder)


def prefer(page, *tags):
    """Set the browser's languages, for every later load."""
    wishes = f"{{ value: {list(tags)}, configurable: true }}"
    page.before_each_page(f"Object.defineProperty(navigator, 'languages', {wishes})")
