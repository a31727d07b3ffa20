"""On each save, show the edited page at once, and then bring the rest of the site up to date."""

import contextlib
import os
import signal
import subprocess
import sys
import tempfile
import webbrowser
from collections.abc import Iterable
from datetime import date
from pathlib import Path
from urllib.parse import quote

import psutil
import watchfiles

from coursetools import progress
from coursetools.manifest import PINNED
from coursetools.paths import SITE, is_lesson, output, source_files, source_of
from coursetools.preview_server import State, serve
from coursetools.project import Project
from coursetools.render.ahead import end
from coursetools.render.build import folder_of, previewed
from coursetools.render.web_pages import WebPages
from coursetools.running import workers
from coursetools.source import CourseError
from coursetools.term.spelling import written
from coursetools.upgrade.journal import PENDING

_LOW_PRIORITY = getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", 5)  # that name is for Windows
_Stamps = dict[str, tuple[int, int, int]]


class _Build:
    """A whole build, in a process that the next save can stop. What it finished stays cached.

    It gives way to the browser, and to the Quarto that starts for that save.
    """

    def __init__(self, root: Path, today: date | None) -> None:
        self._scratch = tempfile.TemporaryDirectory(prefix="course-", ignore_cleanup_errors=True)
        self._log = Path(self._scratch.name, "log")
        command = [sys.executable, "-m", "coursetools", "--project", str(root), "build"]
        command += ["--for-preview", *(["--today", str(today)] if today else [])]
        env = os.environ | {"TMPDIR": self._scratch.name}
        with self._log.open("wb") as log:
            self._process = subprocess.Popen(command, env=env, stdout=log, stderr=log)
        with contextlib.suppress(psutil.Error):  # it may have ended, or be lower already
            psutil.Process(self._process.pid).nice(_LOW_PRIORITY)
        self._bar = contextlib.ExitStack()
        self._bar.enter_context(progress.stage("Building the rest"))

    def faults(self) -> str | None:
        """None while it runs."""
        if self._process.poll() is None:
            return None
        return self._log.read_text(encoding="utf-8") if self._process.returncode else ""

    def stop(self) -> None:
        self._bar.close()
        end(self._process)
        self._scratch.cleanup()


def _stamps(root: Path, paths: Iterable[str]) -> _Stamps:
    """A file that is renamed into place may bring the same time with it."""
    stamps = {}
    for path in paths:
        with contextlib.suppress(FileNotFoundError):  # an editor is replacing it
            status = (root / path).stat()
            stamps[path] = status.st_mtime_ns, status.st_size, status.st_ino
    return stamps


def _release(root: Path) -> _Stamps:
    """It changes as soon as an upgrade begins."""
    return _stamps(root, [PENDING, *(f"{PINNED}/{f.name}" for f in root.glob(f"{PINNED}/*.whl"))])


class _Preview:
    def __init__(self, root: Path, page: str, today: date | None, state: State) -> None:
        self.root, self.today, self.state = root, today, state
        self.page = page  # the one that the author has open
        self._pages, self._seen = WebPages(), _stamps(root, source_files(root))
        self._release = _release(root)
        self._build: _Build | None = None
        self._others_changed = True
        self._ready_for = page

    def show(self, edited: list[str]) -> None:
        """Check and show the edited pages, or else the open one. Then start on the rest."""
        state = self.state
        with state.updating:
            self._stop_build()
            try:
                project = previewed(self.root, self.today)
                state.site = self.root / folder_of(project, self.today)
                self._say_what_is_held(project)
                if (viewed := source_of(state.viewed)) in project.published:
                    self.page = viewed
                pages = [path for path in edited if path in project.published] or [self.page]
                pages.sort(key=lambda path: (path != self.page, path))
                if pages := [path for path in pages if path in project.published]:
                    state.fresh |= self._pages.make(project, pages)
                state.faults, state.builds = "", state.builds + 1
            except (CourseError, OSError) as error:
                state.faults = str(error)
        print(state.faults or "Page updated; building the rest.", flush=True)
        self._ready_for = self.page
        self._pages.get_ready()
        self._build = None if state.faults else _Build(self.root, self.today)

    def _say_what_is_held(self, project: Project) -> None:
        if project.unreleased:
            print("This shows unreleased work too. To see what students get, add --today DATE")
        elif self.page in project.held:
            day = written(project.today)
            print(f"{self.page} is not out on {day}; to see it, leave out --today")

    def look(self) -> None:
        """For a save, the end of the build, or another page in the browser."""
        now, seen = _stamps(self.root, source_files(self.root)), self._seen
        if _release(self.root) != self._release:  # the next build would replace this program
            raise CourseError("This copy's release has changed. Start the preview again.")
        if now != seen:
            edited = [path for path in now.keys() | seen.keys() if now.get(path) != seen.get(path)]
            self._others_changed |= not all(p.endswith(".qmd") and p in now for p in edited)
            self._others_changed |= any(path.startswith("problems/") for path in edited)
            self._seen = now
            self.show(edited)
        elif self._build and (faults := self._build.faults()) is not None:
            self._built(faults)
        elif (viewed := source_of(self.state.viewed)) in now and viewed != self._ready_for:
            self._opened(viewed)

    def _built(self, faults: str) -> None:
        state = self.state
        self._stop_build()
        state.faults = faults
        if not faults:
            # A page may name the students' package, whose version depends on all the others.
            viewed = state.viewed
            differs = viewed in state.fresh and state.fresh[viewed] != state.on_disk(viewed)
            state.fresh, state.builds = {}, state.builds + (self._others_changed or differs)
            self._others_changed = False
        print(faults or "Up to date. Watching for changes; Ctrl-C stops.", flush=True)

    def _opened(self, page: str) -> None:
        """Make it, if the build has yet to. After the build, only get ready for a lesson."""
        state = self.state
        is_missing = not (output(page) in state.fresh or state.on_disk(output(page)))
        if not is_missing and (self._build or not is_lesson(page)):
            return
        self._ready_for = page
        with contextlib.suppress(CourseError, OSError):  # a build says what is wrong
            if page in (project := previewed(self.root, self.today)).published:
                files = self._pages.make(project, [page])
                if is_missing:
                    state.fresh, state.builds = state.fresh | files, state.builds + 1
                self._pages.get_ready()

    def _stop_build(self) -> None:
        if self._build:
            self._build.stop()
        self._build = None

    def close(self) -> None:
        self._stop_build()
        self._pages.close()


def preview(project: Project, page: str, port: int, browser: bool, today: date | None) -> None:
    root, state = project.root, State(project.root / SITE)
    practice = project.whole.practice.get(project.lesson_of(page) or "")
    shown = practice if practice and page in project.banks else output(page)
    address = f"http://127.0.0.1:{serve(port, state)}/{quote(shown)}"
    print(f"Preview: {address}", flush=True)
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # to clear up, as after Ctrl-C
    with contextlib.closing(_Preview(root, page, today, state)) as running:
        running.show([])
        if browser:
            webbrowser.open(address)
        workers.start()  # if all was cached, they have yet to load their libraries
        # Waking twice a second catches a finished build, and a save made before the watch began.
        for _ in watchfiles.watch(root, rust_timeout=500, debounce=100, yield_on_timeout=True):
            running.look()
