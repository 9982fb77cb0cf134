"""How this browser installs a site as an app."""

from pyscript import window

from ui.browser.dom import guarded
from ui.host import Installing


class BrowserInstaller:
    def way(self) -> Installing | None:
        # A Mac's Safari has `standalone` too, but no Home Screen.
        standalone = getattr(window.navigator, "standalone", None)
        if standalone is not None and window.navigator.maxTouchPoints:
            return "done-apart" if standalone else "by-hand"
        return "asking" if getattr(window.turnThree, "installPrompt", None) else None

    def ask(self) -> None:
        if prompt := getattr(window.turnThree, "installPrompt", None):
            window.turnThree.installPrompt = None  # it can be used only once
            prompt.prompt().catch(guarded(lambda _error: None))
