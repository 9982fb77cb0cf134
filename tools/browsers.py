"""Finds the browsers that tests drive, and installs those that are missing."""

import os
import platform
import sys
from ctypes.util import find_library

from tools.project import CACHE, ToolError, find_program, run

GECKODRIVER = "geckodriver=0.37.1"
_GECKODRIVER_HOME = CACHE / "geckodriver"

# Each program's usual names, and the Debian package that has it.
_PROGRAMS = {
    "chromium": (("chromium", "chromium-browser", "google-chrome"), "chromium"),
    "chromedriver": (("chromedriver",), "chromium-driver"),
    "firefox": (("firefox-esr", "firefox"), "firefox-esr"),
    "geckodriver": (("geckodriver", str(_GECKODRIVER_HOME / "bin/geckodriver")), None),
    "webkitdriver": (("WebKitWebDriver",), "webkit2gtk-driver"),
    "xvfb": (("Xvfb",), "xvfb"),
}
# Ubuntu has these only as snaps. There Selenium fetches the browser, which needs some libraries.
_NOT_ON_UBUNTU = {"chromium", "chromium-driver", "firefox-esr"}
_LIBRARIES = {
    "asound": "libasound2t64 | libasound2",
    "gbm": "libgbm1",
    "gtk-3": "libgtk-3-0t64 | libgtk-3-0",
    "nss3": "libnss3",
}


def find(program: str) -> str | None:
    """A program's path: from a variable such as TURN_THREE_CHROMIUM, or else on the PATH."""
    chosen = os.environ.get(f"TURN_THREE_{program.upper()}")
    return chosen or next(filter(None, map(find_program, _PROGRAMS[program][0])), None)


def install_browsers(*, all_browsers: bool) -> None:
    """Install what we can. Selenium fetches a Chrome, Firefox or driver that is still missing."""
    wanted = list(_PROGRAMS) if all_browsers else ["chromium", "chromedriver"]
    if _may_use_apt() and (missing := _missing_packages(wanted)):
        run("apt-get", "update", "-qq")
        quietly = ("env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", "--yes")
        run(*quietly, "satisfy", "--no-install-recommends", *missing)
    if not all_browsers:
        return
    if not find("geckodriver") and find_program("micromamba"):
        run(
            "micromamba", "create", "-qy", "-p", _GECKODRIVER_HOME, "-c", "conda-forge", GECKODRIVER
        )
    if not (find("webkitdriver") and find("xvfb")):
        raise ToolError("--all-browsers needs Linux with the packages webkit2gtk-driver and xvfb")


def _missing_packages(programs: list[str]) -> list[str]:
    missing = [package for name in programs if not find(name) and (package := _PROGRAMS[name][1])]
    system = platform.freedesktop_os_release()
    ubuntu = "ubuntu" in (system["ID"], *system.get("ID_LIKE", "").split())
    if ubuntu and _NOT_ON_UBUNTU.intersection(missing):
        missing = [package for package in missing if package not in _NOT_ON_UBUNTU]
        missing += [package for name, package in _LIBRARIES.items() if not find_library(name)]
    return missing


def _may_use_apt() -> bool:
    return sys.platform == "linux" and os.geteuid() == 0 and find_program("apt-get") is not None
