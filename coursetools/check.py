"""Check the sources, with no render."""

import tempfile
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from pebble import ProcessExpired

from coursetools import progress
from coursetools.algebra.known import naming_faults, with_entries
from coursetools.catalog import FORMULA, KINDS, Catalog, Entry
from coursetools.claims.reader import Known
from coursetools.formulas.citations import Edition
from coursetools.formulas.permanence import missing_id_faults, read_ledger
from coursetools.formulas.symbols import symbol_faults
from coursetools.kits.budget import budget_notes
from coursetools.kits.lint import kit_faults
from coursetools.labels.phrases import numbered
from coursetools.labels.strings import as_read
from coursetools.labs.source import stray_faults
from coursetools.level import level_faults, marked_only
from coursetools.lint.files import file_faults
from coursetools.lint.leaks import chunk_faults
from coursetools.lint.links import Links
from coursetools.lint.markup import markup_faults, text_faults, title_faults
from coursetools.lint.order import needs_faults, order_notes
from coursetools.lint.schema import schema_faults
from coursetools.lint.settings import misspelled, option_faults, page_option_faults, settings_faults
from coursetools.lint.syllabus import syllabus_faults
from coursetools.notation.lessons import notation_faults
from coursetools.paths import SETTINGS
from coursetools.problems.drawing import VARIANTS
from coursetools.problems.job import check_bank
from coursetools.problems.listing import lessonless_notes, read_banks, section_notes
from coursetools.project import Project
from coursetools.reading import items as it
from coursetools.reading import markdown
from coursetools.reading.page import Page, turned_off
from coursetools.render.solutions import notebook_notes
from coursetools.running import workers
from coursetools.running.jobs import Outcome, Report, code_key, run_entries, run_page
from coursetools.running.tasks import Runs, Task, in_a_worker
from coursetools.source import Fault, Faults
from coursetools.store import digest
from coursetools.term.model import TERM_FILE
from coursetools.upgrade.conflicts import refuse_conflicts

_ENTRIES_IN_A_JOB = 40


def check(project: Project, pages: Sequence[str] = (), keep_outputs: bool = False) -> Report:
    """Check these pages (with the entries that they show) and entry files; by default, all.

    What is not released yet is checked too, so that no fault waits for the morning of a class.
    """
    report = Report()
    try:
        refuse_conflicts(project.home)
        report.faults += misspelled(project.yaml(SETTINGS).get("course"))  # before it is missed
        project = project.whole
        report.faults += settings_faults(project)
        _ = Edition(project), project.theme  # each raises the faults of its file
        checker = _Checker(project, report)
        banks = [p for p in pages if p in (*project.banks, *project.private_banks)]
        paths = [p for p in pages or project.published if p.endswith(".qmd") and p not in banks]
        banks = banks if pages else project.published_banks
        with ThreadPoolExecutor(workers.cores()) as threads:
            read = threads.map(project.page, [*paths, *banks])
            parsed = progress.counted("Reading pages", read, len(paths) + len(banks))[: len(paths)]
        catalog = checker.catalog
        shown = [entry for page in parsed for entry in catalog.drawn(page.items)]
        shown += [e for e in catalog if not pages or e.node.place.source.path in pages]
        report.faults += missing_id_faults(project, catalog)
        report.faults += needs_faults(project, paths)
        tasks = list(checker.banks(banks))  # first, as they take longest
        linted = (checker.page(path, keep_outputs) for path in paths)
        tasks += progress.counted("Checking text and links", linted, len(paths))
        tasks += checker.entries(list({(e.kind, e.id): e for e in shown}.values()))
        named = {(fault.path, fault.line) for fault in report.faults}
        refused = schema_faults(project, parsed)
        report.faults += [fault for fault in refused if (fault.path, fault.line) not in named]
        _run(project, tasks, report)
        report.notices += _notes(project, paths, report) if not report.faults else ()
        report.notices += () if pages else lessonless_notes(project)
    except Faults as error:
        report.faults += error.faults
    report.faults = sorted(set(report.faults))
    return report


