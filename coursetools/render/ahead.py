"""Quarto, started ahead of the next save.

An edit to a page's words changes only the tree that our filters read. So Quarto can start on the
page as it was, and wait in filters/course.lua for a line of input. If this process is killed, that
input ends, and so does Quarto.
"""

import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from fnmatch import fnmatch
from pathlib import Path

import psutil

from coursetools.outputs.by_quarto import THEME_NOTES, Job, done
from coursetools.render import quarto
from coursetools.render.files import Files, write_files
from coursetools.source import CourseError

_MOST_WAITING = 2  # such as a lesson and its lab; each holds memory


def end(process: subprocess.Popen[str] | subprocess.Popen[bytes]) -> None:
    """With all that it has started."""
    with suppress(psutil.NoSuchProcess):
        if process.poll() is None:
            first = psutil.Process(process.pid)
            for member in [first, *first.children(recursive=True)]:
                with suppress(psutil.NoSuchProcess):
                    member.kill()
    with process:  # closes its pipes, and waits
        pass


def _read_by_quarto(job: Job) -> Files:
    """Its notes on the theme only save it time."""
    return {p: c for p, c in job.files.items() if not fnmatch(p, THEME_NOTES)}


class _Waiting:
    def __init__(self, job: Job) -> None:
        self._given = _read_by_quarto(job)
        self._scratch = tempfile.TemporaryDirectory(prefix="course-", ignore_cleanup_errors=True)
        self.root = Path(self._scratch.name, "course")
        write_files(self.root, job.files)
        temporary = dict.fromkeys(("TMPDIR", "TMP"), self._scratch.name)  # killed, it leaves files
        variables = {"COURSE_WAIT": "yes", **temporary}
        self._quarto = quarto.start(self.root, job.pages, job.format, variables)

    def is_for(self, job: Job) -> bool:
        return self._quarto.poll() is None and self._given == _read_by_quarto(job)

    def finishes(self, job: Job) -> bool:
        try:
            write_files(self.root, job.trees)
            quarto.finish(self._quarto)
        except CourseError:  # perhaps from the wait, so only a new run can say what is wrong
            return False
        return True

    def close(self) -> None:
        end(self._quarto)
        self._scratch.cleanup()


class Ahead:
    def __init__(self) -> None:
        self._waiting: dict[tuple[str, ...], _Waiting] = {}  # the latest last

    def expect(self, job: Job) -> None:
        """Be ready to do this job with other trees."""
        waiting = self._take(job) or _Waiting(job)
        self._waiting[job.format, *job.pages] = waiting
        for name in list(self._waiting)[:-_MOST_WAITING]:
            self._waiting.pop(name).close()

    @contextmanager
    def done(self, job: Job) -> Iterator[Path]:
        """A scratch folder in which Quarto has done this, whether or not it was expected."""
        if waiting := self._take(job):
            with closing(waiting):
                if waiting.finishes(job):
                    yield waiting.root
                    return
        with done(job) as root:
            yield root

    def _take(self, job: Job) -> _Waiting | None:
        waiting = self._waiting.pop((job.format, *job.pages), None)
        if waiting and not waiting.is_for(job):
            waiting.close()
            return None
        return waiting

    def close(self) -> None:
        while self._waiting:
            self._waiting.popitem()[1].close()
