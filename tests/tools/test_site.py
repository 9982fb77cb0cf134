"""The built site, and the folder that it is written to."""

import json
import re
import struct
import subprocess
import sys

import pytest

import build
from tools.site.assemble import assemble
from tools.site.page import Publication
from turn_three.export import read_site, write_site

COPYRIGHT = re.compile(r"(?i)copyright (\(c\) \w|© \d|\d)")


@pytest.fixture(scope="module")
def site():
    return assemble()


def folders(site):
    return {path.split("/")[0] for path in site if "/" in path}


def test_building_twice_gives_the_same_bytes(site):
    assert assemble() == site


def test_a_change_to_the_game_renames_its_folder_alone(site):
    (renamed,) = folders(site) - folders(assemble(b"another archive"))
    assert renamed.startswith("app-")


def test_the_page_names_only_files_of_the_site_by_relative_paths(site):
    page = site["index.html"].decode()
    named = re.findall(r'<(?:link|script|img|image|use)\b[^>]* (?:src|href)="([^"#]+)', page)
    assert len(named) > 10
    assert set(named) <= set(site)


def test_the_manifest_s_icons_exist_at_their_stated_sizes(site):
    icons = json.loads(site["manifest.webmanifest"])["icons"]
    assert any(icon.get("purpose") == "maskable" for icon in icons)
    for icon in icons:
        picture = site[icon["src"]]
        if icon["type"] == "image/png":
            assert "{}x{}".format(*struct.unpack(">II", picture[16:24])) == icon["sizes"]


@pytest.mark.parametrize(
    "words",
    ["Mozilla Public License", "PYTHON SOFTWARE FOUNDATION", "@pyscript/core", "CC0", "Roboto"],
)
def test_the_licences_ship(site, words):
    assert words in site["licences.txt"].decode()


# Each library, and words that give it away in the runtime's files.
WITHIN_PYODIDE = {
    "Emscripten": b"emscripten_",
    "musl": b"Illegal byte sequence",
    "error-stack-parser": b"parseV8OrIE",
    "libffi": b"ffi_",
    "expat": b"expat_2",
    "libmpdec": b"libmpdec",
    "HACL*": b"HACL*",
    "mimalloc": b"mimalloc: ",
    "zlib": b"Mark Adler",
    "bzip2": b"libbzip2",
    "zstd": b"ZSTD_",
}


def test_what_is_compiled_into_pyodide_has_its_copyright_line(site):
    runtime = b"".join(content for path, content in site.items() if path.startswith("runtime-"))
    assert {name for name, words in WITHIN_PYODIDE.items() if words not in runtime} == set()
    parts = re.split(r"(?m)^(\S+).*\n~+\n", site["licences.txt"].decode())
    notices = dict(zip(parts[1::2], parts[2::2], strict=True))
    assert [name for name in WITHIN_PYODIDE if not COPYRIGHT.search(notices.get(name, ""))] == []


def test_every_package_has_its_copyright_line_and_its_terms(site):
    parts = re.split(r"(?m)^(\S+ \d+\.\d+\.\d+)\n=+\n", site["licences.txt"].decode())
    notices = dict(zip(parts[1::2], parts[2::2], strict=True))
    assert len(notices) > 20
    whole = {name for name, text in notices.items() if COPYRIGHT.search(text) and "AS IS" in text}
    assert whole == set(notices)


def test_writing_replaces_the_last_release_and_nothing_else(site, tmp_path):
    others = {"CNAME": b"example.org", "app-store/badge.svg": b"<svg/>"}
    write_site(assemble(b"another archive") | others, tmp_path)
    write_site(site, tmp_path)
    assert read_site(tmp_path) == site | others


def test_another_site_is_not_written_over(site, tmp_path):
    (tmp_path / "index.html").write_bytes(b"My home page")
    with pytest.raises(FileExistsError, match="belongs to another site"):
        write_site(site, tmp_path)
    assert read_site(tmp_path) == {"index.html": b"My home page"}


def test_a_link_preview_has_a_title_and_a_picture_that_players_never_download():
    site = assemble(publication=Publication(address="https://example.org/game/"))
    tags = dict(re.findall(r'property="og:(\w+)" content="(.+)"', site["index.html"].decode()))
    assert "Turn Three" in tags["title"]
    assert tags["image"] == "https://example.org/game/preview.jpg"
    assert site["preview.jpg"].startswith(b"\xff\xd8")
    assert b'"preview.jpg"' not in site["sw.js"]


@pytest.mark.parametrize("flag", ["--storage-name=a:b", "--storage-name=", "--address=example.org"])
def test_a_bad_name_or_address_is_refused(flag, tmp_path, capsys):
    with pytest.raises(SystemExit):
        build.main([flag, f"--out={tmp_path}"])
    assert f"argument {flag.split('=')[0]}: " in capsys.readouterr().err


def test_the_build_needs_no_python_package_and_takes_a_name_and_an_address(tmp_path):
    flags = ["--storage-name=mine", "--address=https://example.org/game", f"--out={tmp_path}"]
    subprocess.run([sys.executable, "-S", build.__file__, *flags], check=True)
    publication = Publication("mine", "https://example.org/game/")
    assert read_site(tmp_path) == assemble(publication=publication)
