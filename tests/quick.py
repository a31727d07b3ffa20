"""Which tests `--quick` runs, and the order of a full run. pytest.ini loads this file.

A test that starts Quarto or a browser lives in a folder named site/. Any other test is watched,
and fails if it starts either, by whatever route.
"""

import contextlib
import re
import threading

import psutil
import pytest

_RENDERERS = re.compile(r"deno|quarto|chrom|msedge", re.IGNORECASE)  # Deno runs Quarto
_SITE_FIXTURES = {"built", "browser"}


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="leave out site/ and the slow tests")


def _in_site(path, config):
    return path.is_relative_to(config.rootpath) and "site" in (
        path.relative_to(config.rootpath).parts
    )


def pytest_ignore_collect(collection_path, config):
    return (config.getoption("quick") and _in_site(collection_path, config)) or None


def pytest_collection_modifyitems(items, config):
    """Groups start first: the course's check and build, and beside it those that need not wait for
    it. Tests that would wait for a build follow the other long ones, and the short ones fill the
    last gaps."""

    def is_long(item):
        return _in_site(item.path, config) or bool(item.get_closest_marker("slow"))

    def turn(item):
        if group := item.get_closest_marker("xdist_group"):
            return 0, 0 if group.args == ("check",) else 1 + ("checked" in item.fixturenames)
        return 1 if is_long(item) else 2, "built" in item.fixturenames

    if config.getoption("quick"):
        config.hook.pytest_deselected(items=[item for item in items if is_long(item)])
        items[:] = [item for item in items if not is_long(item)]
    items.sort(key=turn)


class _Watcher(threading.Thread):
    """Quarto and browsers run for seconds, so a look three times a second finds them."""

    def __init__(self):
        super().__init__(daemon=True)
        self.done, self.seen = threading.Event(), set()

    def run(self):
        while not self.done.wait(0.3):
            for process in psutil.Process().children(recursive=True):
                with contextlib.suppress(psutil.Error):
                    if process.status() != psutil.STATUS_ZOMBIE:
                        self.seen |= set(_RENDERERS.findall(process.name()))


def _watched(item):
    if _in_site(item.path, item.config):
        return (yield)
    advice = "so it is not quick; move it into a folder named site/"
    if used := _SITE_FIXTURES & set(item.fixturenames):
        pytest.fail(f"This test uses `{min(used)}`, {advice}", pytrace=False)
    (watcher := _Watcher()).start()
    try:
        result = yield
    finally:
        watcher.done.set()
        watcher.join()
    if watcher.seen:
        pytest.fail(f"This test starts Quarto or a browser, {advice}", pytrace=False)
    return result


@pytest.hookimpl(wrapper=True, trylast=True)
def pytest_runtest_setup(item):
    return (yield from _watched(item))


@pytest.hookimpl(wrapper=True, trylast=True)
def pytest_runtest_call(item):
    return (yield from _watched(item))
