"""A browser tab under Selenium, with waits on conditions."""

from typing import Any

from selenium.common import JavascriptException, TimeoutException
from selenium.webdriver import Chrome
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.remote.webelement import WebElement
from selenium.webdriver.support.wait import WebDriverWait

PATIENCE_SECONDS = 60
_SITUATION = """return JSON.stringify({
    ...document.body?.dataset, failure: document.getElementById("failure-text")?.textContent })"""

# Asking from outside costs more than the page's own work, so the page asks itself for a while.
_WATCH = """return (async () => {{
    for (const until = performance.now() + 1000; ; await new Promise((r) => setTimeout(r, 15))) {{
        const value = await ({expression});
        if (value || document.replaced || performance.now() > until) return value;
    }}
}})()"""


class Tab:
    def __init__(self, driver: WebDriver, site: str) -> None:
        self.driver = driver
        self.site = site

    def run(self, script: str, *arguments: object) -> Any:
        """Run a function body in the page. A promise that it returns is awaited."""
        return self.driver.execute_script(script, *arguments)

    def cdp(self, command: str, **parameters: object) -> Any:
        """Send a command of Chromium's DevTools protocol."""
        assert isinstance(self.driver, Chrome)
        return self.driver.execute_cdp_cmd(command, parameters)

    def before_each_page(self, script: str) -> None:
        """Run a script ahead of the page's own, on every later load."""
        self.cdp("Page.addScriptToEvaluateOnNewDocument", source=script)

    def wait(self, expression: str, *arguments: object) -> Any:
        """Wait until a JavaScript expression is truthy, and return its value."""
        script = _WATCH.format(expression=expression)
        replaced = [JavascriptException, TimeoutException]  # The page, under the script.
        wait = WebDriverWait(self.driver, PATIENCE_SECONDS, 0.03, replaced)
        try:
            return wait.until(lambda _: self.run(script, *arguments))
        except TimeoutException:
            raise AssertionError(f"never true: {expression}; {self.run(_SITUATION)}") from None

    def wait_data(self, name: str, value: str) -> None:
        """Wait for a hook on <body>, as in `wait_data("offline", "ready")`."""
        self.wait(f"document.body?.dataset[{name!r}] === {value!r}")

    def data(self, name: str) -> str | None:
        """A hook on <body>, as in `data("deal")`."""
        value: str | None = self.run("return document.body.dataset[arguments[0]]", name)
        return value

    def find(self, selector: str) -> WebElement:
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def text(self, selector: str) -> str:
        """An element's text, whether or not it shows."""
        return str(self.run("return document.querySelector(arguments[0]).textContent", selector))

    def open(self, link: str = "", *, state: str = "ready") -> None:
        """Load the site afresh, with `link` after its address, and wait for `state`."""
        if self.run("return location.href.split('#')[0]") == (self.site + link).split("#")[0]:
            # Only the fragment differs, which by itself would not load anything.
            self.run("history.replaceState(null, '', arguments[0])", self.site + link)
            self.reload(state=state)
        else:
            self.mark_page()
            self.driver.get(self.site + link)
            self.wait_new_page(state=state)

    def reload(self, *, state: str = "ready") -> None:
        self.mark_page()
        self.run("location.reload()")
        self.wait_new_page(state=state)

    def mark_page(self) -> None:
        """Call this before whatever replaces the page, and `wait_new_page` after it."""
        self.run("document.replaced = true")

    def wait_new_page(self, *, state: str = "ready") -> None:
        settled = "true" if state == "loading" else "document.body.dataset.state !== 'loading'"
        self.wait(f"!document.replaced && document.body?.dataset.state && {settled}")
        assert self.data("state") == state, self.run(_SITUATION)

    def console(self) -> list[str]:
        """Chromium's warnings and errors since the last call."""
        entries = self.driver.execute("getLog", {"type": "browser"})["value"]
        return [entry["message"] for entry in entries if entry["level"] in {"WARNING", "SEVERE"}]
