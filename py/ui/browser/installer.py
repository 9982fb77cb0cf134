"""How this browser installs a site as an app."""

from pyscript import window

from ui.browser.dom import guarded
from ui.host import Installing


class BrowserInstaller:
    def way(self) -> Installing | None:
        if getattr(window.turnThree, "installPrompt", None):
            return "asking"
        # A Mac's Safari has `standalone` too, but no Home Screen.
        standalone = getattr(window.navigator, "standalone", None)
        if standalone is None or not window.navigator.maxTouchPoints:
            return None
        return "done-apart" if standalone else "by-hand"

    def ask(self) -> None:
        if prompt := getattr(window.turnThree, "installPrompt", None):
            window.turnThree.installPrompt = None  # it can be used only once
            prompt.prompt().catch(guarded(lambda _error: None))
