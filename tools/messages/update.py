"""`python build.py messages`: brings each locale/<code>.po into step with the sources."""

import argparse
from io import BytesIO
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.core import get_locale_identifier
from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

from tools.messages.check import faults
from tools.messages.extract import extract
from tools.site.languages import LOCALE

# The others hold dates and addresses, which would only be noise in each change.
_HEADERS = ("Language", "Language-Team", "Plural-Forms", "Content-Type")
_FAULTS_SHOWN = 20


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="build.py messages", description=__doc__)
    parser.add_argument(
        "codes", nargs="*", type=_code, metavar="CODE", help="only these; a new one is begun"
    )
    paths = [LOCALE / f"{code}.po" for code in parser.parse_args(argv).codes]
    template, status = extract(), 0
    print(f"{len(template)} messages")
    for path in paths or sorted(LOCALE.glob("*.po")):
        found = list(faults(update(path, template), template))
        print(f"{path.name}: {len(found) or 'nothing'} to mend", *found[:_FAULTS_SHOWN], sep="\n  ")
        status |= bool(found)
    return status


def update(path: Path, template: Catalog) -> Catalog:
    """A message that has changed a little keeps its translation, marked fuzzy."""
    catalogue = read(path) if path.exists() else begin(path.stem)
    catalogue.update(template)
    write(path, catalogue)
    return read(path)


def begin(code: str) -> Catalog:
    locale = Locale.parse(code, sep="-")
    name = locale.display_name or code
    return Catalog(
        locale,
        header_comment=f"# Turn Three in {locale.english_name}. See docs/translating.md.",
        language_team=name[0].upper() + name[1:],
        fuzzy=False,
    )


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def write(path: Path, catalogue: Catalog) -> None:
    body = BytesIO()
    for message in catalogue:
        message.flags.discard("python-format")  # A percent sign is only that.
    write_po(body, catalogue, width=0, omit_header=True, ignore_obsolete=True, include_lineno=False)
    headers = [
        f'"{name}: {value}\\n"' for name, value in catalogue.mime_headers if name in _HEADERS
    ]
    head = "\n".join([catalogue.header_comment, 'msgid ""', 'msgstr ""', *headers])
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(f"{head}\n\n".encode() + body.getvalue().rstrip() + b"\n")


def _code(text: str) -> str:
    try:
        locale = Locale.parse(text.replace("_", "-"), sep="-")
    except (ValueError, UnknownLocaleError):
        raise argparse.ArgumentTypeError(f"{text} is not a language code, as pt-BR is") from None
    return get_locale_identifier((locale.language, locale.territory, locale.script), sep="-")