def _notes(project: Project, paths: list[str], report: Report) -> Iterator[Fault]:
    yield from order_notes(project, paths)
    if project.term.waits_for_a_day and not project.term.zone:
        late = "with no time zone, each release waits until noon UTC"
        yield Fault(TERM_FILE, 1, f"{late}; add yours, like `time-zone: America/Toronto`")
    for path in paths:
        yield from budget_notes(project.page(path), project.store) if path in project.kits else ()
        dated = project.lesson_of(path) or path
        if project.term.solutions_date(dated) != project.term.release_date(dated):
            yield from notebook_notes(project.page(path), report.pages[path])


def _run(project: Project, tasks: list[Task], report: Report) -> None:
    for task, outcome in Runs(project, partial(_outcomes, project)).outcomes(tasks).items():
        report.faults += outcome.faults
        report.faults += [
            task.place.fault(f"code that students get here opens {path}, but {why}")
            for path in outcome.student_files & set(project.files) - set(project.public_files)
            if (why := project.why_private(path))
        ]
        report.faults += file_faults(project, task.page, outcome, report.tally) if task.page else ()
        report.tally += outcome.tally
        report.problems += outcome.problems
        report.inputs |= outcome.inputs
        report.entry_files |= set() if task.page else outcome.student_files
        report.pages |= {task.page: outcome} if task.page else {}


def run_jobs(project: Project, jobs: list[tuple[str, Callable[[Path], Outcome]]]) -> list[Outcome]:
    """Run some files' code, each in a new process and within the time limit. Nothing is kept."""
    tasks = [Task(project.source(path).span(0, 0), run) for path, run in jobs]
    return list(_outcomes(project, tasks))


def _outcomes(project: Project, tasks: list[Task]) -> Iterator[Outcome]:
    if not tasks:
        return
    with (
        progress.stage("Running the code", len(tasks)) as advance,
        tempfile.TemporaryDirectory(prefix="course-") as folder,
        workers.pool() as pool,
    ):
        notes = [Path(folder, str(number)) for number in range(len(tasks))]
        store, limit = project.store.for_workers(Path(folder)), project.settings.course.time_limit
        futures = [
            pool.schedule(in_a_worker, [task.run, store, note], timeout=limit)
            for task, note in zip(tasks, notes, strict=True)
        ]
        for future in futures:
            future.add_done_callback(lambda _: advance(1))
        for task, note, future in zip(tasks, notes, futures, strict=True):
            yield _outcome(project, task, note, future.result)


def _outcome(project: Project, task: Task, note: Path, result: Callable[[], Outcome]) -> Outcome:
    try:
        return result()
    except TimeoutError:
        limit = project.settings.course.time_limit
        problem = (
            f"the code here was stopped after {limit} seconds; mend what hangs, or "
            "raise `course: time-limit` in _quarto.yml"
        )
    except ProcessExpired as error:
        problem = f"the code here crashed Python, with exit code {error.exitcode}; mend the cause"
    if not (places := note.read_text(encoding="utf-8").splitlines() if note.exists() else []):
        return Outcome([task.place.fault(problem)])
    offset, path = places[-1].split(" ", 1)
    return Outcome([project.source(path).fault(int(offset), problem)])


def _weeks(project: Project, page: Page) -> int:
    """The last week that a page may name. The term's length counts only for a page that names a
    week past the course's last, so a change of term runs no other page again."""
    longest = max((week.number or 0 for week in project.term.weeks), default=0)
    texts = (as_read(i.span.text)[0] for i in page.items if isinstance(i, it.Prose))
    found = (
        (phrase for text in texts for phrase in numbered(text)) if longest > project.weeks else ()
    )
    return max([project.weeks, *(min(n.value, longest) for p in found for n in p.numbers)])


