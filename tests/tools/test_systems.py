"""The tools on Windows and Ubuntu, as far as a pretended system can show."""

import errno
import sys
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from tools import browsers, chromium, project
from tools.site import released


@pytest.fixture
def windows(monkeypatch, tmp_path):
    monkeypatch.setattr(project, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(project, "CACHE", tmp_path)
    monkeypatch.setenv("PATH", str(tmp_path))
    for name in ("npm", "npm.cmd", "python.exe"):
        (tmp_path / name).touch(0o755)


def test_windows_runs_npm_s_batch_file_and_not_its_shell_script(windows):
    assert Path(project.find_program("npm")).name == "npm.cmd"


@pytest.mark.parametrize("name", ["python", "python.exe"])
def test_windows_finds_a_program_by_its_path(windows, tmp_path, name):
    assert project.find_program(tmp_path / name) == str(tmp_path / "python.exe")


def test_a_missing_program_is_named(windows):
    with pytest.raises(project.ToolError, match="node is needed"):
        project.run("node", "--version")


def test_a_lock_on_windows_waits_as_long_as_it_takes_but_not_for_a_fault(windows, monkeypatch):
    gave_up = OSError(errno.EDEADLK, "ten seconds have passed")
    locking = Mock(side_effect=[gave_up, gave_up, None, OSError(errno.EBADF, "bad file")])
    monkeypatch.setitem(sys.modules, "msvcrt", SimpleNamespace(locking=locking, LK_LOCK=1))
    with project.locked("npm"):
        assert locking.call_count == 3
    with pytest.raises(OSError, match="bad file"), project.locked("npm"):
        pass


@pytest.mark.parametrize(
    ("system", "libraries", "packages"),
    [
        ({"ID": "debian"}, [], ["chromium", "chromium-driver"]),
        ({"ID": "ubuntu", "ID_LIKE": "debian"}, ["asound", "gtk-3"], ["libgbm1", "libnss3"]),
        ({"ID": "pop", "ID_LIKE": "ubuntu debian"}, ["asound", "gbm", "gtk-3", "nss3"], []),
    ],
)
def test_root_installs_only_packages_that_the_system_has(monkeypatch, system, libraries, packages):
    monkeypatch.setattr(browsers, "_may_use_apt", lambda: True)
    monkeypatch.setattr(browsers, "find", lambda program: None)
    monkeypatch.setattr(browsers, "find_library", libraries.__contains__)
    monkeypatch.setattr(browsers.platform, "freedesktop_os_release", lambda: system)
    monkeypatch.setattr(browsers, "run", run := Mock())
    browsers.install_browsers(all_browsers=False)
    command = " ".join(run.call_args.args) if run.called else ""
    assert command.partition("--no-install-recommends")[2].split() == packages


@pytest.mark.parametrize(
    ("user", "rule", "sandboxed"),
    [(1000, None, True), (1000, "0\n", True), (1000, "1\n", False), (0, None, False)],
)
def test_chrome_does_without_its_sandbox_only_where_it_is_denied(
    monkeypatch, tmp_path, user, rule, sandboxed
):
    monkeypatch.setattr("os.geteuid", lambda: user, raising=False)
    monkeypatch.setattr(chromium, "_APPARMOR_RULE", tmp_path / "rule")
    if rule:
        (tmp_path / "rule").write_text(rule, encoding="utf-8")
    monkeypatch.setattr(chromium, "Chrome", chrome := Mock())
    chromium.start_chromium(Path("profile"))
    options, _service = chrome.call_args.args
    assert ("--no-sandbox" not in options.arguments) == sandboxed


def test_there_is_no_released_site_where_git_lacks_its_commit():
    assert released.released_site("0" * 40) is None
