"""Which of a check's jobs must run, and what is kept of those that have."""

from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path, PurePosixPath

from coursetools.lint.files import unseen_files
from coursetools.lint.maths import maths_faults
from coursetools.paths import PACKAGED
from coursetools.project import Project
from coursetools.reading import items as it
from coursetools.running import shelf
from coursetools.running.jobs import Outcome
from coursetools.source import Fault, Span
from coursetools.store import Store, digest, file_digest
from coursetools.term.model import TERM_FILE

# A job records which of these it opens. Any other file is data, which it may read unseen: that of
# the packages, or all, if it has looked around.
_NOT_DATA = {".py", ".qmd", ".yml", ".yaml", ".bib", ".cff", ".md", ".lua", ".scss", ".js", ".typ"}


@dataclass(frozen=True, eq=False)
class Task:
    """Of its keys of either kind, the first is its own. Any other is that of a run which does all
    this and more."""

    place: Span  # where to report that it hung or crashed
    run: Callable[..., Outcome]  # given a file in which to note its progress
    keys: Sequence[str] = ()
    page: str = ""
    code_keys: Sequence[str] = ()  # these leave out the page's words
    items: Sequence[it.Item] = ()  # whose maths is tried in KaTeX and Typst


def in_a_worker(run: Callable[[Path], Outcome], store: Store, progress: Path) -> Outcome:
    shelf.use(store)
    return replace(run(progress), shelved=list(shelf.taken))


class Runs:
    def __init__(self, project: Project, run: Callable[[list[Task]], Iterable[Outcome]]) -> None:
        self.project, self.store, self._run = project, project.store, run
        data = {p for p in project.files if PurePosixPath(p).suffix not in _NOT_DATA}
        files = [path for path in project.files if path != TERM_FILE]
        self._before = {path: file_digest(project.root / path) for path in files}
        self._all = digest(files, [self._before[path] for path in files if path in data])
        near = [path for path in files if path.startswith(PACKAGED) or path.endswith(".py")]
        self._shared = digest(project.weeks, near, [self._before[p] for p in near if p in data])

    def outcomes(self, tasks: list[Task]) -> dict[Task, Outcome]:
        kept = {task: was for task in tasks if (was := self._kept(task.keys))}
        waiting = [task for task in tasks if task not in kept]
        with ThreadPoolExecutor(1) as thread:
            maths = thread.submit(self._maths_faults, waiting)
            new = dict(zip(waiting, self._run(list(map(self._eased, waiting))), strict=True))
            differing = [task for task, outcome in new.items() if outcome.differs]
            new |= zip(differing, self._run(differing), strict=True)
        for task, outcome in new.items():
            outcome.faults += maths.result().get(task, ())
            self._keep(task, outcome)
        found = {task: kept.get(task) or new[task] for task in tasks}
        for task, outcome in found.items():  # for the next edit
            codes = [self._shared + key for key in task.code_keys]
            self.store.spare([_maths_key(task), *codes, *outcome.shelved])
        return found

    def _kept(self, keys: Sequence[str]) -> Outcome | None:
        """An outcome that still holds."""
        found = (self.store.get(self._shared + key) for key in keys)
        same = (was for was in found if was and was.among in ("", self._all))
        return next((was for was in same if was.inputs.hold_in(self.project.root)), None)

    def _eased(self, task: Task) -> Task:
        earlier = self._kept(task.code_keys)
        return replace(task, run=partial(task.run, earlier=earlier)) if earlier else task

    def _keep(self, task: Task, outcome: Outcome) -> None:
        files = outcome.inputs.files.items()
        edited = any(self._before.get(path, now) != now for path, now in files)
        if outcome.faults or edited:  # an author may save a module while its old text runs
            return
        outcome.among = self._all if outcome.inputs.looked_around else ""
        self.store.put(self._shared + task.keys[0], replace(outcome, pictures=b""))
        if outcome.trace and not unseen_files(self.project, outcome):
            self.store.put(self._shared + task.code_keys[0], outcome)

    def _maths_faults(self, tasks: list[Task]) -> dict[Task, list[Fault]]:
        """Starting the programs takes longer than trying a page's maths. So all that is new is
        tried at once, and page by page only if something is wrong."""
        own = {
            t: {(m.span.text, m.display): m for m in t.items if isinstance(m, it.Maths)}
            for t in tasks
        }
        new: dict[tuple[str, bool], it.Maths] = {}
        for task, formulas in own.items():
            sound = self.store.get(_maths_key(task)) or ()
            new |= {key: maths for key, maths in formulas.items() if key not in sound}
        if any(maths_faults(new.values())):
            return {t: list(maths_faults(t.items)) for t in tasks if own[t].keys() & new.keys()}
        for task in (task for task in tasks if own[task].keys() & new.keys()):
            self.store.put(_maths_key(task), set(own[task]))
        return {}


def _maths_key(task: Task) -> str:
    return digest("sound maths", task.page or task.keys[0])
