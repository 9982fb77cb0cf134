"""Themes, the player's own pictures, and what a move and a win are seen to do."""

from base64 import b64decode

import pytest

from support.browser import PHONE
from support.positions import link, moves_of
from support.table import choose, make, tap
from tools.art.nap import nap_png
from tools.host import Fault

BACK = "getComputedStyle(document.getElementById('card-AH'), '::before').backgroundImage"
FETCHED = """return performance.getEntriesByType("resource").map(({ name }) => name)
    .filter((name) => name.includes("/themes-"))"""
STORED = "return JSON.stringify(localStorage).length"


@pytest.mark.without_solver
def test_themes_are_fetched_when_shown_and_an_own_picture_is_kept(page, tmp_path, thorough):
    picture, text, huge = (tmp_path / name for name in ("mine.png", "words.png", "huge.png"))
    picture.write_bytes(nap_png())
    text.write_text("no picture")
    with huge.open("wb") as file:
        file.truncate(51_000_000)

    page.open(link("k3-3"))
    assert page.run(FETCHED) == []
    choose(page, "Settings", "Cards and table", "Garden", "Wood")
    assert "garden.svg" in page.run(f"return {BACK}")
    assert page.accessibility_faults() == []

    page.find("#back-file").send_keys(str(picture))
    page.wait(f"{BACK}.includes('blob:')")
    for file, words in ((text, "not a picture"), (huge, "larger than 50 MB")):
        page.find("#back-file").send_keys(str(file))
        page.wait("document.getElementById('back-fault').textContent.includes(arguments[0])", words)
    assert page.run(STORED) < 20_000

    page.reload()
    page.wait(f"{BACK}.includes('blob:')")
    choose(page, "Settings", "Cards and table", "Remove")
    page.wait(f"{BACK}.includes('rosette.svg')")

    for felt in (
        page.driver.find_elements("css selector", "#felt-choice label:not(.own)") * thorough
    ):
        felt.click()
        page.run("document.getElementById('looks-dialog').close()")
        assert page.accessibility_faults() == [], felt.text
        choose(page, "Settings", "Cards and table")


PICTURE = """const canvas = document.createElement("canvas");
canvas.width = canvas.height = 99;
const noise = crypto.getRandomValues(new Uint8ClampedArray(4 * 99 * 99));
canvas.getContext("2d").putImageData(new ImageData(noise, 99), 0, 0);
return canvas.toDataURL(arguments[0]).split(",")[1]"""
KEEP = "return turnThree.pictures.keep('back', new Blob([Uint8Array.from(arguments[0])]))"
OWN_BACK = "return document.documentElement.style.getPropertyValue('--own-back')"
GIF = b64decode(
    "R0lGODdhDAAMAIEAAAAAAP8AAAAAAAAAACwAAAAADAAMAAAINQABCAwAIADBgQYNIkwosGHBgQUTKpwo"
    "UeLDigQnOnwIsaPCjQ0/dgwZMaNJjgdNqjzIkWRAADs="
)


def test_a_spoilt_picture_is_refused_and_the_last_one_stays(page, host):
    def keep(*pictures):
        return [page.run(KEEP, list(picture)) for picture in pictures]

    host.faults["*.wasm"] = Fault(503)  # Python only words the answer.
    page.open(state="failed")
    page.wait("turnThree.pictures")
    jpeg, png, webp = (b64decode(page.run(PICTURE, f"image/{f}")) for f in ("jpeg", "png", "webp"))
    # As cameras write them: a thumbnail with its own end mark, and a film after the picture.
    photo = jpeg[:2] + b"\xff\xe5\0\6\xff\xd8\xff\xd9" + jpeg[2:] + b"film \xff\xda"
    svg = "new Blob([arguments[0]], { type: 'image/svg+xml' })"
    drawing = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="9"/></svg>'
    assert page.run(f"return turnThree.pictures.keep('back', {svg})", drawing) == ""
    assert keep(jpeg, photo, png, GIF, webp) == [""] * 5
    last = page.run(OWN_BACK)

    *halves, half_webp = (whole[: len(whole) * 2 // 3] for whole in (jpeg, photo, png, GIF, webp))
    garbled = (
        whole[:at] + b"\xff\xc4" * 8 + whole[at + 16 :]
        for whole, at in ((jpeg, 2000), (png, 2000), (GIF, 40))
    )
    assert keep(half_webp, *garbled) == ["unreadable"] * 4
    page.run("window.createImageBitmap = async () => ({})")  # Firefox makes up what is missing.
    assert keep(*halves) == ["unreadable"] * 4
    assert page.run(OWN_BACK) == last
    page.console()


@pytest.mark.with_motion
@pytest.mark.without_solver
def test_a_move_is_seen_heard_and_felt_and_a_tap_ends_the_cascade(launch):
    page = launch(PHONE, touch=True)
    page.before_each_page(
        """window.felt = []; window.heard = 0;
        navigator.vibrate = (pattern) => felt.push(pattern);
        AudioBufferSourceNode.prototype.start = () => heard++;
        window.AudioContext = class extends AudioContext { noted = (window.audio = this) }"""
    )
    page.open(link("k3-3"))
    choose(page, "Sounds")
    page.find("#more-dialog .heading button").click()
    page.wait("audio.state === 'running' && audio.currentTime")
    page.run("return (window.lost = audio).suspend()")  # as a call does, or another app
    tap(page, "AH")
    page.wait("lost.state === 'closed' && audio.state === 'running'")
    page.run("return audio.resume().then(() => (heard = 0))")
    tap(page, "stock")
    assert page.run("return [felt.length, heard]") == [2, 3]
    figures = "return [...document.querySelectorAll('.points')].map((each) => each.textContent)"
    assert page.run(figures)[:2] == ["+10", "+5"]
    assert page.find("#slot-stock").get_attribute("data-count") == "21"

    *moves, last = moves_of("py-19")
    page.run("location.hash = arguments[0]", link("py-19", moves))
    page.wait_data("deal", "py-19")
    make(page, last)
    page.wait("document.getElementById('trails')")
    assert page.run(
        """return [...win.querySelectorAll("button")].filter((each) => each.offsetHeight)
            .every((button) => {
                const { x, y, width } = button.getBoundingClientRect();
                return button.contains(document.elementFromPoint(x + width / 2, y + 2));
            })"""
    )
    assert page.text("#win-title").startswith("You won")
    tap(page, "KS")  # wherever the cards of a cleared pyramid lie
    page.wait("!window.trails && !('ending' in table.dataset)")
