"""Other releases of the site, and the little play that tests of the platform need."""

import io
import zipfile

from selenium.webdriver import ActionChains

from tools.site.archives import app_archive
from tools.site.assemble import assemble

TABLE = """return [document.body.dataset.deal, document.getElementById("score").textContent,
    ...[...document.querySelectorAll("[data-card]")].map(
        ({ dataset }) => `${dataset.card} ${dataset.pile} ${dataset.face}`).sort()]"""
# What a browser does by itself after a navigation. Gives the state in which the install ends.
LOOK_FOR_UPDATE = """return navigator.serviceWorker.ready.then(async (registration) => {
    await registration.update();
    const worker = registration.installing;
    if (worker) await new Promise((resolve) => worker.addEventListener("statechange", resolve));
    return (worker ?? registration.waiting)?.state ?? "redundant";
})"""


def next_release():
    """The game, with one more file in its archive."""
    return assemble(_zipped({"news.txt": "Better in every way."}, app_archive().read_bytes()))


def release_of(main, service=""):
    """A release with these sources in place of the game's Python."""
    sources = {"ui/browser/main.py": main, "solver/service.py": service}
    packages = {f"{package}/__init__.py": "" for package in ("ui", "ui/browser", "solver")}
    return assemble(_zipped(sources | packages))


def _zipped(files, base=b""):
    buffer = io.BytesIO(base)
    with zipfile.ZipFile(buffer, "a") as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return buffer.getvalue()


def accept_update(page):
    page.wait("!document.getElementById('update').hidden")
    page.mark_page()
    page.find("#update-now").click()
    page.wait_new_page()


def running_release(page):
    return page.find("meta[name=turn-three-release]").get_attribute("content")


def table(page):
    """The deal, the score and where each card is."""
    return page.run(TABLE)


def turn_stock(page):
    before = table(page)
    ActionChains(page.driver).send_keys("d").perform()
    assert table(page) != before
