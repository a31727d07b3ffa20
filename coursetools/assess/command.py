"""`course assess`: write an assessment's printed forms, their keys and its quiz."""

import os
import re
import shlex
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path
from string import ascii_uppercase

from coursetools import limits, progress
from coursetools.assess import dealing, listing, sheets
from coursetools.assess.choosing import ALL_PUBLIC, choose
from coursetools.assess.editable import word_file
from coursetools.assess.keeping import keep
from coursetools.assess.lessons import lessons_named
from coursetools.assess.model import FOLDER, PROBLEMS, Form, Item, Request, Wish, counted
from coursetools.assess.paper import form_and_key
from coursetools.assess.quizzes import Pool, quiz_files
from coursetools.assess.seed import SEED, read_seed
from coursetools.assess.supply import Supply
from coursetools.labels.naming import Labels
from coursetools.manifest import unignored
from coursetools.paths import PRIVATE, TABLES_PAGE, lesson_name, week_number
from coursetools.problems.model import Drawn, as_text
from coursetools.project import Project
from coursetools.reading.pandoc import parse
from coursetools.render.document import Json
from coursetools.render.files import Files
from coursetools.render.private import write_private
from coursetools.render.typesetting import typeset
from coursetools.running.workers import cores
from coursetools.source import CourseError, Fault, Source
from coursetools.store import digest
from coursetools.term.spelling import Unclear, folded, nearest
from coursetools.workfolder import cache

_NAME_LETTERS = 50
_YAML = re.compile(r"(?i)(\.ya?ml)+(\.txt)?$")


@dataclass(frozen=True)
class Options:
    """Those that are given overrule a file's."""

    forms: int | None = None
    problems: int | None = None
    variants: int | None = None
    name: str = ""


def assess(root: Path, what: Sequence[str], options: Options) -> tuple[list[str], list[Fault]]:
    """Returns what to tell the instructor, and notes on particular problems."""
    project = Project(root, cache(root), unreleased=True)
    request = _request(project, what, options)
    supply = Supply(project, request)
    choose(request, supply.problems, (), "")  # so that a faulty request makes no seed
    secret, is_new = read_seed(project.root)
    while True:
        items = choose(request, supply.problems, supply.spent, secret)
        if not (waiting := [i.problem for i in items if i.problem.name not in supply.stocks]):
            break
        supply.draw(waiting, secret)
    forms, pools, notes = _dealt(request, items, supply)
    with ThreadPoolExecutor() as thread:  # the forms are made by other programs, and the quiz here
        printed = thread.submit(_form_files, project, request, forms)
        quiz, advice = _quiz_files(project, request, pools) if pools else ({}, [])
        kinds = {"forms": printed.result(), "quizzes": quiz}
    kept = keep(project.root, request.name, kinds)
    lines = [*_summary(project, request, items), *(f"    {line}" for line in advice)]
    if not request.wishes[0].place:
        lines += _left_out(request, items)
        others = [p for p in supply.problems if all(p != item.problem for item in items)]
        file = {f"{FOLDER}/{request.name}.yml": listing.as_file(request, items, others)}
        [path] = write_private(project.root, file, "lists", whole=False)
        lines.append(f"To change the problems, points or title, edit {path} and assess that file.")
    if is_new:
        lines.append(f"Made your private seed, {SEED}. Keep a copy: it makes the same forms again.")
    if (project.root / ".git").exists() and unignored(project.root, [SEED]):
        lines.append(f"Git does not ignore {PRIVATE}/. Add /{PRIVATE}/ to .gitignore now.")
    return [*lines, *kept], notes


