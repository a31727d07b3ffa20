"""On each save, show the edited page at once, and then bring the rest of the site up to date."""

import contextlib
import os
import subprocess
import sys
import tempfile
import webbrowser
from datetime import date
from pathlib import Path
from urllib.parse import quote

import psutil
import watchfiles

from coursetools.preview_server import State, serve
from coursetools.project import SITE, Project, output, source_files
from coursetools.render.build import PREVIEW
from coursetools.render.web_pages import web_pages
from coursetools.source import CourseError
from coursetools.term.spelling import written


def previewed(root: Path, today: date | None) -> Project:
    """An author sees all that is written, unless they name a day."""
    return Project(root, today=today) if today else Project(root).whole


def folder_of(project: Project, today: date | None) -> str:
    return PREVIEW if today or project.unreleased else SITE


class _Build:
    """A whole build, in a process that the next save can stop. What it finished stays cached."""

    def __init__(self, root: Path, today: date | None) -> None:
        self._scratch = tempfile.TemporaryDirectory(prefix="course-", ignore_cleanup_errors=True)
        self._log = Path(self._scratch.name, "log")
        command = [sys.executable, "-m", "coursetools", "--project", str(root), "build"]
        command += ["--for-preview", *(["--today", str(today)] if today else [])]
        env = os.environ | {"TMPDIR": self._scratch.name}
        with self._log.open("wb") as log:
            self._process = subprocess.Popen(command, env=env, stdout=log, stderr=log)

    def faults(self) -> str | None:
        """None while it runs."""
        if self._process.poll() is None:
            return None
        return self._log.read_text(encoding="utf-8") if self._process.returncode else ""

    def stop(self) -> None:
        with contextlib.suppress(psutil.NoSuchProcess):
            if self._process.poll() is None:
                build = psutil.Process(self._process.pid)
                for process in [build, *build.children(recursive=True)]:
                    with contextlib.suppress(psutil.NoSuchProcess):
                        process.kill()
        self._process.wait()
        self._scratch.cleanup()


def _stamps(root: Path) -> dict[str, int]:
    stamps = {}
    for path in source_files(root):
        with contextlib.suppress(FileNotFoundError):  # an editor is replacing it
            stamps[path] = (root / path).stat().st_mtime_ns
    return stamps


def _show(root: Path, edited: list[str], fallback: str, state: State, today: date | None) -> bool:
    """Whether the edited pages, or else the fallback, passed their checks and are now shown."""
    try:
        project = previewed(root, today)
        state.site = root / folder_of(project, today)
        if project.unreleased:
            print("This shows unreleased work too. To see what students get, add --today DATE")
        elif fallback in project.held:
            print(
                f"{fallback} is not out on {written(project.today)}; to see it, leave out --today"
            )
        pages = [path for path in edited if path in project.published] or [fallback]
        if pages := [path for path in pages if path in project.published]:
            state.fresh |= web_pages(project, pages, state.outcomes)
        state.faults, state.builds = "", state.builds + 1
    except (CourseError, OSError) as error:
        state.faults = str(error)
    print(state.faults or "Page updated; building the rest.", flush=True)
    return not state.faults


def preview(project: Project, page: str, port: int, browser: bool, today: date | None) -> None:
    root, state = project.root, State(project.root / SITE)
    practice = project.whole.practice.get(project.lesson_of(page) or "")
    shown = practice if practice and page in project.banks else output(page)
    address = f"http://127.0.0.1:{serve(port, state)}/{quote(shown)}"
    print(f"Preview: {address}", flush=True)
    seen = _stamps(root)
    build = _Build(root, today) if _show(root, [], page, state, today) else None
    others_changed = True
    if browser:
        webbrowser.open(address)
    try:
        # Waking twice a second catches a finished build, and a save made before the watch began.
        for _ in watchfiles.watch(root, rust_timeout=500, debounce=200, yield_on_timeout=True):
            if (now := _stamps(root)) != seen:
                edited = [
                    path for path in now.keys() | seen.keys() if now.get(path) != seen.get(path)
                ]
                others_changed |= not all(path.endswith(".qmd") and path in now for path in edited)
                others_changed |= any(path.startswith("problems/") for path in edited)
                seen = now
                if build:
                    build.stop()
                build = _Build(root, today) if _show(root, edited, page, state, today) else None
            elif build and (faults := build.faults()) is not None:
                build.stop()
                build, state.faults = None, faults
                if not faults:
                    state.fresh, state.builds = {}, state.builds + others_changed
                    others_changed = False
                print(faults or "Up to date. Watching for changes; Ctrl-C stops.", flush=True)
    finally:
        if build:
            build.stop()