class _Checker:
    """Reports the faults that need no code run, and makes the tasks that find the others."""

    def __init__(self, project: Project, report: Report) -> None:
        self.project, self.catalog, self.report = project, Catalog(project), report
        self.links = Links(project, self.catalog)

    def page(self, path: str, keep_outputs: bool) -> Task:
        project, page, is_kit = self.project, self.project.page(path), path in self.project.kits
        self.report.faults += [*title_faults(page), *page_option_faults(page.meta, project)]
        for item in page.items:
            if isinstance(item, it.Chunk):
                self.report.faults += [*option_faults(item.options), *chunk_faults(item)]
        self.report.faults += [
            Fault(path, 1, f"it includes {source.path}, but {project.why_private(source.path)}")
            for source in page.sources
            if source.path not in project.public_files
        ]
        self._content(path, page.items, is_kit)
        self.report.faults += level_faults(page, project)
        self.report.faults += syllabus_faults(project, page)
        self.report.faults += stray_faults(page)
        self.report.faults += kit_faults(page) if is_kit else ()
        self.report.faults += naming_faults(page.items, self.catalog)
        self.report.faults += notation_faults(page, self.catalog)
        known = with_entries(Known(marked_only(page, project)), page.items, self.catalog)
        weeks = _weeks(project, page)
        texts, off = [s.text for s in page.sources], turned_off(project.shared_settings(path))
        ways = [True] if keep_outputs else [False, True]  # a build's run serves a check too
        code = code_key(path, page.items)
        return Task(
            page.sources[0].span(0, 0),
            partial(run_page, project.root, weeks, path, page.items, known, keep_outputs, is_kit),
            [digest(path, texts, off, known, weeks, way) for way in ways],
            path,
            [digest(code, way) for way in ways],
            page.items,
        )

    def banks(self, paths: list[str]) -> Iterator[Task]:
        project = self.project
        for bank in read_banks(project, paths, self.report.faults):
            page = project.page(bank.path)
            self.report.faults += text_faults(page.items)
            self.report.notices += section_notes(bank, self.links)
            least = 1 if bank.path in project.private_banks else VARIANTS
            run = partial(check_bank, project.root, bank, page.items, least)
            problems = [recipe.problem for recipe in bank.recipes]
            key = digest(page.sources, problems[0].lesson, least)
            yield Task(page.sources[0].span(0, 0), run, [key])

    def entries(self, entries: list[Entry]) -> Iterator[Task]:
        project, ledger = self.project, read_ledger(self.project)
        for kind in KINDS:
            alike = [entry for entry in entries if entry.kind == kind]
            for start in range(0, len(alike), _ENTRIES_IN_A_JOB):
                batch = alike[start : start + _ENTRIES_IN_A_JOB]
                histories = [ledger.get(kind.folder, {}).get(entry.id, []) for entry in batch]
                files = list(dict.fromkeys(entry.node.place.source for entry in batch))
                key = digest([entry.id for entry in batch], files, histories)
                read = partial(markdown.expand, [list(entry.items()) for entry in batch])
                documents = project.store.remember(key, read)
                for entry, items in zip(batch, documents, strict=True):
                    self._entry(entry, items)
                work = list(zip(batch, documents, histories, strict=True))
                run = partial(run_entries, project.root, project.weeks, work)
                maths = [i for e, items, _ in work for i in (*items, *e.displayed())]
                yield Task(batch[0].node.place, run, [key], items=maths)

    def _entry(self, entry: Entry, items: list[it.Item]) -> None:
        self._content(entry.kind.page, items)
        self.report.faults += [
            item.span.fault("an entry is shown on many pages; start its links with /")
            for item in items
            if isinstance(item, it.Link) and not item.span.text.startswith(("/", "http"))
        ]
        self.report.faults += self.catalog.reference_faults(entry)
        if entry.kind == FORMULA and not entry.successor:
            self.report.faults += symbol_faults(entry, self.catalog)

    def _content(self, page: str, items: list[it.Item], is_kit: bool = False) -> None:
        self.report.faults += markup_faults(items, self.project, self.catalog, is_kit)
        self.report.faults += self.links.faults(page, items)