def _request(project: Project, what: Sequence[str], options: Options) -> Request:
    for option, value, least, most in [
        ("forms", options.forms, 0, limits.FORMS),
        ("problems", options.problems, 1, limits.ASSESSED_PROBLEMS),
        ("variants", options.variants, 0, limits.POOL_VARIANTS),
    ]:
        if value is not None and not least <= value <= most:
            raise CourseError(f"--{option} must be from {least} to {most}")
    if not any(_YAML.search(typed) for typed in what):
        request = _of_lessons(project, what, options.problems)
    elif len(what) > 1 or options.problems:
        raise CourseError("A file lists its own problems; give no other file, lesson or --problems")
    else:
        source = _file(project, what[0])
        request = listing.read_request(project, source, _YAML.sub("", Path(source.path).name))
    name = re.sub(r"[\W_]+", "-", folded(options.name or request.name)).strip("-") or FOLDER[:-1]
    request = replace(
        request,
        name=name if len(name) <= _NAME_LETTERS else f"{name[:40]}-{digest(name)[:6]}",
        forms=request.forms if options.forms is None else options.forms,
        variants=request.variants if options.variants is None else options.variants,
    )
    if not (request.forms or request.variants):
        raise CourseError("With no forms and no variants, there is nothing to write")
    return request


def _lists(project: Project) -> list[str]:
    folders = (FOLDER, PRIVATE, f"{PRIVATE}/{FOLDER}")
    files = (file for folder in folders for file in sorted(project.root.glob(f"{folder}/*.yml")))
    return [file.relative_to(project.root).as_posix() for file in files]


def _file(project: Project, typed: str) -> Source:
    for file in (Path(typed), project.root / typed):
        if file.is_file():
            path = Path(os.path.abspath(file))  # noqa: PTH100 - a link keeps its name
            inside = path.is_relative_to(project.root)
            return project.source((path.relative_to(project.root) if inside else path).as_posix())
    same = [path for path in _lists(project) if Path(path).name == Path(typed).name]
    hint = f"; did you mean `{same[0]}`?" if same else nearest(typed, _lists(project))
    raise CourseError(f"There is no file {typed}{hint}")


def _of_lessons(project: Project, what: Sequence[str], count: int | None) -> Request:
    typed = re.sub(r"(?i)\bweeks?,|,(?=to,)|(?<=,to),", " ", ",".join(what))  # weeks 1 to 7
    try:
        named = set(lessons_named(project, typed))
    except Unclear as error:
        lists = (path for path in _lists(project) if folded(Path(path).stem) == folded(what[0]))
        if path := next(lists, ""):
            raise CourseError(f"For that assessment, give its file: {shlex.quote(path)}") from None
        raise CourseError(str(error)) from None
    lessons = [lesson for lesson in Labels.of(project).lessons if lesson.path in named]
    if not lessons:
        raise CourseError("Name a lesson, such as 7 or regression")
    paths = sorted(named, key=lambda path: (week_number(path) is None, path))
    short = (lesson_name(p).partition("-")[0] if week_number(p) else lesson_name(p) for p in paths)
    name = lesson_name(paths[0]) if len(paths) == 1 else "-".join(["lessons", *short])
    titles = "; ".join(lesson.name or lesson_name(lesson.path) for lesson in lessons)
    [[paragraph]] = parse([Source("", f"x {titles}").span()])
    title = as_text(paragraph)[2:] if len(paths) < 3 else f"Problems from {len(paths)} lessons"
    count = count or min(max(PROBLEMS, len(paths)), limits.ASSESSED_PROBLEMS)
    return Request(name, title, (Wish(tuple(lesson.path for lesson in lessons), count=count),))


def _dealt(
    request: Request, items: Sequence[Item], supply: Supply
) -> tuple[list[Form], list[tuple[Drawn, float]], list[Fault]]:
    """The forms; the draws and points of each pool of the quiz; and notes."""

    def note(name: str, message: str) -> None:
        notes.append(supply.recipes[name].place.fault(message))

    notes = [replace(n, message=f"a variant was left out, {n.message}") for n in supply.notes]
    for name in supply.spent:
        note(name, f"{ALL_PUBLIC.format(name)}, so it is left out")
    stocks = [supply.stocks[item.problem.name] for item in items]
    dealt = [dealing.deal(s.for_paper or s.for_quiz, request.forms) for s in stocks]
    pools = []
    for item, stock, printed in zip(items, stocks, dealt, strict=True):
        name = item.problem.name
        if (count := len({draw.seed for draw in printed})) < request.forms:
            note(name, f"{name} has {counted(count, 'unpublished variant')}, which forms share")
        if not request.variants:
            continue
        own = stock.unprinted(printed)[: request.variants]
        if not own:
            note(name, f"{name} has no variant to spare, so the quiz shares the forms'")
        elif len(own) < request.variants:
            note(name, f"{name} has only {counted(len(own), 'variant')} left for the quiz")
        draws = own or (stock.for_quiz or stock.for_paper)[: request.variants]
        pools.append((Drawn(item.problem, draws), item.points))
    rows = dealing.spread(list(zip(*dealt, strict=True)), [stock.shuffled for stock in stocks])
    forms = [
        Form(letter, items, [i.problem.variant(d) for i, d in zip(items, row, strict=True)])
        for letter, row in zip(ascii_uppercase, rows, strict=False)
    ]
    return forms, pools, sorted(set(notes))


def _quiz_files(
    project: Project, request: Request, drawn: Sequence[tuple[Drawn, float]]
) -> tuple[Files, list[str]]:
    def make() -> tuple[Files, list[str]]:
        with progress.stage("Writing the quiz"):
            pools = [Pool(each.problem, list(each.variants()), points) for each, points in drawn]
            return quiz_files(request.name, request.title, pools)

    return project.store.remember(digest(request.name, request.title, drawn), make)


def _form_files(project: Project, request: Request, forms: Sequence[Form]) -> Files:
    abouts = [sheets.about(project, request, form) for form in forms]

    def some(pairs: list[tuple[Form, Json]], advance: Callable[[int], None]) -> Files:
        pdfs = typeset([each for pair in pairs for each in form_and_key(*pair, project.theme)])
        files: Files = {}
        for form, about in pairs:
            files |= {f"{kind}-{form.letter}.pdf": next(pdfs) for kind in ("form", "key")}
            files[f"form-{form.letter}.docx"] = word_file(form, about)
            advance(1)
        return files

    def make() -> Files:
        pairs = list(zip(forms, abouts, strict=True))
        count = min(
            cores(), (len(forms) + 1) // 2
        )  # each batch starts the program that speaks maths
        with (
            progress.stage("Forms and keys", len(forms)) as advance,
            ThreadPoolExecutor() as threads,
        ):
            batches = [threads.submit(some, pairs[i::count], advance) for i in range(count)]
            return dict(sorted(file for batch in batches for file in batch.result().items()))

    return project.store.remember(digest(forms, abouts, project.theme), make) if forms else {}


def _summary(project: Project, request: Request, items: Sequence[Item]) -> Iterator[str]:
    size = f"{counted(len(items), 'problem')}, {sheets.points(sum(i.points for i in items))}"
    yield f"Wrote {request.title} ({size}) to {PRIVATE}/{FOLDER}/{request.name}/"
    if request.forms:
        last = (
            f" {'to' if request.forms > 2 else 'and'} form-{ascii_uppercase[request.forms - 1]}.pdf"
            * (request.forms > 1)
        )
        tables = ", and the site's reference/tables.pdf" * (TABLES_PAGE in project.all_pages)
        yield f"  On paper: print form-A.pdf{last}{tables}."
        yield "    Each form has a key, and a .docx to edit."
    if request.variants:
        yield (
            f"  As a quiz, with {counted(request.variants, 'variant')} of each: import the file "
            "for Blackboard, Canvas or Moodle, as docs/assessments.md says."
        )


def _left_out(request: Request, items: Sequence[Item]) -> Iterator[str]:
    used = {item.problem.lesson for item in items}
    if left := [lesson_name(path) for path in request.wishes[0].lessons if path not in used]:
        yield f"It has no problem from {', '.join(left)}."
